pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.60)

parlour_layer(system base)
parlour_choose_system()
target_link_libraries(parlour_system PUBLIC Threads::Threads PRIVATE PkgConfig::GLIB)
