parlour_layer(library store coach)
parlour_optimise_lightly(parlour_library)
