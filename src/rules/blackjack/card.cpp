#include "rules/blackjack/card.hpp"

#include "base/options.hpp"
#include "base/text.hpp"

namespace parlour::blackjack {
namespace {

constexpr std::array<std::string_view, kRanks> kRankNames{"A", "2", "3",  "4", "5", "6", "7",
                                                          "8", "9", "10", "J", "Q", "K"};
constexpr std::array<std::string_view, kSuits> kSuitLetters{"s", "h", "c", "d"};
constexpr std::array<std::string_view, kSuits> kSuitSigns{"♠", "♥", "♣", "♦"};

struct WrittenCard {
  Rank rank;
  std::optional<Suit> suit;
};

std::optional<WrittenCard> parse_card(std::string_view typed) {
  std::string text = lower(typed);
  std::optional<Suit> suit;
  for (int each = 0; each < kSuits && !suit; ++each) {
    for (const std::string_view ending : {kSuitLetters[each], kSuitSigns[each]}) {
      if (suit || !text.ends_with(ending)) continue;
      suit = static_cast<Suit>(each);
      text.resize(text.size() - ending.size());
    }
  }
  if (text == "t") return WrittenCard{Rank::Ten, suit};
  for (int each = 0; each < kRanks; ++each) {
    if (text == lower(kRankNames[each])) return WrittenCard{static_cast<Rank>(each + 1), suit};
  }
  return std::nullopt;
}

std::vector<WrittenCard> written_cards(std::string_view flag, std::string_view list) {
  std::vector<WrittenCard> cards;
  for (const std::string& word : split(list, " ,;\t\r\n")) {
    const auto card = parse_card(word);
    if (!card) {
      // TRANSLATORS: {1} is the name of an option, and must come first.
      throw BadOption(
          tr("{1} cannot hold {2}: a card is A, 2 to 10, T, J, Q or K, with s, h, c or d for its suit if you like",
             flag, in_quotes(word)));
    }
    cards.push_back(*card);
  }
  return cards;
}

}  // namespace

std::string to_text(Rank rank) { return std::string(kRankNames[static_cast<int>(rank) - 1]); }

std::string to_text(Card card) { return to_text(card.rank) + std::string(kSuitLetters[static_cast<int>(card.suit)]); }

std::vector<Card> parse_cards(std::string_view flag, std::string_view list, int decks) {
  const std::vector<WrittenCard> written = written_cards(flag, list);
  std::array<std::array<int, kSuits>, kRanks + 1> taken{};
  const auto taken_of = [&](Rank rank, Suit suit) -> int& {
    return taken[static_cast<int>(rank)][static_cast<int>(suit)];
  };
  const auto too_many = [&](const std::string& card, int most) {
    // TRANSLATORS: {2} is the name of an option, and must come first. {3} is a card.
    return BadOption(trn("{2} has too many of {3}: {1} deck holds only {4}",
                         "{2} has too many of {3}: {1} decks hold only {4}", decks, flag, card, most));
  };
  for (const WrittenCard& card : written) {
    if (card.suit && ++taken_of(card.rank, *card.suit) > decks) {
      throw too_many(to_text(Card{card.rank, *card.suit}), decks);
    }
  }
  std::vector<Card> cards;
  for (const WrittenCard& card : written) {
    std::optional<Suit> suit = card.suit;
    for (std::size_t tried = 0; !suit && tried < kSuits; ++tried) {
      const auto next = static_cast<Suit>((cards.size() + tried) % kSuits);
      if (taken_of(card.rank, next) == decks) continue;
      ++taken_of(card.rank, next);
      suit = next;
    }
    if (!suit) throw too_many(to_text(card.rank), decks * kSuits);
    cards.push_back({card.rank, *suit});
  }
  return cards;
}

std::vector<Points> parse_points(std::string_view flag, std::string_view list) {
  std::vector<Points> points;
  for (const WrittenCard& card : written_cards(flag, list)) points.push_back(points_of(card.rank));
  return points;
}

}  // namespace parlour::blackjack
