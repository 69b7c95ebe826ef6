// Pairs of moves with their lines, for the reasons to compare: written out, or drawn from games of weak players.
#pragma once

#include <functional>

#include "engine/coach/tutor.hpp"
#include "support/positions.hpp"

namespace parlour::test {

template <class P>
struct Pair {
  P start;
  std::vector<Move> played;
  std::vector<Move> better;
  bool proved = false;  ///< Where a line ends the game, it is best play.

  [[nodiscard]] Comparison<P> compared() const { return {{start, played, proved}, {start, better, proved}}; }
  [[nodiscard]] Side me() const { return start.to_move(); }
  [[nodiscard]] Side them() const { return other(me()); }
  [[nodiscard]] P after(const std::vector<Move>& line, std::size_t count = 1000) const {
    P then = start;
    for (std::size_t ply = 0; ply < std::min(count, line.size()); ++ply) then.play(line[ply]);
    return then;
  }
  [[nodiscard]] std::string text() const {
    std::string all = to_text(diagram_of(start));
    for (const auto& line : {played, better}) {
      all += " |";
      for (const Move move : line) all += " " + start.notation().text(move);
    }
    return all;
  }
};

template <class P>
[[nodiscard]] Pair<P> pair_of(const P& start, std::string_view played, std::string_view better) {
  Pair<P> pair{start, {}, {}, true};
  for (const std::string& move : split_moves(played)) pair.played.push_back(move_named(start, move));
  for (const std::string& move : split_moves(better)) pair.better.push_back(move_named(start, move));
  return pair;
}

/// `move`, and then what `choose` plays for both sides.
template <class P, class Choose>
[[nodiscard]] std::vector<Move> line_after(P position, Move move, std::size_t length, const Choose& choose) {
  std::vector<Move> line{move};
  for (position.play(move); !position.outcome() && line.size() < length; position.play(line.back()))
    line.push_back(choose(position));
  return line;
}

[[nodiscard]] inline bool has(const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

/// Whether the sentence gives the two numbers as "… one …, instead of another", or the other way about.
[[nodiscard]] inline bool quotes(const Reason& reason, std::size_t one, std::size_t another) {
  const std::vector<std::string> words = split(reason.sentence.english(), " ,.");
  return std::ranges::count(words, std::to_string(one)) > 0 && std::ranges::count(words, std::to_string(another)) > 0;
}

}  // namespace parlour::test
