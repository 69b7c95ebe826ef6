// Why one Othello move is worse than another. docs/coach.md says when each reason holds.
#include "engine/othello/reasons/features.hpp"
#include "engine/othello/tutor.hpp"

namespace parlour::othello {
namespace {

using Moves = Comparison<Position>;
using Line = Course<Position>;
using Found = std::optional<Reason>;

/// With so few empty cells the game is counted, and the number of moves or of frontier discs means little.
constexpr int kEnding = 12;
/// How many moves of a line a player can be asked to foresee.
constexpr std::size_t kForeseen = 8;
/// The same for a corner that a move plainly puts at risk.
constexpr std::size_t kLongestWait = 12;

CellSet bit_of(Move move) { return move.places() ? bit(move.cell) : 0; }
int empties_in(const Moves& moves) { return count(moves.start().empties()); }
CellSet corners_in(const Moves& moves) { return corners_of(moves.start().size()); }
std::string name_of(const Moves& moves, Cell cell) { return moves.start().notation().text(cell); }
Phrase later(std::size_t plies) { return trn("{1} move later", "{1} moves later", plies); }

CellSet turned_by(const Line& line, std::size_t ply) {
  const Side loser = other(line.after(ply).to_move());
  return line.after(ply).discs(loser) & ~line.after(ply + 1).discs(loser);
}

/// The move of the line with which `side` plays on one of `cells`.
std::optional<std::size_t> ply_taking(const Line& line, CellSet cells, Side side) {
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    if ((bit_of(line[ply]) & cells) != 0 && line.after(ply).to_move() == side) return ply;
  }
  return std::nullopt;
}

/// The corners that `side` takes in `one` line and not in the other, unless it makes up for them elsewhere.
CellSet extra_corners(const Line& one, const Line& another, Side side) {
  const CellSet corners = corners_of(one.end().size());
  const auto lead = [&](const Line& line) {
    return count(line.end().discs(side) & corners) - count(line.end().discs(other(side)) & corners);
  };
  return lead(one) > lead(another) ? one.end().discs(side) & ~another.end().discs(side) & corners : 0;
}

Found corner_missed(const Moves& moves) {
  const CellSet corner = bit_of(moves.better[0]) & corners_in(moves);
  if (corner == 0 || (bit_of(moves.played[0]) & corners_in(moves)) != 0) return {};
  const bool comes_later = ply_taking(moves.played, corner, moves.mover()).has_value();
  return Reason{ReasonKind::CornerMissed,
                comes_later ? tr("A corner was there to take, and this was the moment for it.")
                            : tr("A corner was there to take, and the chance does not come back."),
                {},
                {1, cells_in(corner)}};
}

Found corner_early(const Moves& moves) {
  const CellSet corner = bit_of(moves.played[0]) & corners_in(moves);
  const auto ply = ply_taking(moves.better, corner, moves.mover());
  if (!ply || (bit_of(moves.better[0]) & corners_in(moves)) != 0) return {};
  return Reason{ReasonKind::CornerEarly,
                tr("The corner could have waited: it would still have been yours {1}.", later(*ply)),
                {1, cells_in(corner)},
                {*ply + 1, cells_in(corner)}};
}

/// The move stands next to a corner, which falls.
Found beside_corner(const Moves& moves) {
  const CellSet lost = extra_corners(moves.played, moves.better, moves.opponent()) & spread(bit_of(moves.played[0]));
  const auto ply = ply_taking(moves.played, lost, moves.opponent());
  if (!ply || *ply > kLongestWait ||
      ply_taking(moves.better, bit_of(moves.played[0]), moves.mover()).value_or(kLongestWait) < *ply)
    return {};
  const Cell corner = moves.played[*ply].cell;
  const std::string name = name_of(moves, corner);
  return Reason{moves.played.cell() == x_square_of(corner) ? ReasonKind::XSquare : ReasonKind::CSquare,
                *ply == 1
                    ? tr("It stands next to the corner {1}, and your opponent takes that at once.", name)
                    : tr("It stands next to the corner {1}, and {2} your opponent takes that.", name, later(*ply)),
                {*ply + 1, {corner}}};
}

Found corner_given(const Moves& moves) {
  const auto ply =
      ply_taking(moves.played, extra_corners(moves.played, moves.better, moves.opponent()), moves.opponent());
  if (!ply || *ply >= kForeseen) return {};
  const Cell corner = moves.played[*ply].cell;
  const std::string name = name_of(moves, corner);
  const CellSet foothold = bit(x_square_of(corner)) & moves.start().discs(moves.mover());
  if ((turned_by(moves.played, *ply) & foothold) != 0 &&
      (moves_of(moves.start(), moves.opponent()) & bit(corner)) == 0) {
    return Reason{ReasonKind::Diagonal,
                  tr("Your opponent gets onto the long diagonal, and takes the corner {1} along it.", name),
                  {*ply + 1, cells_in(bit(corner) | foothold)},
                  {std::min(*ply + 1, moves.better.size())}};
  }
  return Reason{ReasonKind::CornerGiven,
                *ply == 1 ? tr("Your opponent takes the corner {1} at once.", name)
                          : tr("{2} your opponent takes the corner {1}.", name, later(*ply)).capitalised(),
                {*ply + 1, {corner}},
                {std::min(*ply + 1, moves.better.size())}};
}

Found corner_chance(const Moves& moves) {
  const auto ply = ply_taking(moves.better, extra_corners(moves.better, moves.played, moves.mover()), moves.mover());
  if (!ply || *ply == 0 || *ply > kForeseen) return {};
  const Cell corner = moves.better[*ply].cell;
  return Reason{ReasonKind::CornerChance,
                tr("The better move would have won you the corner {1}, {2}.", name_of(moves, corner), later(*ply)),
                {},
                {*ply + 1, {corner}}};
}

/// The opponent's first move between two of the mover's discs on this edge.
std::optional<std::size_t> wedge_in(const Line& line, const std::vector<Cell>& edge) {
  for (std::size_t ply = 1; ply < std::min(line.size(), kForeseen); ply += 2) {
    const auto is_movers = [&](Cell cell) { return line.after(ply).at(cell) == line.after(0).to_move(); };
    for (std::size_t i = 1; i + 1 < edge.size(); ++i) {
      if (line[ply] == Move::at(edge[i]) && is_movers(edge[i - 1]) && is_movers(edge[i + 1])) return ply;
    }
  }
  return std::nullopt;
}

Found wedge(const Moves& moves) {
  for (const std::vector<Cell>& edge : edges_of(moves.start().size())) {
    const auto ply = wedge_in(moves.played, edge);
    if (!ply || std::ranges::count(edge, moves.played.cell()) == 0 || wedge_in(moves.better, edge)) continue;
    const Cell cell = moves.played[*ply].cell;
    return Reason{
        ReasonKind::Wedge,
        tr("Your opponent gets in between your discs at {1}, and cannot be turned out.", name_of(moves, cell)),
        {*ply + 1, {cell}}};
  }
  return {};
}

/// Only where the line goes on to attack it.
Found unbalanced_edge(const Moves& moves) {
  const CellSet wing =
      unbalanced_edges_of(moves.played.after(1), moves.mover()) & ~unbalanced_edges_of(moves.start(), moves.mover());
  const CellSet corner = spread(wing) & extra_corners(moves.played, moves.better, moves.opponent());
  if (ply_taking(moves.played, corner, moves.opponent()).value_or(kLongestWait + 1) > kLongestWait) return {};
  return Reason{ReasonKind::UnbalancedEdge,
                tr("This lopsided edge can be attacked, and in the end it costs you the corner {1}.",
                   name_of(moves, first_cell(corner))),
                {1, cells_in(wing)}};
}

/// Who fills the last cell of `region`, and with which move.
std::optional<std::size_t> ply_filling(const Line& line, CellSet region) {
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    if ((line.after(ply + 1).empties() & region) == 0) return ply;
  }
  return std::nullopt;
}

Found parity(const Moves& moves) {
  constexpr int kLargestRegion = 5;
  const CellSet either = bit_of(moves.played[0]) | bit_of(moves.better[0]);
  Found found;
  for (const CellSet region : regions_of(moves.start())) {
    const auto after_played = ply_filling(moves.played, region);
    const auto after_better = ply_filling(moves.better, region);
    if (count(region) > kLargestRegion || !after_played || !after_better) continue;
    if (*after_played % 2 == 0 && *after_better % 2 == 1) return {};  // It is only an exchange.
    if (*after_played % 2 == 0 || *after_better % 2 == 1 || (region & either) == 0 || count(region) == 1) continue;
    found = {ReasonKind::Parity,
             tr("Your opponent now gets the last move in the marked region. It could have been yours."),
             {*after_played + 1, cells_in(region)},
             {*after_better + 1, cells_in(region)}};
  }
  return found;
}

Found stable_discs(const Moves& moves) {
  constexpr int kClearGap = 5;
  const auto stable = [](const Line& line, std::size_t plies, Side side) {
    return stable_discs_of(line.after(plies), side);
  };
  const auto gain = [&](std::size_t plies, Side side) {
    return count(stable(moves.played, plies, side)) - count(stable(moves.better, plies, side));
  };
  const auto gap = [&](std::size_t plies) { return gain(plies, moves.opponent()) - gain(plies, moves.mover()); };
  const std::size_t shorter = std::min(moves.played.size(), moves.better.size());
  for (std::size_t plies = 2; plies <= kForeseen && plies + 4 <= shorter; plies += 2) {
    // What is gained only a move or two sooner is no gain.
    if (std::min({gap(plies), gap(plies + 2), gap(plies + 4)}) < kClearGap) continue;
    const bool theirs = gain(plies, moves.opponent()) >= -gain(plies, moves.mover());
    const Side side = theirs ? moves.opponent() : moves.mover();
    const auto exhibit = [&](const Line& line) {
      const CellSet discs = stable(line, plies, side);
      return Exhibit{plies, cells_in(discs), trn("{1} safe disc", "{1} safe discs", count(discs))};
    };
    const int has = count(stable(moves.played, plies, side));
    const int instead = count(stable(moves.better, plies, side));
    const Phrase sentence = theirs ? tr("{1} your opponent has {2} discs that can never be turned, instead of {3}.",
                                        later(plies - 1), has, instead)
                                   : tr("{1} you could have had {3} discs that can never be turned, instead of {2}.",
                                        later(plies - 1), has, instead);
    return Reason{ReasonKind::StableDiscs, sentence.capitalised(), exhibit(moves.played), exhibit(moves.better)};
  }
  return {};
}

template <int Gap>
Found mobility(const Moves& moves) {
  const CellSet given = moves_of(moves.played.after(1), moves.opponent());
  const CellSet needed = moves_of(moves.better.after(1), moves.opponent());
  // Two more matter little among a dozen.
  if (count(given) < count(needed) + Gap || 4 * count(given) < 5 * count(needed)) return {};
  const auto replies = [](CellSet cells) { return trn("{1} reply", "{1} replies", count(cells)); };
  return Reason{ReasonKind::Mobility,
                tr("Your opponent now has {1} moves to choose from, instead of {2}. The new ones are marked.",
                   count(given), count(needed)),
                {1, cells_in(given & ~needed), replies(given)},
                {1, cells_in(needed), replies(needed)}};
}

/// The discs that a move turns and that then touch an empty cell.
CellSet exposed_by(const Line& line, std::size_t ply) {
  return turned_by(line, ply) & spread(line.after(ply + 1).empties());
}

Found quiet_move(const Moves& moves) {
  const CellSet exposed = exposed_by(moves.played, 0);
  if (exposed_by(moves.better, 0) != 0 || exposed == 0) return {};
  return Reason{
      ReasonKind::QuietMove,
      trn("It turns {1} disc on the outside. There was a move that turns only inside discs.",
          "It turns {1} discs on the outside. There was a move that turns only inside discs.", count(exposed)),
      {1, cells_in(exposed)},
      {1, cells_in(turned_by(moves.better, 0))}};
}

Exhibit frontier_exhibit(const Line& line, const Line& rival, std::size_t plies, Side side) {
  const CellSet wall = frontier_of(line.after(plies), side);
  return {plies, cells_in(plies == 1 ? wall & ~frontier_of(rival.after(1), side) : wall),
          tr("{1} outside", count(wall))};
}

Found frontier(const Moves& moves) {
  constexpr int kClearGap = 2;
  const int wall = count(frontier_of(moves.played.after(1), moves.mover()));
  const int instead = count(frontier_of(moves.better.after(1), moves.mover()));
  if (wall < instead + kClearGap) return {};
  return Reason{
      ReasonKind::Frontier,
      tr("It leaves {1} of your discs on the outside, instead of {2}. They give your opponent moves.", wall, instead),
      frontier_exhibit(moves.played, moves.better, 1, moves.mover()),
      frontier_exhibit(moves.better, moves.played, 1, moves.mover())};
}

Found tempo(const Moves& moves) {
  if (moves.played[1] != moves.better[0] || moves.better[1] == moves.played[0]) return {};
  return Reason{ReasonKind::Tempo,
                tr("Both sides wanted the same cell, and now your opponent gets there first."),
                {2, {moves.better.cell()}},
                {1, {moves.better.cell()}}};
}

Found access(const Moves& moves) {
  const CellSet answer = bit_of(moves.played[1]) & moves.better.after(1).empties();
  if ((answer & ~moves_of(moves.better.after(1), moves.opponent())) == 0 || count(exposed_by(moves.played, 1)) > 1)
    return {};
  const Cell cell = moves.played[1].cell;
  return Reason{ReasonKind::Access,
                tr("It lets your opponent play {1}, a good move that the better one keeps shut.", name_of(moves, cell)),
                {2, {cell}},
                {1, {cell}}};
}

std::size_t compared_length(const Moves& moves) {
  return std::min({kForeseen, moves.played.size(), moves.better.size()});
}

/// Follows both lines to where the side to move is clearly shorter of safe moves in one than in the other.
template <int Few>
Found later_mobility(const Moves& moves) {
  const auto safe = [](const Line& line, std::size_t plies) {
    return safe_moves_of(line.after(plies), line.after(plies).to_move());
  };
  for (std::size_t plies = 2; plies <= compared_length(moves); ++plies) {
    const bool own = plies % 2 == 0;
    const int has = count(safe(moves.played, plies));
    const int instead = count(safe(moves.better, plies));
    const auto [fewer, more] = own ? std::pair(has, instead) : std::pair(instead, has);
    if (fewer > Few || more < fewer + 2 || 2 * more < 3 * fewer) continue;
    const auto exhibit = [&](const Line& line) {
      return Exhibit{plies, cells_in(safe(line, plies)),
                     trn("{1} safe move", "{1} safe moves", count(safe(line, plies)))};
    };
    const Phrase sentence =
        own ? trn("{2} you have {1} safe move, instead of {3}.", "{2} you have {1} safe moves, instead of {3}.", has,
                  later(plies - 1), instead)
            : tr("{2} your opponent has {1} safe moves, instead of {3}.", has, later(plies - 1), instead);
    return Reason{own ? ReasonKind::FewMoves : ReasonKind::Pressure, sentence.capitalised(), exhibit(moves.played),
                  exhibit(moves.better)};
  }
  return {};
}

/// The same for the frontier of the side that has just moved.
Found later_frontier(const Moves& moves) {
  constexpr int kClearGap = 3;
  for (std::size_t plies = 2; plies <= compared_length(moves); ++plies) {
    const bool own = plies % 2 == 1;
    const Side side = own ? moves.mover() : moves.opponent();
    const int has = count(frontier_of(moves.played.after(plies), side));
    const int instead = count(frontier_of(moves.better.after(plies), side));
    const int other_wall = count(frontier_of(moves.played.after(plies), other(side))) -
                           count(frontier_of(moves.better.after(plies), other(side)));
    const int sign = own ? 1 : -1;
    if (sign * (has - instead) < kClearGap || sign * other_wall > 0) continue;
    const Phrase sentence =
        own ? tr("{1} you have had to put {2} discs on the outside, instead of {3}.", later(plies - 1), has, instead)
            : tr("{1} your opponent would have had {3} discs on the outside, instead of {2}.", later(plies - 1), has,
                 instead);
    return Reason{own ? ReasonKind::Frontier : ReasonKind::Pressure, sentence.capitalised(),
                  frontier_exhibit(moves.played, moves.better, plies, side),
                  frontier_exhibit(moves.better, moves.played, plies, side)};
  }
  return {};
}

/// An edge that ends up the opponent's for good.
Found edge_lost(const Moves& moves) {
  constexpr int kClearGap = 4;
  Found found;
  int most = kClearGap - 1;
  for (const std::vector<Cell>& edge : edges_of(moves.start().size())) {
    CellSet cells = 0;
    for (const Cell cell : edge) cells |= bit(cell);
    const auto held = [&](const Position& position) { return stable_discs_of(position, moves.opponent()) & cells; };
    const int gap = count(held(moves.played.end())) - count(held(moves.better.end()));
    if (gap <= most) continue;
    std::size_t plies = 2;
    while (count(held(moves.played.after(plies))) < count(held(moves.better.end())) + kClearGap) ++plies;
    if (plies > 2 * kForeseen) continue;
    most = gap;
    found = {ReasonKind::EdgeLost,
             tr("{1} you must give up this edge.", later(plies - 1)).capitalised(),
             {plies, cells_in(held(moves.played.after(plies)))},
             {std::min(plies, moves.better.size())}};
  }
  return found;
}

Found miscount(const Moves& moves) {
  constexpr int kCountable = 14;
  if (empties_in(moves) > kCountable) return {};
  const int cells = moves.start().size() * moves.start().size();
  const auto discs = [&](const Line& line) { return (cells + line.end().final_score(moves.mover())) / 2; };
  const auto score = [&](const Line& line) { return tr("{1} to {2}", discs(line), cells - discs(line)); };
  return Reason{
      ReasonKind::Miscount,
      trn("Counted to the end, it gets you {1} disc instead of {2}.",
          "Counted to the end, it gets you {1} discs instead of {2}.", discs(moves.played), discs(moves.better)),
      {moves.played.size(),
       cells_in(moves.better.end().discs(moves.mover()) & ~moves.played.end().discs(moves.mover())),
       score(moves.played)},
      {moves.better.size(), {}, score(moves.better)}};
}

/// What a side has to play with, by rules of thumb alone: moves and corners, less its discs that are exposed.
double assets(const Position& position, Side side) {
  const CellSet corners = corners_of(position.size());
  const CellSet discs = position.discs(side);
  return count(moves_of(position, side)) + 3 * count(discs & corners) + 0.5 * count(stable_discs_of(position, side)) -
         count(frontier_of(position, side)) - count(discs & spread(corners & position.empties()));
}

/// A feature is a cause only if what it brings is not paid for elsewhere, nor lost again in the next few moves.
bool is_borne_out(const Moves& moves) {
  constexpr std::size_t kWatched = 12;
  double gap = 0;
  for (std::size_t plies = 1; plies <= kWatched; ++plies) {
    const auto lead = [&](const Line& line) {
      return assets(line.after(plies), moves.mover()) - assets(line.after(plies), moves.opponent());
    };
    gap += lead(moves.better) - lead(moves.played);
  }
  return empties_in(moves) > kEnding && gap > 0;
}

bool is_proved_worse(const Moves& moves) {
  return moves.played.is_proof() && moves.better.is_proof() &&
         moves.played.end().final_score(moves.mover()) < moves.better.end().final_score(moves.mover());
}

}  // namespace

std::optional<Reason> DiscTutor::blame(const Moves& moves) {
  const bool borne_out = is_borne_out(moves);
  const bool proved = is_proved_worse(moves);
  if (!borne_out && !proved) return std::nullopt;
  Found found =
      first_reason(moves, {corner_missed, unbalanced_edge, beside_corner, wedge, corner_given, corner_chance});
  if (!found && proved) found = first_reason(moves, {corner_early, parity});
  if (!found && borne_out) {
    found = first_reason(moves, {mobility<3>, stable_discs, quiet_move, tempo, mobility<2>, frontier, later_mobility<3>,
                                 access, later_frontier, later_mobility<7>, edge_lost});
  }
  return found || !proved ? found : first_reason(moves, {stable_discs, edge_lost, tempo, miscount});
}

Phrase DiscTutor::praise(const Position& position, const Advice& advice) {
  constexpr int kFew = 2;
  const Position next = with_move(position, advice.move());
  const int replies = count(moves_of(next, next.to_move()));
  if (position.legal_moves().size() == 1) return tr("is the only move");
  if ((bit_of(advice.move()) & corners_of(position.size())) != 0) return tr("takes a corner, with {1}", advice.outlook);
  if (next.outcome() || replies > kFew || count(next.empties()) <= 2 * kFew) return "";
  if (replies == 0) return tr("forces a pass, with {1}", advice.outlook);
  return trn("leaves your opponent only {1} move, with {2}", "leaves your opponent only {1} moves, with {2}", replies,
             advice.outlook);
}

}  // namespace parlour::othello
