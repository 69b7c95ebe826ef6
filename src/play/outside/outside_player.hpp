// Another program's engine as a Player. Callers reach it through play/player.hpp.
#pragma once

#include "play/player.hpp"

namespace parlour::play::outside {

[[nodiscard]] std::unique_ptr<Player> make_outside_player(OutsideEngine engine, Patience patience);

/// See check_player.
void check_fit(const OutsideEngine& engine, const Record& record);

}  // namespace parlour::play::outside
