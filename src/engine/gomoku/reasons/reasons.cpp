// Why one Gomoku move is worse than another. docs/coach.md says when each reason holds.
#include <set>

#include "engine/gomoku/reasons/threats.hpp"
#include "engine/gomoku/tutor.hpp"

namespace parlour::gomoku {
namespace {

using Moves = Comparison<Position>;
using Line = Course<Position>;
using Found = std::optional<Reason>;
using Shape = ThreatReader::Shape;

/// How many moves of a line a player can be asked to foresee.
constexpr std::size_t kForeseen = 8;

std::string name_of(const Moves& moves, Cell cell) { return moves.start().notation().text(cell); }
ThreatReader threats_to_move(const Position& position) { return {position, position.to_move()}; }
Shape shape_at(const Line& line, std::size_t ply) { return threats_to_move(line.after(ply)).shape_of(line[ply]); }

/// The stones of `side` in the lines through `cell` that hold at least `least` of them.
std::vector<Cell> stones_through(const Position& position, Side side, Cell cell, std::size_t least) {
  std::vector<Cell> stones;
  for (const auto& line : ThreatReader(position, side).lines_through(cell, least))
    stones.insert(stones.end(), line.begin(), line.end());
  return stones;
}

/// The name of a stone that makes two threats at once, or nothing.
Phrase fork_name(Shape shape) {
  if (shape.fours > 1) return tr("a four that cannot be blocked");
  if (shape.fours == 1 && shape.threes > 0) return tr("a four-three");
  return shape.threes > 1 ? tr("two open threes at once") : "";
}

/// The fours and threes among a line's moves from `first` on, by the side that makes that one.
int threats_in(const Line& line, std::size_t first, std::size_t length = kForeseen) {
  int threats = 0;
  for (std::size_t ply = first; ply < std::min(line.size(), length); ply += 2) threats += shape_at(line, ply).forces();
  return threats;
}

/// How much of the lead in threats the played move gives away.
int initiative_lost(const Moves& moves, std::size_t length = kForeseen) {
  const auto lead = [&](const Line& line) { return threats_in(line, 0, length) - threats_in(line, 1, length); };
  return lead(moves.better) - lead(moves.played);
}

bool is_lost(const Moves& moves) {
  return moves.played.proves_win_for(moves.opponent()) && !moves.better.proves_win_for(moves.opponent());
}

bool is_win_missed(const Moves& moves) {
  return moves.better.proves_win_for(moves.mover()) && !moves.played.proves_win_for(moves.mover());
}

/// The played line as far as it tells: to the five if it is lost, and else for a few moves.
std::size_t telling_length(const Moves& moves) {
  return is_lost(moves) ? moves.played.size() : std::min(moves.played.size(), kForeseen);
}

Found foul(const Moves& moves) {
  const auto refusal = moves.start().refusal(moves.played[0]);
  if (!refusal || !moves.played[0].places()) return {};
  return Reason{ReasonKind::Foul,
                tr("The foul loses: {1}.", refusal->said_of(name_of(moves, moves.played.cell()))),
                {1, stones_through(moves.start(), moves.mover(), moves.played.cell(), 2)}};
}

Found five_missed(const Moves& moves) {
  const std::vector<Cell> fives = threats_to_move(moves.start()).fives();
  if (fives.empty() || moves.played.after(1).outcome()) return {};
  return Reason{ReasonKind::FiveMissed, tr("It missed a five on the spot."), {}, {1, fives}};
}

Found four_left(const Moves& moves) {
  const Position& next = moves.played.after(1);
  const std::vector<Cell> fives = threats_to_move(next).fives();
  if (next.outcome() || fives.empty()) return {};
  return Reason{ReasonKind::FourLeft,
                tr("It left a four unanswered."),
                {1, stones_through(next, moves.opponent(), fives.front(), 4)}};
}

/// A proved line that White wins because Black may not block.
Found foul_trap(const Moves& moves) {
  const bool black = moves.mover() == Side::First;
  const Line& line = black ? moves.played : moves.better;
  if (!(black ? is_lost(moves) : is_win_missed(moves)) || line.size() < 3) return {};
  const Position& trapped = line.after(line.size() - 2);
  const std::vector<Cell> fives = ThreatReader(trapped, Side::Second).fives();
  if (fives.size() != 1 || !trapped.refusal(Move::at(fives.front()))) return {};
  const Exhibit trap{line.size() - 2, fives};
  if (!black)
    return Reason{ReasonKind::FoulTrap, tr("There was a win by a four that Black is forbidden to block."), {}, trap};
  return Reason{
      ReasonKind::FoulTrap,
      tr("White now wins with a four that you may not block: {1} is forbidden.", name_of(moves, fives.front())), trap};
}

Found win_missed(const Moves& moves) {
  if (!is_win_missed(moves)) return {};
  const Line& win = moves.better;
  bool by_fours = true;
  for (std::size_t ply = 0; ply + 1 < win.size(); ply += 2) by_fours = by_fours && shape_at(win, ply).fours > 0;
  return Reason{by_fours ? ReasonKind::WinByFours : ReasonKind::WinByThreats,
                by_fours ? tr("There was a forced win, by one four after another.")
                         : tr("There was a forced win, by one threat after another."),
                {},
                {win.size(), {win.cell()}}};
}

Found three_left(const Moves& moves) {
  const auto stands = [](const Line& line) {
    return shape_at(line, 0).fours > 0 ? std::vector<Cell>{} : threats_to_move(line.after(1)).open_fours();
  };
  const std::vector<Cell> fours = stands(moves.played);
  if (fours.empty() || !stands(moves.better).empty()) return {};
  return Reason{ReasonKind::ThreeLeft,
                tr("It left an open three unanswered."),
                {1, stones_through(moves.played.after(1), moves.opponent(), fours.front(), 3)}};
}

Found wrong_side(const Moves& moves) {
  const auto blocks = [&](const Line& line) { return threats_to_move(line.after(1)).open_fours().empty(); };
  const std::vector<Cell> fours = ThreatReader(moves.start(), moves.opponent()).open_fours();
  if (fours.empty() || !blocks(moves.played) || !blocks(moves.better)) return {};
  const std::vector<Cell> three = stones_through(moves.start(), moves.opponent(), fours.front(), 3);
  if (is_lost(moves)) {
    return Reason{ReasonKind::WrongSide,
                  tr("It stops the three, but from this side your opponent still wins by force."),
                  {moves.played.size(), three},
                  {1, three}};
  }
  if (initiative_lost(moves) <= 0) return {};
  return Reason{ReasonKind::WrongSide,
                threats_in(moves.played, 1) > threats_in(moves.better, 1)
                    ? tr("It stops the three, but from this side your opponent has more threats to come.")
                    : tr("It stops the three, but another block would have given you threats of your own."),
                {telling_length(moves), three},
                {std::min(moves.better.size(), kForeseen), three}};
}

Found wasted_four(const Moves& moves) {
  if (shape_at(moves.played, 0).fours != 1 || shape_at(moves.better, 0).fours > 0 || !moves.played[1].places())
    return {};
  if (moves.played.proves_win_for(moves.mover()) || !ThreatReader(moves.start(), moves.opponent()).fives().empty())
    return {};
  const Cell block = moves.played[1].cell;
  return Reason{
      ReasonKind::WastedFour,
      tr("The four is blocked at {1} and is gone, and your opponent has gained a stone.", name_of(moves, block)),
      {2, {block}}};
}

Found fork_allowed(const Moves& moves) {
  if (!is_lost(moves) || shape_at(moves.better, 1).forks()) return {};
  const Phrase name = fork_name(shape_at(moves.played, 1));
  if (name.empty()) return {};
  const Cell cell = moves.played[1].cell;
  std::vector<Cell> cells = stones_through(moves.played.after(1), moves.opponent(), cell, 2);
  cells.insert(cells.begin(), cell);
  return Reason{ReasonKind::ForkAllowed, tr("It allowed {1}, at {2}.", name, name_of(moves, cell)), {2, cells}};
}

Found wasted_three(const Moves& moves) {
  const Shape shape = shape_at(moves.played, 0);
  if (shape.threes != 1 || shape.fours > 0 || shape_at(moves.better, 0).forces() || !moves.played[1].places())
    return {};
  if (shape_at(moves.played, 2).forces() && shape_at(moves.played, 4).forces() && !is_lost(moves)) return {};
  const Cell block = moves.played[1].cell;
  return Reason{ReasonKind::WastedThree,
                tr("The three is answered at {1}, and your attack soon runs out.", name_of(moves, block)),
                {2, {block}}};
}

Found attack_allowed(const Moves& moves) {
  if (!is_lost(moves) || !moves.played[1].places()) return {};
  return Reason{ReasonKind::AttackAllowed,
                tr("Your opponent now wins by force, beginning at {1}.", name_of(moves, moves.played[1].cell)),
                {moves.played.size(), {moves.played[1].cell}}};
}

Found far_away(const Moves& moves) {
  constexpr int kNear = 2;
  const auto is_near = [&](Cell cell) {
    for (int row = -kNear; row <= kNear; ++row) {
      for (int column = -kNear; column <= kNear; ++column) {
        if (moves.start().at({cell.column + column, cell.row + row})) return true;
      }
    }
    const int middle = moves.start().size() / 2;
    return moves.start().grid().stones() == 0 &&
           std::max(std::abs(cell.column - middle), std::abs(cell.row - middle)) <= kNear;
  };
  if (!moves.played[0].places() || is_near(moves.played.cell()) || !is_near(moves.better.cell())) return {};
  return Reason{
      ReasonKind::FarAway, tr("Out here, the stone neither builds much nor blocks much."), {1, {moves.played.cell()}}};
}

Found key_point(const Moves& moves) {
  for (const Side side : {moves.opponent(), moves.mover()}) {
    const ThreatReader reader(moves.start(), side);
    const auto crossing = [&](const Line& line) { return reader.lines_through(line.cell(), 2).size() >= 2; };
    if (!crossing(moves.better) || crossing(moves.played)) continue;
    const std::vector<Cell> stones = stones_through(moves.start(), side, moves.better.cell(), 2);
    return Reason{ReasonKind::KeyPoint,
                  side == moves.mover()
                      ? tr("Two of your lines cross at one cell, and a stone there builds both.")
                      : tr("Two of your opponent's lines cross at one cell, and a stone there blocks both."),
                  {1, stones},
                  {1, stones}};
  }
  return {};
}

Found shared_point(const Moves& moves) {
  if (moves.played[1] != moves.better[0] || moves.better[1] == moves.played[0] || shape_at(moves.played, 0).forces())
    return {};
  return Reason{ReasonKind::KeyPoint,
                tr("Both sides wanted the same cell, and now your opponent gets there first."),
                {2, {moves.better.cell()}},
                {1, {moves.better.cell()}}};
}

Found initiative(const Moves& moves) {
  constexpr int kClearGap = 2;
  if (initiative_lost(moves) < kClearGap) return {};
  const int given = threats_in(moves.played, 1) - threats_in(moves.better, 1);
  // Where an attack of one's own was passed over, that is the cause, and the opponent's only follows from it.
  const bool theirs = given > 0 && initiative_lost(moves) - given < kClearGap;
  const std::size_t first = theirs ? 1 : 0;
  const auto exhibit = [&](const Line& line) {
    Exhibit shown{std::min(line.size(), kForeseen), {}, trn("{1} threat", "{1} threats", threats_in(line, first))};
    for (std::size_t ply = first; ply < shown.moves; ply += 2) {
      if (shape_at(line, ply).forces()) shown.cells.push_back(line[ply].cell);
    }
    return shown;
  };
  const int has = threats_in(moves.played, first);
  const int instead = threats_in(moves.better, first);
  return Reason{
      ReasonKind::Initiative,
      theirs ? tr("Your opponent takes the lead, and threatens with {1} of the next four stones, instead of {2}.", has,
                  instead)
             : tr("You could have led the game, and threatened with {2} of your next four stones, instead of {1}.", has,
                  instead),
      exhibit(moves.played), exhibit(moves.better)};
}

/// Follows both lines to where one side has clearly fewer lines to build on.
template <int Gap>
Found few_lines(const Moves& moves) {
  const auto lines_of = [](const Line& line, std::size_t plies, Side side) {
    return ThreatReader(line.after(plies), side).live_lines();
  };
  const auto gain = [&](std::size_t plies, Side side) {
    return std::ssize(lines_of(moves.better, plies, side)) - std::ssize(lines_of(moves.played, plies, side));
  };
  for (std::size_t plies = 2; plies <= std::min({kForeseen + 2, moves.played.size(), moves.better.size()});
       plies += 2) {
    const std::ptrdiff_t mine = gain(plies, moves.mover());
    const std::ptrdiff_t theirs = -gain(plies, moves.opponent());
    if (mine + theirs < Gap || std::max(mine, theirs) < Gap) continue;
    const bool own = mine >= theirs;
    const auto played = lines_of(moves.played, plies, own ? moves.mover() : moves.opponent());
    const auto better = lines_of(moves.better, plies, own ? moves.mover() : moves.opponent());
    const auto exhibit = [&](const std::vector<std::vector<Cell>>& lines) {
      std::set<Cell> stones;
      for (const auto& line : lines) stones.insert(line.begin(), line.end());
      return Exhibit{plies, {stones.begin(), stones.end()}, trn("{1} line", "{1} lines", lines.size())};
    };
    const Phrase when = trn("{1} move later", "{1} moves later", plies - 1);
    const Phrase sentence =
        own ? trn("{2} you have {1} line to build on, instead of {3}.",
                  "{2} you have {1} lines to build on, instead of {3}.", played.size(), when, better.size())
            : tr("{2} your opponent has {1} lines to build on, instead of {3}.", played.size(), when, better.size());
    return Reason{ReasonKind::FewLines, sentence.capitalised(), exhibit(played), exhibit(better)};
  }
  return {};
}

/// A feature is a cause only if the better line goes on to have more room for fives, or more of the threats.
bool is_borne_out(const Moves& moves) {
  constexpr std::size_t kWatched = 16;
  constexpr int kThreat = 30;
  int gap = kThreat * initiative_lost(moves, kWatched);
  for (std::size_t plies = 5; plies <= kWatched; ++plies) {
    const auto lead = [&](const Line& line) {
      return ThreatReader(line.after(plies), moves.mover()).room() -
             ThreatReader(line.after(plies), moves.opponent()).room();
    };
    gap += lead(moves.better) - lead(moves.played);
  }
  return gap > 0;
}

}  // namespace

bool StoneTutor::is_gross(const Position& position, const Judgement& judgement) {
  const Line line(position, std::span(judgement.played.line).first(1), false);
  const Moves moves{line, line};
  return foul(moves) || five_missed(moves) || (four_left(moves) && !judgement.best.loses());
}

std::optional<Reason> StoneTutor::blame(const Moves& moves) {
  if (Found plain = first_reason(moves, {foul, five_missed, four_left, foul_trap, win_missed, three_left}))
    return plain;
  if (!moves.played[0].places() || !moves.better[0].places()) return attack_allowed(moves);
  if (is_lost(moves)) return first_reason(moves, {wasted_four, wrong_side, fork_allowed, attack_allowed});
  if (!is_borne_out(moves)) return far_away(moves);
  return first_reason(moves, {wasted_four, wrong_side, far_away, wasted_three, key_point, shared_point, initiative,
                              few_lines<2>, few_lines<1>});
}

Phrase StoneTutor::praise(const Position& position, const Advice& advice) {
  if (!advice.move().places()) return "";
  const ThreatReader own = threats_to_move(position);
  const ThreatReader theirs(position, other(position.to_move()));
  if (std::ranges::count(own.fives(), advice.move().cell) > 0) return tr("makes five");
  if (std::ranges::count(theirs.fives(), advice.move().cell) > 0) return tr("blocks a four");
  const ThreatReader::Shape shape = own.shape_of(advice.move());
  if (const Phrase name = fork_name(shape); !name.empty()) {
    // TRANSLATORS: Follows a cell's name. {1} is a threat, such as tr("a four-three"), and {2} an outlook.
    return tr("makes {1}, with {2}", name, advice.outlook);
  }
  if (!theirs.open_fours().empty() && threats_to_move(with_move(position, advice.move())).open_fours().empty())
    return tr("stops an open three, with {1}", advice.outlook);
  if (shape.fours > 0) return tr("makes a four, with {1}", advice.outlook);
  return shape.threes > 0 ? tr("makes an open three, with {1}", advice.outlook) : "";
}

}  // namespace parlour::gomoku
