// The analyses of stored games.
#pragma once

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

struct Analysis {
  std::string subject;
  std::string text;
};
[[nodiscard]] Analysis analysis(Database& database, GameNumber game);
/// Does nothing for a game that has been deleted.
void keep_analysis(Database& database, GameNumber game, const Analysis& analysis);

}  // namespace parlour::store
