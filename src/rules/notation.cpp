#include "rules/notation.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour {
namespace {

constexpr std::string_view kOfferWord = "offer:";
constexpr std::array<std::string_view, 10> kNumberWords{"one", "two",   "three", "four", "five",
                                                        "six", "seven", "eight", "nine", "ten"};

/// The runs of letters, of digits and of anything else in `list`, without separators and move numbers ("12.").
std::vector<std::string> runs_of(std::string_view list) {
  const auto separates = [](char c) { return is_space(c) || std::string_view(",;.-").find(c) != std::string::npos; };
  std::vector<std::string> runs;
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t start = at++;
    const char first = list[start];
    if (separates(first)) continue;
    while (at < list.size() && !separates(list[at]) && is_digit(list[at]) == is_digit(first) &&
           is_letter(list[at]) == is_letter(first)) {
      ++at;
    }
    const bool awaits_row = !runs.empty() && runs.back().size() == 1 && start > 0 && is_letter(list[start - 1]);
    if (is_digit(first) && !awaits_row && at < list.size() && (list[at] == '.' || list[at] == ')')) {
      ++at;
      continue;
    }
    std::string run = lower(list.substr(start, at - start));
    // In "h6passc5" the pass is glued to the next cell's letter.
    for (const std::string_view word : {"pass", "pa"}) {
      if (run != "pass" && run.size() == word.size() + 1 && run.starts_with(word)) {
        runs.emplace_back("pass");
        run.erase(0, word.size());
      }
    }
    runs.push_back(std::move(run));
  }
  return runs;
}

}  // namespace

int Notation::row_number(int row) const {
  if (rows == RowNumbers::FromBottom) return size - row;
  return rows == RowNumbers::FromTop ? row + 1 : row;
}

std::string Notation::text(Cell cell) const {
  return column_letter(cell.column) + std::to_string(row_number(cell.row));
}

std::string Notation::text(Move move) const {
  switch (move.kind) {
    case Move::Kind::Place: return text(move.cell);
    case Move::Kind::TakeFirst: return side(Side::First);
    case Move::Kind::TakeSecond: return side(Side::Second);
    case Move::Kind::AddTwo: return "add";
    case Move::Kind::Name: return std::string(kNumberWords.at(move.number() - 1));
    case Move::Kind::Offer: return std::string(kOfferWord) + text(move.cell);
    case Move::Kind::Pass: break;
  }
  return "pass";
}

std::optional<Move> Notation::parse(std::string_view typed) const {
  std::string word = lower(typed);
  std::erase_if(word, is_space);
  if (word.size() < 2) return std::nullopt;
  if (is_digit(word.front())) std::rotate(word.begin(), word.end() - 1, word.end());
  if (is_letter(word[0]) && is_digit(word[1])) {
    const auto number = parse_number<std::uint16_t>(std::string_view(word).substr(1));
    if (!number) return std::nullopt;
    const int row = rows == RowNumbers::FromBottom ? size - *number : *number - row_number(0);
    return Move::at({word[0] - 'a', row});
  }
  if (word == "pass" || word == "pa") return Move::pass();
  if (word.starts_with(kOfferWord) && word.size() < kOfferWord.size() + 8) {
    const auto offered = parse(std::string_view(word).substr(kOfferWord.size()));
    return offered && offered->places() ? std::optional(Move::offer(offered->cell)) : std::nullopt;
  }
  if (const auto* const number = std::ranges::find(kNumberWords, word); number != kNumberWords.end())
    return Move::naming(static_cast<int>(number - kNumberWords.begin()) + 1);
  for (const auto kind : {Move::Kind::TakeFirst, Move::Kind::TakeSecond, Move::Kind::AddTwo}) {
    if (word == text(Move{kind})) return Move{kind};
  }
  return std::nullopt;
}

std::vector<std::string> split_moves(std::string_view list) {
  const std::vector<std::string> runs = runs_of(list);
  const auto pairs = [](const std::string& letter, const std::string& number) {
    return letter.size() == 1 && is_letter(letter[0]) && is_digit(number[0]);
  };
  std::vector<std::string> moves;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    moves.push_back(runs[i]);
    if (i + 1 == runs.size()) break;
    const bool word_with_number = is_letter(runs[i][0]) && is_digit(runs[i + 1][0]) && runs[i].size() == 2 &&
                                  runs[i] != "pa";  // "zz9" is one mistake, not two.
    if (pairs(runs[i], runs[i + 1]) || pairs(runs[i + 1], runs[i]) || word_with_number) moves.back() += runs[++i];
    if (const std::size_t count = moves.size(); count >= 3 && moves[count - 3] + moves[count - 2] == kOfferWord) {
      moves[count - 3] = std::string(kOfferWord) + moves.back();
      moves.resize(count - 2);
    }
  }
  return moves;
}

}  // namespace parlour
