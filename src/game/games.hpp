// The table of games: all that `play` and the layers above it know about which games there are.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/position.hpp"
#include "game/record.hpp"

namespace parlour {

/// A record that has been replayed, and how its game stands.
struct Checked {
  Record record;  ///< With every option, every seat, and its moves in standard notation, passes included.
  bool over = false;
  std::optional<std::size_t> winner{};  ///< A seat, counted from zero. None in a finished game is a draw.
};

struct GameEntry {
  const GameInfo* info;
  /// The options written out in full, defaults included. Throws OptionError.
  Options (*complete)(const Options& options);
  /// Cuts a list of moves as people write it.
  std::vector<std::string> (*split_moves)(std::string_view list);
  /// Throws InputError, with the number of a wrong move and the reason.
  Checked (*check)(Record record);
  /// The first position of a board game; null for a game that has no board.
  PositionPtr (*start)(const Options& options);

  [[nodiscard]] bool has_board() const { return start != nullptr; }
};

/// In the order of the title scene.
[[nodiscard]] std::span<const GameEntry> games();

/// By name or alias, in any case. Throws OptionError, naming the games that there are.
[[nodiscard]] const GameEntry& find_game(std::string_view name);
[[nodiscard]] inline const GameEntry& find_game(const GameId& id) { return find_game(id.name); }

}  // namespace parlour
