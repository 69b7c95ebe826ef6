#include "store/household.hpp"

#include "store/games.hpp"
#include "store/players.hpp"
#include "store/progress.hpp"

namespace parlour::store {
namespace {

/// A column that names a player.
struct Reference {
  std::string table;
  std::string column;
  bool personal;  ///< Its rows go when the player does. The others are history, which is kept.
};

std::vector<Reference> references_to_players(Database& database) {
  std::vector<Reference> all;
  for (Rows row = database.query(R"sql(
      SELECT name, "from", on_delete = 'CASCADE' FROM sqlite_master, pragma_foreign_key_list(name)
      WHERE type = 'table' AND "table" = 'players')sql");
       row.next();) {
    all.push_back({row.text(0), row.text(1), row.number<bool>(2)});
  }
  return all;
}

std::string sql_number(PlayerId player) { return std::to_string(static_cast<std::int64_t>(player)); }

}  // namespace

Profile plain_profile(const Player& member) {
  std::uint64_t hash = 0;
  for (const char letter : member.name) hash = Random(Seed{hash + static_cast<unsigned char>(letter)}).next();
  return {member,
          {static_cast<std::uint8_t>(hash % kAvatarPictures),
           static_cast<std::uint8_t>(hash / kAvatarPictures % kAvatarColours)}};
}

std::vector<Profile> members(Database& database) {
  std::vector<Profile> all;
  for (Rows row = database.query(R"sql(
      SELECT name, picture, colour, betting FROM players LEFT JOIN profiles ON player_id = id
      WHERE role = 'member' ORDER BY id)sql");
       row.next();) {
    const Avatar avatar{static_cast<std::uint8_t>(row.number<std::uint8_t>(1) % kAvatarPictures),
                        static_cast<std::uint8_t>(row.number<std::uint8_t>(2) % kAvatarColours)};
    all.push_back(row.is_null(1) ? plain_profile({row.text(0)}) : Profile{{row.text(0)}, avatar, row.number<bool>(3)});
  }
  return all;
}

void keep_profile(Database& database, const Profile& profile) {
  database.run("INSERT OR REPLACE INTO profiles VALUES (?, ?, ?, ?)", enrol(database, profile.player),
               profile.avatar.picture, profile.avatar.colour, profile.betting);
}

void hand_over(Database& database, const Player& from, const Player& to) {
  Transaction transaction(database);
  const PlayerId giver = find_player(database, from);
  if (giver == PlayerId{} || from == to) return;
  std::vector<GameNumber> games;
  for (Rows row = database.query("SELECT DISTINCT game_id FROM seats WHERE player_id = ?", giver); row.next();)
    games.push_back(row.number<GameNumber>(0));

  if (to.role == from.role && find_player(database, to) == PlayerId{}) {
    rename_player(database, giver, to);
  } else {
    const PlayerId taker = enrol(database, to);
    database.run(R"sql(
        INSERT INTO tallies SELECT ?2, game, won, drawn, lost FROM tallies WHERE player_id = ?1 ON CONFLICT DO UPDATE
        SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost)sql",
                 giver, taker);
    for (const auto rules : {blackjack::RuleSet::Casino, blackjack::RuleSet::Simple}) {
      const auto scores = to.role == from.role ? drill_scores(database, rules, from) : std::nullopt;
      if (scores) change_drill_scores(database, rules, to, "", *scores);
    }
    for (const auto& [table, column, personal] : references_to_players(database)) {
      if (personal && to.role != from.role) continue;
      database.run_script(
          joined(std::array<std::string, 6>{"UPDATE OR IGNORE", table, "SET", column + " = " + sql_number(taker),
                                            "WHERE", column + " = " + sql_number(giver)},
                 " "));
    }
    database.run("DELETE FROM players WHERE id = ?", giver);
  }
  for (const GameNumber game : games) index_players(database, game);
  transaction.commit();
}

Options last_setup(Database& database, const Player& member, const GameId& game) {
  Options answers;
  for (Rows row = database.query("SELECT name, value FROM setups WHERE player_id = ? AND game = ?",
                                 find_player(database, member), game.name);
       row.next();) {
    answers.set(row.text(0), row.text(1));
  }
  return answers;
}

void keep_setup(Database& database, const Player& member, const GameId& game, const Options& answers) {
  const PlayerId player = enrol(database, member);
  database.run("DELETE FROM setups WHERE player_id = ? AND game = ?", player, game.name);
  for (const auto& [name, value] : answers.all())
    database.run("INSERT INTO setups VALUES (?, ?, ?, ?)", player, game.name, name, value);
}

}  // namespace parlour::store
