#include "coach/puzzles/themes.hpp"

#include <algorithm>
#include <array>

namespace parlour {
namespace {

constexpr std::array<ThemeInfo, static_cast<std::size_t>(PuzzleTheme::LookAhead) + 1> kPuzzleThemes{{
    {"three", msg("theme", "Three in a row"), msg("Find your two in a line, and add the third.")},
    {"five", msg("theme", "Make five"), msg("Find your four in a line, and add the fifth.")},
    {"block", msg("theme", "Block the line"), msg("The other side needs just one more. Take that place first.")},
    {"fork", msg("theme", "Fork"), msg("Make two threats at once. Only one can be blocked.")},
    {"stop-three", msg("theme", "Stop the three"), msg("Three with room at both ends must be stopped now.")},
    {"open-four", msg("theme", "Unstoppable four"), msg("Make a four with two places to finish it.")},
    {"four-three", msg("theme", "Four and three"), msg("One stone can make a four and an open three together.")},
    {"double-three", msg("theme", "Two threes"), msg("One stone can make two open threes together.")},
    {"fours", msg("theme", "A chain of fours"), msg("Every four must be blocked. Use them to build the next.")},
    {"threats", msg("theme", "Keep attacking"), msg("Make threat after threat, until two come at once.")},
    {"forbidden", msg("theme", "The forbidden cell"), msg("Make a four that Black is not allowed to block.")},
    {"most-discs", msg("theme", "Turn the most"), msg("The game is nearly over. Turn as many discs as you can.")},
    {"corner", msg("theme", "Take the corner"), msg("A disc in a corner can never be turned.")},
    {"corner-waits", msg("theme", "The corner can wait"), msg("You could take a corner, but there is better.")},
    {"sacrifice", msg("theme", "Give a corner"), msg("Let a corner go, and gain more elsewhere.")},
    {"pass", msg("theme", "Force a pass"), msg("Leave the other side without a move, and play twice.")},
    {"last-move", msg("theme", "The last word"), msg("Play where an odd number of cells is left.")},
    {"squeeze", msg("theme", "Squeeze"), msg("Leave the other side as few moves as you can.")},
    {"edge", msg("theme", "Along the edge"), msg("The best move is on an edge.")},
    {"count", msg("theme", "Count it out"), msg("Follow each move to the end, and count the discs.")},
    {"look-ahead", msg("theme", "Look ahead"), msg("Ask what the answer to each move would be.")},
}};

}  // namespace

const ThemeInfo& about(PuzzleTheme theme) { return kPuzzleThemes[static_cast<std::size_t>(theme)]; }

std::optional<PuzzleTheme> find_theme(std::string_view code) {
  const auto* const found = std::ranges::find(kPuzzleThemes, code, &ThemeInfo::code);
  if (found == kPuzzleThemes.end()) return std::nullopt;
  return static_cast<PuzzleTheme>(found - kPuzzleThemes.begin());
}

}  // namespace parlour
