#include "library/mistake_book.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "coach/game_line.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr const char* kMistakesSection = "puzzles.own";
/// By the number of times in a row that a puzzle has been solved at the first try.
constexpr std::array<std::chrono::seconds, 3> kWaits{10min, 24h, 96h};

struct Card {
  std::int64_t due = 0;  ///< In seconds since 1970.
  std::size_t streak = 0;
  Puzzle puzzle;
};

std::string card_key(const Puzzle& puzzle) { return fingerprint(game_line(puzzle.record)); }

std::string card_text(const Card& card) {
  return std::to_string(card.due) + "\t" + std::to_string(card.streak) + "\t" + puzzle_line(card.puzzle);
}

std::optional<Card> read_card(std::string_view text) {
  const std::vector<std::string> fields = tab_fields(text);
  if (fields.size() < 2) return std::nullopt;
  const auto due = parse_number<std::int64_t>(fields[0]);
  const auto streak = parse_number<std::size_t>(fields[1]);
  if (!due || !streak || *streak >= kWaits.size()) return std::nullopt;
  const auto puzzle = read_puzzle(std::span(fields).subspan(2));
  return puzzle ? std::optional(Card{*due, *streak, *puzzle}) : std::nullopt;
}

}  // namespace

void MistakeBook::collect(const BoardGame& game, const Judgements& judgements, Seat seat) {
  constexpr int kMostFromOneGame = 3;
  Options cards = library_.remembered(kMistakesSection);
  int taken = 0;
  for (const std::size_t ply : errors_by_cost(judgements)) {
    const bool theirs = game.position_after(ply)->seat_to_move() == seat && is_decision(game, ply);
    if (!theirs || judgements[ply]->verdict < Verdict::Mistake || ++taken > kMostFromOneGame) continue;
    Card card{taken, 0, {game.record(), game.record().moves[ply]}};
    card.puzzle.record.moves.resize(ply);
    if (!cards.has(card_key(card.puzzle))) cards.set(card_key(card.puzzle), card_text(card));
  }
  library_.remember(kMistakesSection, cards);
}

std::vector<Puzzle> MistakeBook::due(Moment now) const {
  const Options stored = library_.remembered(kMistakesSection);
  std::vector<Card> cards;
  for (const auto& [key, text] : stored.all()) {
    if (auto card = read_card(text); card && card->due <= now.time_since_epoch().count())
      cards.push_back(std::move(*card));
  }
  std::ranges::stable_sort(cards, {}, &Card::due);
  std::vector<Puzzle> puzzles(cards.size());
  std::ranges::transform(cards, puzzles.begin(), &Card::puzzle);
  return puzzles;
}

void MistakeBook::mark(const Puzzle& puzzle, bool at_first_try, Moment now) {
  Options cards = library_.remembered(kMistakesSection);
  auto card = read_card(cards.text(card_key(puzzle)).value_or(""));
  if (!card) return;
  card->streak = at_first_try ? card->streak + 1 : 0;
  // A learnt puzzle keeps its line, so that another review of the game does not bring it back.
  if (card->streak < kWaits.size()) card->due = (now + kWaits[card->streak]).time_since_epoch().count();
  cards.set(card_key(puzzle), card_text(*card));
  library_.remember(kMistakesSection, cards);
}

}  // namespace parlour
