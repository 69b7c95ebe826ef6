// The rules of one table, and the options that they are read from.
#pragma once

#include <vector>

#include "base/options.hpp"
#include "rules/blackjack/card.hpp"
#include "rules/blackjack/chips.hpp"
#include "rules/game_info.hpp"

namespace parlour::blackjack {

enum class RuleSet : std::uint8_t { Casino, Simple };
enum class Soft17 : std::uint8_t { Stand, Hit };
enum class Payout : std::uint8_t { ThreeToTwo, SixToFive };
enum class Doubling : std::uint8_t { Any, NineToEleven, TenToEleven };
enum class HoleCard : std::uint8_t { Peek, European };

inline constexpr int kMostSeats = 4;
inline constexpr int kMostHands = 4;
inline constexpr int kTwentyOne = 21;

/// What a hand counts.
struct Total {
  int value = 0;
  bool soft = false;  ///< An ace in it counts 11.

  [[nodiscard]] constexpr bool bust() const { return value > kTwentyOne; }
  auto operator<=>(const Total&) const = default;
};

/// All that the odds depend on. The `simple` rules read none of it but `set` and `decks`.
struct Rules {
  RuleSet set = RuleSet::Casino;
  int decks = 6;
  Soft17 soft17 = Soft17::Stand;
  Payout payout = Payout::ThreeToTwo;
  Doubling doubling = Doubling::Any;
  bool double_after_split = true;
  int split_hands = kMostHands;
  bool surrender = true;
  HoleCard hole_card = HoleCard::Peek;

  [[nodiscard]] constexpr bool casino() const { return set == RuleSet::Casino; }
  [[nodiscard]] constexpr bool peeks() const { return casino() && hole_card == HoleCard::Peek; }
  /// The dealer holds a card face down while the players play.
  [[nodiscard]] constexpr bool deals_hole_card() const { return !casino() || peeks(); }

  [[nodiscard]] constexpr Total with_card(Total total, Points card) const {
    // Worked in numbers, with no branch: the cards are random, so a branch would often be mispredicted.
    const int hard = total.value - 10 * static_cast<int>(total.soft) + card;
    const int ace = static_cast<int>(total.soft) | (static_cast<int>(card == kAce) & static_cast<int>(casino()));
    const int soft = ace & static_cast<int>(hard + 10 <= kTwentyOne);
    return {hard + 10 * soft, soft != 0};
  }
  [[nodiscard]] constexpr bool dealer_draws(Total total) const {
    return total.value < 17 || (total == Total{17, true} && soft17 == Soft17::Hit);
  }
  /// Whether two cards with this total may be doubled.
  [[nodiscard]] constexpr bool doubles(Total total) const {
    if (doubling == Doubling::Any) return casino();
    return casino() && total.value <= 11 && total.value >= (doubling == Doubling::NineToEleven ? 9 : 10);
  }
  /// The hole card that would make a natural with `up`.
  [[nodiscard]] constexpr std::optional<Points> natural_with(Points up) const {
    if (!casino() || (up != kAce && up != kTen)) return std::nullopt;
    return up == kAce ? kTen : kAce;
  }
  [[nodiscard]] constexpr Chips natural_wins(Chips bet) const {
    return payout == Payout::ThreeToTwo ? bet * 3 / 2 : bet * 6 / 5;
  }

  bool operator==(const Rules&) const = default;
};

struct Setup {
  Rules rules;
  int seats = 1;
  int penetration = 75;              ///< The percentage of the shoe that lies in front of the cut card.
  Chips chips = Chips::whole(1000);  ///< What each seat starts with, and the size of a fresh stake.
  std::vector<Card> stacked{};       ///< On top of the first shoe.
  std::vector<Chips> purses{};       ///< By seat, or none: what each player brought, in place of the first `chips`.

  /// Throws OptionError. The `simple` rules check the casino's options and then leave them aside.
  [[nodiscard]] static Setup from(const Options& options);
  /// Every option that applies to the rule set, defaults included.
  [[nodiscard]] Options options() const;
};

[[nodiscard]] const GameInfo& info();

}  // namespace parlour::blackjack
