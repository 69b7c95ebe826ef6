// What the training learns from: positions with the score that play from them led to.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/othello/search/analysis.hpp"

namespace parlour::othello::training {

struct Sample {
  Discs<std::uint64_t> board;
  float discs;  ///< For the side to move, which has a move.
};

struct SelfPlay {
  int games;
  int depth;
  int solve_from;  ///< Empty cells.
};

/// Plays games from random openings, with a random move now and then, so that the weights also meet the bad
/// positions that make up most of a search.
[[nodiscard]] std::vector<Sample> play_games(const Weights& weights, SelfPlay plan, Seed seed);

/// A request to search `board` with `weights`.
[[nodiscard]] Request request_for(Discs<std::uint64_t> board, const Weights& weights);

/// Checkpoints, in this machine's own byte order. Both throw InputError.
void save(const std::vector<Sample>& samples, const std::filesystem::path& file);
[[nodiscard]] std::vector<Sample> load(const std::filesystem::path& file);
void save(const Weights& weights, const std::filesystem::path& file);

}  // namespace parlour::othello::training
