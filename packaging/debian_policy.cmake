# Run by CPack on the staged tree: Debian wants a changelog, and wants it and the manual pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/changelog DESTINATION ${share}/doc/parlour NO_SOURCE_PERMISSIONS)
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/parlour/changelog COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${share}/lintian/overrides/parlour
     "# The programs are in /usr/bin, because /usr/games is not on every PATH.\n"
     "parlour: package-section-games-but-contains-no-game\n")
