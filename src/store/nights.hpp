// The games night that a stored game is part of, and the nights that are over.
#pragma once

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

/// For a record that has a night, and whose earlier rows are gone.
void write_night(Database& database, GameNumber game, const Record& record);
[[nodiscard]] std::optional<Night> read_night(Database& database, GameNumber game);

/// The last game of each night that is over, newest first.
[[nodiscard]] std::vector<Record> past_nights(Database& database, Page page);

}  // namespace parlour::store
