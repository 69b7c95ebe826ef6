// WTHOR, the binary Othello archive of the French federation. Read only.
#pragma once

#include <string_view>

#include "formats/found.hpp"

namespace parlour::formats {

[[nodiscard]] bool is_wthor(std::string_view bytes);

/// `player_list` is the content of WTHOR.JOU, or empty: players then go by their numbers. Throws InputError for a
/// file that holds something other than 8 x 8 games.
void read_wthor(std::string_view bytes, std::string_view player_list, const Sink& sink);

}  // namespace parlour::formats
