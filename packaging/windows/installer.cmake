# What Windows needs beside the programs, and the target `installer`.
set(CMAKE_INSTALL_MESSAGE NEVER)
set(share ${PROJECT_BINARY_DIR}/share/parlour)

# Each picture is drawn once as it is, and once with each style sheet that lies beside it and may be asked for.
set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${assets} ${assets}/*.svg)
foreach(drawing ${drawings})
  cmake_path(GET drawing PARENT_PATH folder)
  cmake_path(REMOVE_EXTENSION drawing OUTPUT_VARIABLE name)
  file(MAKE_DIRECTORY ${share}/pictures/${folder})
  set(side 600) # Nothing else is shown larger in a window of 3840 x 2160.
  if(folder MATCHES "^(cards|table)")
    set(side 1024)
  endif()
  file(GLOB sheets CONFIGURE_DEPENDS ${assets}/${folder}/*.css)
  foreach(sheet "" ${sheets})
    cmake_path(GET sheet STEM style)
    string(JOIN + picture ${share}/pictures/${name} ${style})
    list(TRANSFORM sheet PREPEND --stylesheet= OUTPUT_VARIABLE styling)
    add_custom_command(OUTPUT ${picture}.png DEPENDS ${assets}/${drawing} ${sheet}
      COMMAND ${RSVG_CONVERT} -a -w ${side} -h ${side} ${styling} -o ${picture}.png ${assets}/${drawing})
    list(APPEND pictures ${picture}.png)
  endforeach()
endforeach()
add_custom_target(pictures DEPENDS ${pictures})
add_dependencies(parlour pictures)

set(fonts /usr/share/fonts)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf ${fonts}/opentype/inter/Inter-Regular.otf
          ${fonts}/opentype/inter/Inter-SemiBold.otf ${fonts}/truetype/vollkorn/Vollkorn-SemiBold.ttf
          ${fonts}/truetype/vlgothic/VL-PGothic-Regular.ttf ${fonts}/truetype/wqy/wqy-microhei.ttc
     DESTINATION ${share}/fonts)
foreach(package fonts-inter fonts-vollkorn fonts-vlgothic fonts-wqy-microhei)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's notices refer to these by name.
install(DIRECTORY ${CMAKE_FIND_ROOT_PATH}/licences/ /usr/share/common-licenses DESTINATION licences
        REGEX "/(GFDL|GPL|LGPL)$" EXCLUDE)
install(FILES ../LICENSE DESTINATION licences RENAME parlour.txt)

install(TARGETS parlour parlour-cli DESTINATION bin)
install(TARGETS parlour-print parlour-sound DESTINATION libexec/parlour)
install(DIRECTORY ../assets ../shaders ${share}/pictures ${share}/fonts DESTINATION share/parlour
        REGEX "/assets/(othello|gomoku|openings)$|\\.(svg|css)$" EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/locale DESTINATION share)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/parlour)
install(DIRECTORY ../docs DESTINATION share/doc/parlour)

set(tree ${PROJECT_BINARY_DIR}/tree)
add_custom_target(installer DEPENDS parlour parlour-cli VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${tree}
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${tree} --strip
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/removals.cmake
  COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DBUILD=${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_LIST_DIR}/parlour.nsi)
