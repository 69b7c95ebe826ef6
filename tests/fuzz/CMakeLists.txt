# One libFuzzer program for each parser, in a build that scripts/fuzz sets up. Other builds only compile the source.
option(PARLOUR_FUZZ "Build the libFuzzer targets; needs clang" OFF)

add_library(parlour_fuzz_checks OBJECT parsers.cpp)
target_link_libraries(parlour_fuzz_checks PUBLIC parlour_formats)

if(PARLOUR_FUZZ)
  foreach(parser ggf sgf psq wthor json quest rif renlib yixin rec pgn transcript)
    add_executable(fuzz_${parser})
    target_link_libraries(fuzz_${parser} PRIVATE parlour_fuzz_checks)
    target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
