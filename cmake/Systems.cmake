# What is built on which system. A folder named win32 is for Windows alone, and each of its files stands in for the file
# of the same name one folder up.

# Leaves the other system's files, under the current folder, out of its targets.
function(parlour_choose_system)
  file(GLOB_RECURSE unused CONFIGURE_DEPENDS *.cpp)
  list(FILTER unused INCLUDE REGEX "/win32/[^/]*$")
  if(WIN32)
    list(TRANSFORM unused REPLACE "/win32/([^/]*)$" "/\\1")
  endif()
  set_source_files_properties(${unused} PROPERTIES HEADER_FILE_ONLY ON)
endfunction()

if(WIN32)
  include(packaging/windows/build.cmake)
endif()
