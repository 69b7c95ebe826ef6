pkg_check_modules(ART REQUIRED IMPORTED_TARGET GLOBAL librsvg-2.0>=2.46 pangocairo>=1.44)

find_package(Boost REQUIRED CONFIG COMPONENTS locale)
parlour_layer(ui platform)
target_link_libraries(parlour_ui PRIVATE PkgConfig::SFML PkgConfig::ART Boost::locale)
