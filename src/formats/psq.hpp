// PSQ, the Gomoku format of Piskvork and of the Gomocup tournament.
#pragma once

#include <string>
#include <string_view>

#include "formats/found.hpp"

namespace parlour::formats {

/// `record` starts from the empty board, has only placements, and its players are by colour.
[[nodiscard]] std::string write_psq(const Record& record);

/// Whether `line` is the one that begins a game: "Piskvorky 15x15, 11:11, 0".
[[nodiscard]] bool is_psq_header(std::string_view line);
void read_psq(std::string_view text, const Overrule& overrule, const Sink& sink);

}  // namespace parlour::formats
