# How folders become targets. Sources are found by pattern, so a new game or command edits no build file.

# Adds every .cpp file under the given folders to `target`, one unity group for each folder, or one in all.
function(parlour_sources target)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${PARLOUR_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    if(PARLOUR_WHOLE_LAYERS)
      get_filename_component(folder ${ARGV1} ABSOLUTE)
    else()
      get_filename_component(folder ${source} DIRECTORY)
    endif()
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Lets `target`, and whatever links it, include "<name>/..." and no other folder of src/.
function(parlour_expose target name)
  set(root ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${root}/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# Makes src/<name> the library parlour_<name>. It can include only the layers that follow its name.
function(parlour_layer name)
  add_library(parlour_${name} STATIC)
  parlour_sources(parlour_${name} ${PROJECT_SOURCE_DIR}/src/${name})
  parlour_expose(parlour_${name} ${name})
  list(TRANSFORM ARGN PREPEND parlour_)
  target_link_libraries(parlour_${name} PUBLIC ${ARGN})
endfunction()

# For code that no profile shows: optimising it less shortens the build by more than anyone could notice at run time.
function(parlour_optimise_lightly)
  foreach(target ${ARGN})
    if(PARLOUR_SANITIZE)
      target_compile_options(${target} PRIVATE -O0)
    else()
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()
endfunction()

# Adds each folder directly under the given ones that has a CMakeLists.txt.
function(parlour_add_subdirectories)
  list(TRANSFORM ARGN APPEND "/*/CMakeLists.txt" OUTPUT_VARIABLE patterns)
  file(GLOB lists CONFIGURE_DEPENDS ${patterns})
  foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()
