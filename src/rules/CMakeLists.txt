parlour_layer(rules)
