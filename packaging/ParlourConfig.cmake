# Parlour's rules and engines, as the targets Parlour::rules and Parlour::engine. Both bring Parlour::base.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/ParlourTargets.cmake")
