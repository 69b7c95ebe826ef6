add_executable(bench-review main.cpp)
target_link_libraries(bench-review PRIVATE parlour_session)
