#include "store/reviews.hpp"

namespace parlour::store {

Analysis analysis(Database& database, GameNumber game) {
  Rows row = database.query("SELECT subject, analysis FROM reviews WHERE game_id = ?", game);
  return row.next() ? Analysis{row.text(0), row.text(1)} : Analysis{};
}

void keep_analysis(Database& database, GameNumber game, const Analysis& analysis) {
  database.run("INSERT OR REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?", analysis.subject,
               analysis.text, game);
}

}  // namespace parlour::store
