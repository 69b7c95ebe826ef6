add_executable(puzzle-maker main.cpp)
target_link_libraries(puzzle-maker PRIVATE parlour_app)
