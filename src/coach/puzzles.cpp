#include "coach/puzzles.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/errors.hpp"
#include "coach/game_line.hpp"

namespace parlour {

std::optional<Puzzle> read_puzzle(std::span<const std::string> fields) {
  if (fields.size() != 6) return std::nullopt;
  const auto id = parse_number<std::int32_t>(fields[0]);
  const auto grade = parse_number<int>(fields[1]);
  if (!id || !grade) return std::nullopt;
  try {
    const BoardGame game(from_game_line(fields.subspan(3)));
    const auto move = game.position().notation().parse(fields[2]);
    if (!move || game.position().refusal(*move)) return std::nullopt;
    return Puzzle{game.record(), fields[2], *grade, PuzzleId{*id}};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool solves(const Puzzle& puzzle, const std::string& move, const Judgement& judgement) {
  if (puzzle.is_own()) return move != puzzle.move && !judgement.is_error();
  return move == puzzle.move || judgement.played.wins();
}

std::string puzzle_line(const Puzzle& puzzle) {
  return std::to_string(static_cast<std::int32_t>(puzzle.id)) + "\t" + std::to_string(puzzle.grade) + "\t" +
         puzzle.move + "\t" + game_line(puzzle.record);
}

std::vector<Puzzle> read_puzzles(const std::filesystem::path& file) {
  std::vector<Puzzle> puzzles;
  std::set<PuzzleId> ids;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    const auto puzzle = read_puzzle(tab_fields(line));
    if (!puzzle || !ids.insert(puzzle->id).second)
      throw InputError(tr("{1}: line {2} is not a puzzle", file.string(), puzzles.size() + 1));
    puzzles.push_back(*puzzle);
  }
  return puzzles;
}

bool is_proved(const Puzzle& puzzle) {
  const BoardGame game(puzzle.record);
  const PositionPtr next = game.position().after(*game.position().notation().parse(puzzle.move)).position;
  return next->make_engine()->solve(*next, {}).proof == Proof::Loss;
}

}  // namespace parlour
