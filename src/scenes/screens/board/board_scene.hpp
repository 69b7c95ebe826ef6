// The table of every board game. The games differ only in the art that their look supplies.
#pragma once

#include "scenes/parts/board.hpp"
#include "scenes/parts/hint_display.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/board/result_overlay.hpp"
#include "session/board_session.hpp"

namespace parlour::scenes {

class BoardScene final : public TableScene {
 public:
  BoardScene(House& house, const GameLook& look, const Start& start);

  [[nodiscard]] BoardGeometry geometry() const { return board_->geometry(); }
  [[nodiscard]] bool working() const override { return hint_ && !hint_->hint(); }
  void leaving() override { session_->stop_clock(); }
  void update() override;

 private:
  [[nodiscard]] Session& session() const override { return *session_; }
  void seat(const Start& start) override;
  [[nodiscard]] Phrase description() const override { return described(game(), board_->notation()); }
  [[nodiscard]] std::vector<ui::Control> menu_choices() override;
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] ui::Widget view() override;

  [[nodiscard]] const BoardGame& game() const { return session_->game(); }
  /// The moves of an opening that are not placements, when it is a human who must choose among them.
  [[nodiscard]] std::vector<Move> choices() const;
  [[nodiscard]] PlayerCard card(Seat seat) const;
  [[nodiscard]] ui::Widget board_view();
  [[nodiscard]] ui::Widget entry_view();
  [[nodiscard]] ui::Widget panel_view(bool below);

  void submit(const MoveEntry::Reading& tried);
  /// With no events, the game has ended off the board.
  void show(const BoardEvents& events);
  void show_jump(const std::string& announcement);
  /// After a move, an undo or a redo.
  void game_changed();
  void ask_for_hint();
  void undo();
  void redo();
  void run_clock();
  void let_computer_move();
  void report_fault(const Phrase& fault);
  void ask_to_resign();
  void show_result();

  std::unique_ptr<BoardSession> session_;
  std::optional<Board> board_;
  std::optional<HintDisplay> hint_;
  MoveList list_;
  Score score_;       ///< Before this game.
  Phrase complaint_;  ///< Why the last try was refused.
  ui::Time last_change_{};
  bool result_due_ = false;
  Dialog::Content result_;
  ResultOverlay::Place result_place_;
  bool stalled_ = false;  ///< An outside engine has failed, and nothing is asked of it until the player says so.
};

}  // namespace parlour::scenes
