parlour_layer(system base)
target_link_libraries(parlour_system PUBLIC Threads::Threads)
