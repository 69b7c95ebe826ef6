// The openings of tournaments: who lays the first stones and where, who chooses, and which seat ends up with Black.
#pragma once

#include <span>

#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

inline constexpr Refusal kMustChoose{"must-choose", msg("{1} must wait until a colour is chosen")};
inline constexpr Refusal kMustName{"must-choose", msg("{1} must wait until a number is named")};
inline constexpr Refusal kMustOffer{"must-offer", msg("{1} must wait until the fifth moves are offered")};
inline constexpr Refusal kNotOffered{"not-offered", msg("{1} is not one of the offers")};
inline constexpr Refusal kOfferedAlready{"mirror-image", msg("{1} has been offered, or its mirror image has")};
inline constexpr Refusal kTooFarOut{"too-far", msg("{1} is too far from the centre")};
inline constexpr Refusal kTooFarIn{"too-near", msg("{1} is too near the centre")};

class OpeningRule {
 public:
  /// Offer is Black's laying out of fifth moves, and Keep is White's taking one of them.
  enum class Step : std::uint8_t { Lay, Choose, Name, Offer, Keep, Done };

  explicit OpeningRule(Opening opening);

  [[nodiscard]] Opening opening() const { return opening_; }
  [[nodiscard]] Step step() const { return step_; }
  /// How many fifth moves are to be offered in all. Zero until that is known.
  [[nodiscard]] int offers_due() const { return offers_due_; }
  [[nodiscard]] std::span<const Cell> offers() const { return std::span(offers_).first(offered_); }
  /// The words that may be said now.
  [[nodiscard]] std::vector<Move> choices() const;
  /// For a stone or an offer on an empty cell.
  [[nodiscard]] std::optional<Refusal> refusal(const StoneGrid& grid, Move move) const;
  [[nodiscard]] Seat seat_of(Side side) const { return side == Side::First ? black_ : other(black_); }
  [[nodiscard]] Seat seat_to_move(Side to_move) const { return step_ == Step::Done ? seat_of(to_move) : actor_; }
  /// What to do now, for a player who has never met the opening. Empty once ordinary play is under way.
  [[nodiscard]] Phrase instruction() const;

  void stone_placed();
  /// One of `choices()`, or an offer.
  void choose(Move choice);

 private:
  void next(Step step, Seat actor) {
    step_ = step;
    actor_ = actor;
  }
  /// The colour's seat lays the next stone.
  void lay_in_turn() { next(Step::Lay, seat_of(stones_ % 2 == 0 ? Side::First : Side::Second)); }
  /// The most lines by which the next stone may lie from the centre.
  [[nodiscard]] std::optional<int> reach() const;
  [[nodiscard]] Phrase laying_instruction() const;

  Opening opening_;
  Step step_;
  Seat actor_ = Seat::One;
  Seat black_ = Seat::One;
  bool just_chosen_ = false;
  int stones_ = 0;
  int offers_due_ = 0;
  int offered_ = 0;
  std::array<Cell, 10> offers_{};
};

/// Whether a turn or mirror that leaves the stones as they are takes one cell to the other. Edges do not count.
[[nodiscard]] bool mirror_images(const StoneGrid& grid, Cell one, Cell another);

}  // namespace parlour::gomoku
