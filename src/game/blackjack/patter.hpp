// The face and the words of Otter, who deals. Otter is on the players' side, and speaks only of what is face up.
#pragma once

#include <map>

#include "game/blackjack/sitting.hpp"
#include "game/cast/chatter.hpp"

namespace parlour::blackjack {

inline constexpr Message kDealerName = msg("Otter");

/// An everyday result gets a word only after a silence, and no line comes again before all of its kind have been said.
class Patter {
 public:
  explicit Patter(Seed seed) : random_(seed) {}

  [[nodiscard]] Reaction greet(const Sitting& sitting);
  /// `events` are those of the sitting's last move.
  [[nodiscard]] Reaction after_move(const Sitting& sitting, const Events& events);

  enum class Cue : std::uint8_t;

 private:
  [[nodiscard]] Reaction say(Cue cue);

  Random random_;
  std::map<Cue, std::vector<Message>> unsaid_;
  int quiet_ = 0;  ///< Moves since Otter spoke.
};

}  // namespace parlour::blackjack
