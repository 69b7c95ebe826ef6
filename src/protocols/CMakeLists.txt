parlour_layer(protocols formats)
