parlour_layer(session library protocols)
