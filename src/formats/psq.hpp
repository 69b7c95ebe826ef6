// PSQ, the Gomoku format of Piskvork and of the Gomocup tournament, and .rec, which came before it.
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

/// Two names, and then "x,y,milliseconds" counted from zero, on 20 x 20.
[[nodiscard]] bool is_rec(std::string_view text);
/// Throws InputError.
void read_rec(std::string_view text, const Overrule& overrule, Found& found);

}  // namespace parlour::formats
