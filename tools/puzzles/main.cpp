// Makes graded puzzles from our own self-play, and rechecks their proofs.
//   puzzle-maker make --game GAME --each N [--seed S] [the game's flags] > FILE
//   puzzle-maker check FILE...
#include <algorithm>
#include <iostream>

#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "coach/puzzles.hpp"

namespace parlour::app {
namespace {

constexpr int kGrades = 5;
constexpr std::size_t kLongestWin = 2 * kGrades + 2;  // In moves of both sides.

/// Middling players leave the kind of chances that people meet.
BoardGame self_play(Record record, Random& random) {
  record.seed = Seed{random.next()};
  BoardGame game(std::move(record));
  game.draw_opening();
  const auto engine = game.position().make_engine();
  while (!game.position().outcome()) {
    game.play(engine->search(game.position(), {.level = {4 + random.below(2)}, .seed = Seed{random.next()}}).move);
  }
  return game;
}

/// Where there are few moves, most must fail. Where there are many, the answer must not be a forced block.
bool is_worth_asking(const Position& position, Move answer, Engine& engine) {
  constexpr std::size_t kFewMoves = 20;
  const std::vector<Move> moves = position.legal_moves();
  if (moves.size() > kFewMoves) {
    const PositionPtr ignored = position.after(moves[moves.front() == answer ? 1 : 0]).position;
    return ignored->refusal(answer) || !ignored->after(answer).position->outcome();
  }
  const auto wins = [&](Move move) { return engine.solve(*position.after(move).position, {}).proof == Proof::Loss; };
  return 3 * std::ranges::count_if(moves, wins) <= std::ssize(moves);
}

/// The longest of the winner's last forced wins that makes a puzzle of a grade that is still wanted.
std::optional<Puzzle> puzzle_from(const BoardGame& game, const std::array<int, kGrades>& wanted) {
  const auto engine = game.position().make_engine();
  std::optional<Puzzle> found;
  for (std::size_t ply = game.plies().size(); ply-- > 0;) {
    const Position& position = *game.position_after(ply);
    if (position.to_move() != game.position().outcome()->winner) continue;
    const Solution solution = engine->solve(position, {.time = std::chrono::milliseconds(40)});
    if (solution.proof != Proof::Win || solution.line.size() > kLongestWin) break;
    const auto grade = static_cast<int>(solution.line.size() - 1) / 2;
    if (grade == 0 || wanted[grade - 1] == 0 || !is_worth_asking(position, solution.line.front(), *engine)) continue;
    found = {game.record(), position.notation().text(solution.line.front()), grade};
    found->record.moves.rewind(ply);
  }
  return found && is_proved(*found) ? found : std::nullopt;
}

void make_puzzles(Arguments arguments) {
  arguments.operands.clear();
  Record setup = chosen_game(arguments);
  setup.moves = {};
  Random random(setup.seed);
  std::array<int, kGrades> wanted{};
  wanted.fill(arguments.flags.number("each", {1, 10'000}).value_or(30));
  std::vector<Puzzle> puzzles;
  while (std::ranges::max(wanted) > 0) {
    const auto puzzle = puzzle_from(self_play(setup, random), wanted);
    if (!puzzle) continue;
    --wanted[puzzle->grade - 1];
    std::cerr << puzzle->grade;
    puzzles.push_back(*puzzle);
  }
  std::cerr << '\n';
  std::ranges::stable_sort(puzzles, {}, &Puzzle::grade);
  for (int id = arguments.flags.number("first-id", {0, 1'000'000}).value_or(0); Puzzle & puzzle : puzzles) {
    puzzle.id = PuzzleId{id++};
    std::cout << puzzle_line(puzzle) << '\n';
  }
}

void check_puzzles(const std::string& file) {
  const std::vector<Puzzle> puzzles = read_puzzles(file);
  if (puzzles.empty()) throw InputError(file + " holds no puzzle");
  const auto wrong = std::ranges::find_if_not(puzzles, is_proved);
  if (wrong != puzzles.end())
    throw InputError(file + ": line " + std::to_string(wrong - puzzles.begin() + 1) + " is not proved");
  std::cout << file << ": all " << puzzles.size() << " are proved\n";
}

void run_puzzle_maker(const std::vector<std::string>& words) {
  const Arguments arguments = parse_arguments(
      words,
      game_flags() + Flags{{"each", "N", "puzzles of each grade"}, {"first-id", "N", "the id to count on from"}});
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
