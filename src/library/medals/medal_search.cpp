#include "library/medals/medal_search.hpp"

#include <tuple>
#include <utility>

#include "library/vault.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

using store::Database;

struct Earnings {
  store::Version version;
  std::vector<MedalSet> by_seat;
};

Earnings earnings_of(const StoredGame& game) {
  try {
    return {game.version, medals_in(game.entry.record)};
  } catch (const InputError&) {
    return {game.version, std::vector<MedalSet>(game.entry.record.players.size())};
  }
}

/// Unless the game has been deleted since.
void keep_earnings(Database& database, const Earnings& earnings) {
  const store::Version& version = earnings.version;
  for (std::size_t seat = 0; seat < earnings.by_seat.size(); ++seat) {
    database.run("INSERT OR REPLACE INTO medals SELECT id, ?2, ?3, ?4, ?5, ?6 FROM games WHERE id = ?1", version.number,
                 seat, version.stamp.time_since_epoch().count(), version.edition, kMedalRules,
                 earnings.by_seat[seat].to_ullong());
  }
}

}  // namespace

MedalSearch::MedalSearch(Library& library, const Player& member, std::optional<GameNumber> before)
    : library_(&library) {
  std::tie(found_, unread_) = library.vault().read([&](Database& database) {
    std::pair<MedalSet, std::vector<Part>> answer;
    for (store::Rows row = database.query(R"sql(
           SELECT id, seats.seat, earned FROM seats CROSS JOIN games ON id = seats.game_id
           LEFT JOIN medals ON (medals.game_id, medals.seat, medals.stamp, medals.edition, rules)
                             = (id, seats.seat, games.stamp, games.edition, ?3)
           WHERE player_id = ?1 AND from_start
             AND games.stamp < ifnull((SELECT stamp FROM games WHERE id = ?2), games.stamp + 1))sql",
                                          store::find_player(database, member), before, kMedalRules);
         row.next();) {
      if (row.is_null(2)) answer.second.push_back({row.number<GameNumber>(0), row.number<std::size_t>(1)});
      answer.first |= row.number<std::uint64_t>(2);
    }
    return answer;
  });
}

void MedalSearch::step() {
  constexpr std::size_t kMovesInAStep = 2000;
  std::vector<Earnings> read;
  for (std::size_t moves = 0; moves < kMovesInAStep && !done(); unread_.pop_back()) {
    const Part part = unread_.back();
    const auto game = library_->vault().read([&](Database& database) { return store::find(database, part.game); });
    if (!game || part.seat >= game->entry.record.players.size()) continue;
    moves += 20 + game->entry.record.moves.size();  // Reading a game costs about as much as twenty moves.
    found_ |= read.emplace_back(earnings_of(*game)).by_seat[part.seat];
  }
  if (read.empty() || library_->cannot_save()) return;
  library_->vault().write([read = std::move(read)](Database& database) {
    for (const Earnings& earnings : read) keep_earnings(database, earnings);
  });
}

}  // namespace parlour
