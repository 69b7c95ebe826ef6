parlour_layer(rules base)
