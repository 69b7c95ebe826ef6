// Medals as they are shown: one sliding in as it is earned, and a shelf of them.
#pragma once

#include <span>
#include <vector>

#include "library/medals/medal_search.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// In the largest square that `rect` holds. One that is not earned is grey and faint.
void draw_medal(ui::Canvas& canvas, ui::Rect rect, const Medal& medal, bool earned = true);

/// For a game that has just ended. Each medal that is new to a member at the table slides in, in its turn.
void award_medals(House& house, GameKey key, const Record& record);
/// The same for what each seat has just added to a game's medals, as after a round of cards.
void award_medals(House& house, GameKey key, const Record& record, std::span<const MedalSet> by_seat);

class MedalShelf {
 public:
  struct Place {
    const Medal* medal;
    bool earned;
  };

  MedalShelf(House& house, const Player& member);

  /// Call it from the scene's own `update`.
  void update();
  [[nodiscard]] bool working() const { return !search_.done(); }

  /// Those of betting are left out for a player who is kept from it.
  [[nodiscard]] std::vector<Place> places(const GameId& game) const;
  /// Such as "4 of 13".
  [[nodiscard]] Phrase count(const GameId& game) const;
  /// A heading and a row of the game's medals, the earned ones first, which leads to them all.
  [[nodiscard]] ui::Widget view(const GameId& game) const;

 private:
  House* house_;
  Player member_;
  bool betting_;
  MedalSearch search_;
};

}  // namespace parlour::scenes
