// The formats as one: which is which, and reading whichever a file turns out to be.
#pragma once

#include "formats/found.hpp"

namespace parlour::formats {

/// Those that can be written.
enum class Format : std::uint8_t { Json, Sgf, Ggf, Psq, Transcript, Pgn };
constexpr std::array<Named<Format>, 6> kExtensions{{{".json", Format::Json},
                                                    {".sgf", Format::Sgf},
                                                    {".ggf", Format::Ggf},
                                                    {".psq", Format::Psq},
                                                    {".txt", Format::Transcript},
                                                    {".pgn", Format::Pgn}}};

struct Content {
  std::string bytes;
  std::string extension{};                ///< In lower case, with its dot.
  std::optional<std::string> encoding{};  ///< It wins over what the bytes declare.
  std::string wthor_players{};            ///< WTHOR.JOU, or empty.
  std::string wthor_tournaments{};        ///< WTHOR.TRN, or empty.
};

/// Recognises the format from the content, and hands every game to `sink`, in order. Throws InputError, before any
/// game is delivered, for content that is refused as a whole.
void read_any(Content content, const Overrule& overrule, const Sink& sink);

}  // namespace parlour::formats
