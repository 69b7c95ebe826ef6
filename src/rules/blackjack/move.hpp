// What a player can do, its text, and the reasons why it may be refused.
#pragma once

#include "base/options.hpp"
#include "rules/blackjack/chips.hpp"
#include "rules/board.hpp"

namespace parlour::blackjack {

/// `Stake` takes fresh chips for a seat that cannot make the smallest bet.
enum class Action : std::uint8_t { Hit, Stand, Double, Split, Surrender, Insure, Decline, Bet, Deal, Stake };
inline constexpr std::array<Named<Action>, 10> kActions{{{"hit", Action::Hit},
                                                         {"stand", Action::Stand},
                                                         {"double", Action::Double},
                                                         {"split", Action::Split},
                                                         {"surrender", Action::Surrender},
                                                         {"insure", Action::Insure},
                                                         {"decline", Action::Decline},
                                                         {"bet", Action::Bet},
                                                         {"deal", Action::Deal},
                                                         {"stake", Action::Stake}}};

struct Move {
  Action action = Action::Stand;
  Chips bet{};  ///< For Action::Bet alone.

  bool operator==(const Move&) const = default;
};

[[nodiscard]] std::string to_text(Action action);
/// "hit", "bet:10".
[[nodiscard]] std::string to_text(Move move);
[[nodiscard]] std::optional<Move> parse_move(std::string_view typed);
/// Cuts a list at spaces and commas, and keeps "bet 10" together.
[[nodiscard]] std::vector<std::string> split_moves(std::string_view list);

inline constexpr Refusal kUnreadable{
    "unreadable",
    msg("{1} is not a move: use bet:N, deal, hit, stand, double, split, surrender, insure, decline or stake")};
inline constexpr Refusal kBetFirst{"bet-first", msg("{1} must wait for the deal: bet first")};
inline constexpr Refusal kDealFirst{"deal-first", msg("{1} must wait for the cards: deal first")};
inline constexpr Refusal kInsuranceFirst{"insurance-first", msg("{1} must wait: insure or decline first")};
inline constexpr Refusal kRoundInPlay{"round-in-play", msg("{1} must wait for the end of the round")};
inline constexpr Refusal kCasinoOnly{"casino-only", msg("{1} is not part of the simple rules")};
inline constexpr Refusal kBetsDeal{"simple-only", msg("{1} is for the simple rules: here the deal follows the bets")};
inline constexpr Refusal kNoInsurance{"not-offered",
                                      msg("{1} is offered only straight after the deal, against an ace")};
inline constexpr Refusal kBadBet{"bad-bet", msg("{1} must be a whole number of chips, from 1 to 1,000,000,000")};
inline constexpr Refusal kCannotAfford{"cannot-afford", msg("{1} needs more chips than the player has")};
inline constexpr Refusal kNotBroke{"not-broke", msg("{1} is only for a player who is out of chips")};
inline constexpr Refusal kTwoCardsOnly{"two-cards-only", msg("{1} is allowed only on a hand's first two cards")};
inline constexpr Refusal kNotAfterSplit{"after-split", msg("{1} is not allowed after a split at this table")};
inline constexpr Refusal kNineToEleven{"double-total", msg("{1} is allowed only on a hard 9, 10 or 11 at this table")};
inline constexpr Refusal kTenToEleven{"double-total", msg("{1} is allowed only on a hard 10 or 11 at this table")};
inline constexpr Refusal kNotAPair{"not-a-pair", msg("{1} needs two cards of the same value")};
inline constexpr Refusal kTooManyHands{"too-many-hands", msg("{1} would make more hands than this table allows")};
inline constexpr Refusal kNotAtThisTable{"not-at-this-table", msg("{1} is not allowed at this table")};
inline constexpr Refusal kNoCardLeft{"no-card-left", msg("{1} needs a card, and every card is on the table")};

}  // namespace parlour::blackjack
