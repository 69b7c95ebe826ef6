find_package(SQLite3 REQUIRED)

parlour_layer(store formats coach)
target_link_libraries(parlour_store PRIVATE SQLite::SQLite3)
