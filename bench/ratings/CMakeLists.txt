add_executable(bench-ratings main.cpp)
target_link_libraries(bench-ratings PRIVATE parlour_protocols)
