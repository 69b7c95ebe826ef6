// Makes puzzles from our own self-play, labels them, and rechecks them. See docs/practice.md.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <map>
#include <numeric>

#include "app/common/arguments.hpp"
#include "labels.hpp"
#include "proofs.hpp"
#include "recipes.hpp"

namespace parlour::puzzles {
namespace {

Move central_move(const Position& position, Random& random) {
  const auto is_far = [size = position.size()](int place) { return std::abs(2 * place + 1 - size) > 5; };
  const std::vector<Move> all = position.legal_moves();
  std::vector<Move> central = all;
  std::erase_if(central, [&](Move move) { return is_far(move.cell.column) || is_far(move.cell.row); });
  return random.pick(central.empty() ? all : central);
}

/// Middling players leave the kind of chances that people meet.
BoardGame self_play(const Recipe& recipe, Random& random) {
  BoardGame game(checked(recipe.setup));
  const auto engine = game.position().make_engine();
  while (!game.position().outcome() && game.plies().size() < recipe.latest) {
    const SearchLimits limits{.level = {recipe.weaker.value + random.below(2)}, .seed = Seed{random.next()}};
    game.play(std::ssize(game.plies()) < recipe.random_moves ? central_move(game.position(), random)
                                                             : engine->search(game.position(), limits).move);
  }
  return game;
}

/// At most one from a game, so that no puzzle is the end of another.
std::optional<Puzzle> puzzle_from(const BoardGame& game, const Recipe& recipe, const Recipe::Grades& wanted,
                                  std::set<std::string>& shapes, Random& random) {
  std::vector<std::size_t> plies(game.plies().size() + 1);
  std::iota(plies.begin(), plies.end(), 0);
  random.shuffle(plies);
  for (const std::size_t ply : plies) {
    const Position& position = *game.position_after(ply);
    if (ply < recipe.earliest || position.outcome() || position.must_pass()) continue;
    if (shapes.contains(shape_of(position))) continue;
    BoardGame until_then = game;
    until_then.rewind(ply);
    auto puzzle = recipe.find(until_then, wanted);
    if (!puzzle || !wanted.contains(puzzle->grade)) continue;
    shapes.insert(shape_of(position));
    return puzzle;
  }
  return std::nullopt;
}

void make(const std::string& name, const std::string& file, const Options& flags) {
  const auto recipe = std::ranges::find(recipes(), name, &Recipe::name);
  if (recipe == recipes().end()) throw OptionError("there is no recipe " + in_quotes(name));
  const std::vector<Puzzle> known = read_puzzles(file);
  std::set<std::string> shapes;
  for (const Puzzle& puzzle : known) shapes.insert(shape_of(puzzle.game().position()));
  const int each = flags.number("each", {1, 10'000}).value_or(30);
  const int most_games = flags.number("games", {1, 1'000'000}).value_or(10'000);
  Random random(flags.number<Seed>("seed", {0, 1'000'000}).value_or(Seed{1}));
  std::ofstream out(file, std::ios::app);
  std::map<int, int> made;
  Recipe::Grades wanted = recipe->grades;
  auto id = static_cast<std::int32_t>(known.size());
  for (int games = 0; games < most_games && !wanted.empty(); ++games) {
    auto puzzle = puzzle_from(self_play(*recipe, random), *recipe, wanted, shapes, random);
    if (!puzzle) continue;
    if (++made[puzzle->grade] == each) wanted.erase(puzzle->grade);
    puzzle->id = PuzzleId{id++};
    if (!(out << puzzle_line(*puzzle) << '\n' << std::flush)) throw InputError("cannot write " + file);
  }
  for (const auto& [grade, count] : made) std::cout << name << ": " << count << " of grade " << grade << '\n';
}

void print_labelled(const std::string& file) {
  for (Puzzle& puzzle : read_puzzles(file)) {
    label(puzzle);
    std::cout << puzzle_line(puzzle) << '\n';
  }
}

void check(const std::string& file) {
  const std::vector<Puzzle> puzzles = read_puzzles(file);
  if (puzzles.empty()) throw InputError(file + " holds no puzzle");
  std::set<std::string> shapes;
  std::vector<std::string> faults;
  for (const Puzzle& puzzle : puzzles) {
    const std::string line = "line " + std::to_string(static_cast<int>(puzzle.id) + 1);
    if (!shapes.insert(shape_of(puzzle.game().position())).second) faults.push_back(line + " repeats another");
    if (!is_sound(puzzle)) faults.push_back(line + " is not sound");
  }
  if (!faults.empty()) throw InputError(file + ": " + joined(faults, ", "));
  std::cout << file << ": all " << puzzles.size() << " are sound, and differ\n";
}

void run(const std::vector<std::string>& words) {
  const app::Arguments arguments = app::parse_arguments(
      words,
      {{"each", "N", "puzzles of each grade"}, {"games", "N", "the most to play"}, {"seed", "N", "for the games"}});
  const std::vector<std::string>& operands = arguments.operands;
  if (operands.size() == 3 && operands[0] == "make") return make(operands[1], operands[2], arguments.flags);
  if (operands.size() == 2 && operands[0] == "label") return print_labelled(operands[1]);
  if (operands.size() < 2 || operands[0] != "check")
    throw OptionError("use: make RECIPE FILE [--each N] [--games N] [--seed N], label FILE, or check FILE...");
  std::for_each(operands.begin() + 1, operands.end(), check);
}

}  // namespace
}  // namespace parlour::puzzles

int main(int argc, char** argv) {
  return parlour::app::run_program("puzzle-maker", [&] { parlour::puzzles::run({argv + 1, argv + argc}); });
}
