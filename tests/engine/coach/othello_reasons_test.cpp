// Each of Othello's reasons against a plain twin, which reads the board cell by cell.
#include <map>

#include "engine/coach/pairs.hpp"
#include "engine/othello/engine.hpp"
#include "engine/othello/tutor.hpp"
#include "support/catch.hpp"

namespace parlour::test::discs {
namespace {

using othello::Position;
using Cells = std::vector<Cell>;

Cells where(const std::function<bool(Cell)>& holds) {
  Cells cells;
  for (int i = 0; i < 64; ++i) {
    if (holds({i % 8, i / 8})) cells.push_back({i % 8, i / 8});
  }
  return cells;
}

bool touch(Cell a, Cell b) { return a != b && std::abs(a.column - b.column) <= 1 && std::abs(a.row - b.row) <= 1; }
int rims(Cell cell) { return (cell.column % 7 == 0 ? 1 : 0) + (cell.row % 7 == 0 ? 1 : 0); }

bool is_outside(const Position& position, Cell cell) {
  return !where([&](Cell next) { return touch(cell, next) && !position.at(next); }).empty();
}
Cells outside(const Position& position, Side side) {
  return where([&](Cell cell) { return position.at(cell) == side && is_outside(position, cell); });
}
Cells turned(const Position& before, const Position& after) {
  return where([&](Cell cell) { return before.at(cell) && before.at(cell) != after.at(cell); });
}
Cells replies(const Position& position) {
  return where([&](Cell cell) { return !position.refusal(Move::at(cell)); });
}
Cells safe_replies(const Position& position) {
  return where([&](Cell cell) {
    return has(replies(position), cell) &&
           where([&](Cell corner) { return rims(corner) == 2 && touch(cell, corner) && !position.at(corner); }).empty();
  });
}

/// Random games from here turn none of them.
bool stay(const Position& position, const Cells& cells) {
  Random random(Seed{1});
  for (int game = 0; game < 10; ++game) {
    for (Position now = position; !now.outcome();) {
      now.play(random.pick(now.legal_moves()));
      if (std::ranges::any_of(cells, [&](Cell cell) { return !now.at(cell) || now.at(cell) != position.at(cell); }))
        return false;
    }
  }
  return true;
}

bool is_true(const Reason& reason, const Pair<Position>& pair) {
  using enum ReasonKind;
  const Position played = pair.after(pair.played, reason.played.moves);
  const Position better = pair.after(pair.better, reason.better.moves);
  const Cell move = pair.played[0].cell;
  const Cell mark = reason.cells().at(0);
  const Cell last = pair.played[reason.played.moves - 1].cell;
  const auto falls = [&](Cell corner) {
    return rims(corner) == 2 && !pair.start.at(corner) && pair.after(pair.played).at(corner) == pair.them() &&
           pair.after(pair.better).at(corner) != pair.them();
  };
  const auto fills_last = [&](const std::vector<Move>& line, std::size_t count, Side side) {
    const auto full = [&](std::size_t plies) {
      return std::ranges::all_of(reason.cells(),
                                 [&](Cell cell) { return pair.after(line, plies).at(cell).has_value(); });
    };
    return full(count) && !full(count - 1) && pair.after(line, count - 1).to_move() == side;
  };
  const auto more = [&](const Cells& many, const Cells& few) {
    return many.size() >= few.size() + 2 && quotes(reason, many.size(), few.size());
  };
  switch (reason.kind) {
    case CornerMissed: return rims(mark) == 2 && pair.better[0].cell == mark && rims(move) < 2;
    case CornerEarly: return rims(move) == 2 && pair.better[0].cell != move && better.at(move) == pair.me();
    case CornerChance:
      return rims(mark) == 2 && better.at(mark) == pair.me() && pair.after(pair.played).at(mark) != pair.me();
    case CornerGiven: return falls(mark) && last == mark;
    case XSquare: return falls(mark) && last == mark && touch(move, mark) && rims(move) == 0;
    case CSquare: return falls(mark) && last == mark && touch(move, mark) && rims(move) == 1;
    case Diagonal:
      return falls(last) && std::ranges::any_of(turned(pair.after(pair.played, reason.played.moves - 1), played),
                                                [&](Cell cell) { return touch(cell, last) && rims(cell) == 0; });
    case Wedge: {
      const Position before = pair.after(pair.played, reason.played.moves - 1);
      const auto flanks = [&](Cell cell) {
        return touch(cell, mark) && rims(cell) > 0 && (cell.row == mark.row || cell.column == mark.column) &&
               before.at(cell) == pair.me();
      };
      return rims(mark) == 1 && last == mark && before.to_move() == pair.them() && where(flanks).size() == 2;
    }
    case UnbalancedEdge:
      return reason.cells().size() == 5 && !where(falls).empty() && std::ranges::all_of(reason.cells(), [&](Cell cell) {
               return rims(cell) == 1 && played.at(cell) == pair.me();
             });
    case EdgeLost:
      return stay(played, reason.cells()) && played.at(mark) == pair.them() &&
             std::ranges::all_of(reason.cells(), [](Cell cell) { return rims(cell) > 0; }) &&
             reason.cells().size() >= 4;
    case StableDiscs:
      return stay(played, reason.played.cells) && stay(better, reason.better.cells) &&
             quotes(reason, reason.played.cells.size(), reason.better.cells.size());
    case Parity: {
      const auto leaks = [&](Cell cell) {
        return !pair.start.at(cell) && !has(reason.cells(), cell) &&
               std::ranges::any_of(reason.cells(), [&](Cell inside) { return touch(cell, inside); });
      };
      return where(leaks).empty() && fills_last(pair.played, reason.played.moves, pair.them()) &&
             fills_last(pair.better, reason.better.moves, pair.me());
    }
    case Access: return pair.played[1].cell == mark && !better.at(mark) && !has(replies(better), mark);
    case Tempo: return pair.played[1].cell == mark && pair.better[0].cell == mark;
    case Mobility:
      return reason.played.moves == 1 && more(replies(played), replies(better)) &&
             reason.cells() ==
                 where([&](Cell cell) { return has(replies(played), cell) && !has(replies(better), cell); });
    case Frontier: return more(outside(played, pair.me()), outside(better, pair.me()));
    case QuietMove:
      return std::ranges::none_of(turned(pair.start, better), [&](Cell cell) { return is_outside(better, cell); }) &&
             has(turned(pair.start, played), mark) && is_outside(played, mark);
    case FewMoves: return played.to_move() == pair.me() && more(safe_replies(better), safe_replies(played));
    case Pressure:
      return played.to_move() == pair.them() ? more(safe_replies(played), safe_replies(better))
                                             : more(outside(better, pair.them()), outside(played, pair.them()));
    case Miscount: {
      const auto discs = [&](const Position& end) {
        return static_cast<std::size_t>(64 + end.final_score(pair.me())) / 2;
      };
      return played.outcome() && better.outcome() && discs(played) < discs(better) &&
             quotes(reason, discs(played), discs(better));
    }
    default: return false;
  }
}

}  // namespace

TEST_CASE("every reason in Othello is true of the board, and each kind is met with", "[coach]") {
  othello::Engine engine;
  Random random(Seed{5});
  std::map<ReasonKind, int> seen;
  const auto glance = [&](const Position& position) {
    return engine.rank_moves(position, {.depth = 1}, 1).front().move;
  };
  for (int game = 0; game < 12; ++game) {
    for (Position now({}); !now.outcome();
         now.play(random.below(3) == 0 ? random.pick(now.legal_moves()) : glance(now))) {
      const bool ending = othello::count(now.empties()) <= 10;
      std::vector<std::vector<Move>> lines;
      for (const Move move : now.legal_moves()) {
        lines.push_back(ending ? engine.solve(with_move(now, move), {}).line : line_after(now, move, 14, glance));
        if (ending) lines.back().insert(lines.back().begin(), move);
      }
      for (std::size_t i = 0; lines.size() > 1 && i < lines.size(); ++i) {
        const Pair<Position> pair{now, lines[i], lines[(i + 1) % lines.size()], ending};
        const auto reason = othello::DiscTutor::blame(pair.compared());
        if (!reason) continue;
        ++seen[reason->kind];
        if (!is_true(*reason, pair))
          FAIL_CHECK(code_of(reason->kind) << ": " << reason->sentence.english() << "\n" << pair.text());
      }
    }
  }
  for (auto kind = ReasonKind::CornerMissed; kind <= ReasonKind::Miscount;
       kind = ReasonKind(static_cast<int>(kind) + 1)) {
    CAPTURE(code_of(kind));
    CHECK(seen[kind] > 0);
  }
}

TEST_CASE("a corner is given up only if the better move would have kept it", "[coach]") {
  const auto start = position_after<Position>("", {{"position", "------ ------ --OX-- --OO-- ----X- ------ X"}});
  const auto kind = [&](std::string_view better) {
    const auto reason = othello::DiscTutor::blame(pair_of(start, "b2 e3 e4 a1", better).compared());
    return reason ? code_of(reason->kind) : "";
  };
  CHECK(kind("b3 c2") == "x-square");
  CHECK(kind("b3 c2 b1 a1") != "x-square");
}

}  // namespace parlour::test::discs
