pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.60)

parlour_layer(system base)
parlour_choose_system()
target_link_libraries(parlour_system PUBLIC Threads::Threads PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
# Windows' programs link these directly, since nothing calls them.
set_source_files_properties(start/win32/start.cpp start/win32/utf8_paths.cpp PROPERTIES HEADER_FILE_ONLY ON)
