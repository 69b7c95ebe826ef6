#include "formats/move_line.hpp"

#include <algorithm>
#include <array>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "system/unicode.hpp"

namespace parlour::formats {
namespace {

constexpr std::size_t kLongestRun = 1U << 16U;  ///< Of text with no comment in it. No game takes as much.

/// Words that stand among moves without being any.
bool is_remark(std::string_view word) {
  constexpr std::array<std::string_view, 25> kRemarks{
      "black",   "white", "b",     "w",      "x",   "o",  "wins", "win",  "won",   "draw", "tie", "resign", "resigned",
      "resigns", "move",  "moves", "result", "end", "by", "and",  "then", "plays", "đen",  "Đen", "trắng"};
  return std::ranges::find(kRemarks, word) != kRemarks.end();
}

bool is_wide(char c) { return static_cast<unsigned char>(c) >= 0x80; }

/// In lower case, with spaces for separators, bar dashes that stand alone. Chinese, Japanese and Korean, which put no
/// space between a word and a move, become the word "…", bar their words for Black, White and move.
std::string bare_words(std::string_view written) {
  std::string text = plain_punctuation(written.substr(0, kLongestRun));
  if (std::ranges::any_of(text, is_wide)) {
    std::u32string letters;
    for (const char32_t code : to_utf32(text)) {
      if (code < U'⺀') {
        letters += code;
      } else if (!letters.ends_with(U" … ")) {
        letters += std::u32string_view(U"黒黑白手目").find(code) == std::u32string_view::npos ? U" … " : U" ";
      }
    }
    text = to_utf8(letters);
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t dashes = text.compare(at, 2, "--") == 0 ? 2 : text[at] == '-' ? 1 : 0;
    if (dashes > 0 && (at == 0 || text[at - 1] == ' ') && (at + dashes == text.size() || is_space(text[at + dashes]))) {
      at += dashes - 1;
    } else {
      text[at] = is_letter(text[at]) || is_digit(text[at]) || is_wide(text[at]) ? lower(text[at]) : ' ';
    }
  }
  return text;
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
    const std::size_t pass = std::max({pass_of("pass"), pass_of("pa"), pass_of("ps"), pass_of("pp")});
    if (pass == 0) break;
    line.moves.emplace_back("pass");
    ++line.passes;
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

struct LineReader {
  MoveLine line;
  bool lone_letters = false;
  std::size_t eastern_words = 0;

  /// Text between asides.
  void read_run(std::string_view run) {
    const std::string_view last = trimmed(run).substr(trimmed(run).find_last_of(" \t\n") + 1);
    if (last == "1-0" || last == "0-1" || last == "1/2-1/2") line.result = last;
    // A label, such as "Moves:", says nothing.
    const std::size_t colon = line.cells == 0 ? run.find(':') : std::string_view::npos;
    if (colon != std::string_view::npos) read_words(bare_words(run.substr(0, colon)), true);
    read_words(bare_words(run.substr(colon + 1)), false);
  }

  void read_words(std::string_view words, bool label) {
    for (std::size_t at = words.find_first_not_of(' '); at != std::string::npos && line.moves.size() < kMostMoves;) {
      const std::string_view word = words.substr(at, words.find(' ', at) - at);
      at = words.find_first_not_of(' ', at + word.size());
      read_word(word, label && line.cells == 0);
    }
  }

  void read_word(std::string_view word, bool in_label) {
    const bool first = line.moves.empty() && line.words == 0;
    const std::size_t digits = digits_at(word, 0);
    if (digits > 0 && first && !line.number) line.number = parse_number<int>(word.substr(0, digits));
    lone_letters = lone_letters || (word.size() == digits + 1 && is_letter(word.back()));
    if (line.dialect.choices && (word == "black" || word == "white" || word == "add") && !in_label) {
      line.moves.emplace_back(word);
      line.opens_with_move = line.opens_with_move || first;
      return;
    }
    for (const std::string_view slot : {"--", "-", "black", "white"}) {
      if (word != slot || in_label) continue;
      line.asides.push_back({Aside::Slot, line.moves.size(), slot});
      return;
    }
    if (word == "…" && !in_label) ++eastern_words;
    if (digits == word.size() || word == "…") return;
    const std::string_view rest = take_moves(word.substr(digits), line);
    const bool took_some = rest.size() < word.size() - digits;
    line.opens_with_move = line.opens_with_move || (first && took_some);
    if (rest.empty() || (!took_some && (in_label || is_remark(word)))) return;
    line.moves.emplace_back(took_some ? rest : word);
    ++line.strays;
  }

  /// Words before or after the moves are prose if one of them is too long for a mistyped move.
  void drop_outer_words() {
    if (line.cells < 2) line.words += eastern_words;
    if (line.cells == 0 || line.dialect.choices) return;
    const auto is_word = [](const std::string& word) { return word != "pass" && std::ranges::none_of(word, is_digit); };
    const auto prose = [&](auto first, auto last) {
      last = std::find_if_not(first, last, is_word);
      const std::size_t slip = last - first > 1 ? 2 : 3;
      const bool long_word = std::any_of(first, last, [&](const std::string& word) { return word.size() > slip; });
      return static_cast<std::size_t>(long_word ? last - first : 0);
    };
    const std::size_t before = prose(line.moves.begin(), line.moves.end());
    const std::size_t after = prose(line.moves.rbegin(), line.moves.rend());
    line.moves.resize(line.moves.size() - after);
    line.moves.erase(line.moves.begin(), line.moves.begin() + static_cast<std::ptrdiff_t>(before));
    for (Aside& aside : line.asides)
      aside.after = std::min(aside.after - std::min(aside.after, before), line.moves.size());
    line.strays -= before + after;
    line.words += before + after;
  }
};

}  // namespace

bool MoveLine::holds_moves(bool game_has_begun) const {
  if (moves.empty()) return false;
  const std::size_t others = strays + words;
  // Prose may lead up to a game. Once one has begun, it is a remark about it.
  if (!opens_with_move && words > 0 && !number)
    return game_has_begun ? false : strays == 0 ? cells > std::min<std::size_t>(words, 2) : cells > others;
  return cells > others || (opens_with_move && (game_has_begun || others == 0 || cells > 1)) ||
         (game_has_begun && number && may_be_slip());
}

bool MoveLine::may_be_slip() const {
  return !moves.empty() && moves.size() <= (number ? 2 : 1) &&
         std::ranges::all_of(moves, [](const std::string& word) { return word.size() <= 3; });
}

void MoveLine::append(MoveLine more) {
  for (Aside aside : more.asides) {
    aside.after += moves.size();
    if (asides.size() <= kMostItems) asides.push_back(aside);
  }
  std::ranges::move(more.moves, std::back_inserter(moves));
  if (!more.result.empty()) result = more.result;
  if (!number) number = more.number;
  unclosed = unclosed || more.unclosed;
}

bool begins_with_tag(std::string_view line) {
  if (line.size() < 2 || line[0] != '[' || !is_letter(line[1])) return false;
  const auto is_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == ' '; };
  const auto* const after = std::find_if_not(line.begin() + 1, line.end(), is_name);
  return after != line.end() && *after == '"';
}

std::size_t end_of_aside(std::string_view text, std::size_t open) {
  int depth = 0;
  bool in_comment = false;
  for (std::size_t at = open; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\n' && text.substr(at + 1, 1) == "[" && begins_with_tag(text.substr(at + 1, 100)))
      break;  // The next game.
    in_comment = in_comment ? c != '}' : c == '{';
    if (!in_comment) depth += c == '(' ? 1 : c == ')' ? -1 : 0;
    if (!in_comment && depth == 0) return at;
  }
  return std::string_view::npos;
}

MoveLine read_move_line(std::string_view line, Dialect dialect) {
  LineReader reader{{dialect}};
  MoveLine& result = reader.line;
  if (line.starts_with('#') || line.starts_with('%') || line.starts_with("//")) return result;
  std::size_t run = 0;  // Where the text that is not yet read begins.
  for (std::size_t at = 0; at < line.size() && result.asides.size() <= kMostItems; ++at) {
    const char c = line[at];
    const auto set_aside = [&](Aside::Kind kind, std::size_t first, std::size_t end, std::size_t next) {
      reader.read_run(line.substr(run, at - run));
      result.asides.push_back({kind, result.moves.size(), line.substr(first, end - first)});
      run = std::min(next, line.size());
      at = run - 1;
    };
    const bool apart = at == 0 || is_space(line[at - 1]);
    const bool remark =
        apart && (c == '#' || line.substr(at, 2) == "//") && !(at + 1 < line.size() && is_digit(line[at + 1]));
    if (c == '{' || (c == '(' && (at > 0 || dialect.tagged))) {
      const std::size_t end = std::min(end_of_aside(line, at), line.size());
      result.unclosed = end == line.size() && (c == '{' || dialect.tagged);
      set_aside(c == '{' ? Aside::Comment : Aside::Bracketed, at + 1, end, end + 1);
    } else if (remark || (c == ';' && apart && dialect.tagged)) {
      const std::size_t end = std::min(line.find('\n', at), line.size());
      set_aside(Aside::Comment, at + (c == '/' ? 2 : 1), end, end);
    } else if (dialect.tagged && (c == '!' || c == '?' || c == '$')) {
      const std::size_t end = std::min(line.find_first_not_of(c == '$' ? "0123456789" : "!?", at + 1), line.size());
      set_aside(Aside::Glyph, at, end, end);
    }
  }
  reader.read_run(line.substr(run));
  reader.drop_outer_words();
  if (reader.lone_letters && result.asides.empty()) {
    if (auto apart = spelled_apart(plain_punctuation(line.substr(line.find(':') + 1)));
        apart && apart->cells > result.cells) {
      if (line.find('.') != std::string_view::npos) apart->number = result.number;
      return *apart;
    }
  }
  return std::move(result);
}

MoveLine read_link(std::string_view link) {
  std::string text(link.substr(link.find("://") + 3, 8 * kMostMoves));
  for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at)) text.replace(at, 3, ",");
  MoveLine longest;
  for (const std::string& part : split(text.substr(std::min(text.find_first_of("/?#"), text.size())), "/?&=#")) {
    MoveLine line = read_move_line(part, {});
    line.asides.clear();
    // PlayOK puts the game's code first, as in "gm+h8h9".
    if (line.strays == 1 && line.moves[0].size() == 2 && !line.opens_with_move) {
      line.moves.erase(line.moves.begin());
      line.strays = 0;
    }
    if (line.strays == 0 && line.cells > std::max<std::size_t>(longest.cells, 1)) longest = std::move(line);
  }
  return longest;
}

}  // namespace parlour::formats
