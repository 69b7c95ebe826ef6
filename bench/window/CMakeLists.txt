if(PARLOUR_WINDOW)
  add_executable(empty-window empty_window.cpp)
  target_link_libraries(empty-window PRIVATE parlour_platform PkgConfig::SFML)
endif()
