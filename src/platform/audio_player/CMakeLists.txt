pkg_check_modules(SFML_AUDIO REQUIRED IMPORTED_TARGET sfml-audio>=2.5 sfml-system)

add_executable(parlour-sound main.cpp)
target_link_libraries(parlour-sound PRIVATE PkgConfig::SFML_AUDIO)
set_target_properties(parlour-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/parlour)
