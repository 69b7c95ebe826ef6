// Who sits where, what to call them, and how a game begins.
#pragma once

#include "game/record.hpp"

namespace parlour {

inline constexpr Level kUsualLevel{3};

[[nodiscard]] int count_humans(const Record& record);
/// The seat of the one human in a duel.
[[nodiscard]] std::optional<Seat> lone_human(const Record& record);

/// At the table: the name given, or else "You", "Player 2", the ladder's name for the computer, or an engine's file.
[[nodiscard]] Phrase seat_name(const Record& record, std::size_t seat);

/// Makes guests of the unnamed people at a table, unless one alone can be the household's unnamed member.
void seat_guests(Record& record);
/// For flags and files, which cannot point out the unnamed member: one person is `alone`, and several are guests.
void seat_unnamed(Record& record, const Player& alone);

/// The record's setup and players, dated today, with no moves yet, its opening drawn and its clocks wound. A fair
/// match is yet to be matched.
[[nodiscard]] Record fresh_game(Record record, Seed seed);

/// Whether the game is set up as usual: with no position of its own, and no handicap.
[[nodiscard]] bool from_usual_start(const Record& record);
[[nodiscard]] int handicap_of(const Record& record);

/// A duel's setup with its players the other way round, each with their own clock and hints.
[[nodiscard]] Record seats_exchanged(Record record);

struct Handicap {
  Seat taker;
  int stones;  ///< Or corners. None is an even game.
  bool operator==(const Handicap&) const = default;
};
/// The setup with this handicap, and so with its taker in the first seat. For `fresh_game`.
[[nodiscard]] Record with_handicap(Record record, Handicap handicap);

/// A new game that goes on from the first `count` moves of `record`. Going on from a chosen move is an undo.
[[nodiscard]] Record played_on(Record record, std::size_t count);

}  // namespace parlour
