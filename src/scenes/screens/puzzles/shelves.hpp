// The shipped puzzles as the screens meet them: their files, their words and their pictures.
#pragma once

#include "coach/puzzles/choice.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::scenes {

/// Throws InputError if the file is missing or damaged.
[[nodiscard]] std::vector<Puzzle> read_shelf(PuzzleShelf shelf);

/// Does `act`, and tells the player if it meets a puzzle that cannot be read.
void minding_damage(ui::Stage& stage, const std::function<void()>& act);

[[nodiscard]] Phrase shelf_title(PuzzleShelf shelf);
/// With Ctrl, it turns to the shelf.
[[nodiscard]] char shelf_letter(PuzzleShelf shelf);
[[nodiscard]] Phrase grade_title(int grade);
/// "Black to play and win".
[[nodiscard]] Phrase goal_words(Goal goal, const Phrase& side);
/// As it is shown and announced, from 1.
[[nodiscard]] inline int number_of(const Puzzle& puzzle) { return static_cast<int>(puzzle.id) + 1; }

/// Its position, in a square, with a cross on one's own mistake.
[[nodiscard]] ui::Paint puzzle_picture(House& house, const Puzzle& puzzle);

}  // namespace parlour::scenes
