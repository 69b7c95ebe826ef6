add_library(othello_self_play STATIC samples.cpp)
target_link_libraries(othello_self_play PUBLIC parlour_engine)

add_executable(othello-train train.cpp model.cpp)
add_executable(othello-calibrate calibrate.cpp)
target_link_libraries(othello-train PRIVATE othello_self_play)
target_link_libraries(othello-calibrate PRIVATE othello_self_play)
