add_executable(puzzle-maker)
parlour_sources(puzzle-maker .)
target_link_libraries(puzzle-maker PRIVATE parlour_app)
