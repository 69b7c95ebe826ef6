// What outlives every scene: the stage, the stored games, the settings, and what the command line fixed.
#pragma once

#include "base/random.hpp"
#include "rules/notation.hpp"
#include "scenes/route/preferences.hpp"
#include "scenes/route/route.hpp"
#include "ui/stage.hpp"

namespace parlour::scenes {

enum class Labels : std::uint8_t { Standard, FromZero };

struct House {
  ui::Stage& stage;
  Library& library;
  Random seeds;  ///< Gives each new game its seed, so that --seed fixes a whole sitting.
  Labels labels = Labels::Standard;
  Preferences preferences{};        ///< Those in force.
  std::function<void(Route)> go{};  ///< Set by the router.
  bool own_chips = true;            ///< Off where a flag has fixed the cards or the chips: sittings then start afresh.

  /// The scenes refer to the house, so they end with it.
  ~House() { stage.close(); }

  [[nodiscard]] Seed next_seed() { return Seed{seeds.next()}; }

  /// The notation that the window shows and reads.
  [[nodiscard]] Notation shown(Notation notation) const {
    if (labels == Labels::FromZero) notation.rows = RowNumbers::FromZero;
    return notation;
  }
};

/// From now on this member is the one who is playing, which is announced.
void choose_player(House& house, const Player& member);

}  // namespace parlour::scenes
