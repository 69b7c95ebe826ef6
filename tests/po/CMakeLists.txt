add_test(NAME catalogues COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_catalogues.py -v)
set_tests_properties(catalogues PROPERTIES LABELS unit)
