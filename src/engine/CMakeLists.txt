parlour_layer(engine rules)
target_link_libraries(parlour_engine PUBLIC Threads::Threads)

# A game's engine may need more of the build (weights, instruction sets): it says so in its own engine.cmake.
file(GLOB extras CONFIGURE_DEPENDS */engine.cmake)
foreach(extra ${extras})
  include(${extra})
endforeach()
