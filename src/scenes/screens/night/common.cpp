#include "scenes/screens/night/common.hpp"

#include "library/nights.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

void play_next_game(House& house, Night night) {
  const NightStanding standing(fit_for_all(house.library, std::move(night)));
  house.go(route::Table{new_start(house.library, standing.next_game(house.next_seed()))});
}

Phrase entrant_name(const NightStanding& night, std::size_t player) {
  return shown_name(night.night().players[player]);
}

Phrase brief_entrant_name(const Player& player) {
  return std::holds_alternative<Guest>(player.role) ? shown_name(player) : short_name(player);
}

ui::Widget entrant_face(Library& library, const NightStanding& night, std::size_t player) {
  return ui::square(face_of(library, night.night().players[player]));
}

Phrase night_headline(const NightStanding& night) {
  const auto leader = night.leader();
  if (!leader && !night.due()) return tr("The night is shared");
  if (!leader)
    return night.played().empty() || night.night().players.size() == 2 ? tr("All square") : tr("Level at the top");
  if (night.night().players[*leader] == Player{}) return night.due() ? tr("You lead") : tr("You win the night");
  const Phrase name = entrant_name(night, *leader);
  return night.due() ? tr("{1} leads", name) : tr("{1} wins the night", name);
}

std::vector<Phrase> night_table(const NightStanding& night) {
  std::vector<Phrase> lines;
  for (const std::size_t player : night.order())
    lines.push_back(entrant_name(night, player) + ": " + night.points(player));
  return lines;
}

Phrase cup_words(const NightStanding& night) {
  const auto holder = night.leader();
  if (holder && night.night().players[*holder] == Player{}) return tr("You hold the cup");
  return holder ? tr("{1} holds the cup", brief_entrant_name(night.night().players[*holder])) : tr("The cup is shared");
}

}  // namespace parlour::scenes
