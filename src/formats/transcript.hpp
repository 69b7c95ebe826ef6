// Plain text: lists of moves and board strings, with titles or PGN's [Name "value"] tags above them.
#pragma once

#include <string>
#include <string_view>

#include "formats/found.hpp"

namespace parlour::formats {

/// "f5d6c3", without forced passes. `setup` holds the options that differ from the game's defaults; they are written as
/// tags above the moves, as is the game's name wherever the moves alone would not tell it.
[[nodiscard]] std::string write_transcript(const Record& record, const Options& setup);

void read_transcripts(std::string_view text, const Overrule& overrule, const Sink& sink);

}  // namespace parlour::formats
