// Makes graded puzzles from our own self-play, and rechecks their proofs.
//   puzzle-maker make --game GAME --each N [--seed S] [the game's flags] > FILE
//   puzzle-maker check FILE...
#include <algorithm>
#include <iostream>

#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "play/coach/puzzles.hpp"
#include "rules/errors.hpp"

namespace parlour::app {
namespace {

constexpr int kGrades = 5;
constexpr std::size_t kLongestWin = 2 * kGrades + 2;  // In moves of both sides.

/// Middling players leave the kind of chances that people meet.
play::BoardGame self_play(Record record, Random& random) {
  record.seed = Seed{random.next()};
  play::BoardGame game(std::move(record));
  game.draw_opening();
  const auto engine = game.position().make_engine();
  while (!game.position().outcome()) {
    game.play(engine->search(game.position(), {.level = {4 + random.below(2)}, .seed = Seed{random.next()}}).move);
  }
  return game;
}

/// Where there are few moves, most must fail; where there are many, a beginner's choice must not be the answer.
bool is_worth_asking(const play::Position& position, Move answer, play::Engine& engine) {
  constexpr std::size_t kFewMoves = 20;
  const std::vector<Move> moves = position.legal_moves();
  if (moves.size() > kFewMoves) return engine.search(position, {.level = {2}}).move != answer;
  const auto wins = [&](Move move) { return engine.solve(*position.after(move).position, {}).proof == Proof::Loss; };
  return 3 * std::ranges::count_if(moves, wins) <= std::ssize(moves);
}

/// The first position near the end of the game that makes a puzzle of a grade that is still wanted.
std::optional<play::Puzzle> puzzle_from(const play::BoardGame& game, const std::array<int, kGrades>& wanted) {
  const auto engine = game.position().make_engine();
  const std::size_t length = game.plies().size();
  for (std::size_t ply = length - std::min(length, kLongestWin); ply < length; ++ply) {
    const play::Position& position = *game.position_after(ply);
    const Solution solution = engine->solve(position, {.time = std::chrono::milliseconds(40)});
    if (solution.proof != Proof::Win || solution.line.size() < 3 || solution.line.size() > kLongestWin) continue;
    const auto grade = static_cast<int>(solution.line.size() - 1) / 2;
    if (wanted[grade - 1] == 0 || !is_worth_asking(position, solution.line.front(), *engine)) continue;
    play::Puzzle puzzle{game.record(), position.notation().text(solution.line.front()), grade};
    puzzle.record.moves.resize(ply);
    if (play::is_proved(puzzle)) return puzzle;
  }
  return std::nullopt;
}

void make_puzzles(Arguments arguments) {
  arguments.operands.clear();
  Record setup = chosen_game(arguments).record;
  setup.moves.clear();
  Random random(setup.seed);
  std::array<int, kGrades> wanted{};
  wanted.fill(arguments.flags.number("each", {1, 10'000}).value_or(30));
  std::vector<play::Puzzle> puzzles;
  while (std::ranges::max(wanted) > 0) {
    const auto puzzle = puzzle_from(self_play(setup, random), wanted);
    if (!puzzle) continue;
    --wanted[puzzle->grade - 1];
    puzzles.push_back(*puzzle);
  }
  std::ranges::stable_sort(puzzles, {}, &play::Puzzle::grade);
  for (const play::Puzzle& puzzle : puzzles) std::cout << play::puzzle_line(puzzle) << '\n';
}

void check_puzzles(const std::string& file) {
  const std::vector<play::Puzzle> puzzles = play::read_puzzles(file);
  if (puzzles.empty()) throw InputError(file + " holds no puzzle");
  const auto wrong = std::ranges::find_if_not(puzzles, play::is_proved);
  if (wrong != puzzles.end())
    throw InputError(file + ": line " + std::to_string(wrong - puzzles.begin() + 1) + " is not proved");
  std::cout << file << ": all " << puzzles.size() << " are proved\n";
}

void run_puzzle_maker(const std::vector<std::string>& words) {
  const Arguments arguments = parse_arguments(words, game_flags() + Flags{{"each", "N", "puzzles of each grade"}});
  const std::vector<std::string>& operands = arguments.operands;
  if (operands == std::vector<std::string>{"make"}) return make_puzzles(arguments);
  if (operands.size() < 2 || operands.front() != "check")
    throw OptionError("use: make --game GAME --each N, or check FILE...");
  std::for_each(operands.begin() + 1, operands.end(), check_puzzles);
}

}  // namespace
}  // namespace parlour::app

int main(int argc, char** argv) {
  return parlour::app::run_program("puzzle-maker", [&] { parlour::app::run_puzzle_maker({argv + 1, argv + argc}); });
}
