// Each of Gomoku's reasons against a plain twin, which knows only that five in a row win.
#include <map>
#include <set>

#include "engine/coach/pairs.hpp"
#include "engine/gomoku/engine.hpp"
#include "engine/gomoku/tutor.hpp"
#include "support/catch.hpp"

namespace parlour::test::stones {
namespace {

using gomoku::Position;
using Cells = std::vector<Cell>;
using Line = std::vector<Move>;

/// The side's stones in every five cells in a row that hold none of the other's, with the cells themselves.
std::vector<std::pair<Cells, Cells>> windows(const StoneGrid& grid, Side side) {
  std::vector<std::pair<Cells, Cells>> all;
  for (int i = 0; i < grid.size() * grid.size(); ++i) {
    for (const Direction way : kLineDirections) {
      const Cells cells = Run{{i % grid.size(), i / grid.size()}, way, 5}.cells();
      Cells own;
      std::ranges::copy_if(cells, std::back_inserter(own), [&](Cell cell) { return !grid.is_empty(cell); });
      if (!own.empty() && std::ranges::all_of(own, [&](Cell cell) { return grid.at(cell) == side; }))
        all.emplace_back(own, cells);
    }
  }
  return all;
}

std::set<Cell> fives(const StoneGrid& grid, Side side) {
  std::set<Cell> gaps;
  for (const auto& [own, cells] : windows(grid, side)) {
    if (own.size() == 4) gaps.insert(*std::ranges::find_if(cells, [&](Cell cell) { return grid.is_empty(cell); }));
  }
  return gaps;
}

/// Open threes: three stones in the middle four of six free cells.
std::set<Cells> threes(const StoneGrid& grid, Side side) {
  std::set<Cells> found;
  for (const auto& [own, cells] : windows(grid, side)) {
    const Cell beyond{2 * cells[4].column - cells[3].column, 2 * cells[4].row - cells[3].row};
    if (own.size() == 3 && grid.is_empty(cells[0]) && grid.is_empty(beyond)) found.insert(own);
  }
  return found;
}

struct Made {
  std::size_t fours = 0;
  std::size_t threes = 0;
  [[nodiscard]] std::size_t threats() const { return fours + threes; }
};

Made made_by(const Pair<Position>& pair, const Line& line, std::size_t ply) {
  if (ply >= line.size()) return {};
  const Position before = pair.after(line, ply);
  const StoneGrid grid = pair.after(line, ply + 1).grid();
  Made made;
  for (const Cell cell : fives(grid, before.to_move()))
    made.fours += fives(before.grid(), before.to_move()).contains(cell) ? 0 : 1;
  for (const Cells& three : threes(grid, before.to_move())) made.threes += has(three, line[ply].cell) ? 1 : 0;
  return made;
}

std::size_t threats_from(const Pair<Position>& pair, const Line& line, std::size_t first) {
  std::size_t threats = 0;
  for (std::size_t ply = first; ply < 8; ply += 2) threats += made_by(pair, line, ply).threats() > 0 ? 1 : 0;
  return threats;
}

std::size_t lines_of(const Position& position, Side side) {
  std::set<Cells> groups;
  const auto all = windows(position.grid(), side);
  for (const auto& window : all) {
    const Cells& own = window.first;
    const auto holds_it = [&](const auto& other) {
      return other.first.size() > own.size() &&
             std::ranges::all_of(own, [&](Cell cell) { return has(other.first, cell); });
    };
    if (own.size() > 1 && std::ranges::none_of(all, holds_it)) groups.insert(own);
  }
  return groups.size();
}

bool is_crossing(const Position& position, Side side, Cell cell) {
  std::set<std::pair<int, int>> ways;
  for (const auto& [own, cells] : windows(position.grid(), side)) {
    if (own.size() > 1 && has(cells, cell))
      ways.emplace(cells[1].column - cells[0].column, cells[1].row - cells[0].row);
  }
  return ways.size() > 1;
}

bool is_true(const Reason& reason, const Pair<Position>& pair) {
  using enum ReasonKind;
  const StoneGrid next = pair.after(pair.played, 1).grid();
  const StoneGrid instead = pair.after(pair.better, 1).grid();
  const auto wins = [&](const Line& line, Side side) { return pair.after(line).outcome() == Outcome{side}; };
  const bool lost = wins(pair.played, pair.them()) && !wins(pair.better, pair.them());
  const bool missed =
      wins(pair.better, pair.me()) && !wins(pair.played, pair.me()) && reason.better.moves == pair.better.size();
  const auto gap = [&](std::size_t more, std::size_t fewer) { return more > fewer && quotes(reason, more, fewer); };
  const auto lines = [&](const Line& line, Side side) { return lines_of(pair.after(line, reason.played.moves), side); };
  switch (reason.kind) {
    case FiveMissed:
      return fives(pair.start.grid(), pair.me()).contains(reason.cells().at(0)) && pair.played.size() > 1;
    case FourLeft: return !fives(next, pair.them()).empty();
    case ThreeLeft: return !threes(next, pair.them()).empty() && fives(next, pair.me()).empty();
    case WinByFours:
      for (std::size_t ply = 0; ply + 1 < pair.better.size(); ply += 2) {
        if (made_by(pair, pair.better, ply).fours == 0) return false;
      }
      return missed;
    case WinByThreats: return missed;
    case WrongSide:
      return !threes(pair.start.grid(), pair.them()).empty() && threes(next, pair.them()).empty() &&
             threes(instead, pair.them()).empty() &&
             (lost || threats_from(pair, pair.played, 1) > threats_from(pair, pair.better, 1) ||
              threats_from(pair, pair.played, 0) < threats_from(pair, pair.better, 0));
    case WastedFour:
      return fives(next, pair.me()) == std::set{pair.played[1].cell} && made_by(pair, pair.better, 0).fours == 0;
    case WastedThree: return made_by(pair, pair.played, 0).threes > 0 && made_by(pair, pair.better, 0).threats() == 0;
    case ForkAllowed:
      return lost && made_by(pair, pair.played, 1).threats() > 1 && reason.cells().at(0) == pair.played[1].cell;
    case AttackAllowed: return lost && reason.played.moves == pair.played.size();
    case KeyPoint:
      if (reason.played.moves == 2) return pair.played[1] == pair.better[0];
      return std::ranges::any_of(std::array{pair.me(), pair.them()}, [&](Side side) {
        return is_crossing(pair.start, side, pair.better[0].cell) &&
               !is_crossing(pair.start, side, pair.played[0].cell);
      });
    case Initiative:
      return gap(threats_from(pair, pair.played, 1), threats_from(pair, pair.better, 1)) ||
             gap(threats_from(pair, pair.better, 0), threats_from(pair, pair.played, 0));
    case FarAway:
      for (int i = 0; i < 25; ++i) {
        if (pair.start.at({pair.played[0].cell.column + i % 5 - 2, pair.played[0].cell.row + i / 5 - 2})) return false;
      }
      return true;
    case FewLines:
      return gap(lines(pair.better, pair.me()), lines(pair.played, pair.me())) ||
             gap(lines(pair.played, pair.them()), lines(pair.better, pair.them()));
    default: return false;
  }
}

std::optional<Reason> reason_for(std::string_view moves, std::string_view played, std::string_view better,
                                 const std::string& rules) {
  return gomoku::StoneTutor::blame(
      pair_of(position_after<Position>(moves, {{"rules", rules}}), played, better).compared());
}

std::string sentence_for(std::string_view moves, std::string_view played, std::string_view better = "h8",
                         const std::string& rules = "freestyle") {
  const auto reason = reason_for(moves, played, better, rules);
  return reason ? reason->sentence.english() : "";
}

}  // namespace

TEST_CASE("every reason in Gomoku is true of the board, and each kind is met with", "[coach]") {
  gomoku::Engine engine;
  Random random(Seed{5});
  std::map<ReasonKind, int> seen;
  const auto play_at = [&](int level) {
    return [&, level](const Position& position) {
      return engine.search(position, {.level = Level{level}, .seed = Seed{random.next()}}).move;
    };
  };
  for (int game = 0; game < 10; ++game) {
    for (auto now = position_after<Position>("h8"); !now.outcome(); now.play(play_at(3)(now))) {
      const Line better = line_after(now, play_at(5)(now), 12, play_at(5));
      for (const Move move : {play_at(2)(now), play_at(4)(now), random.pick(now.legal_moves())}) {
        const Pair<Position> pair{now, line_after(now, move, 12, play_at(5)), better, true};
        const auto reason = move == better[0] ? std::nullopt : gomoku::StoneTutor::blame(pair.compared());
        if (!reason) continue;
        ++seen[reason->kind];
        if (!is_true(*reason, pair))
          FAIL_CHECK(code_of(reason->kind) << ": " << reason->sentence.english() << "\n" << pair.text());
      }
    }
  }
  for (auto kind = ReasonKind::FiveMissed; kind <= ReasonKind::ForkAllowed;
       kind = ReasonKind(static_cast<int>(kind) + 1)) {
    CAPTURE(code_of(kind));
    CHECK(seen[kind] > 0);
  }
}

TEST_CASE("Gomoku's threats are named from the stones", "[coach]") {
  CHECK(sentence_for("g8 g9 i8 i9 j8", "a1 h8") == "It left an open three unanswered.");
  CHECK(sentence_for("e8 d8 f8 a1 g8 a15 h9 o1 h10", "o15 h8 i8 h7 h6 h11") == "It allowed a four-three, at h8.");
  CHECK(sentence_for("f8 a1 g8 a15 h9 o1 h10", "o15 h8 i8 h7 h6 h11") == "It allowed two open threes at once, at h8.");
  CHECK(sentence_for("h8 a1 i8 a15 j8 o1", "o15", "g8 f8 k8") == "There was a forced win, by one four after another.");
  // A three that could only become six is none.
  CHECK(sentence_for("g8 g9 i8 i9 j8 a15 e8", "k10 b2", "h8", "standard").find("three") == std::string::npos);
}

TEST_CASE("in Renju a four that may not be blocked is a trap, and elsewhere it is only a four", "[coach]") {
  // h8 would give Black two open threes, and White's diagonal d4, e5, f6, g7 ends on it.
  constexpr std::string_view kMoves = "f8 d4 g8 e5 h9 f6 h10 o1 c3 o3";
  const auto trap = reason_for(kMoves, "a15 g7 a13 h8", "g7", "renju").value();
  CHECK(trap.kind == ReasonKind::FoulTrap);
  CHECK(trap.cells() == Cells{{7, 7}});
  CHECK(reason_for(kMoves, "h8", "g7", "renju").value().kind == ReasonKind::Foul);
  CHECK(reason_for(kMoves, "a15 g7 a13 h8", "g7", "freestyle").value().kind != ReasonKind::FoulTrap);
}

}  // namespace parlour::test::stones
