# How every program is built for Windows: whole in one file, and speaking UTF-8.
enable_language(RC)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/flags.txt flags REGEX "^-")
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
add_link_options(-static LINKER:--stack,8388608) # As much stack as Linux gives.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_BINARY_DIR}/parlour.ico)
foreach(size 16 24 32 48 64 256)
  list(APPEND icon_steps COMMAND ${RSVG_CONVERT} -w ${size} -o icon-${size}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
  list(APPEND icon_sizes --raw=icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS assets/icon.svg ${icon_steps} COMMAND ${ICOTOOL} -c -o ${icon} ${icon_sizes})

configure_file(${CMAKE_CURRENT_LIST_DIR}/parlour.rc.in parlour.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/parlour.rc PROPERTIES OBJECT_DEPENDS
                            "${icon};${CMAKE_CURRENT_LIST_DIR}/parlour.manifest")
add_library(parlour_resources OBJECT ${PROJECT_BINARY_DIR}/parlour.rc)
set_target_properties(parlour_resources PROPERTIES COMPILE_OPTIONS "")
add_library(parlour_start OBJECT src/system/start/win32/start.cpp src/system/start/win32/utf8_paths.cpp)
add_link_options(LINKER:--wrap=mbrtowc)
link_libraries($<TARGET_OBJECTS:parlour_start> $<TARGET_OBJECTS:parlour_resources>)
