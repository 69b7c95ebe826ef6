#include "engine/blackjack/strategy.hpp"

#include <algorithm>
#include <utility>

namespace parlour::blackjack {
namespace {

/// What a play against the standard costs at the least, even where these very cards favour it.
constexpr double kLeastCost = 0.001;

/// `decision` out of a full shoe, skewed by `swaps`.
Decision from_even_shoe(Decision decision, int swaps) {
  const CardCounts rest = CardCounts::of_decks(decision.rules.decks).without(decision.up);
  decision.unseen = skewed(rest - Holding::of(decision.hand).cards(), swaps);
  decision.discards = {};
  return decision;
}

}  // namespace

Strategy::Strategy(const Rules& rules, Standard standard, Indices indices) : standard_(standard), chart_(rules) {
  auto book = std::make_shared<Book>();
  book->all = std::move(indices);
  // Where two indices lead away from one play, a surrender comes first, then a split, then a double.
  Indices ordered = standard == Standard::Count ? book->all : Indices();
  std::ranges::stable_sort(ordered, std::greater{},
                           [](const Index& index) { return std::max(index.play, index.otherwise); });
  for (const Index& index : ordered) {
    (index.situation ? book->cells[index.situation->place()] : book->insurance).push_back(index);
  }
  book_ = std::move(book);
}

template <class Allowed>
Ruling Strategy::rule(const std::optional<Situation>& cell, int true_count, const Allowed& allowed) const {
  Action by_chart = Action::Decline;
  if (cell) {
    const std::span<const Action> ranking = chart_.ranking(*cell);
    const auto best = std::ranges::find_if(ranking, allowed);
    by_chart = best == ranking.end() ? Action::Stand : *best;
  }
  Ruling said{standard_, by_chart, by_chart, true_count};
  const Indices& indices = cell ? book_->cells[cell->place()] : book_->insurance;
  const auto leads_away = [&](const Index& index) {
    const Action better = index.at(true_count);
    return better != said.play && (index.play == said.play || index.otherwise == said.play) && allowed(better);
  };
  for (std::size_t step = 0; step < indices.size(); ++step) {
    const auto next = std::ranges::find_if(indices, leads_away);
    if (next == indices.end()) break;
    said.play = next->at(true_count);
    said.index = *next;
  }
  return said;
}

Ruling Strategy::ruling(const Decision& decision) const {
  return ruling(decision, count_of(decision.unseen).true_count());
}

Ruling Strategy::ruling(const Decision& decision, int true_count) const {
  if (standard_ == Standard::Exact) return {.play = advise(decision).best(), .true_count = true_count};
  const auto allowed = [&](Action action) { return std::ranges::count(decision.actions, action) > 0; };
  const auto cell = decision.about_insurance() ? std::nullopt : std::optional(situation_of(decision));
  Ruling said = rule(cell, true_count, allowed);
  if (said.index) return said;
  const auto distance = [&](const Index& index) { return std::abs(index.index - true_count); };
  for (const Index& index : cell ? book_->cells[cell->place()] : book_->insurance) {
    const bool bears = index.at(true_count) == said.play && allowed(index.play) && allowed(index.otherwise);
    if (bears && (!said.index || distance(index) < distance(*said.index))) said.index = index;
  }
  return said;
}

Action Strategy::play(const Table& table, int true_count) const {
  if (standard_ == Standard::Exact) return advise(decision_at(table)).best();
  const auto allowed = [&](Action action) { return !table.refusal({action}); };
  if (table.phase() == Phase::Insurance) return rule(std::nullopt, true_count, allowed).play;
  const Cards& cards = table.hand(table.turn()).cards;
  const auto pair = cards.pair() && allowed(Action::Split) ? std::optional(cards[0].points()) : std::nullopt;
  return rule(Situation::of(cards.total(), pair, table.dealer()[0].points()), true_count, allowed).play;
}

double Strategy::cost(const Decision& decision, const Advice& exact, Action taken) const {
  if (standard_ == Standard::Exact) return exact.cost_of(taken);
  const Action right = ruling(decision).play;
  if (taken == right) return 0;
  const auto cost_at = [&](int swaps) {
    const Advice advice = advise(from_even_shoe(decision, swaps));
    return advice.cost_of(taken) - advice.cost_of(right);
  };
  if (standard_ == Standard::Chart || !decision.rules.casino()) return std::max(kLeastCost, cost_at(0));
  const CardCounts even = from_even_shoe(decision, 0).unseen;
  const double per_deck = std::clamp<double>(count_of(decision.unseen).per_deck, -kFurthestIndex, kFurthestIndex + 1);
  const double swaps = (per_deck * even.size() / kDeckSize - count_of(even).running) / kCountPerSwap;
  const auto below = static_cast<int>(std::floor(swaps));
  return std::max(kLeastCost, std::lerp(cost_at(below), cost_at(below + 1), swaps - below));
}

RoughRoundValue::RoughRoundValue(const Rules& rules, const std::stop_token& stop)
    : level_(round_value(rules, CardCounts::of_decks(rules.decks), stop)) {
  if (!rules.casino()) return;
  const int swaps = std::max(1, rules.decks / 2);
  const CardCounts rich = skewed(CardCounts::of_decks(rules.decks), swaps);
  const double above = round_value(rules, rich, stop);
  const double below = round_value(rules, skewed(CardCounts::of_decks(rules.decks), -swaps), stop);
  const double reach = count_of(rich).per_deck;
  slope_ = (above - below) / (2 * reach);
  bend_ = (above + below - 2 * level_) / (2 * reach * reach);
}

}  // namespace parlour::blackjack
