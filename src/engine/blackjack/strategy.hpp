// What counts as the right play: the chart, the chart with the table's indices, or the exact best for the cards left.
#pragma once

#include "engine/blackjack/count.hpp"
#include "engine/blackjack/indices.hpp"

namespace parlour::blackjack {

enum class Standard : std::uint8_t { Chart, Count, Exact };
inline constexpr std::array<Named<Standard>, 3> kStandards{
    {{"chart", Standard::Chart}, {"count", Standard::Count}, {"exact", Standard::Exact}}};

/// What a standard says of one decision.
struct Ruling {
  Standard standard = Standard::Exact;
  Action play = Action::Stand;
  Action by_chart = play;  ///< It differs only where an index has changed the play.
  int true_count = 0;
  std::optional<Index> index{};  ///< The one that changed the play, or else the nearest that could.
};

/// Cheap to copy, and for any thread.
class Strategy {
 public:
  /// Only Standard::Count goes by `indices`.
  Strategy(const Rules& rules, Standard standard, Indices indices = {});

  [[nodiscard]] Standard standard() const { return standard_; }
  [[nodiscard]] const Chart& chart() const { return chart_; }
  [[nodiscard]] const Indices& indices() const { return book_->all; }

  [[nodiscard]] Ruling ruling(const Decision& decision) const;
  /// As if the unseen cards had that count.
  [[nodiscard]] Ruling ruling(const Decision& decision, int true_count) const;
  /// At a table that is not between rounds.
  [[nodiscard]] Action play(const Table& table) const { return play(table, count_of(table.unseen()).true_count()); }
  /// The same, for a caller that keeps the count itself.
  [[nodiscard]] Action play(const Table& table, int true_count) const;
  /// Per unit bet, and zero just where the standard agrees. The chart's is the cost in a full shoe, and the count's
  /// that in an even shoe with this count, so neither turns on which cards happen to be left.
  [[nodiscard]] double cost(const Decision& decision, const Advice& exact, Action taken) const;

 private:
  struct Book {
    Indices all;
    Indices insurance;
    std::array<Indices, Situation::kPlaces> cells;
  };

  template <class Allowed>
  [[nodiscard]] Ruling rule(const std::optional<Situation>& cell, int true_count, const Allowed& allowed) const;

  Standard standard_;
  Chart chart_;
  std::shared_ptr<const Book> book_;
};

/// What a round is worth with the best play, judged by its count alone: for thousands of rounds, where `round_value`
/// would take minutes.
class RoughRoundValue {
 public:
  /// It takes three times as long as one `round_value`. Once stopped, it is worthless.
  explicit RoughRoundValue(const Rules& rules, const std::stop_token& stop = {});

  [[nodiscard]] double at(double per_deck) const { return level_ + per_deck * (slope_ + per_deck * bend_); }

 private:
  double level_;
  double slope_ = 0;
  double bend_ = 0;
};

}  // namespace parlour::blackjack
