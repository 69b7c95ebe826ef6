// A member's medals, worked out from their stored games. What each game earned is kept, so it is replayed only once.
#pragma once

#include <optional>
#include <vector>

#include "game/cast/medals.hpp"
#include "library/library.hpp"

namespace parlour {

/// It goes a few games at a time, so that the first look at a long history holds up no frame.
class MedalSearch {
 public:
  /// Reads what is committed. With `before`, only the games that were last played before that one count.
  MedalSearch(Library& library, const Player& member, std::optional<GameNumber> before = {});

  [[nodiscard]] bool done() const { return unread_.empty(); }
  void step();
  /// So far.
  [[nodiscard]] MedalSet found() const { return found_; }

 private:
  struct Part {
    GameNumber game;
    std::size_t seat;
  };

  Library* library_;
  std::vector<Part> unread_;
  MedalSet found_;
};

}  // namespace parlour
