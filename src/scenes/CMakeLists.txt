parlour_layer(scenes session ui)
parlour_optimise_lightly(parlour_scenes)
