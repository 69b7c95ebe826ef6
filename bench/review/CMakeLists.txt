add_executable(bench-review main.cpp samples.cpp)
target_link_libraries(bench-review PRIVATE parlour_library)
set_target_properties(bench-review PROPERTIES UNITY_BUILD ON)
