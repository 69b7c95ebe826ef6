#include "engine/othello/tutor.hpp"

#include "engine/othello/engine.hpp"

namespace parlour::othello {
namespace {

bool is_corner_move(Move move, int size) {
  const auto at_an_end = [&](int place) { return place == 0 || place == size - 1; };
  return move.places() && at_an_end(move.cell.column) && at_an_end(move.cell.row);
}

int placements_in(const Position& position) {
  return static_cast<int>(std::ranges::count_if(position.legal_moves(), &Move::places));
}

/// The corners that the opponent takes in this line.
std::vector<Move> corners_lost(const Advice& advice, int size) {
  std::vector<Move> corners;
  for (std::size_t i = 1; i < advice.line.size(); i += 2) {
    if (is_corner_move(advice.line[i], size)) corners.push_back(advice.line[i]);
  }
  return corners;
}

/// A corner that the move opens or stands next to, and that is lost after it but not after the better move.
std::optional<Move> corner_given_up(const Position& position, const Judgement& judgement) {
  const Cell cell = judgement.played.move().cell;
  const std::vector<Move> lost_anyway = corners_lost(judgement.best, position.size());
  for (const Move corner : corners_lost(judgement.played, position.size())) {
    const bool beside = std::abs(corner.cell.column - cell.column) <= 1 && std::abs(corner.cell.row - cell.row) <= 1;
    const bool opened =
        !along(position, judgement.played, 1)->refusal(corner) && along(position, judgement.best, 1)->refusal(corner);
    if ((beside || opened) && std::ranges::count(lost_anyway, corner) == 0) return corner;
  }
  return std::nullopt;
}

/// The empty cells that are joined to `cell`, corner to corner too.
CellSet region_around(const Position& position, Cell cell) {
  CellSet region = bit(cell);
  for (CellSet before = 0; before != region;) {
    before = region;
    const CellSet row = region | region << 1U | region >> 1U;
    region = (row | row << kStride | row >> kStride) & position.empties();
  }
  return region;
}

/// Who fills the last cell of `region` when both sides play perfectly after `move`; nobody, if it stays open.
std::optional<Side> last_into(CellSet region, Position position, Move move) {
  Side mover = position.to_move();
  position.play(move);
  std::vector<Move> line = Engine().solve(position, {}).line;
  line.insert(line.begin(), move);
  for (const Move next : line) {
    if (next.places()) region &= ~bit(next.cell);
    if (region == 0) return mover;
    mover = other(mover);
  }
  return std::nullopt;
}

bool loses_last_move_in_region(const Position& position, const Judgement& judgement) {
  constexpr int kLargestRegion = 6;
  constexpr int kQuickToSolve = 14;
  const CellSet region = region_around(position, judgement.played.move().cell);
  return count(position.empties()) <= kQuickToSolve && count(region) <= kLargestRegion &&
         last_into(region, position, judgement.played.move()) == other(position.to_move()) &&
         last_into(region, position, judgement.best.move()) == position.to_move();
}

/// A clear difference in the number of moves that either side has next.
Phrase mobility_lost(const Position& position, const Judgement& judgement) {
  constexpr int kFew = 6;
  constexpr int kClearGap = 3;
  const auto after_played = along(position, judgement.played, 2);
  const auto after_best = along(position, judgement.best, 2);
  if (!after_played || !after_best || after_played->outcome()) return "";
  const int left = placements_in(*after_played);
  const int could_have = placements_in(*after_best);
  if (left <= kFew && could_have >= left + kClearGap) {
    return tr("It leaves you few moves: {1} after the answer, instead of {2}.", left, could_have);
  }
  const int given = placements_in(*along(position, judgement.played, 1));
  const int needed = placements_in(*along(position, judgement.best, 1));
  if (given < needed + kClearGap) return "";
  return trn("It opens the board: your opponent gets {1} move instead of {2}.",
             "It opens the board: your opponent gets {1} moves instead of {2}.", given, needed);
}

}  // namespace

SearchLimits DiscTutor::limits(const Position& position, Scrutiny scrutiny) {
  constexpr int kAlwaysExact = 16;
  if (count(position.empties()) <= kAlwaysExact) return {.depth = kAlwaysExact};
  if (scrutiny == Scrutiny::Deep) return {.time = std::chrono::milliseconds(900), .depth = 15};
  return {.depth = position.size() == 10 ? 8 : 12};
}

void DiscTutor::describe(const Position& position, Advice& advice) {
  const auto discs = static_cast<int>(std::lround(advice.score));
  advice.label = (discs > 0 ? "+" : discs < 0 ? "−" : "") + std::to_string(std::abs(discs));
  if (advice.proved) {
    advice.chances = discs > 0 ? 1 : discs < 0 ? 0 : 0.5;
    advice.outlook = discs == 0  ? tr("a proved draw")
                     : discs > 0 ? tr("a proved win by {1}", discs)
                                 : tr("a proved loss by {1}", -discs);
    return;
  }
  // The more of the game there is to play, the less a lead is worth. `othello-calibrate` fits this to games.
  const double spread = 4.6 + 0.04 * count(position.empties());
  advice.chances = 1 / (1 + std::exp(-advice.score / spread));
  advice.outlook = discs == 0  ? tr("a game that looks level")
                   : discs > 0 ? trn("an estimated lead of {1} disc", "an estimated lead of {1} discs", discs)
                               : trn("an estimated deficit of {1} disc", "an estimated deficit of {1} discs", -discs);
}

double DiscTutor::loss(const Advice& best, const Advice& played) {
  return std::round(10 * (best.score - played.score)) / 10;
}

Phrase DiscTutor::blame(const Position& position, const Judgement& judgement) {
  if (const auto corner = corner_given_up(position, judgement)) {
    return tr("It gives up the corner {1}.", position.notation().text(*corner));
  }
  if (loses_last_move_in_region(position, judgement)) return tr("It loses the last move in that region.");
  return mobility_lost(position, judgement);
}

Phrase DiscTutor::praise(const Position& position, const Advice& advice) {
  constexpr int kFew = 2;
  const Position next = *along(position, advice, 1);
  if (position.legal_moves().size() == 1) return tr("is the only move");
  if (is_corner_move(advice.move(), position.size())) return tr("takes a corner, with {1}", advice.outlook);
  if (next.outcome() || placements_in(next) > kFew || count(next.empties()) <= 2 * kFew) return "";
  if (placements_in(next) == 0) return tr("forces a pass, with {1}", advice.outlook);
  return trn("leaves your opponent only {1} move, with {2}", "leaves your opponent only {1} moves, with {2}",
             placements_in(next), advice.outlook);
}

}  // namespace parlour::othello
