if(PARLOUR_WINDOW)
  add_executable(bench-progress main.cpp)
  target_link_libraries(bench-progress PRIVATE parlour_scenes)
endif()
