// A board for trying things out on, where nothing is stored: what the review, the puzzles and the lessons share.
#pragma once

#include <deque>

#include "scenes/parts/board.hpp"
#include "scenes/parts/hint_display.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

class TrialScene : public ui::Scene {
 public:
  [[nodiscard]] bool working() const override { return judging_ || (answer_ && !answer_->hint()); }
  void entered() override;
  void update() override;

  [[nodiscard]] BoardGeometry geometry() const { return board_->geometry(); }
  /// The game as it stands on the board.
  [[nodiscard]] const BoardGame& shown() const { return *game_; }

 protected:
  /// The coach's words beside the board.
  struct Note {
    Phrase headline;
    Phrase text{};
    ui::Colour colour = ui::colour::kText;
  };

  /// What such a screen has beside its board. Any may be nothing.
  struct Panel {
    ui::Widget top{};
    ui::Widget words;
    ui::Widget list{};
    ui::Widget actions;
  };

  explicit TrialScene(House& house) : Scene(house.stage), house_(house) {}

  /// The player has made this legal move, and it is on the board. `from` is the position before it.
  virtual void tried(const PositionPtr& from, Move move) = 0;
  /// Whether the player may move now.
  [[nodiscard]] virtual bool takes_moves() const = 0;
  /// The answer to `judge`.
  virtual void judged(const Judgement& /*judgement*/) {}
  [[nodiscard]] virtual Panel trial_panel(bool below) = 0;

  /// Puts a game on the board, and drops any line, judgement or answer that was under way.
  void put(BoardGame game);
  void play_move(Move move);
  /// Plays the moves one after another, at a pace to follow.
  void play_line(std::span<const Move> line);
  [[nodiscard]] bool playing_line() const { return !line_.empty(); }
  void judge(const PositionPtr& from, Move move);
  [[nodiscard]] bool judging() const { return judging_.has_value(); }
  /// Asks for the value of every move in the position on the board, and marks them when they come.
  void reveal();
  [[nodiscard]] const std::optional<HintDisplay>& answer() const { return answer_; }
  [[nodiscard]] Note answer_note() const;
  /// Reads the note out, unless it is the one that was last read.
  void announce_note(const Note& note);
  void announce_verdict(const Judgement& judgement);

  /// Cells are typed only while the board has the focus.
  bool intercept(const ui::Input& input) override;
  /// The board and the panel. Esc goes back unless a control takes it.
  [[nodiscard]] ui::Widget trial_page(Phrase caption, BoardMarks marks, std::vector<ui::Control> keys = {},
                                      ui::Widget beside_caption = {});
  /// A refusal, or the cell being typed, takes the place of the note's text.
  [[nodiscard]] ui::Widget note_panel(const Note& note, bool small) const;

  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] Notation notation() const { return board_->notation(); }

 private:
  [[nodiscard]] bool open_to_moves() const;
  void submit(const MoveEntry::Reading& attempt);

  House& house_;
  std::optional<BoardGame> game_;
  std::optional<Board> board_;
  std::deque<Move> line_;
  ui::Time line_resumes_{};
  std::optional<Job<Judgement>> judging_;
  std::optional<HintDisplay> answer_;
  Phrase complaint_;
  Phrase announced_note_;
};

}  // namespace parlour::scenes
