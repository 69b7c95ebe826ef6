// Basic strategy, worked out for one table's rules: the best play by total, against each up card, from a full shoe.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "engine/blackjack/holdings.hpp"
#include "engine/blackjack/odds.hpp"

namespace parlour::blackjack {

class Analysis;

enum class HandKind : std::uint8_t { Hard, Soft, Pair };

/// One cell of the chart.
struct Situation {
  static constexpr std::size_t kPlaces = std::size_t{3} * (kTwentyOne + 1) * kTen;

  HandKind kind = HandKind::Hard;
  int value = 0;  ///< The total; for a pair, the points of one card.
  Points up = kAce;

  /// `pair` is the points of one card, if the hand is a pair that may be split.
  [[nodiscard]] static constexpr Situation of(Total total, std::optional<Points> pair, Points up) {
    if (pair) return {HandKind::Pair, *pair, up};
    return {total.soft ? HandKind::Soft : HandKind::Hard, total.value, up};
  }
  /// Below kPlaces, and its own.
  [[nodiscard]] constexpr std::size_t place() const {
    return (static_cast<std::size_t>(kind) * (kTwentyOne + 1) + value) * kTen + up - 1;
  }
  auto operator<=>(const Situation&) const = default;
};

/// The situation that these two cards make.
[[nodiscard]] Situation situation_of(const Rules& rules, Points first, Points second, Points up);
/// That of a decision on a hand.
[[nodiscard]] Situation situation_of(const Decision& decision);

/// What one action on one hand brings to a cell.
struct CellPart {
  Situation cell;
  Action action = Action::Stand;
  Holding hand;
  double chance = 0;  ///< Of that hand against that up card, from a full shoe.
  double value = 0;
};

/// All the parts of one up card's cells, in an order that does not depend on the shoe of `analysis`.
[[nodiscard]] std::vector<CellPart> column_parts(const Rules& rules, Points up, Analysis& analysis);

/// Each up card's column is worked out when it is first asked for, in about 12 ms. Copies share that work, from any
/// thread.
class Chart {
 public:
  explicit Chart(const Rules& rules);

  /// The actions that the table allows there, best first; empty where the situation cannot arise.
  [[nodiscard]] std::span<const Action> ranking(Situation situation) const;

 private:
  struct Cells;

  std::shared_ptr<Cells> cells_;
};

}  // namespace parlour::blackjack
