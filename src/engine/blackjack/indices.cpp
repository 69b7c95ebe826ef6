// Each hand is valued exactly in a few full shoes that are skewed evenly within each tag, and in between by
// a straight line. A full shoe, because that is what all the shorter shoes with one true count come to on average.
#include "engine/blackjack/indices.hpp"

#include <algorithm>
#include <map>

#include "engine/blackjack/analysis.hpp"
#include "engine/blackjack/count.hpp"

namespace parlour::blackjack {
namespace {

/// A figure for each true count, from the one below the lowest index.
using ByCount = std::array<double, 2 * kFurthestIndex + 2>;
using CellValues = std::map<Action, ByCount>;

constexpr int count_in(std::size_t slot) { return static_cast<int>(slot) - kFurthestIndex - 1; }

struct ValueAtCount {
  double per_deck;
  double value;
};

/// `known` rises by its count. A true count is rounded down, so each is valued half a point higher.
void add_line(ByCount& sums, std::span<const ValueAtCount> known, double weight) {
  std::size_t above = 1;
  for (std::size_t slot = 0; slot < sums.size(); ++slot) {
    const double per_deck = count_in(slot) + 0.5;
    while (above + 1 < known.size() && known[above].per_deck < per_deck) ++above;
    const ValueAtCount low = known[above - 1];
    const ValueAtCount high = known[above];
    sums[slot] += weight * std::lerp(low.value, high.value, (per_deck - low.per_deck) / (high.per_deck - low.per_deck));
  }
}

/// Without the up card, from the poorest to the richest. One swap for each deck moves the true count by 10.
std::vector<CardCounts> skewed_shoes(const Rules& rules, Points up) {
  const int stride = std::max(1, rules.decks / 3);
  const int furthest = (rules.decks + stride - 1) / stride * stride;
  std::vector<CardCounts> shoes;
  for (int swaps = -furthest; swaps <= furthest; swaps += stride) {
    shoes.push_back(skewed(CardCounts::of_decks(rules.decks), swaps).without(up));
  }
  return shoes;
}

/// Hitting and standing on the hands that the chart's first hit makes. They are most of those that choose between the
/// two, and have more small cards than a hand of two. Their values are left to be filled in.
std::vector<CellPart> third_card_parts(const Rules& rules, const Chart& chart, Points up,
                                       std::span<const CellPart> dealt) {
  const CardCounts rest = CardCounts::of_decks(rules.decks).without(up);
  std::vector<CellPart> parts;
  for (const CellPart& part : dealt) {
    if (part.action != Action::Hit || part.cell.kind == HandKind::Pair) continue;
    if (chart.ranking(part.cell).front() != Action::Hit) continue;
    for (Points card = kAce; card <= kTen; ++card) {
      const auto hand = part.hand.with(card);
      const double chance = part.chance * (rest - part.hand.cards()).chance_of(card);
      // The most skewed single deck has only three cards of a rank.
      if (!hand || hand->total(rules).value == kTwentyOne || hand->cards()[card] + (card == up ? 1 : 0) > 3) continue;
      const Situation cell = Situation::of(hand->total(rules), std::nullopt, up);
      for (const Action action : {Action::Hit, Action::Stand}) parts.push_back({cell, action, *hand, chance});
    }
  }
  return parts;
}

struct ColumnValues {
  std::map<Situation, CellValues> two_cards;
  std::map<Situation, CellValues> hit_or_stand;  ///< On two cards or three.
};

ColumnValues column_values(const Rules& rules, const Chart& chart, Points up, const std::stop_token& stop) {
  const std::vector<CardCounts> shoes = skewed_shoes(rules, up);
  std::vector<std::vector<CellPart>> parts;
  for (const CardCounts& shoe : shoes) {
    if (stop.stop_requested()) return {};
    Analysis analysis(rules, up, shoe);
    std::vector<CellPart>& all = parts.emplace_back(column_parts(rules, up, analysis));
    for (CellPart part : third_card_parts(rules, chart, up, all)) {
      part.value = analysis.value(part.hand, part.action, 1);
      all.push_back(part);
    }
  }
  ColumnValues column;
  std::vector<ValueAtCount> known(shoes.size());
  for (std::size_t place = 0; place < parts.front().size(); ++place) {
    const CellPart& part = parts.front()[place];
    for (std::size_t shoe = 0; shoe < shoes.size(); ++shoe) {
      known[shoe] = {count_of(shoes[shoe] - part.hand.cards()).per_deck, parts[shoe][place].value};
    }
    if (part.hand.cards().size() == 2) add_line(column.two_cards[part.cell][part.action], known, part.chance);
    if (part.action <= Action::Stand) add_line(column.hit_or_stand[part.cell][part.action], known, part.chance);
  }
  return column;
}

CellValues insurance_values(const Rules& rules) {
  std::vector<ValueAtCount> known;
  for (const CardCounts& shoe : skewed_shoes(rules, kAce)) {
    known.push_back({count_of(shoe).per_deck, 3 * shoe.chance_of(kTen) - 1});
  }
  CellValues values{{Action::Insure, {}}, {Action::Decline, {}}};
  add_line(values[Action::Insure], known, 1);
  return values;
}

Action best_in(const CellValues& values, std::size_t slot) {
  return std::ranges::max_element(values, {}, [&](const auto& each) { return each.second[slot]; })->first;
}

/// Adds each count at which the best of `values` changes, unless those two actions have an index already.
void add_changes(Indices& found, const std::optional<Situation>& cell, const CellValues& values) {
  for (std::size_t slot = 1; slot < ByCount().size(); ++slot) {
    const Index index{cell, best_in(values, slot), best_in(values, slot - 1), count_in(slot)};
    const auto same_two = [&](const Index& other) {
      return std::minmax(other.play, other.otherwise) == std::minmax(index.play, index.otherwise);
    };
    if (index.play != index.otherwise && std::ranges::none_of(found, same_two)) found.push_back(index);
  }
}

/// A surrender or a double that was allowed on the first two cards may not be later, which leaves other plays to choose
/// from.
Indices cell_indices(Situation cell, CellValues values, const CellValues& hit_or_stand) {
  Indices found;
  if (cell.kind != HandKind::Pair) add_changes(found, cell, hit_or_stand);
  add_changes(found, cell, values);
  values.erase(Action::Surrender);
  add_changes(found, cell, values);
  return found;
}

/// Roughly, for putting indices in order: over the counts on its far side, as often as they come and as much as the
/// usual ramp bets on them.
double gain_from(const Index& index, const CellValues& values, const Rules& rules) {
  constexpr double kVarianceInOneDeck = 48;
  const Ramp ramp;
  std::array<double, 2> sides{};
  for (std::size_t slot = 0; slot < ByCount().size(); ++slot) {
    const int count = count_in(slot);
    const double often = std::exp(-(count + 0.5) * (count + 0.5) * rules.decks / (2 * kVarianceInOneDeck));
    sides[count >= index.index ? 1 : 0] +=
        often * ramp.units_at(count) * std::abs(values.at(index.play)[slot] - values.at(index.otherwise)[slot]);
  }
  return sides[index.index >= 0 ? 1 : 0];
}

}  // namespace

Indices work_out_indices(const Rules& rules, const std::stop_token& stop) {
  if (!rules.casino()) return {};
  std::multimap<double, Index, std::greater<>> by_gain;
  const Chart chart(rules);
  for (Points up = kAce; up <= kTen; ++up) {
    const ColumnValues column = column_values(rules, chart, up, stop);
    for (const auto& [cell, values] : column.two_cards) {
      const CellValues& plain = column.hit_or_stand.at(cell);
      for (const Index& index : cell_indices(cell, values, plain)) {
        const bool is_plain = std::max(index.play, index.otherwise) == Action::Stand;
        by_gain.emplace(gain_from(index, is_plain ? plain : values, rules), index);
      }
    }
  }
  Indices all;
  add_changes(all, std::nullopt, insurance_values(rules));
  for (const auto& each : by_gain) all.push_back(each.second);
  return all;
}

}  // namespace parlour::blackjack
