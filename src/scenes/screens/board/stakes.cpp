#include "scenes/screens/board/stakes.hpp"

#include "game/seats.hpp"

namespace parlour::scenes {

Stakes stakes_of(const Record& record, const Character& rival, const Career& career) {
  const Phrase name = opponent_at(rival.level).name;
  const auto tally = career.against(rival.level);
  const Phrase so_far = tally.played() == 0
                            ? tr("This is your first game against {1}.", name)
                            : tr("You have won {1} of {2} against {3}.", tally.won, tally.played(), name);
  if (handicap_of(record) > 0) return {{tr("A game with a head start"), tr("It counts for no star or rating.")}};
  if (!record.from_start) return {{tr("A practice game"), tr("Only a game played from its start earns the star.")}};
  if (record.assistance != Assistance{})
    return {{tr("A practice game"), tr("With a hint or an undo, there is no star or rating this time.")}};
  if (rival.fair) return {{tr("A fair match"), tr("Your opponent follows your strength from game to game.")}};
  if (career.has_star(rival.level)) return {{tr("{1}'s star is yours", name), so_far}, true};
  const bool draw_will_do = rival.level == kStrongest && find_game(record.game).info->strongest_never_loses;
  return {{draw_will_do ? tr("Draw without help for {1}'s star", name) : tr("Win without help for {1}'s star", name),
           so_far},
          false};
}

}  // namespace parlour::scenes
