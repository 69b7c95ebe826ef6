add_executable(gomoku-speed speed.cpp)
target_link_libraries(gomoku-speed PRIVATE parlour_engine)
