pkg_check_modules(ART REQUIRED IMPORTED_TARGET GLOBAL librsvg-2.0>=2.46 pangocairo>=1.44)

parlour_layer(ui platform)
target_link_libraries(parlour_ui PRIVATE PkgConfig::SFML PkgConfig::ART)
