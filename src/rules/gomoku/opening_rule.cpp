#include "rules/gomoku/opening_rule.hpp"

#include <algorithm>
#include <cstdlib>

namespace parlour::gomoku {
namespace {

constexpr int kMostNamed = 8;
constexpr int kTaraguchiOffers = 10;

/// By the number of stones on the board.
constexpr std::array<Message, 5> kLayingInstructions{
    msg("Lay three stones, a black one first. Your opponent then picks a colour, so keep it even."),
    msg("Now lay a white stone."), msg("Lay one more black stone. Then your opponent chooses."),
    msg("Add two stones, a white one first. Your opponent then picks a colour, so keep it even."),
    msg("Add a black stone. Then your opponent picks a colour.")};

/// The least lines by which Black's second stone must lie from the centre.
constexpr int pro_distance(Opening opening) {
  return opening == Opening::Pro ? 3 : opening == Opening::LongPro ? 4 : 0;
}

}  // namespace

bool mirror_images(const StoneGrid& grid, Cell one, Cell another) {
  std::vector<Cell> stones;
  Cell sum;
  for (int i = 0; i < grid.size() * grid.size(); ++i) {
    if (!grid.at({i % grid.size(), i / grid.size()})) continue;
    stones.push_back({i % grid.size(), i / grid.size()});
    sum = {sum.column + stones.back().column, sum.row + stones.back().row};
  }
  // Such a turn or mirror leaves the stones' mean where it is, so cells are measured from there.
  const auto from_mean = [&](Cell cell, unsigned way) {
    Cell offset{cell.column * grid.stones() - sum.column, cell.row * grid.stones() - sum.row};
    if ((way & 4U) != 0) std::swap(offset.column, offset.row);
    return Cell{(way & 2U) != 0 ? -offset.column : offset.column, (way & 1U) != 0 ? -offset.row : offset.row};
  };
  for (unsigned way = 0; way < 8; ++way) {
    const auto stays = [&](Cell stone) {
      return std::ranges::any_of(stones, [&](Cell image) {
        return grid.at(image) == grid.at(stone) && from_mean(image, 0) == from_mean(stone, way);
      });
    };
    if (from_mean(one, way) == from_mean(another, 0) && std::ranges::all_of(stones, stays)) return true;
  }
  return false;
}

OpeningRule::OpeningRule(Opening opening)
    : opening_(opening), step_(opening == Opening::Free || opening == Opening::Balanced ? Step::Done : Step::Lay) {}

std::vector<Move> OpeningRule::choices() const {
  std::vector<Move> all;
  for (int count = 1; step_ == Step::Name && count <= kMostNamed; ++count) all.push_back(Move::naming(count));
  if (step_ != Step::Choose) return all;
  all = {{Move::Kind::TakeFirst}, {Move::Kind::TakeSecond}};
  if (opening_ == Opening::Swap2 && stones_ == 3) all.push_back({Move::Kind::AddTwo});
  if (opening_ == Opening::Taraguchi10 && stones_ == 4) all.push_back(Move::naming(kTaraguchiOffers));
  return all;
}

std::optional<int> OpeningRule::reach() const {
  const int bound = opening_ == Opening::Taraguchi10 ? 5
                    : opening_ == Opening::Soosyrv8  ? 3
                    : pro_distance(opening_) > 0     ? 1
                                                     : 0;
  return stones_ < bound ? std::optional(stones_) : std::nullopt;
}

std::optional<Refusal> OpeningRule::refusal(const StoneGrid& grid, Move move) const {
  if (!move.places() && step_ != Step::Offer) return kNoChoice;
  switch (step_) {
    case Step::Done: return std::nullopt;
    case Step::Choose: return kMustChoose;
    case Step::Name: return kMustName;
    case Step::Keep: return std::ranges::count(offers(), move.cell) > 0 ? std::nullopt : std::optional(kNotOffered);
    case Step::Offer:
      if (move.places()) return kMustOffer;
      for (const Cell offer : offers()) {
        if (mirror_images(grid, offer, move.cell)) return kOfferedAlready;
      }
      return std::nullopt;
    case Step::Lay: break;
  }
  const int lines = std::max(std::abs(move.cell.column - grid.size() / 2), std::abs(move.cell.row - grid.size() / 2));
  if (lines > reach().value_or(lines)) return kTooFarOut;
  return stones_ == 2 && lines < pro_distance(opening_) ? std::optional(kTooFarIn) : std::nullopt;
}

Phrase OpeningRule::laying_instruction() const {
  if (opening_ == Opening::Swap2 || opening_ == Opening::Swap) return kLayingInstructions[stones_];
  if (reach()) {
    const std::string side = std::to_string(2 * stones_ + 1);
    const std::string square = side + "\u00a0×\u00a0" + side;
    const Phrase where = stones_ == 0       ? tr("Lay a black stone on the centre.")
                         : stones_ % 2 == 0 ? tr("Lay a black stone in the central {1}.", square)
                                            : tr("Lay a white stone in the central {1}.", square);
    const bool swap_follows = opening_ == Opening::Taraguchi10 || stones_ == 2;
    return where.then(swap_follows ? tr("Your opponent then picks a colour.") : "");
  }
  if (stones_ == 2) return tr("Lay a black stone at least {1} lines from the centre.", pro_distance(opening_));
  return tr("Lay a white stone anywhere.");
}

Phrase OpeningRule::instruction() const {
  switch (step_) {
    case Step::Lay: return laying_instruction();
    case Step::Name: return tr("Say how many fifth moves Black must offer. Your opponent then picks a colour.");
    case Step::Offer:
      return trn("Offer {1} more fifth move, no two alike in a mirror. White keeps one.",
                 "Offer {1} more fifth moves, no two alike in a mirror. White keeps one.", offers_due_ - offered_);
    case Step::Keep: return tr("Keep one of the offered black stones. You then play White's move.");
    case Step::Done:
      return just_chosen_ ? tr("The colours are settled. White moves, and play goes on as usual.") : Phrase();
    case Step::Choose: break;
  }
  if (offers_due_ > 0)
    return trn("Take Black or White. Black then offers {1} fifth move.",
               "Take Black or White. Black then offers {1} fifth moves.", offers_due_);
  if (stones_ == 4) return tr("Take Black or White, or keep Black and offer ten fifth moves for White to choose from.");
  if (choices().size() > 2)
    return tr("Take Black or White, or add two stones and hand back the choice. White moves next.");
  return stones_ % 2 == 1 ? tr("Take Black or White. White moves next.") : tr("Take Black or White. Black moves next.");
}

void OpeningRule::stone_placed() {
  just_chosen_ = false;
  ++stones_;
  if (step_ == Step::Done) return;
  if (step_ == Step::Keep || (pro_distance(opening_) > 0 && stones_ == 3)) return next(Step::Done, actor_);
  if (pro_distance(opening_) > 0) return lay_in_turn();
  if (opening_ == Opening::Soosyrv8 && stones_ == 4) return next(Step::Name, actor_);
  if (opening_ == Opening::Taraguchi10 || stones_ == 3 || stones_ == 5) next(Step::Choose, other(actor_));
}

void OpeningRule::choose(Move choice) {
  switch (choice.kind) {
    case Move::Kind::AddTwo: return next(Step::Lay, actor_);
    case Move::Kind::Name:
      offers_due_ = choice.number();
      return step_ == Step::Name ? next(Step::Choose, other(actor_)) : next(Step::Offer, black_);
    case Move::Kind::Offer:
      offers_[offered_++] = choice.cell;
      if (offered_ == offers_due_) next(Step::Keep, other(black_));
      return;
    default: break;
  }
  black_ = choice.kind == Move::Kind::TakeFirst ? actor_ : other(actor_);
  if (offers_due_ > 0) return next(Step::Offer, black_);
  if (opening_ == Opening::Soosyrv8 || (opening_ == Opening::Taraguchi10 && stones_ < 5)) return lay_in_turn();
  step_ = Step::Done;
  just_chosen_ = true;
}

}  // namespace parlour::gomoku
