#include "rules/gomoku/swap2.hpp"

#include <array>

namespace parlour::gomoku {
namespace {

constexpr std::array<Move, 3> kChoices{{{Move::Kind::TakeFirst}, {Move::Kind::TakeSecond}, {Move::Kind::AddTwo}}};

/// By the number of stones on the board.
constexpr std::array<Message, 5> kLayingInstructions{
    msg("Lay three stones, a black one first. Your opponent then picks a colour, so keep it even."),
    msg("Now lay a white stone."), msg("Lay one more black stone. Then your opponent chooses."),
    msg("Add two stones, a white one first. Your opponent then picks a colour, so keep it even."),
    msg("Add a black stone. Then your opponent picks a colour.")};

}  // namespace

int Swap2::stones_to_lay() const {
  if (step_ == Step::LayThree) return 3 - stones_;
  return step_ == Step::LayTwo ? 5 - stones_ : 0;
}

std::span<const Move> Swap2::choices() const {
  if (step_ == Step::FirstChoice) return kChoices;
  return std::span(kChoices).first(step_ == Step::SecondChoice ? 2 : 0);
}

Seat Swap2::seat_to_move(Side to_move) const {
  if (step_ == Step::Done) return seat_of(to_move);
  return step_ == Step::FirstChoice || step_ == Step::LayTwo ? Seat::Two : Seat::One;
}

Message Swap2::instruction() const {
  switch (step_) {
    case Step::LayThree:
    case Step::LayTwo: return kLayingInstructions[stones_];
    case Step::FirstChoice:
      return msg("Take Black or White, or add two stones and hand back the choice. White moves next.");
    case Step::SecondChoice: return msg("Take Black or White. White moves next.");
    case Step::Done: break;
  }
  return just_chosen_ ? msg("The colours are settled. White moves, and play goes on as usual.") : Message{};
}

void Swap2::stone_placed() {
  just_chosen_ = false;
  ++stones_;
  if (stones_to_lay() > 0) return;
  if (step_ == Step::LayThree) step_ = Step::FirstChoice;
  if (step_ == Step::LayTwo) step_ = Step::SecondChoice;
}

void Swap2::choose(Move choice) {
  if (choice.kind == Move::Kind::AddTwo) {
    step_ = Step::LayTwo;
    return;
  }
  const Seat chooser = seat_to_move(Side::Second);
  black_ = choice.kind == Move::Kind::TakeFirst ? chooser : other(chooser);
  step_ = Step::Done;
  just_chosen_ = true;
}

}  // namespace parlour::gomoku
