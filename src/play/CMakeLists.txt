parlour_layer(play rules engine formats store)
