# Writes coach_edition(). The build runs this same file as a script whenever one of the files that it digests changes.
get_filename_component(top ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
file(GLOB_RECURSE makers ${top}/src/engine/*pp ${top}/assets/othello/*.bin ${top}/assets/gomoku/*.bin)
list(FILTER makers EXCLUDE REGEX "/engine/blackjack/")

if(CMAKE_SCRIPT_MODE_FILE)
  foreach(maker ${makers})
    file(SHA256 ${maker} digest)
    string(SHA256 edition "${edition}${digest}")
  endforeach()
  string(SUBSTRING ${edition} 0 16 edition)
  file(WRITE ${output} "#include \"engine/coach/edition.hpp\"\n"
    "std::string_view parlour::coach_edition() { return \"${edition}\"; }\n")
else()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/coach_edition.cpp)
  add_custom_command(OUTPUT ${output} DEPENDS ${makers}
    COMMAND ${CMAKE_COMMAND} -Doutput=${output} -P ${CMAKE_CURRENT_LIST_FILE})
  target_sources(parlour_engine PRIVATE ${output})
endif()
