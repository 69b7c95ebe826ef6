# Each shared library costs every launch time and memory.
find_library(PARLOUR_STATIC_OPTIONS libboost_program_options.a)
if(PARLOUR_STATIC_OPTIONS)
  set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost REQUIRED CONFIG COMPONENTS program_options)

add_library(parlour_app STATIC)
parlour_sources(parlour_app common)
parlour_expose(parlour_app app)
target_link_libraries(parlour_app PUBLIC parlour_session PRIVATE Boost::program_options)
target_compile_definitions(parlour_app PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")

# Each cli/commands/NAME.cpp defines `Command NAME_command()`; the list of commands is made from those files.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli/commands cli/commands/*.cpp)
list(TRANSFORM commands REPLACE "\\.cpp$" "_command()")
list(JOIN commands ", " COMMAND_CALLS)
list(JOIN commands ";\nCommand " COMMAND_DECLARATIONS)
configure_file(cli/all_commands.cpp.in all_commands.cpp @ONLY)

add_executable(parlour-cli ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)
parlour_sources(parlour-cli cli)
target_link_libraries(parlour-cli PRIVATE parlour_app nlohmann_json::nlohmann_json)

# Pictures are drawn by a program of its own, so that parlour-cli needs no graphics to start, or to be built.
pkg_check_modules(PRINT pangocairo)
if(PRINT_FOUND)
  add_executable(parlour-print printer/main.cpp)
  target_include_directories(parlour-print SYSTEM PRIVATE ${PRINT_INCLUDE_DIRS})
  target_link_libraries(parlour-print PRIVATE ${PRINT_LINK_LIBRARIES})
  set_target_properties(parlour-print PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/parlour)
  add_dependencies(parlour_app parlour-print)
endif()
parlour_optimise_lightly(parlour_app parlour-cli)

if(PARLOUR_WINDOW)
  add_executable(parlour WIN32)
  parlour_sources(parlour window)
  target_link_libraries(parlour PRIVATE parlour_app parlour_scenes)
  parlour_optimise_lightly(parlour)
endif()
