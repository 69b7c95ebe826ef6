# In the order of the layers: each may read only those before it.
foreach(layer base rules engine system game formats protocols coach store library session platform ui scenes app)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt AND (PARLOUR_WINDOW OR NOT layer MATCHES "^(platform|ui|scenes)$"))
    add_subdirectory(${layer})
  endif()
endforeach()
