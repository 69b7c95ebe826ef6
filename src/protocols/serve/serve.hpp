// Our engines, offered to other programs by the protocols that those speak. docs/protocols.md lists the commands.
#pragma once

#include <iosfwd>
#include <string>

#include "base/options.hpp"
#include "engine/search.hpp"
#include "game/record.hpp"

namespace parlour {

struct Service {
  Protocol protocol;
  Options options{};      ///< The game's setup until the manager changes it.
  SearchLimits limits{};  ///< A manager's clock can shorten `time`, and NBoard's `set depth` replaces `depth`.
  std::string version{};
};

/// Answers each line of `in` on `out` until the manager quits or the input ends. A wrong line never ends it.
/// Throws OptionError, before it reads anything, if the options do not fit the protocol.
void serve(const Service& service, std::istream& in, std::ostream& out);

}  // namespace parlour
