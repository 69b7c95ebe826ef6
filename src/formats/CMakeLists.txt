find_package(EXPAT REQUIRED)

parlour_layer(formats game)
target_link_libraries(parlour_formats PRIVATE nlohmann_json::nlohmann_json EXPAT::EXPAT)
