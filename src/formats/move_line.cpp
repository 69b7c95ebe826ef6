#include "formats/move_line.hpp"

#include <algorithm>
#include <array>

#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

/// Words that stand among moves without being any.
bool is_remark(std::string_view word) {
  constexpr std::array<std::string_view, 22> kRemarks{
      "black",  "white",    "b",       "w",    "x",     "o",      "wins", "win", "won", "draw", "tie",
      "resign", "resigned", "resigns", "move", "moves", "result", "end",  "by",  "and", "then", "plays"};
  return std::ranges::find(kRemarks, word) != kRemarks.end();
}

/// In lower case, without comments or a label such as "Moves:", and with spaces for its separators.
std::string bare_words(std::string_view line) {
  if (line.starts_with('#') || line.starts_with('%') || line.starts_with("//")) return "";
  std::string words;
  words.reserve(line.size());
  char closing = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool after_space = at > 0 && is_space(line[at - 1]);
    if (closing != 0) {
      if (c == closing) closing = 0;
    } else if (is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80) {
      words += lower(c);
    } else if (after_space && (c == '#' || line.substr(at, 2) == "//") && !words.empty() &&
               line.find_first_not_of("0123456789", at + 1) == at + 1) {
      break;
    } else {
      if (c == '{' || (c == '(' && at > 0)) closing = c == '{' ? '}' : ')';
      words += ' ';
    }
  }
  return words;
}

std::size_t digits_at(std::string_view word, std::size_t at) {
  std::size_t end = at;
  while (end < word.size() && is_digit(word[end])) ++end;
  return end - at;
}

/// Takes the moves that `word` begins with ("f5d6passc3"), and returns what is left of it.
std::string_view take_moves(std::string_view word, MoveLine& line) {
  while (!word.empty() && line.moves.size() < kMostMoves) {
    const std::size_t digits = is_letter(word[0]) ? digits_at(word, 1) : 0;
    if (digits == 1 || digits == 2) {
      line.moves.emplace_back(word.substr(0, 1 + digits));
      ++line.cells;
      word.remove_prefix(1 + digits);
      continue;
    }
    const auto pass_of = [&](std::string_view spelling) {
      const bool fits = word.starts_with(spelling) && (word == spelling || digits_at(word, spelling.size() + 1) > 0);
      return fits ? spelling.size() : 0;
    };
    const std::size_t pass = std::max({pass_of("pass"), pass_of("pa"), pass_of("ps")});
    if (pass == 0) break;
    line.moves.emplace_back("pass");
    word.remove_prefix(pass);
  }
  return word;
}

/// Lists whose cells are spelled "F 5", "5F" or "5 F".
std::optional<MoveLine> spelled_apart(std::string_view text) {
  MoveLine line;
  line.moves = split_moves(text.substr(0, 8 * kMostMoves));
  const Notation any{kLargestBoard, RowNumbers::FromTop, {}};
  for (std::string& word : line.moves) {
    const auto move = any.parse(word);
    if (!move || (move->places() && !on_board(move->cell, kLargestBoard))) return std::nullopt;
    word = any.text(*move);
    line.cells += move->places() ? 1 : 0;
  }
  line.opens_with_move = true;
  return line.cells > 0 ? std::optional(line) : std::nullopt;
}

}  // namespace

bool MoveLine::holds_moves(bool game_has_begun) const {
  if (moves.empty()) return false;
  return cells > strays || (opens_with_move && (game_has_begun || strays == 0 || cells > 1)) ||
         (game_has_begun && number && may_be_slip());
}

bool MoveLine::may_be_slip() const {
  return !moves.empty() && moves.size() <= (number ? 2 : 1) &&
         std::ranges::all_of(moves, [](const std::string& word) { return word.size() <= 3; });
}

MoveLine read_move_line(std::string_view line, bool choices) {
  const std::size_t colon = line.find(':');
  const std::string words = bare_words(line);
  MoveLine result;
  bool lone_letters = false;
  std::size_t label_words = colon == std::string_view::npos ? 0 : split(bare_words(line.substr(0, colon))).size();
  for (std::size_t at = words.find_first_not_of(' '); at != std::string::npos && result.moves.size() < kMostMoves;) {
    const std::string_view word = std::string_view(words).substr(at, words.find(' ', at) - at);
    at = words.find_first_not_of(' ', at + word.size());
    const bool in_label = label_words > 0 && result.cells == 0;
    label_words -= in_label ? 1 : 0;
    const bool first = result.moves.empty();
    const std::size_t digits = digits_at(word, 0);
    if (digits > 0 && first && !result.number) result.number = parse_number<int>(word.substr(0, digits));
    lone_letters = lone_letters || (word.size() == digits + 1 && is_letter(word.back()));
    if (choices && (word == "black" || word == "white" || word == "add") && !in_label) {
      result.moves.emplace_back(word);
      result.opens_with_move = result.opens_with_move || first;
      continue;
    }
    if (digits == word.size()) continue;
    const std::string_view rest = take_moves(word.substr(digits), result);
    const bool took_some = rest.size() < word.size() - digits;
    result.opens_with_move = result.opens_with_move || (first && took_some);
    if (rest.empty() || (!took_some && (in_label || is_remark(word)))) continue;
    result.moves.emplace_back(took_some ? rest : word);
    ++result.strays;
  }
  if (lone_letters && !words.empty()) {
    if (auto apart = spelled_apart(line.substr(colon + 1)); apart && apart->cells > result.cells) {
      if (line.find('.') != std::string_view::npos) apart->number = result.number;
      return *apart;
    }
  }
  return result;
}

}  // namespace parlour::formats
