#include <cmath>

#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

std::string top_ten(const Shoe& shoe) {
  std::vector<std::string> names;
  for (const Card card : shoe.undealt().first(10)) names.push_back(to_text(card));
  return joined(names, " ");
}

std::size_t number_of(Card card) {
  return static_cast<std::size_t>(card.suit) * kRanks + static_cast<std::size_t>(card.rank) - 1;
}

/// How many standard deviations the chi-square of equally likely counts lies from its mean.
double chi_square_deviations(const std::vector<int>& counts, double expected, double mean) {
  double sum = 0;
  for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
  return (sum - mean) / std::sqrt(2 * mean);
}

}  // namespace

// Stored sittings replay through this order. It was worked out by a separate script from the algorithm's description.
TEST_CASE("a seed gives the same shoes for ever", "[blackjack]") {
  Shoe shoe(Setup{}, Seed{7});
  CHECK(top_ten(shoe) == "9s 7h 8d 9s 7c 10c 6s 5c 3d 3h");
  shoe.shuffle();
  CHECK(top_ten(shoe) == "As 2h 7d Jd 8s Kc 10d Ad 7c 8d");
}

TEST_CASE("the shuffle is fair: by chi-square, any card is as likely in any place and after any other", "[blackjack]") {
  constexpr int kShuffles = 52'000;
  constexpr std::size_t kCards = kDeckSize;
  const bool new_seed_each_time = GENERATE(false, true);
  const Setup one_deck{.rules = {.decks = 1}};
  Shoe shoe(one_deck, Seed{3});
  std::vector<int> places(kCards * kCards);
  std::vector<int> neighbours(kCards * (kCards - 1));
  for (std::uint64_t each = 0; each < kShuffles; ++each) {
    if (new_seed_each_time) {
      shoe = Shoe(one_deck, Seed{each});
    } else {
      shoe.shuffle();
    }
    const std::span<const Card> cards = shoe.undealt();
    for (std::size_t place = 0; place < kCards; ++place) ++places[place * kCards + number_of(cards[place])];
    const std::size_t first = number_of(cards[0]);
    ++neighbours[first * (kCards - 1) + (number_of(cards[1]) + kCards - first) % kCards - 1];
  }
  CHECK(std::abs(chi_square_deviations(places, kShuffles / 52.0, 52 * 51)) < 4);
  CHECK(std::abs(chi_square_deviations(neighbours, kShuffles / (52.0 * 51), 52 * 51 - 1)) < 4);
}

}  // namespace parlour::blackjack
