add_executable(gomoku-train)
parlour_sources(gomoku-train .)
target_link_libraries(gomoku-train PRIVATE parlour_engine)

# Training runs where it is built, and needs no exact rounding.
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native PARLOUR_HAS_MARCH_NATIVE)
target_compile_options(gomoku-train PRIVATE -ftree-vectorize -funroll-loops -ffast-math $<$<BOOL:${PARLOUR_HAS_MARCH_NATIVE}>:-march=native>)
target_link_options(gomoku-train PRIVATE -ffast-math)
