# pkg-config names SFML's parts the same way from 2.5 to 3.x, which its CMake package does not.
pkg_check_modules(SFML REQUIRED IMPORTED_TARGET GLOBAL sfml-graphics>=2.5 sfml-window sfml-system)
message(STATUS "Parlour builds on SFML ${SFML_sfml-graphics_VERSION}")

parlour_layer(platform rules system)
parlour_choose_system()
target_link_libraries(parlour_platform PRIVATE PkgConfig::SFML)
if(WIN32)
  target_link_libraries(parlour_platform PRIVATE comctl32 imm32 winmm)
else()
  pkg_check_modules(X11 REQUIRED IMPORTED_TARGET GLOBAL x11)
  target_link_libraries(parlour_platform PRIVATE PkgConfig::X11)
endif()

# Xlib defines everyday words as macros, so each file that includes it is compiled by itself.
set_source_files_properties(desktop.cpp input_method.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Sound is played by a program of its own, which is built with the layer and is no part of it.
set_source_files_properties(audio_player/main.cpp audio_player/win32/main.cpp PROPERTIES HEADER_FILE_ONLY ON)
add_subdirectory(audio_player)
add_dependencies(parlour_platform parlour-sound)
