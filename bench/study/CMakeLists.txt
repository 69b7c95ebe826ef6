add_executable(bench_study main.cpp)
target_link_libraries(bench_study PRIVATE parlour_library)
