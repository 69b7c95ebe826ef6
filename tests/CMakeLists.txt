find_package(Catch2 REQUIRED)
include(Catch)

add_library(parlour_test_support STATIC)
parlour_sources(parlour_test_support support)
set_target_properties(parlour_test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(parlour_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlour_test_support PUBLIC Catch2::Catch2 parlour_game)
target_compile_definitions(parlour_test_support PRIVATE PARLOUR_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(parlour_test_support PRIVATE -O1)

if(WIN32) # The mock engine of these is a shell script.
  set_source_files_properties(protocols/broken_engines_test.cpp protocols/clients_test.cpp protocols/scripted_engine.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_custom_target(unit_tests)
# Each folder that mirrors a layer of src/ is one program, test_<layer>, and each of its cases one test.
foreach(layer base rules engine system game formats protocols coach store library session platform ui scenes)
  if(TARGET parlour_${layer} AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer})
    add_executable(test_${layer})
    add_dependencies(unit_tests test_${layer})
    parlour_sources(test_${layer} ${layer})
    target_link_libraries(test_${layer} PRIVATE parlour_${layer} parlour_test_support)
    # Only the plain twins of the rules and engines do enough work to repay optimising.
    target_compile_options(test_${layer} PRIVATE $<IF:$<IN_LIST:${layer},rules$<SEMICOLON>engine>,-O1,-O0>)
    # Catch2 2 passes when it finds no case by a name, as happens to one with a semicolon in it.
    catch_discover_tests(test_${layer} TEST_PREFIX "${layer}/" PROPERTIES LABELS unit
      SKIP_REGULAR_EXPRESSION "Skipped: the reference file" FAIL_REGULAR_EXPRESSION "No test cases matched")
  endif()
endforeach()

# The two programs are tested from outside, as their users meet them: one test for each Python file.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(kind cli window)
  file(GLOB scripts CONFIGURE_DEPENDS app/${kind}/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE test_ ${kind}_ name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script} -v)
    set_tests_properties(${name} PROPERTIES LABELS ${kind} TIMEOUT 900 ENVIRONMENT
      "PARLOUR_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/app")
  endforeach()
endforeach()

parlour_add_subdirectories(.)
