// A stored board game, to step, scrub or run through, and to play on from any move.
#pragma once

#include "play/board_game.hpp"
#include "scenes/board/board_layout.hpp"
#include "scenes/board/board_panels.hpp"
#include "scenes/board/board_view.hpp"
#include "scenes/house.hpp"
#include "store/entry.hpp"

namespace parlour::scenes {

class ViewerScene final : public ui::Scene {
 public:
  /// It opens on the last position. The game's moves are legal.
  ViewerScene(House& house, store::StoredGame stored);

  [[nodiscard]] std::string name() const override { return "viewer"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void update() override;

 private:
  [[nodiscard]] BoardLayout layout() const { return board_layout(page_layout(area())); }
  [[nodiscard]] std::size_t length() const { return game_.plies().size(); }
  [[nodiscard]] const play::Position& position() const { return *game_.position_after(shown_); }
  [[nodiscard]] Notation notation() const { return house_.shown(position().notation()); }
  /// Whether playing on from here is simply going on with the stored game.
  [[nodiscard]] bool continues() const;
  [[nodiscard]] Status status() const;
  [[nodiscard]] PlayerCard card(Seat seat) const;
  [[nodiscard]] ui::Rect track() const;
  void paint(ui::Canvas& canvas) override;
  void paint_scrubber(ui::Canvas& canvas, ui::Rect rect) const;
  bool intercept(const ui::Input& input) override;

  /// One move forward is animated as it was played; any other change dissolves.
  void show(std::size_t count);
  /// The same, by the player's hand, which stops a replay.
  void go_to(std::size_t count);
  void toggle_replay();
  void play_on();

  House& house_;
  store::StoredGame stored_;
  play::BoardGame game_;
  const BoardArt& art_;
  BoardView view_;
  MoveList list_;
  std::size_t shown_;  ///< How many moves are on the board.
  bool dragging_ = false;
  std::optional<ui::Time> next_step_;  ///< Set while the game replays itself.
};

}  // namespace parlour::scenes
