cmake_minimum_required(VERSION 3.19)
project(Parlour VERSION 1.1.0 LANGUAGES CXX)

option(PARLOUR_WINDOW "Build the window as well as parlour-cli" ON)
option(PARLOUR_DEVELOPER "Build the tests, benchmarks and training tools" OFF)
option(PARLOUR_WERROR "Treat warnings as errors" $ENV{PARLOUR_WERROR})
option(PARLOUR_UNITY "Compile each folder as one unit: faster from clean, slower after one edit" ON)
option(PARLOUR_WHOLE_LAYERS "Make each layer one unit, for the checks, which start from clean" OFF)
set(PARLOUR_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 warns falsely on "text" + std::string (its bug 105329).
endif()
if(PARLOUR_WERROR)
  add_compile_options(-Werror)
endif()
if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=${PARLOUR_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1)
  add_link_options(-fsanitize=${PARLOUR_SANITIZE})
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # Sanitizers make GCC warn falsely.
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

include(cmake/Layers.cmake)
include(cmake/Systems.cmake)

# The programs look for assets/ and shaders/ in ../share/parlour, counted from their own file.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/parlour)
foreach(folder assets shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/parlour/${folder} SYMBOLIC)
endforeach()

add_subdirectory(src)
if(PARLOUR_WINDOW)
  add_subdirectory(po)
endif()
add_subdirectory(packaging)

if(PARLOUR_DEVELOPER)
  enable_testing()
  add_subdirectory(tests)
  parlour_add_subdirectories(bench tools)
endif()
