parlour_layer(library store coach)
