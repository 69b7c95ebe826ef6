#include "rules/blackjack/move.hpp"

#include <algorithm>

namespace parlour::blackjack {
namespace {

/// Reads "10" and "7.5". Whether the amount may be bet is for the table to say.
std::optional<Chips> parse_amount(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const auto count = parse_number<std::int64_t>(text.substr(0, point));
  std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  constexpr std::int64_t kLargest = 1'000'000'000'000'000;
  if (!count || *count > kLargest || *count < -kLargest) return std::nullopt;
  if (fraction.empty()) return Chips::whole(*count);
  if (fraction.size() > 1 || !is_digit(fraction[0])) return std::nullopt;
  return Chips::whole(*count) + Chips{fraction[0] - '0'} * (text.starts_with('-') ? -1 : 1);
}

}  // namespace

std::string to_text(Action action) { return std::string(name_of(action, kActions)); }

std::string to_text(Move move) {
  return to_text(move.action) + (move.action == Action::Bet ? ":" + to_text(move.bet) : "");
}

std::optional<Move> parse_move(std::string_view typed) {
  const std::string text = lower(trimmed(typed));
  if (text.starts_with("bet")) {
    std::string_view amount = trimmed(std::string_view(text).substr(3));
    if (amount.starts_with(':')) amount.remove_prefix(1);
    const auto bet = parse_amount(trimmed(amount));
    return bet ? std::optional(Move{Action::Bet, *bet}) : std::nullopt;
  }
  for (const auto& named : kActions) {
    if (named.name == text) return Move{named.value};
  }
  return std::nullopt;
}

std::vector<std::string> split_moves(std::string_view list) {
  std::vector<std::string> moves;
  for (std::string& word : split(list, " ,;\t\r\n")) {
    const std::string before = moves.empty() ? "" : lower(moves.back());
    if ((before == "bet" || before == "bet:") && !is_letter(word.front())) {
      moves.back() += word;
    } else {
      moves.push_back(std::move(word));
    }
  }
  return moves;
}

}  // namespace parlour::blackjack
