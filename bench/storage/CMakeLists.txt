add_executable(bench_storage)
parlour_sources(bench_storage .)
target_link_libraries(bench_storage PRIVATE parlour_library)
