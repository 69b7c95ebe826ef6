# Each LANGUAGE.po becomes share/locale/LANGUAGE/LC_MESSAGES/parlour.mo, where the window looks for it.
find_program(MSGFMT msgfmt REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS *.po)
foreach(catalogue ${catalogues})
  get_filename_component(language ${catalogue} NAME_WE)
  set(folder ${PROJECT_BINARY_DIR}/share/locale/${language}/LC_MESSAGES)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${folder}/parlour.mo DEPENDS ${catalogue}
                     COMMAND ${MSGFMT} --check-format -o ${folder}/parlour.mo ${catalogue})
  list(APPEND compiled ${folder}/parlour.mo)
endforeach()
add_custom_target(parlour_catalogues DEPENDS ${compiled})
add_dependencies(parlour_ui parlour_catalogues)
