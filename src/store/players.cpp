#include "store/players.hpp"

#include "base/text.hpp"
#include "game/games.hpp"
#include "game/seats.hpp"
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

/// The number after `key` in a game's stored options, or zero.
int stored_number(std::string_view options, std::string_view key) {
  const std::size_t at = options.find(key);
  if (at == std::string_view::npos) return 0;
  options.remove_prefix(at + key.size());
  return parse_number<int>(options.substr(0, options.find('\n'))).value_or(0);
}

/// How many of a board game's moves, separated by spaces, name no cell: those end in a letter.
int count_unplaced(std::string_view moves) {
  int count = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    const bool ends_a_word = (at + 1 == moves.size() || moves[at + 1] == ' ') && !is_digit(moves[at]);
    count += ends_a_word || moves[at] == ':' ? 1 : 0;
  }
  return count;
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

std::vector<Bout> bouts(Database& database, const Player& player, std::optional<GameNumber> except) {
  std::vector<Bout> all;
  std::map<PlayerId, Player> rivals;
  const Transaction snapshot(database, Transaction::Kind::Read);
  for (Rows row = database.query(R"sql(
      SELECT game, stamp, own.seat, other.player_id, other.rating, other.deviation, own.result, used_hints OR used_undo,
        (SELECT cause = 0 FROM endings WHERE game_id = games.id), options, length, moves
      FROM players CROSS JOIN seats own ON own.player_id = players.id CROSS JOIN games ON games.id = own.game_id
        CROSS JOIN seats other ON other.game_id = own.game_id AND other.seat = 1 - own.seat
      WHERE listed = ? AND role = ? AND games.id IS NOT ? AND instr(options, 'size=')
        AND (from_start OR instr(options, 'handicap='))
      ORDER BY stamp)sql",
                                 listed_name(identity(player)).english(), role_code(player.role), except);
       row.next();) {
    const auto [rival, unmet] = rivals.try_emplace(row.number<PlayerId>(3));
    if (unmet) {
      Rows known = database.query("SELECT role, name FROM players WHERE id = ?", rival->first);
      rival->second = known.next() ? identity(player_at(database, known, 0)) : Player{"", Stranger{}};
    }
    const std::string options = row.text(9);
    all.push_back(
        {.game = {row.text(0)},
         .stamp = Stamp(row.number<Stamp::duration>(1)),
         .seat = row.number<Seat>(2),
         .rival = rival->second,
         .rival_rating = row.is_null(4) ? std::nullopt : std::optional(Rating{row.number<int>(4), row.number<int>(5)}),
         .result = row.is_null(6) ? std::nullopt : std::optional(row.number<Result>(6)),
         .assisted = row.number<bool>(7),
         .set_up = options.find("position=") != std::string::npos,
         .played_out = row.number<bool>(8),
         .size = stored_number(options, "size="),
         .handicap = stored_number(options, "handicap="),
         .moves = row.number<int>(10) - count_unplaced(row.text(11))});
  }
  return all;
}

std::optional<Bout> bout_of(const Record& record, Seat seat, Stamp stamp) {
  if (!record.from_start && handicap_of(record) == 0) return std::nullopt;
  if (find_game(record.game).seating != Seating::Duel) return std::nullopt;
  return Bout{.game = record.game,
              .stamp = stamp,
              .seat = seat,
              .rival = identity(record.players[index(other(seat))]),
              .rival_rating = record.ratings[index(other(seat))],
              .result = result_at(record, index(seat)),
              .assisted = record.assistance != Assistance{},
              .set_up = record.options.has("position"),
              .played_out = record.ending && record.ending->by_the_rules(),
              .size = record.options.number("size", {1, kLargestBoard}).value_or(0),
              .handicap = handicap_of(record),
              .moves = static_cast<int>(record.moves.size()) - count_unplaced(joined(record.moves.line(), " "))};
}

std::vector<Standing> standings(Database& database, const Filter& filter, Page page) {
  return standings_of(database, database.query(R"sql(
      SELECT sum(won), sum(drawn), sum(lost), role, name, min(role = 'stranger')
      FROM players JOIN tallies ON player_id = id
      WHERE listed != '' AND won + drawn + lost > 0 AND ? IN ('', game) AND (instr(search, ?) OR listed = ?)
      GROUP BY listed ORDER BY sum(won + drawn + lost) DESC, listed LIMIT ? OFFSET ?)sql",
                                               filter.game.value_or(GameId{}).name, search_key(filter.player),
                                               filter.also, page.count, page.skip));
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
