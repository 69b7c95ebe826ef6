#include "store/reviews.hpp"

#include <algorithm>

#include <cmath>

#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour::store {
namespace {

/// Fractions are stored as whole thousandths.
constexpr double kThousandths = 1000;
std::int64_t in_thousandths(double number) { return std::llround(number * kThousandths); }

}  // namespace

Analysis analysis(Database& database, GameNumber game) {
  Rows row = database.query("SELECT subject, analysis FROM reviews WHERE game_id = ?", game);
  return row.next() ? Analysis{row.text(0), row.text(1)} : Analysis{};
}

void keep_analysis(Database& database, GameNumber game, const Analysis& analysis) {
  database.run("INSERT OR REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?", analysis.subject,
               analysis.text, game);
}

void keep_review(Database& database, GameNumber game, const Analysis& analysis, const std::vector<std::string>& moves,
                 std::string_view coach, const std::vector<Grade>& grades) {
  Transaction transaction(database);
  const auto stored = find(database, game);
  if (!stored || stored->entry.record.moves.line() != moves) return;
  keep_analysis(database, game, analysis);
  for (std::size_t seat = 0; seat < grades.size(); ++seat) {
    const auto& [opening, middle, end] = grades[seat].phases;
    database.run("DELETE FROM grades WHERE game_id = ? AND seat = ?", game, seat);
    database.run("INSERT INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", game, seat, coach,
                 in_thousandths(opening.sum), opening.decisions, in_thousandths(middle.sum), middle.decisions,
                 in_thousandths(end.sum), end.decisions);
    for (const Slip& slip : grades[seat].faults) {
      database.run("INSERT INTO slips VALUES (?, ?, ?, ?, ?)", game, seat, slip.ply, code_of(slip.kind),
                   in_thousandths(slip.cost));
    }
  }
  transaction.commit();
}

std::vector<Graded> graded(Database& database, const Player& player, const GameId& game,
                           std::optional<std::size_t> latest) {
  std::vector<Graded> all;
  for (Rows row = database.query(R"sql(
           SELECT id, stamp, seat, opening_sum, opening_moves, middle_sum, middle_moves, end_sum, end_moves, ply, kind, cost
           FROM seats CROSS JOIN games ON id = game_id CROSS JOIN grades USING (game_id, seat)
             LEFT JOIN slips USING (game_id, seat)
           WHERE player_id = ? AND game = ? AND result NOT NULL ORDER BY seats.game_id DESC, seats.seat DESC)sql",
                                 find_player(database, player), game.name);
       row.next();) {
    if (all.empty() || all.back().number != row.number<GameNumber>(0) || all.back().seat != row.number<Seat>(2)) {
      if (all.size() == latest) break;
      all.push_back({{}, row.number<GameNumber>(0), Stamp(row.number<Stamp::duration>(1)), row.number<Seat>(2)});
      for (int column = 3; Accuracy & phase : all.back().phases) {
        phase = {row.number<double>(column) / kThousandths, row.number<int>(column + 1)};
        column += 2;
      }
    }
    if (const auto kind = kind_with_code(row.text(10)))
      all.back().faults.push_back({row.number<std::size_t>(9), *kind, row.number<double>(11) / kThousandths});
  }
  std::ranges::stable_sort(all, {}, &Graded::stamp);
  return all;
}

std::vector<GameNumber> ungraded(Database& database, const Player& player, const GameId& game, std::string_view coach) {
  std::vector<GameNumber> numbers;
  for (Rows row = database.query(R"sql(
           SELECT DISTINCT id FROM seats CROSS JOIN games ON id = game_id LEFT JOIN grades USING (game_id, seat)
           WHERE player_id = ? AND game = ? AND result NOT NULL AND coach IS NOT ? ORDER BY stamp DESC)sql",
                                 find_player(database, player), game.name, coach);
       row.next();) {
    numbers.push_back(row.number<GameNumber>(0));
  }
  return numbers;
}

std::vector<std::pair<GameNumber, std::size_t>> slips_of_kind(Database& database, const Player& player,
                                                              const GameId& game, ReasonKind kind, std::size_t most) {
  std::vector<std::pair<GameNumber, std::size_t>> slips;
  for (Rows row = database.query(R"sql(
           SELECT id, ply FROM seats CROSS JOIN games ON id = game_id CROSS JOIN slips USING (game_id, seat)
           WHERE player_id = ? AND game = ? AND kind = ? ORDER BY stamp DESC, cost DESC LIMIT ?)sql",
                                 find_player(database, player), game.name, code_of(kind), most);
       row.next();) {
    slips.emplace_back(row.number<GameNumber>(0), row.number<std::size_t>(1));
  }
  return slips;
}

}  // namespace parlour::store
