// The table of every board game. The games differ only in the art that their look supplies.
#pragma once

#include "scenes/parts/board.hpp"
#include "scenes/parts/hint_display.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/board/company.hpp"
#include "scenes/screens/board/result_overlay.hpp"
#include "scenes/screens/board/sparkle.hpp"
#include "scenes/screens/board/table_panel.hpp"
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
  /// Whether a human must make one of an opening's choices.
  [[nodiscard]] bool choosing() const { return session_->human_to_move() && !board_->choices().empty(); }
  [[nodiscard]] TablePanel::Sitter sitter(Seat seat) const;
  void tell_status(TablePanel::Content& content) const;
  [[nodiscard]] std::vector<ui::Control> links();
  [[nodiscard]] ui::Widget board_view();
  [[nodiscard]] ui::Widget actions_view();
  [[nodiscard]] ui::Widget panel_view(TablePanel::Room room);

  void submit(const MoveEntry::Reading& tried);
  /// With no events, the game has ended off the board.
  void show(const BoardEvents& events, bool by_computer = false);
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
  void play_again(const Record& like);
  /// Whether the board has caught up with a game that is over, so that the winner may be named.
  [[nodiscard]] bool ending_shown() const { return record().finished() && timeline().ended(board_->ending()); }

  std::unique_ptr<BoardSession> session_;
  std::optional<Board> board_;
  std::optional<HintDisplay> hint_;
  std::optional<Company> company_;
  std::optional<Career> career_;  ///< That of one person against a character, before this game.
  std::optional<Sparkle> sparkle_;
  TablePanel panel_;
  Score score_;       ///< Before this game.
  Phrase complaint_;  ///< Why the last try was refused.
  ui::Time last_change_{};
  bool result_due_ = false;
  bool just_ended_ = false;  ///< Here, and the ending has yet to be celebrated.
  ResultOverlay::Place result_place_;
  bool stalled_ = false;  ///< An outside engine has failed, and nothing is asked of it until the player says so.
};

}  // namespace parlour::scenes
