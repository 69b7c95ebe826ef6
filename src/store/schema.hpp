// The tables, and the steps that bring a database of any earlier release up to date.
#pragma once

#include <span>
#include <string_view>

#include "store/database.hpp"

namespace parlour::store {

/// Step N takes a database from version N to N + 1. A released step never changes: a change is a new step.
using Migrations = std::span<const std::string_view>;
[[nodiscard]] Migrations migrations();

/// Writes nothing. Throws StoreError for a database from a newer release, or from another program.
[[nodiscard]] bool is_up_to_date(Database& database, Migrations steps = migrations());

/// Runs the missing steps, all or none.
void migrate(Database& database, Migrations steps = migrations());

}  // namespace parlour::store
