// Every move of a review on a row of its own, with its verdict and its reason, and under it the lines tried instead.
#pragma once

#include "coach/review.hpp"
#include "scenes/parts/board_art.hpp"
#include "scenes/screens/review/tries.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

/// A move of the game, or a line that was tried in its place.
struct Place {
  std::size_t ply = 0;
  std::optional<NodeId> tried{};
  bool operator==(const Place&) const = default;
};

class MoveRows {
 public:
  /// `judgements` and `tries` outlive it.
  MoveRows(const BoardGame& game, const Judgements& judgements, const Tries& tries)
      : game_(game), judgements_(judgements), tries_(tries) {}

  /// Brings the chosen row back into view.
  void follow() { following_ = true; }
  /// Where Up, Down, PgUp or PgDn leads.
  [[nodiscard]] std::optional<Place> step(Place from, ui::Key key) const;
  [[nodiscard]] ui::Widget view(const BoardArt& art, const Notation& notation, Place chosen, bool tight,
                                const std::function<void(Place)>& pick);

 private:
  [[nodiscard]] std::vector<Place> places() const;
  [[nodiscard]] ui::Widget move_row(const BoardArt& art, const Notation& notation, std::size_t ply, bool tight) const;
  [[nodiscard]] ui::Widget tried_row(const Notation& notation, NodeId node) const;

  const BoardGame& game_;
  const Judgements& judgements_;
  const Tries& tries_;
  ui::List list_{28};
  bool following_ = true;
};

}  // namespace parlour::scenes
