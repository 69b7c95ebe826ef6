// The lines that --announce prints at the table. They are the same in every language.
#pragma once

#include "game/blackjack/sitting.hpp"

namespace parlour::blackjack {

/// "seat1".
[[nodiscard]] std::string seat_word(std::size_t seat);

/// The line for an event, if it has one.
[[nodiscard]] std::optional<std::string> announcement(const Event& event);

/// For each event of a round, the line "total seat1 soft 19" if it shows a card in a hand of two or more.
[[nodiscard]] std::vector<std::optional<std::string>> total_lines(const Events& round, const Rules& rules);

/// What a player needs to know when the turn comes: the chips after a round, how a contest stands, and who must act.
[[nodiscard]] std::vector<std::string> turn_lines(const Sitting& sitting);

/// "bet seat1 25", for a bet that is being made up.
[[nodiscard]] std::string bet_line(std::size_t seat, Chips amount);

/// "value stand -54.1": what an action is worth for each 100 bet.
[[nodiscard]] std::string value_line(ActionValue value);

}  // namespace parlour::blackjack
