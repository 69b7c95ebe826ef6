// The tables of the database.
#pragma once

#include "store/database.hpp"

namespace parlour::store {

inline constexpr int kSchemaVersion = 2;

/// Zero for an empty database. Throws StoreError for one from a newer release, or from another program.
[[nodiscard]] int schema_version(Database& database);

void create_tables(Database& database);

}  // namespace parlour::store
