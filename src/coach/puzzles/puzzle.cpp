#include "coach/puzzles/puzzle.hpp"

#include <algorithm>
#include <fstream>

#include "base/errors.hpp"
#include "coach/game_line.hpp"

namespace parlour {
namespace {

constexpr std::array<Named<Goal>, 4> kGoals{
    {{"win", Goal::Win}, {"draw", Goal::Draw}, {"defend", Goal::Defend}, {"best", Goal::Best}}};

std::optional<Puzzle> read_puzzle(std::span<const std::string> fields) {
  if (fields.size() != 10) return std::nullopt;
  const auto id = parse_number<std::int32_t>(fields[0]);
  const auto grade = parse_number<int>(fields[1]);
  const auto* const goal = std::ranges::find(kGoals, fields[6], &Named<Goal>::name);
  const auto theme = find_theme(fields[7]);
  const auto rating = parse_number<std::int16_t>(fields[8]);
  const bool graded = grade && *grade >= kStarter && *grade <= kHardestGrade;
  if (!id || !graded || split(fields[2]).empty() || goal == kGoals.end() || !theme || !rating) return std::nullopt;
  Puzzle puzzle{
      joined(fields.subspan(3, 3), "\t"), split(fields[2]), goal->value, PuzzleId{*id}, *grade, *theme, *rating};
  for (const std::string& code : split(fields[9])) {
    if (const auto kind = kind_with_code(code)) puzzle.kinds.push_back(*kind);
  }
  return puzzle;
}

}  // namespace

GameId game_of(PuzzleShelf shelf) {
  return {std::string(name_of(shelf == PuzzleShelf::Renju ? PuzzleShelf::Gomoku : shelf, kShelves))};
}

std::optional<PuzzleShelf> shelf_of(const GameId& game, const Options& options) {
  const std::string name = options.text("rules") == "renju" ? "renju" : game.name;
  const auto* const found = std::ranges::find(kShelves, name, &Named<PuzzleShelf>::name);
  return found == kShelves.end() ? std::nullopt : std::optional(found->value);
}

BoardGame Puzzle::game() const {
  const std::vector<std::string> fields = tab_fields(position);
  if (fields.size() != 3) throw InputError(tr("a puzzle is damaged"));
  BoardGame game(from_game_line(fields));
  for (const std::string& text : is_own() ? std::vector{mistake} : answers) {
    const auto move = game.position().notation().parse(text);
    if (!move || game.position().refusal(*move)) throw InputError(tr("a puzzle is damaged"));
  }
  return game;
}

std::optional<Puzzle> own_puzzle(std::string position, std::string mistake) {
  Puzzle puzzle{.position = std::move(position), .goal = Goal::Improve, .mistake = std::move(mistake)};
  try {
    static_cast<void>(puzzle.game());
  } catch (const InputError&) {
    return std::nullopt;
  }
  return puzzle;
}

std::string puzzle_line(const Puzzle& puzzle) {
  std::vector<std::string> kinds;
  kinds.reserve(puzzle.kinds.size());
  for (const ReasonKind kind : puzzle.kinds) kinds.emplace_back(code_of(kind));
  return joined(std::vector{std::to_string(static_cast<std::int32_t>(puzzle.id)), std::to_string(puzzle.grade),
                            joined(puzzle.answers, " "), puzzle.position, std::string(name_of(puzzle.goal, kGoals)),
                            std::string(about(puzzle.theme).code), std::to_string(puzzle.rating),
                            kinds.empty() ? "-" : joined(kinds, " ")},
                "\t");
}

std::vector<Puzzle> read_puzzles(const std::filesystem::path& file) {
  std::vector<Puzzle> puzzles;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    auto puzzle = read_puzzle(tab_fields(trimmed(line)));
    if (!puzzle || puzzle->id != static_cast<PuzzleId>(puzzles.size()))
      throw InputError(tr("{1}: line {2} is not a puzzle", file.string(), puzzles.size() + 1));
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace parlour
