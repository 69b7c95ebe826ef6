// Moving all that one database holds into a new one: the way of a migration, and of a rescue from damage.
#pragma once

#include "store/database.hpp"

namespace parlour::store {

/// `old` has this version of the schema, and `fresh` has no tables yet. Returns the number of games. Where `old`
/// forgives damage, a bad page costs only what was on it.
std::size_t transfer(Database& old, int version, Database& fresh);

}  // namespace parlour::store
