#include "engine/othello/tutor.hpp"

namespace parlour::othello {
namespace {

bool is_corner_move(Move move, int size) {
  const auto at_an_end = [&](int place) { return place == 0 || place == size - 1; };
  return move.places() && at_an_end(move.cell.column) && at_an_end(move.cell.row);
}

int placements_in(const Position& position) {
  return static_cast<int>(std::ranges::count_if(position.legal_moves(), &Move::places));
}

/// The engine's answer takes a corner that the better move would not have offered.
bool gives_up_a_corner(const Position& position, const Judgement& judgement) {
  const std::vector<Move>& line = judgement.played.line;
  return line.size() > 1 && is_corner_move(line[1], position.size()) &&
         along(position, judgement.best, 1)->refusal(line[1]);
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

/// Who fills the last cell of `region` in this line; nobody, if the line ends before that.
std::optional<Side> last_into(CellSet region, Side mover, const Advice& advice) {
  for (const Move move : advice.line) {
    if (move.places()) region &= ~bit(move.cell);
    if (region == 0) return mover;
    mover = other(mover);
  }
  return std::nullopt;
}

bool loses_last_move_in_region(const Position& position, const Judgement& judgement) {
  constexpr int kLargestRegion = 6;
  const CellSet region = region_around(position, judgement.played.move().cell);
  const Side mover = position.to_move();
  return judgement.best.proved && judgement.played.proved && count(region) <= kLargestRegion &&
         last_into(region, mover, judgement.played) == other(mover) &&
         last_into(region, mover, judgement.best) == mover;
}

std::string few_moves_left(const Position& position, const Judgement& judgement) {
  constexpr int kFew = 3;
  const auto after_played = along(position, judgement.played, 2);
  const auto after_best = along(position, judgement.best, 2);
  if (!after_played || !after_best || after_played->outcome()) return "";
  const int left = placements_in(*after_played);
  const int could_have = placements_in(*after_best);
  if (left > kFew || could_have < left + kFew) return "";
  return "It leaves you " + (left == 0 ? "no move" : "only " + counted(left, "move")) +
         " after the answer, instead of " + std::to_string(could_have) + ".";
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
    advice.outlook = discs == 0
                         ? "a proved draw"
                         : (discs > 0 ? "a proved win by " : "a proved loss by ") + std::to_string(std::abs(discs));
    return;
  }
  // The more of the game there is to play, the less a lead is worth.
  const double spread = 2 + 0.12 * count(position.empties());
  advice.chances = 1 / (1 + std::exp(-advice.score / spread));
  advice.outlook = discs == 0 ? "a game that looks level"
                              : (discs > 0 ? "an estimated lead of " : "an estimated deficit of ") +
                                    counted(std::abs(discs), "disc");
}

double DiscTutor::loss(const Advice& best, const Advice& played) {
  return std::round(10 * (best.score - played.score)) / 10;
}

std::string DiscTutor::blame(const Position& position, const Judgement& judgement) {
  if (gives_up_a_corner(position, judgement)) {
    return "It gives up the corner " + position.notation().text(judgement.played.line[1]) + ".";
  }
  if (loses_last_move_in_region(position, judgement)) return "It loses the last move in that region.";
  return few_moves_left(position, judgement);
}

std::string DiscTutor::praise(const Position& position, const Advice& advice) {
  constexpr int kFew = 2;
  const Position next = *along(position, advice, 1);
  const std::string tail = ", with " + advice.outlook;
  if (position.legal_moves().size() == 1) return "is the only move";
  if (is_corner_move(advice.move(), position.size())) return "takes a corner" + tail;
  if (next.outcome() || placements_in(next) > kFew || count(next.empties()) <= 2 * kFew) return "";
  return (placements_in(next) == 0 ? "forces a pass"
                                   : "leaves your opponent only " + counted(placements_in(next), "move")) +
         tail;
}

}  // namespace parlour::othello
