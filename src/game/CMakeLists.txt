parlour_layer(game engine system)
