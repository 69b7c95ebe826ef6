// The table of every board game. The games differ only in the art that their row of the catalogue supplies.
#pragma once

#include "scenes/board/board_layout.hpp"
#include "scenes/board/board_view.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/board/hint_display.hpp"
#include "scenes/board/move_entry.hpp"
#include "scenes/table/table_scene.hpp"
#include "session/board_session.hpp"

namespace parlour::scenes {

class BoardScene : public TableScene {
 public:
  explicit BoardScene(House& house) : TableScene(house) {}

  [[nodiscard]] const Record& record() const override { return session_->game().record(); }
  [[nodiscard]] BoardGeometry geometry() const;

  [[nodiscard]] bool working() const override { return hint_ && !hint_->hint(); }
  void entered() override;
  void leaving() override;
  void update() override;
  void presented() override { unseen_move_ = false; }

 private:
  /// What becomes of the score when the next game begins.
  enum class Carry : std::uint8_t { Kept, Swapped, Dropped };

  void begin(const Record& record) override;
  [[nodiscard]] Record checked() const override { return session_->game().record(); }
  [[nodiscard]] bool in_progress() const override;
  [[nodiscard]] Phrase caption() const override { return caption_of(record()); }
  [[nodiscard]] Phrase description() const override { return described(session_->game(), notation()); }
  [[nodiscard]] std::vector<ui::Control> table_controls() override;
  [[nodiscard]] std::vector<Dialog::Choice> menu_choices() override;
  void before_review() override;
  void paint_table(ui::Canvas& canvas) override;
  bool intercept(const ui::Input& input) override;

  [[nodiscard]] const BoardArt& art() const { return entry().art(record().options, view_options_); }
  [[nodiscard]] Notation notation() const;
  [[nodiscard]] BoardLayout layout() const { return board_layout(page()); }
  /// The moves of an opening that are not placements, when it is a human who must choose among them.
  [[nodiscard]] std::vector<Move> choices() const;
  [[nodiscard]] bool result_showing() const { return stage().shows("result"); }
  [[nodiscard]] BoardMarks marks() const;
  [[nodiscard]] PlayerCard card(Seat seat) const;

  void submit(std::optional<Move> move, const std::string& typed);
  void play(Move move);
  void refuse(std::optional<Move> move, const std::string& typed, Refusal refusal);
  void ask_for_hint();
  void undo();
  void redo();
  void show_jump(std::string announcement);
  /// After a move, an undo or a redo.
  void game_changed();
  void let_computer_move();
  void report_fault(const Phrase& fault);

  // board_scene_ending.cpp
  /// Charges the time since it was last called to the side to move.
  void run_clock();
  void ask_to_resign();
  void forfeited();
  void cue_ending(ui::Tween moment);
  void show_result();
  /// After a game against the computer: a star, a streak, and the opponent to meet next.
  void add_ladder_news(Dialog::Content& content);
  void swap_sides();

  std::optional<BoardSession> session_;
  std::optional<BoardView> view_;
  std::optional<MoveEntry> entry_;
  std::optional<HintDisplay> hint_;
  MoveList list_;
  Options view_options_;
  Score score_;  ///< Before this game.
  Carry score_after_ = Carry::Kept;
  Phrase complaint_;  ///< Why the last try was refused.
  ui::Time last_change_{};
  ui::Time clock_read_{};
  bool unseen_move_ = false;  ///< The computer has moved, and the screen has not shown it yet.
  bool result_due_ = false;
  bool stalled_ = false;  ///< An outside engine has failed, and nothing is asked of it until the player says so.
};

}  // namespace parlour::scenes
