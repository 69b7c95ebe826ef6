// The 8 x 8 search once more, compiled for AVX2.
//
// No function that other files share may be compiled that way, or the linker could hand it to a processor that
// cannot run it. So everything shared is included first, and the headers inside the marked region define only
// templates of the kernel.
#ifdef __x86_64__

#include <immintrin.h>

#include <deque>
#include <vector>

#include "engine/othello/board/last_move.hpp"
#include "engine/othello/search/analysis.hpp"
#include "engine/othello/search/move_list.hpp"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

#include "engine/othello/board/avx2_kernel.hpp"
#include "engine/othello/search/deepening.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace parlour::othello {

Analysis analyse_with_avx2(const Request& request, Table& table) { return Deepening<Avx2Kernel>(request, table).run(); }

}  // namespace parlour::othello

#endif
