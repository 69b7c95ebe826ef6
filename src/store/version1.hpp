// Reading a database of release 1.0. tests/fixtures holds some, and `.schema` in sqlite3 shows their tables.
#pragma once

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store::version1 {

/// Throws InputError for a game that damage has spoilt.
[[nodiscard]] std::optional<StoredGame> find(Database& old, GameNumber number);

/// The settings, the tiles, and the progress that was kept among the settings. The games have been copied already.
void copy_the_rest(Database& old, Database& fresh);

}  // namespace parlour::store::version1
