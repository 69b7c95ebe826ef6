pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET GLOBAL pangocairo>=1.50 fontconfig)
# Only librsvg's headers are needed here: render/svg.cpp loads the library when it is first used.
if(NOT WIN32)
  pkg_check_modules(RSVG REQUIRED librsvg-2.0>=2.48)
endif()

# The shared Boost.Locale brings all of ICU to every launch. Of the static one only the reader of catalogues is linked,
# which needs ICU's core alone.
find_library(PARLOUR_STATIC_LOCALE libboost_locale.a)
pkg_check_modules(ICU_CORE QUIET icu-uc)
if(PARLOUR_STATIC_LOCALE AND ICU_CORE_FOUND)
  set(Boost_USE_STATIC_LIBS ON)
endif()
find_package(Boost REQUIRED CONFIG COMPONENTS locale)
if(Boost_USE_STATIC_LIBS)
  target_link_libraries(Boost::locale INTERFACE ${ICU_CORE_LINK_LIBRARIES})
endif()

parlour_layer(ui platform)
parlour_choose_system()
target_include_directories(parlour_ui SYSTEM PRIVATE ${RSVG_INCLUDE_DIRS})
target_link_libraries(parlour_ui PRIVATE PkgConfig::SFML PkgConfig::TEXT Boost::locale Threads::Threads)
