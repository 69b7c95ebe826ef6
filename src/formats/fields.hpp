// What the formats have in common: names, dates, results, rule sets, starting boards and moves marked with their
// colour.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/found.hpp"
#include "rules/diagram.hpp"
#include "rules/notation.hpp"

namespace parlour::formats {

inline constexpr std::string_view kOthello = "othello";
inline constexpr std::string_view kGomoku = "gomoku";
inline constexpr std::string_view kTicTacToe = "tictactoe";

/// Removes and returns the first line of `text`, without the space around it.
[[nodiscard]] std::string_view take_line(std::string_view& text);

/// A line's fields. A spreadsheet may have changed the commas, and added quotes or empty cells.
[[nodiscard]] std::vector<std::string> fields_of(std::string_view line);

/// One trimmed line of a sensible length, which is safe to show.
[[nodiscard]] std::string tidy_name(std::string_view name);
/// YYYY, YYYY-MM or YYYY-MM-DD from any spelling that puts the year first, or from seconds since 1970; else empty.
[[nodiscard]] std::string tidy_date(std::string_view date);
/// Text that says more than the tidy date, such as the time of day, is carried along too.
void set_date(Found& found, std::string_view text);
void set_ranks(Record& record, std::string_view black, std::string_view white);

/// Exchanges the players of a duel, with their ranks and their result.
void swap_seats(Record& record);

/// From "90.5", "1:30.5" or "0:01:30.5".
[[nodiscard]] std::optional<double> parse_seconds(std::string_view text);
/// To the millisecond, without idle zeros.
[[nodiscard]] std::string seconds_text(double seconds);

/// By the words "resign", "time" and the like; else Stated.
[[nodiscard]] Ending::Cause cause_named(std::string_view text);
[[nodiscard]] constexpr Ending stated_draw() { return {Ending::Cause::Agreed}; }
/// By Black's lead, of any size.
[[nodiscard]] Ending stated_lead(double lead);

/// The rule set that free text such as "Renju (RIF)" or Gomocup's rule number names.
[[nodiscard]] std::optional<std::string_view> rules_named(std::string_view text);
/// Gives a Gomoku game those rules, or else `usual`, or else leaves them to be guessed. Text that says more is carried.
void set_gomoku_rules(Found& found, std::string_view text, std::optional<std::string_view> usual = {});
/// A game of Gomoku whose rules are yet to be named.
Notation begin_gomoku(Found& found, int size);
/// Fifth moves that were offered and not chosen are no stones: they are labelled, as Renju's diagrams have them.
void mark_offers(Found& found, const std::vector<std::string>& cells);

/// The empty board, or Othello's four discs.
[[nodiscard]] Diagram usual_start(const GameId& game, int size);
/// Sets the "size" option, and "handicap" or "position" unless `start` is the usual one.
void set_start(Record& record, const Diagram& start);
[[nodiscard]] Diagram start_of(const Record& record);
[[nodiscard]] Notation notation_of(const GameId& game, int size);

/// Throws the InputError that says `why` the record's next move cannot be read.
[[noreturn]] void refuse_next_move(const Record& record, const Phrase& why);

[[noreturn]] void refuse_game(const Phrase& name);
[[noreturn]] void refuse_size(std::string_view size);

/// Adds a move of a format that names the mover. In Othello, moving twice implies the other side's pass.
NodeId add_move(Found& found, NodeId parent, Side& to_move, Side mover, std::string_view move);

/// How far a record's moves are legal, and how its game then stands.
struct Replayed {
  std::size_t legal_moves = 0;
  std::optional<Outcome> outcome;
  int margin = 0;  ///< Black's lead in discs, in Othello.
};
/// For Othello and Gomoku. Throws OptionError for a wrong setup.
[[nodiscard]] Replayed replayed(const Record& record);

/// Empty for a seat that the record does not have.
[[nodiscard]] std::string name_at(const Record& record, Side side);

}  // namespace parlour::formats
