#include "scenes/route/house.hpp"

#include "library/household.hpp"

namespace parlour::scenes {

void choose_player(House& house, const Player& member) {
  house.library.household().play_as(member);
  house.stage.announce("player " + listed_name(member).english());
}

}  // namespace parlour::scenes
