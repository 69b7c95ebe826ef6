// Our own format, which holds every game with nothing left out. docs/files.md describes it.
#pragma once

#include <string>
#include <string_view>

#include "formats/found.hpp"

namespace parlour::formats {

/// As our JSON and the command line name them.
inline constexpr std::array<Named<Ending::Cause>, 6> kCauses{{{"board", Ending::Cause::Board},
                                                              {"resigned", Ending::Cause::Resigned},
                                                              {"time", Ending::Cause::Time},
                                                              {"foul", Ending::Cause::Foul},
                                                              {"agreed", Ending::Cause::Agreed},
                                                              {"stated", Ending::Cause::Stated}}};

/// An outside engine is written, and read, as a human: a file never carries a command.
[[nodiscard]] std::string write_json(const Record& record);

/// Where the first object with a key begins, or npos.
[[nodiscard]] std::size_t find_json_object(std::string_view text, std::size_t from = 0);

/// Takes one object, an array of them, or one after another; ours or Othello Quest's. Throws InputError, before any
/// game is delivered, for too deep a nesting.
void read_json(std::string_view text, const Sink& sink);

}  // namespace parlour::formats
