#include "store/explorer/recalls.hpp"

#include "store/players.hpp"

namespace parlour::store {

Recalls recalls(Database& database, const Player& member) {
  Recalls all;
  for (Rows row = database.query("SELECT position, due, streak FROM rehearsals WHERE player_id = ?",
                                 find_player(database, member));
       row.next();) {
    all[row.number<std::uint64_t>(0)] = {std::chrono::sys_seconds(row.number<std::chrono::seconds>(1)),
                                         row.number<int>(2)};
  }
  return all;
}

void keep_recalls(Database& database, const Player& member, const Recalls& changes) {
  for (const auto& [position, recall] : changes) {
    database.run("INSERT OR REPLACE INTO rehearsals VALUES (?, ?, ?, ?)", enrol(database, member), position,
                 recall.due.time_since_epoch().count(), recall.streak);
  }
}

}  // namespace parlour::store
