# The weights are assembled into the library, so the engine needs no path at run time.
set(weights ${PROJECT_SOURCE_DIR}/assets/othello/weights.bin)
file(SIZE ${weights} weights_size)
file(SHA256 ${weights} weights_hash) # A compiler cache cannot see through .incbin, but it sees this.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/evaluation/weights.cpp PROPERTIES COMPILE_DEFINITIONS
  "WEIGHTS_FILE=\"${weights}\";WEIGHTS_SIZE=${weights_size};WEIGHTS_HASH=\"${weights_hash}\"")

# This file chooses the instruction set of the headers that it includes, so it must be the first to include them.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/search/analysis_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WIN32) # Its header defines everyday words as macros.
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/search/table.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
