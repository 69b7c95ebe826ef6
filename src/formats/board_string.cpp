#include "formats/board_string.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

bool is_mark(char c) { return std::string_view("xXoO*bBwW-._").find(c) != std::string_view::npos; }
char mark_of(char c) { return c == 'o' || c == 'w' ? 'O' : c == 'x' || c == '*' || c == 'b' ? 'X' : '-'; }

}  // namespace

BoardString read_board_string(std::string_view line) {
  BoardString board;
  line = line.substr(0, 4 * kMostMoves);
  const std::size_t number = std::min(line.find_first_not_of("0123456789"), line.size());
  if (number > 0 && number < line.size() && (line[number] == ' ' || line[number] == '|')) line.remove_prefix(number);
  std::size_t words = 0;
  while (!line.empty() && line.front() != ';') {
    const std::string_view word = line.substr(0, line.find_first_of(" \t|/,\";"));
    const auto is = [&](std::string_view side) { return lower(word) == side || lower(word) == side.substr(0, 1); };
    const bool names_side = is("x") || is("o") || is("*") || is("black") || is("white");
    if (names_side && board.marks.size() > words) board.ends_with_side = true;
    if (std::ranges::all_of(word, is_mark)) {
      words += word.empty() ? 0 : 1;
      for (const char c : word) board.marks += mark_of(lower(c));
    } else if (is("black") || is("white")) {
      board.to_move = is("black") ? Side::First : Side::Second;
    } else if (const std::string other = lower(word); other != "to" && other != "move" && other != "play") {
      board.rest = line;
      break;
    }
    line.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
  return board;
}

Diagram diagram_of_marks(const BoardString& board) {
  std::size_t size = 2;
  while ((size + 1) * (size + 1) <= board.marks.size()) ++size;
  const bool names_side = board.marks.size() == size * size + 1 && board.marks.back() != '-';
  if (size > kLargestBoard || (!names_side && board.marks.size() != size * size)) {
    throw InputError(trn("its board has {1} mark: give the cells of a square board, then a space and X or O to move",
                         "its board has {1} marks: give the cells of a square board, then a space and X or O to move",
                         board.marks.size()));
  }
  if (names_side) return parse_diagram(board.marks);
  Diagram diagram = parse_diagram(board.marks + " X");
  const int pieces = diagram.count(Side::First) + diagram.count(Side::Second);
  diagram.to_move = board.to_move.value_or(pieces % 2 == 0 ? Side::First : Side::Second);
  return diagram;
}

GameId game_of(const Diagram& diagram) {
  if (diagram.size == 3) return {std::string(kTicTacToe)};
  const int half = diagram.size / 2;
  const bool centre_filled = diagram.at({half, half}) && diagram.at({half - 1, half}) && diagram.at({half, half - 1}) &&
                             diagram.at({half - 1, half - 1});
  const bool othello = diagram.size == 4 || diagram.size == 8 || (diagram.size % 2 == 0 && half <= 5 && centre_filled);
  return {std::string(othello ? kOthello : kGomoku)};
}

}  // namespace parlour::formats
