#include "store/version1.hpp"

#include <algorithm>

#include "coach/game_line.hpp"
#include "game/games.hpp"
#include "game/seats.hpp"
#include "store/games.hpp"
#include "store/household.hpp"
#include "store/practice.hpp"
#include "store/progress.hpp"

namespace parlour::store::version1 {
namespace {

/// Someone who sat at a table, by the English words that stood for them.
Player person_listed_as(const std::string& name) {
  for (int number = 1; number < 10 && name.starts_with("Player "); ++number) {
    if (name == "Player " + std::to_string(number)) return {name, Guest{number}};
  }
  return {name == "You" ? "" : name};
}

/// The options whose names begin with a dot.
void read_circumstance(std::string_view name, const std::string& value, Record& record) {
  const auto seat = [](std::string_view word) { return word == "1" ? Seat::One : Seat::Two; };
  const std::vector<std::string> words = split(value, " :");
  if (name == ".resigned") record.ending = Ending::lost_by(seat(value), Ending::Cause::Resigned);
  if (name == ".out-of-time") record.ending = Ending::lost_by(seat(value), Ending::Cause::Time);
  if (const auto control = name == ".clock" ? parse_time_control(value) : std::nullopt) {
    record.clocks = Clocks::wound(*control);
  }
  for (std::size_t i = 0; name == ".time_left" && record.clocks && words.size() == 2 && i < 2; ++i) {
    record.clocks->left[i] = std::chrono::milliseconds(parse_number<int>(words[i]).value_or(0));
  }
  if (name != ".night") return;
  // Such as "tictactoe:1 gomoku:draw", where a winner is known by their seat in the first game. Seats alternated.
  record.night = Night{.programme = {{{"tictactoe"}}, {{"gomoku"}}, {{"othello"}}, {{"blackjack"}}}};
  for (std::size_t i = 1; i < words.size(); i += 2) {
    Night::Scores& scores =
        record.night->earlier.emplace_back(Night::Scores{words[i] == "1" ? 1 : 0, words[i] == "2" ? 1 : 0});
    if (record.night->earlier.size() % 2 == 0) std::ranges::reverse(scores);
  }
}

void copy_setting(const std::string& section, const std::string& name, const std::string& value, Database& fresh) {
  if (section == "puzzles.own") {
    const std::vector<std::string> fields = tab_fields(value);  // Due, streak, grade, move, and the game's line.
    if (fields.size() != 7) return;
    const std::chrono::seconds due(parse_number<std::int64_t>(fields[0]).value_or(0));
    keep_mistake(fresh, {}, joined(std::span(fields).subspan(4), "\t"),
                 {fields[3], std::chrono::sys_seconds(due), parse_number<std::size_t>(fields[1]).value_or(0)});
  } else if (section.starts_with("puzzles.")) {
    PuzzleProgress progress;
    if (name == "at") progress.open = PuzzleId{parse_number<int>(value).value_or(0)};
    for (std::size_t line = 0; name == "solved" && line < value.size(); ++line) {
      if (value[line] == '1') progress.solved.insert(static_cast<PuzzleId>(line));
    }
    if (const auto shelf = shelf_of({section.substr(section.find('.') + 1)}))
      add_puzzle_progress(fresh, {}, *shelf, progress);
  } else if (section.starts_with("blackjack.weaknesses.")) {
    const auto rules = section.ends_with("casino") ? blackjack::RuleSet::Casino : blackjack::RuleSet::Simple;
    change_drill_scores(fresh, rules, person_listed_as(name), "", value);
  } else {
    set(fresh, section, name, value);
  }
}

/// There was one setup for all. It goes to whomever it names, and to the member whom a first launch plays as.
void share_setup(Database& fresh, const GameId& game) {
  const std::string section = "setup." + game.name;
  const Options answers = settings(fresh, section);
  if (answers.all().empty()) return;
  for (const std::string& name : {std::string(), answers.text("name1").value_or("")})
    keep_setup(fresh, {name}, game, answers);
  fresh.run("DELETE FROM settings WHERE section = ?", section);
}

}  // namespace

std::optional<StoredGame> find(Database& old, GameNumber number) {
  Rows game = old.query("SELECT * FROM games WHERE id = ?", number);
  if (!game.next()) return std::nullopt;
  const Origin origin = game.number(3) == 0 ? Origin::Played : Origin::Imported;
  const bool over = game.number<bool>(5);
  Record record{.game = {game.text(1)},
                .seed = game.number<Seed>(7),
                .moves = split(game.text(13), " "),
                .given_moves = game.number<int>(9),
                .date = game.text(8),
                .assistance = {game.number<bool>(10), game.number<bool>(11)}};
  const auto scars = old.scars();
  for (Rows row = old.query("SELECT name, value FROM options WHERE game_id = ? ORDER BY name", number); row.next();) {
    const std::string name = row.text(0);
    name.starts_with('.') ? read_circumstance(name, row.text(1), record) : record.options.set(name, row.text(1));
  }
  const bool setup_lost = old.scars() != scars;
  std::optional<std::size_t> winner;
  for (Rows row = old.query("SELECT name, control, result FROM seats WHERE game_id = ? ORDER BY seat", number);
       row.next();) {
    if (row.number<Result>(2) == Result::Won) winner = record.players.size();
    record.players.push_back({row.text(0), parse_role("control", row.text(1), kWeakest)});
  }
  for (Player& player : record.players) {
    const bool keeps_name = origin == Origin::Imported || (player.name == "You" && count_humans(record) > 1);
    if (player.is_human() && !keeps_name) player = person_listed_as(player.name);
  }
  if (origin == Origin::Played) seat_unnamed(record, {});
  if (over && !record.ending) record.ending = Ending{Ending::Cause::Board, winner};
  // Where a game began was not stored. What a finished one earned stays.
  record.from_start = over || !record.options.has("position");
  if (setup_lost || (over && find_game(record.game).seating == Seating::Table)) record = checked(std::move(record));
  Entry entry = entry_of(std::move(record), origin);
  if (auto& night = entry.record.night) {
    night->players = entry.record.players;
    if (night->earlier.size() % 2 == 1) std::ranges::reverse(night->players);
    night->plays_off = !over || night->earlier.size() + 1 < night->programme.size();
  }
  entry.given_up = game.number<bool>(4);
  if (setup_lost && entry.fingerprint != game.number(6)) return std::nullopt;  // It was not the usual one.
  if (origin == Origin::Imported) entry.fingerprint = rough_fingerprint_of(entry.record).value_or(entry.fingerprint);
  return StoredGame{{number, Stamp(game.number<Stamp::duration>(2))}, std::move(entry)};
}

void copy_the_rest(Database& old, Database& fresh) {
  // Reviews are a cache that named no game. They are made again when asked for.
  for (const char* const sql :
       {"SELECT * FROM settings WHERE section < 'review.'", "SELECT * FROM settings WHERE section > 'review/'"}) {
    for (Rows row = old.query(sql); row.next();) copy_setting(row.text(0), row.text(1), row.text(2), fresh);
  }
  for (const Game& game : games()) share_setup(fresh, game.info->id);
  // The latest game of each kind was the one to continue. It still is, for all who sit in it.
  for (Rows row = fresh.query("SELECT id, max(stamp) FROM games LEFT JOIN nights ON game_id = id WHERE origin = 0 "
                              "GROUP BY iif(game_id, '', game)");
       row.next();) {
    const auto number = row.number<GameNumber>(0);
    const Record record = store::find(fresh, number)->entry.record;
    if (record.finished() && !record.night) continue;
    for (const Player& player : record.players) {
      if (!player.is_human() && count_humans(record) > 0) continue;
      take_tile(fresh, tile_of(record, player.role == Role(Member{}) ? player : Player{}), number);
    }
  }
}

}  // namespace parlour::store::version1
