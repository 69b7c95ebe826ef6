// Another program's engine as a Mover. Callers reach it through play/player.hpp.
#pragma once

#include "protocols/mover.hpp"

namespace parlour::outside {

[[nodiscard]] std::unique_ptr<Mover> make_outside_player(OutsideEngine engine, Patience patience);

/// See check_player.
void check_fit(const OutsideEngine& engine, const Record& record);

}  // namespace parlour::outside
