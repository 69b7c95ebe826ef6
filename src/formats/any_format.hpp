// The formats as one: which is which, and reading whichever a file turns out to be.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/found.hpp"

namespace parlour::formats {

/// Those that can be written.
enum class Format : std::uint8_t { Json, Sgf, Ggf, Psq, Transcript, Pgn };
inline constexpr std::array<Named<Format>, 6> kExtensions{{{".json", Format::Json},
                                                           {".sgf", Format::Sgf},
                                                           {".ggf", Format::Ggf},
                                                           {".psq", Format::Psq},
                                                           {".txt", Format::Transcript},
                                                           {".pgn", Format::Pgn}}};

/// Recognises the format from the content, and hands every game to `sink`, in order. `wthor_players` is the content of
/// WTHOR.JOU, or empty. Throws InputError, before any game is delivered, for content that is refused as a whole.
void read_any(std::string_view bytes, const Overrule& overrule, const Sink& sink, std::string_view wthor_players = {});

}  // namespace parlour::formats
