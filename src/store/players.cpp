#include "store/players.hpp"

#include "base/text.hpp"
#include "system/unicode.hpp"

namespace parlour::store {
namespace {

constexpr std::string_view kGuestRole = "guest:";

std::string role_code(const Role& role) {
  if (const auto* guest = std::get_if<Guest>(&role)) return std::string(kGuestRole) + std::to_string(guest->number);
  return role == Role(Member{}) ? "member" : role == Role(Stranger{}) ? "stranger" : to_text(role);
}

Tally tally_at(const Rows& row) { return {row.number<int>(0), row.number<int>(1), row.number<int>(2)}; }

/// Beside a min(), SQLite takes the other columns from the row that has it: so a stranger never stands for a namesake.
std::vector<Standing> standings_of(Database& database, Rows rows) {
  std::vector<Standing> all;
  while (rows.next()) all.push_back({player_at(database, rows, 3), tally_at(rows)});
  return all;
}

}  // namespace

PlayerId find_player(Database& database, const Player& player) {
  return PlayerId{database.number("SELECT id FROM players WHERE listed = ? AND role = ? AND name = ?",
                                  listed_name(player).english(), role_code(player.role), player.name)};
}

PlayerId enrol(Database& database, const Player& player) {
  if (const PlayerId known = find_player(database, player); known != PlayerId{}) return known;
  const std::string listed = listed_name(player).english();
  database.run("INSERT INTO players VALUES (NULL, ?, ?, ?, ?)", role_code(player.role), player.name, listed,
               search_key(listed));
  return PlayerId{database.last_row()};
}

void rename_player(Database& database, PlayerId player, const Player& to) {
  const std::string listed = listed_name(to).english();
  database.run("UPDATE players SET name = ?, listed = ?, search = ? WHERE id = ?", to.name, listed, search_key(listed),
               player);
}

Player player_at(Database& database, const Rows& row, int column) {
  const std::string code = row.text(column);
  Player player{row.text(column + 1), Stranger{}};
  if (code == "member") {
    player.role = Member{};
  } else if (code.starts_with(kGuestRole)) {
    player.role = Guest{parse_number<int>(code.substr(kGuestRole.size())).value_or(1)};
  } else if (code != "stranger") {
    try {
      player.role = parse_role("role", code, kWeakest);
    } catch (const OptionError&) {
      database.meet_damage();
    }
  }
  return player;
}

Tally tally(Database& database, const GameId& game, const Player& player) {
  Rows row = database.query(R"sql(
      SELECT sum(won), sum(drawn), sum(lost) FROM players JOIN tallies ON player_id = id
      WHERE listed = ? AND listed != '' AND game = ?)sql",
                            listed_name(player).english(), game.name);
  return row.next() ? tally_at(row) : Tally{};
}

std::vector<Bout> bouts(Database& database, const GameId& game, std::optional<GameNumber> except) {
  std::vector<Bout> all;
  for (Rows row = database.query(R"sql(
      SELECT player.role, player.name, rival.role, rival.name, own.result, used_hints OR used_undo, cause,
        instr(char(10) || options, char(10) || 'position='), length, moves
      FROM games INDEXED BY games_from_start JOIN endings ON endings.game_id = games.id
        JOIN seats own ON own.game_id = games.id AND own.result NOT NULL JOIN players player ON player.id = own.player_id
        JOIN seats other ON other.game_id = games.id AND other.seat != own.seat
        JOIN players rival ON rival.id = other.player_id
      WHERE game = ? AND from_start AND games.id IS NOT ? ORDER BY stamp, own.seat)sql",
                                 game.name, except);
       row.next();) {
    Player player = identity(player_at(database, row, 0));
    const Player rival = player_at(database, row, 2);
    if (!player.is_human()) continue;
    all.push_back({.player = std::move(player),
                   .result = row.number<Result>(4),
                   .against = rival.character() ? std::optional(rival.character()->level) : std::nullopt,
                   .assisted = row.number<bool>(5),
                   .played_out = row.number<Ending::Cause>(6) == Ending::Cause::Board && !row.number<bool>(7),
                   .moves = row.number<int>(8) - count_unplaced(split(row.text(9), " "))});
  }
  return all;
}

std::vector<Standing> standings(Database& database, const Filter& filter, Page page) {
  return standings_of(
      database, database.query(R"sql(
      SELECT sum(won), sum(drawn), sum(lost), role, name, min(role = 'stranger')
      FROM players JOIN tallies ON player_id = id
      WHERE listed != '' AND won + drawn + lost > 0 AND ? IN ('', game) AND instr(search, ?)
      GROUP BY listed ORDER BY sum(won + drawn + lost) DESC, listed LIMIT ? OFFSET ?)sql",
                               filter.game.value_or(GameId{}).name, search_key(filter.player), page.count, page.skip));
}

std::vector<Standing> head_to_head(Database& database, const std::optional<GameId>& game, const Player& player,
                                   Page page) {
  return standings_of(
      database, database.query(R"sql(
      SELECT sum(own.result = 2), sum(own.result = 1), sum(own.result = 0), rival.role, rival.name,
        min(rival.role = 'stranger')
      FROM players player CROSS JOIN seats own ON own.player_id = player.id AND own.result NOT NULL
        CROSS JOIN seats other ON other.game_id = own.game_id AND other.seat != own.seat
        CROSS JOIN players rival ON rival.id = other.player_id AND rival.listed NOT IN ('', ?1)
      WHERE player.listed = ?1 AND ?1 != '' AND (?2 = '' OR ?2 = (SELECT game FROM games WHERE id = own.game_id))
      GROUP BY rival.listed ORDER BY count(*) DESC, rival.listed LIMIT ?3 OFFSET ?4)sql",
                               listed_name(player).english(), game.value_or(GameId{}).name, page.count, page.skip));
}

}  // namespace parlour::store
