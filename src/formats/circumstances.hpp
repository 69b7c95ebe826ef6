// A record's clocks, forfeit and games night as named values: the form that they have in a file and in the database.
#pragma once

#include "game/record.hpp"

namespace parlour {

/// Empty for a game that has none of the three.
[[nodiscard]] Options circumstances_of(const Record& record);

/// Sets those that `values` names. Throws InputError.
void read_circumstances(const Options& values, Record& record);

}  // namespace parlour
