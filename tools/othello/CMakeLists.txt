add_executable(othello-train train.cpp model.cpp samples.cpp)
target_link_libraries(othello-train PRIVATE parlour_engine)
