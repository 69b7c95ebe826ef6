#include "engine/blackjack/dealer.hpp"

#include <numeric>
#include <unordered_map>

namespace parlour::blackjack {
namespace {

/// The most sets that a dealer can still draw to: those of up to 15 points, under an ace that counts 1.
constexpr std::size_t kMostDrawingSets = 700;
constexpr int kCopyBits = 5;

}  // namespace

double DealerOdds::gain_of(int total) const {
  double gain = bust;
  for (int final_total = kLeastDealerTotal; final_total <= kTwentyOne; ++final_total) {
    const double chance = stands[final_total - kLeastDealerTotal];
    if (final_total != total) gain += final_total < total ? chance : -chance;
  }
  return gain;
}

DealerPaths DealerPaths::from_up_card(const Rules& rules, Points up) {
  return {rules, rules.with_card({}, up), rules.natural_with(up)};
}

DealerPaths DealerPaths::from_total(const Rules& rules, Total total) { return {rules, total, std::nullopt}; }

DealerPaths::DealerPaths(const Rules& rules, Total start, std::optional<Points> natural_card)
    : natural_card_(natural_card), drawing_{{.orders = 1}} {
  struct Drawn {
    std::uint64_t copies;  // kCopyBits for each value.
    Total total;
  };
  std::vector<Drawn> drawn{{0, start}};
  std::unordered_map<std::uint64_t, std::size_t> places;
  for (std::size_t parent = 0; parent < drawing_.size(); ++parent) {
    for (Points card = kAce; card <= kTen; ++card) {
      const int shift = kCopyBits * (card - 1);
      const Drawn next{drawn[parent].copies + (1ULL << shift), rules.with_card(drawn[parent].total, card)};
      if (next.total.bust() || (parent == 0 && card == natural_card)) continue;
      const bool draws = rules.dealer_draws(next.total);
      std::vector<Step>& steps = draws ? drawing_ : standing_[next.total.value - kLeastDealerTotal];
      const auto [place, is_new] = places.try_emplace(next.copies, steps.size());
      if (is_new) {
        const auto copies = static_cast<double>((drawn[parent].copies >> shift) % (1U << kCopyBits));
        steps.push_back({static_cast<std::uint16_t>(parent), static_cast<std::uint8_t>(card - 1),
                         static_cast<std::uint8_t>(drawing_[parent].size + 1), copies, 0});
        if (draws) drawn.push_back(next);
      }
      steps[place->second].orders += drawing_[parent].orders;
    }
  }
}

DealerOdds DealerPaths::odds(const CardCounts& shoe) const {
  std::array<double, kTen> counts{};
  for (Points card = kAce; card <= kTen; ++card) counts[card - 1] = shoe[card];
  std::array<double, kDealerAppetite + 1> per_card{};
  for (int size = 0; size <= drawing_.back().size && size < shoe.size(); ++size) {
    per_card[size] = 1.0 / (shoe.size() - size);
  }
  // The chance of one order of each set, already divided by the number of cards that the next one is drawn from.
  std::array<double, kMostDrawingSets> chances;
  chances[0] = per_card[0];
  for (std::size_t set = 1; set < drawing_.size(); ++set) {
    const Step& step = drawing_[set];
    chances[set] = chances[step.parent] * ((counts[step.card] - step.copies) * per_card[step.size]);
  }
  DealerOdds odds{.natural = natural_card_ ? shoe.chance_of(*natural_card_) : 0};
  odds.bust = 1 - odds.natural;
  for (std::size_t total = 0; total < standing_.size(); ++total) {
    const double sum = std::transform_reduce(
        standing_[total].begin(), standing_[total].end(), 0.0, std::plus{},
        [&](const Step& step) { return chances[step.parent] * (counts[step.card] - step.copies) * step.orders; });
    odds.stands[total] = sum;
    odds.bust -= sum;
  }
  return odds;
}

}  // namespace parlour::blackjack
