#include "scenes/review/opening.hpp"

#include "base/errors.hpp"
#include "scenes/review/lesson_scene.hpp"
#include "scenes/review/puzzle_scene.hpp"
#include "scenes/review/review_scene.hpp"

namespace parlour::scenes {

void review_game(House& house, const Record& record) {
  if (const auto own = scene_entry(record.game).review) return own(house, record);
  house.stage.push(std::make_unique<ReviewScene>(house, BoardGame(record)));
}

void open_puzzles(House& house) {
  try {
    house.stage.push(std::make_unique<PuzzleScene>(house));
  } catch (const InputError& error) {
    house.stage.notify(tr("{1}.", error.phrase().capitalised()));
  }
}

void take_first_steps(House& house, const GameId& game) {
  const SceneEntry& entry = scene_entry(game);
  if (entry.first_steps) return entry.first_steps(house);
  if (!entry.lesson) return house.stage.notify(entry.rules({}).front());
  house.stage.push(std::make_unique<LessonScene>(house, game));
}

}  // namespace parlour::scenes
