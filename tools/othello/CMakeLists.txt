# The trainer is compiled for the machine that builds it, so it takes the engine's headers and none of its objects.
add_executable(othello-train train.cpp model.cpp samples.cpp)
target_include_directories(othello-train PRIVATE $<TARGET_PROPERTY:parlour_engine,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(othello-train PRIVATE -ffast-math $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:-march=native>)

add_executable(othello-calibrate calibrate.cpp)
target_link_libraries(othello-calibrate PRIVATE parlour_engine)
