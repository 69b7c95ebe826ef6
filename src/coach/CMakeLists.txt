parlour_layer(coach game)
