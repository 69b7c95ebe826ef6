parlour_layer(scenes session ui)
