// How well each member knows the positions of the studies that they have practised.
#pragma once

#include "coach/study/rehearsal.hpp"
#include "store/database.hpp"

namespace parlour::store {

[[nodiscard]] Recalls recalls(Database& database, const Player& member);
void keep_recalls(Database& database, const Player& member, const Recalls& changes);

}  // namespace parlour::store
