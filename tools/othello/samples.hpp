// What the training learns from: positions of its own games, with the score that play from them led to.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "engine/othello/evaluation/weights.hpp"

#ifdef __AVX2__
#include "engine/othello/board/avx2_kernel.hpp"
#else
#include "engine/othello/board/portable_kernel.hpp"
#endif

namespace parlour::othello::training {

#ifdef __AVX2__
using Kernel = Avx2Kernel;
#else
using Kernel = PortableKernel<8>;
#endif

struct Sample {
  Kernel::Board board;
  double discs;  ///< For the side to move, which has a move.
};

struct SelfPlay {
  int games;
  int depth;       ///< Of the likeliest lines. The others are followed less far.
  int solve_from;  ///< Empty cells, no more than the endgame solver takes.
};

/// Plays games from random openings, with a random move now and then, so that the weights also meet the bad
/// positions that make up most of a search. Each game has two endings, since endings are the hardest to judge.
[[nodiscard]] std::vector<Sample> play_games(const Weights& weights, SelfPlay plan, Seed seed);

}  // namespace parlour::othello::training
