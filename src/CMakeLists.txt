parlour_add_subdirectories(.)
