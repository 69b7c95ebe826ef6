# The monkey and the soak: see docs/testing.md. They need no test framework, which keeps a sanitizer's build short.
if(NOT TARGET parlour_scenes)
  return()
endif()
find_package(SQLite3 REQUIRED)

add_executable(sturdiness)
parlour_sources(sturdiness .)
target_include_directories(sturdiness PRIVATE ..)
target_link_libraries(sturdiness PRIVATE parlour_scenes SQLite::SQLite3)

add_test(NAME monkey COMMAND sturdiness monkey 10000)
add_test(NAME soak COMMAND sturdiness soak 500)
set_tests_properties(monkey soak PROPERTIES LABELS sturdiness)
