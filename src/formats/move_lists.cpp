#include "formats/move_lists.hpp"

#include <algorithm>
#include <set>

#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

/// The smallest board that holds the cell; zero for anything else.
int reach(const std::string& move) {
  if (move.size() < 2 || !is_letter(move[0])) return 0;
  const auto row = parse_number<std::uint8_t>(std::string_view(move).substr(1));
  return row ? std::max<int>(move[0] - 'a' + 1, *row) : 0;
}

std::size_t beyond(const MoveList& moves, int size) {
  return std::ranges::count_if(moves, [&](const std::string& move) { return reach(move) > size; });
}

Replayed replayed_plain(std::string_view game, const MoveList& moves) {
  Record record{{std::string(game)}};
  if (game == kGomoku) record.options.set("size", std::to_string(gomoku_size_for(moves)));
  record.moves = moves;
  return replayed(record);
}

bool opens_as_othello(const MoveList& moves, std::size_t count) {
  return moves.size() >= count &&
         replayed_plain(kOthello, {moves.begin(), moves.begin() + static_cast<long>(count)}).legal_moves == count;
}

/// For a list that keeps within 8 x 8, which no long game of Gomoku does.
bool is_othello_but_for_first_move(MoveList moves) {
  constexpr std::size_t kLong = 20;
  if (moves.empty() || moves.size() >= kLong) return true;
  return std::ranges::any_of(std::array{"d3", "c4", "f5", "e6"}, [&](const char* first) {
    moves.front() = first;
    return opens_as_othello(moves, std::min<std::size_t>(moves.size(), 4));
  });
}

}  // namespace

GameId guess_game(const MoveList& moves) {
  const std::size_t outside = beyond(moves, 8);
  // One wrong move must not turn an Othello game into a legal game of Gomoku.
  if (opens_as_othello(moves, 1) && (outside * 4 < moves.size() + 3 || opens_as_othello(moves, 4))) {
    return {std::string(kOthello)};
  }
  if (outside > 0 || (!moves.empty() && moves.front() == "h8")) return {std::string(kGomoku)};
  if (!moves.empty() && beyond(moves, 3) == 0) return {std::string(kTicTacToe)};
  return {std::string(is_othello_but_for_first_move(moves) ? kOthello : kGomoku)};
}

int gomoku_size_for(const MoveList& moves) {
  const std::size_t wild = beyond(moves, kLargestBoard);
  for (const int size : {15, 19}) {
    if (beyond(moves, size) == wild) return size;
  }
  return kLargestBoard;
}

bool one_game_a_line(std::span<const MoveList> lines) {
  if (lines.size() < 2) return false;
  const auto most = [&](const auto& holds) {
    return static_cast<std::size_t>(std::count_if(lines.begin() + 1, lines.end(), holds)) * 2 >= lines.size();
  };
  if (most([&](const MoveList& line) { return line.size() >= 2 && line.front() == lines[0].front(); })) return true;
  if (!most([](const MoveList& line) { return line.size() >= 3; })) return false;

  MoveList whole;
  for (const MoveList& line : lines) whole.insert(whole.end(), line.begin(), line.end());
  std::erase(whole, "pass");
  const std::size_t repeats = whole.size() - std::set(whole.begin(), whole.end()).size();
  if (repeats * 4 > whole.size()) return true;
  if (opens_as_othello(lines[0], 3)) {
    return most([](const MoveList& line) { return opens_as_othello(line, 3); }) &&
           replayed_plain(kOthello, whole).legal_moves < whole.size();
  }
  return repeats >= 2 || replayed_plain(kGomoku, lines[0]).outcome.has_value();
}

}  // namespace parlour::formats
