// WTHOR, the binary Othello archive of the French federation. Read only.
#pragma once

#include <string_view>

#include "formats/any_format.hpp"

namespace parlour::formats {

[[nodiscard]] bool is_wthor(std::string_view bytes);

/// Without their list, players go by their numbers. Throws InputError for a file that holds something other than
/// 8 x 8 games.
void read_wthor(const Content& content, const Sink& sink);

}  // namespace parlour::formats
