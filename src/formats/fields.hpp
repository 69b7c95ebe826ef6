// What the formats have in common: names, dates, rule sets, starting boards and moves marked with their colour.
#pragma once

#include <functional>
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

/// More than any board holds. Readers keep no more, since the replay is sure to refuse one of these.
inline constexpr std::size_t kMostMoves = 1000;

/// Runs `read` on a fresh game and hands that to `sink`; an InputError becomes that game's error.
void deliver(const Sink& sink, const std::function<void(Found&)>& read);

/// Removes and returns the first line of `text`, without the space around it.
[[nodiscard]] std::string_view take_line(std::string_view& text);

/// One trimmed line of a sensible length.
[[nodiscard]] std::string tidy_name(std::string_view name);
/// YYYY, YYYY-MM or YYYY-MM-DD from any spelling that puts the year first, or from seconds since 1970; else empty.
[[nodiscard]] std::string tidy_date(std::string_view date);

/// Gives a Gomoku game the rule set that free text such as "Renju (RIF)" or Gomocup's rule number names, or else
/// the list of those to try.
void set_gomoku_rules(Found& found, std::string_view text);

/// The empty board, or Othello's four discs.
[[nodiscard]] Diagram usual_start(const GameId& game, int size);
/// Sets the "size" option, and "position" unless `start` is the usual one.
void set_start(Record& record, const Diagram& start);
[[nodiscard]] Diagram start_of(const Record& record);
[[nodiscard]] Notation notation_of(const GameId& game, int size);

/// Throws the InputError that says `why` the record's next move cannot be read.
[[noreturn]] void refuse_next_move(const Record& record, const Phrase& why);

/// Adds a move of a format that names the mover. In Othello, moving twice implies the other side's pass.
void add_move(Record& record, Side& to_move, Side mover, std::string move);
/// Some programs close a finished game with passes.
void drop_closing_passes(Record& record);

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
