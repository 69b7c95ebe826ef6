parlour_layer(base)
