# Writes out the trained network as a list of numbers, for weights.cpp to include.
set(network ${PROJECT_SOURCE_DIR}/assets/gomoku/network.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${network})
file(READ ${network} numbers HEX)
string(REGEX REPLACE "(..)(..)" "0x\\2\\1,\n" numbers "${numbers}")
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/gomoku/gomoku_network.inc CONTENT "${numbers}")
target_include_directories(parlour_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gomoku)

# The network's loops are left to the vectoriser, and must round alike on every machine.
# Not -O3: GCC then fuses the loops and runs them twenty times slower.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/network.cpp PROPERTIES COMPILE_OPTIONS
  "-O2;-ftree-vectorize;-funroll-loops;-ffp-contract=off")
