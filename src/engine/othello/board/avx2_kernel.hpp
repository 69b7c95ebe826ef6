// What portable_kernel.hpp does for 8 x 8, with the four lines in the lanes of one AVX2 register.
// Only analysis_avx2.cpp may include this: it is compiled for instructions that a processor may lack.
#pragma once

#include <immintrin.h>

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

struct Avx2Kernel : Geometry<8> {
  [[nodiscard]] static Set moves(Board board) {
    const Lanes step = steps();
    const Lanes twice = step + step;
    const Lanes mine = spread(board.mine);
    const Lanes through = spread(board.theirs) & load(kInner);
    const Lanes pairs_up = through & up(through, step);
    const Lanes pairs_down = down(pairs_up, step);
    Lanes above = through & up(mine, step);
    Lanes below = through & down(mine, step);
    above |= through & up(above, step);
    below |= through & down(below, step);
    above |= pairs_up & up(above, twice);
    below |= pairs_down & down(below, twice);
    above |= pairs_up & up(above, twice);
    below |= pairs_down & down(below, twice);
    return any(up(above, step) | down(below, step)) & empty(board);
  }

  [[nodiscard]] static Set flips(Board board, Square square) {
    const Rays& rays = kRays[place(square)];
    const Lanes mine = spread(board.mine);
    const Lanes theirs = spread(board.theirs);

    // Upwards, subtracting one runs to the first cell that is not theirs.
    const Lanes ray_up = load(rays.up);
    const Lanes stops_up = _mm256_andnot_si256(theirs, ray_up);
    const Lanes run = (stops_up ^ _mm256_add_epi64(stops_up, spread(~Set{0}))) & ray_up;
    const Lanes open = _mm256_cmpeq_epi64(run & mine, _mm256_setzero_si256());
    const Lanes above = _mm256_andnot_si256(open, run & theirs);

    // Downwards, the first such cell is smeared over all beyond it. It is mine if mine outweigh the empty ones.
    const Lanes ray_down = load(rays.down);
    const Lanes step = steps();
    const Lanes stops_down = _mm256_andnot_si256(theirs, ray_down);
    const Lanes anchored = _mm256_cmpgt_epi64(mine & ray_down, _mm256_andnot_si256(mine, stops_down));
    Lanes beyond = stops_down | down(stops_down, step);
    beyond |= down(beyond, step + step);
    beyond |= down(beyond, _mm256_slli_epi64(step, 2));
    return any(above | _mm256_andnot_si256(beyond, ray_down & anchored));
  }

  [[nodiscard]] static Set stable(Board board) {
    const Lanes step = steps();
    const Lanes twice = step + step;
    const Lanes inner = load(kInner);
    const Lanes pairs_up = inner & up(inner, step);
    const Lanes pairs_down = down(pairs_up, step);
    Lanes above = spread(empty(board));
    Lanes below = above;
    above |= inner & up(above, step);
    below |= inner & down(below, step);
#pragma GCC unroll 3
    for (int round = 0; round < 3; ++round) {
      above |= pairs_up & up(above, twice);
      below |= pairs_down & down(below, twice);
    }
    const Lanes open = (above | below) & inner;
    for (Set known = board.theirs & ~any(open), before = 0;;) {
      if (known == before) return known;
      before = known;
      const Lanes lanes = spread(known);
      known = board.theirs & ~any(_mm256_andnot_si256(up(lanes, step) | down(lanes, step), open));
    }
  }

  [[nodiscard]] static std::array<std::int16_t, 16> sum_of(const std::int8_t* rows, const auto& starts) {
    Lanes sums = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (const auto start : starts) {
      sums =
          _mm256_add_epi16(sums, _mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(rows + start))));
    }
    std::array<std::int16_t, 16> words;
    _mm256_storeu_si256(reinterpret_cast<Lanes*>(&words), sums);
    return words;
  }

 private:
  using Lanes = __m256i;

  static Lanes spread(Set set) { return _mm256_set1_epi64x(static_cast<long long>(set)); }
  static Lanes steps() { return _mm256_setr_epi64x(kSteps[0], kSteps[1], kSteps[2], kSteps[3]); }
  static Lanes load(const std::array<Set, 4>& sets) {
    return _mm256_loadu_si256(reinterpret_cast<const Lanes*>(&sets));
  }
  static Lanes up(Lanes lanes, Lanes by) { return _mm256_sllv_epi64(lanes, by); }
  static Lanes down(Lanes lanes, Lanes by) { return _mm256_srlv_epi64(lanes, by); }

  static Set any(Lanes lanes) {
    const __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
    return static_cast<Set>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
  }
};

}  // namespace parlour::othello
