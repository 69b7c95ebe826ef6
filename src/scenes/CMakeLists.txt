parlour_layer(scenes play ui)
