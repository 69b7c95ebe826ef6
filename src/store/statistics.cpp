// The sums are kept up to date at each write, so asking for them costs the same however many games there are.
#include "store/store.hpp"

namespace parlour::store {
namespace {

Tally tally_at(const Rows& row, int column) {
  const auto count = [&](int offset) { return static_cast<int>(row.number(column + offset)); };
  return {count(0), count(1), count(2)};
}

std::vector<Standing> standings_of(Rows rows) {
  std::vector<Standing> standings;
  while (rows.next()) standings.push_back({rows.text(0), tally_at(rows, 1)});
  return standings;
}

}  // namespace

void Store::add_to_tallies(const Entry& entry, int times) {
  for (const Listing& seat : entry.seats) {
    if (seat.name.empty() || !seat.result) continue;
    const auto add_against = [&](std::string_view opponent) {
      const auto count = [&](Result result) { return std::int64_t{seat.result == result ? times : 0}; };
      database_.run(R"sql(
          INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (opponent, player, game) DO UPDATE
          SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost)sql",
                    opponent, seat.name, entry.record.game.name, count(Result::Won), count(Result::Drawn),
                    count(Result::Lost));
      if (times > 0) return;
      database_.run("DELETE FROM tallies WHERE opponent = ? AND player = ? AND won + drawn + lost <= 0", opponent,
                    seat.name);
    };
    add_against("");
    for (const Listing& rival : entry.seats) {
      if (!rival.name.empty() && rival.name != seat.name) add_against(rival.name);
    }
  }
}

Tally Store::tally(const GameId& game, std::string_view player) {
  Rows row = database_.query("SELECT won, drawn, lost FROM tallies WHERE opponent = '' AND player = ? AND game = ?",
                             player, game.name);
  return row.next() ? tally_at(row, 0) : Tally{};
}

std::vector<Bout> Store::bouts(const GameId& game, std::optional<GameNumber> except) {
  std::vector<Bout> all;
  for (Rows row = database_.query(R"sql(
      SELECT own.listed_as, own.result, iif(rival.control LIKE 'computer:_', substr(rival.control, 10), 0),
        used_hints OR used_undo, length(moves) - length(replace(moves, ' ', '')) + 1,
        EXISTS (SELECT 1 FROM options WHERE game_id = id AND name IN ('.resigned', '.out-of-time', 'position'))
      FROM games INDEXED BY games_played
        JOIN seats own ON own.game_id = id AND own.control = 'human' AND own.result IS NOT NULL
        JOIN seats rival ON rival.game_id = id AND rival.seat != own.seat
      WHERE game = ? AND origin = 0 AND id != ? ORDER BY stamp)sql",
                                  game.name, static_cast<std::int64_t>(except.value_or(GameNumber{0})));
       row.next();) {
    const Level level{static_cast<int>(row.number(2))};
    all.push_back({.player = row.text(0),
                   .result = static_cast<Result>(row.number(1)),
                   .against = level >= kWeakest && level <= kStrongest ? std::optional(level) : std::nullopt,
                   .assisted = row.number(3) != 0,
                   .played_out = row.number(5) == 0,
                   .moves = static_cast<int>(row.number(4))});
  }
  return all;
}

std::vector<Standing> Store::standings(const Filter& filter, Page page) {
  return standings_of(database_.query(R"sql(
      SELECT player, sum(won), sum(drawn), sum(lost) FROM tallies
      WHERE opponent = '' AND ?1 IN ('', game) AND instr(lower(player), ?2)
      GROUP BY player ORDER BY sum(won + drawn + lost) DESC, player LIMIT ?3 OFFSET ?4)sql",
                                      filter.game.value_or(GameId{}).name, lower(filter.player),
                                      static_cast<std::int64_t>(page.count), static_cast<std::int64_t>(page.skip)));
}

std::vector<Standing> Store::head_to_head(const std::optional<GameId>& game, std::string_view player, Page page) {
  if (player.empty()) return {};
  // The rows in which `player` is the opponent lie together, and what those lost, `player` won.
  return standings_of(database_.query(R"sql(
      SELECT player, sum(lost), sum(drawn), sum(won) FROM tallies WHERE opponent = ?1 AND ?2 IN ('', game)
      GROUP BY player ORDER BY sum(won + drawn + lost) DESC, player LIMIT ?3 OFFSET ?4)sql",
                                      player, game.value_or(GameId{}).name, static_cast<std::int64_t>(page.count),
                                      static_cast<std::int64_t>(page.skip)));
}

}  // namespace parlour::store
