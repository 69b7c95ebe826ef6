#include "scenes/screens/puzzles/shelves.hpp"

#include "library/settings.hpp"
#include "platform/resources.hpp"
#include "rules/board_position.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/board_view.hpp"

namespace parlour::scenes {

using namespace ui;

std::vector<Puzzle> read_shelf(PuzzleShelf shelf) {
  const std::string file = std::string(name_of(shelf, kShelves)) + ".tsv";
  std::vector<Puzzle> puzzles = read_puzzles(platform::resource_folder() / "assets/puzzles" / file);
  if (puzzles.empty()) throw InputError(tr("the puzzles are missing from assets/puzzles"));
  return puzzles;
}

void minding_damage(Stage& stage, const std::function<void()>& act) {
  try {
    act();
  } catch (const InputError& error) {
    stage.notify(tr("{1}.", error.phrase().capitalised()));
  }
}

Phrase shelf_title(PuzzleShelf shelf) {
  return shelf == PuzzleShelf::Renju ? tr("Renju") : look_of(game_of(shelf)).title();
}

char shelf_letter(PuzzleShelf shelf) { return name_of(shelf, kShelves).front(); }

Phrase grade_title(int grade) { return grade == kStarter ? trc("grade", "Starter") : tr("Grade {1}", grade); }

Phrase goal_words(Goal goal, const Phrase& side) {
  if (goal == Goal::Win) return tr("{1} to play and win", side);
  if (goal == Goal::Draw) return tr("{1} to play and draw", side);
  return goal == Goal::Defend ? tr("{1} to play and stay safe", side) : tr("{1} to play", side);
}

Paint puzzle_picture(House& house, const Puzzle& puzzle) {
  const BoardGame game = puzzle.game();
  const Record& record = game.record();
  const BoardArt& art = look_of(record.game).art(record.options, house.library.settings().of(Section::View));
  const auto mistake = game.position().notation().parse(puzzle.mistake);
  return [&art, diagram = diagram_of(game.position()), mistake](Canvas& canvas, Rect rect) {
    const BoardGeometry board{rect, rect, diagram.size};
    draw_thumbnail(canvas, art, rect, diagram);
    if (mistake && mistake->places())
      draw_outcome(canvas, board.centre(mistake->cell), std::clamp(board.pitch() * 0.4F, 6.0F, 12.0F), false);
  };
}

}  // namespace parlour::scenes
