# The .deb that `cpack` makes of the installed tree.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME parlour)
set(CPACK_PACKAGE_CONTACT "The Parlour authors <parlour@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Blackjack, Othello, Gomoku and tic-tac-toe in one window")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play with the mouse, the keyboard or a gamepad, two at one seat or against a
ladder of eight computer opponents. Every move is saved as it is made, and a
coach shows the mistakes afterwards. It needs no network.

The package also holds parlour-cli, the same rules and engines for a terminal,
and the headers and static libraries with which to write a bot.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# dpkg-shlibdeps finds what the three programs link. Named here is what they, or Xlib, open by name.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "librsvg2-2 (>= 2.48), libxcursor1, fonts-inter, fonts-vollkorn, fonts-vlgothic, fonts-wqy-microhei, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion")

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)
include(CPack)
