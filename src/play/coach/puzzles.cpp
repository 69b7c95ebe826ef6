#include "play/coach/puzzles.hpp"

#include <algorithm>
#include <fstream>

#include "play/coach/game_line.hpp"
#include "rules/errors.hpp"

namespace parlour::play {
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

std::optional<Puzzle> read_puzzle(std::span<const std::string> fields) {
  const auto grade = fields.size() == 5 ? parse_number<int>(fields[0]) : std::nullopt;
  if (!grade) return std::nullopt;
  try {
    const BoardGame game(from_game_line(fields.subspan(2)));
    const auto move = game.position().notation().parse(fields[1]);
    if (!move || game.position().refusal(*move)) return std::nullopt;
    return Puzzle{game.record(), fields[1], *grade};
  } catch (const InputError&) {
    return std::nullopt;
  }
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

bool solves(const Puzzle& puzzle, const std::string& move, const Judgement& judgement) {
  if (puzzle.is_own()) return move != puzzle.move && !judgement.is_error();
  return move == puzzle.move || judgement.played.wins();
}

std::string puzzle_line(const Puzzle& puzzle) {
  return std::to_string(puzzle.grade) + "\t" + puzzle.move + "\t" + game_line(puzzle.record);
}

std::vector<Puzzle> read_puzzles(const std::filesystem::path& file) {
  std::vector<Puzzle> puzzles;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    const auto puzzle = read_puzzle(tab_fields(line));
    if (!puzzle) throw InputError(tr("{1}: line {2} is not a puzzle", file.string(), puzzles.size() + 1));
    puzzles.push_back(*puzzle);
  }
  return puzzles;
}

bool is_proved(const Puzzle& puzzle) {
  const BoardGame game(puzzle.record);
  const PositionPtr next = game.position().after(*game.position().notation().parse(puzzle.move)).position;
  return next->make_engine()->solve(*next, {}).proof == Proof::Loss;
}

void MistakeBook::collect(const BoardGame& game, const Judgements& judgements, Seat seat) {
  constexpr int kMostFromOneGame = 3;
  Options cards = archive_.remembered(kMistakesSection);
  int taken = 0;
  for (const std::size_t ply : errors_by_cost(judgements)) {
    const bool theirs = game.position_after(ply)->seat_to_move() == seat && is_decision(game, ply);
    if (!theirs || judgements[ply]->verdict < Verdict::Mistake || ++taken > kMostFromOneGame) continue;
    Card card{taken, 0, {game.record(), game.record().moves[ply]}};
    card.puzzle.record.moves.resize(ply);
    if (!cards.has(card_key(card.puzzle))) cards.set(card_key(card.puzzle), card_text(card));
  }
  archive_.remember(kMistakesSection, cards);
}

std::vector<Puzzle> MistakeBook::due(Moment now) const {
  const Options stored = archive_.remembered(kMistakesSection);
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
  Options cards = archive_.remembered(kMistakesSection);
  auto card = read_card(cards.text(card_key(puzzle)).value_or(""));
  if (!card) return;
  card->streak = at_first_try ? card->streak + 1 : 0;
  // A learnt puzzle keeps its line, so that another review of the game does not bring it back.
  if (card->streak < kWaits.size()) card->due = (now + kWaits[card->streak]).time_since_epoch().count();
  cards.set(card_key(puzzle), card_text(*card));
  archive_.remember(kMistakesSection, cards);
}

}  // namespace parlour::play
