# What `cmake --install` installs. The folders' names are fixed, because the programs find each other and their data
# by counting from their own file; that is what lets the tree be moved.

if(WIN32)
  if(PARLOUR_WINDOW)
    include(windows/installer.cmake)
  endif()
  return()
endif()

set(programs parlour-cli)
if(TARGET parlour-print)
  install(TARGETS parlour-print DESTINATION libexec/parlour)
endif()
if(PARLOUR_WINDOW)
  list(APPEND programs parlour)
  install(TARGETS parlour-sound DESTINATION libexec/parlour)
  # The trained weights and the openings' names are inside the programs.
  install(DIRECTORY ../assets ../shaders DESTINATION share/parlour REGEX "/assets/(othello|gomoku|openings)$" EXCLUDE)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/locale DESTINATION share)
  install(FILES parlour.desktop DESTINATION share/applications)
  install(FILES mime.xml DESTINATION share/mime/packages RENAME parlour.xml)
  install(FILES org.example.parlour.metainfo.xml DESTINATION share/metainfo)
  install(FILES ../assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME parlour.svg)
endif()
install(TARGETS ${programs} DESTINATION bin)
install(FILES ../LICENSE DESTINATION share/doc/parlour RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/parlour)
install(DIRECTORY ../docs DESTINATION share/doc/parlour)

foreach(program ${programs})
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.6)
  add_custom_command(OUTPUT ${page} DEPENDS ${program} ${program}.6.in manual.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
            -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/${program}.6.in -DPAGE=${page}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake)
  list(APPEND pages ${page})
  install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME ${program})
endforeach()
add_custom_target(manuals ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION share/man/man6)

# find_package(Parlour)
foreach(layer base rules engine)
  set_target_properties(parlour_${layer} PROPERTIES EXPORT_NAME ${layer})
  target_compile_features(parlour_${layer} INTERFACE cxx_std_20)
  install(TARGETS parlour_${layer} EXPORT Parlour DESTINATION lib INCLUDES DESTINATION include/parlour)
  install(DIRECTORY ../src/${layer} DESTINATION include/parlour FILES_MATCHING PATTERN *.hpp)
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(ParlourConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT Parlour NAMESPACE Parlour:: FILE ParlourTargets.cmake DESTINATION lib/cmake/Parlour)
install(FILES ParlourConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ParlourConfigVersion.cmake DESTINATION lib/cmake/Parlour)

if(PARLOUR_WINDOW)
  include(debian.cmake)
endif()
