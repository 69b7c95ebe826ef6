// What a game says about itself, from which its flags, its help and its setup scene are all made.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "base/phrase.hpp"

namespace parlour {

/// A game's name in flags, files and the database, such as "othello".
struct GameId {
  std::string name;

  bool operator==(const GameId&) const = default;
};

/// One value that the setup scene offers for an option.
struct Offer {
  std::string_view value;
  Phrase label;
};

struct OptionInfo {
  std::string_view name;        ///< The flag, without its dashes.
  Phrase label;                 ///< Its heading in the setup scene.
  std::string_view help;        ///< Its line in --help: the allowed values, default first.
  std::vector<Offer> offers{};  ///< None keeps the option out of the setup scene.
};

struct GameInfo {
  GameId id;
  Phrase title;
  std::string_view alias;  ///< Another name that --game accepts, or empty.
  std::vector<OptionInfo> options;
  bool strongest_never_loses = false;  ///< So a draw against it earns the ladder's last star.
};

}  // namespace parlour
