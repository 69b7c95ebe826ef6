// GGF, the Othello format of the GGS server and of the NBoard protocol.
#pragma once

#include <string>
#include <string_view>

#include "formats/found.hpp"
#include "formats/game_tree.hpp"

namespace parlour::formats {

/// One line, with no line end. `record` is an Othello game with its passes written out.
[[nodiscard]] std::string write_ggf(const Record& record);

/// The first game in `text`, not yet replayed: passes may follow its end. Throws InputError.
[[nodiscard]] Record read_ggf(std::string_view text);

/// GGF and SGF look alike, so each game is told by its properties.
[[nodiscard]] bool is_ggf(const GameTree& tree);
/// Throws InputError.
void read_ggf(const GameTree& tree, Found& found);

}  // namespace parlour::formats
