// A board for trying things out on, where nothing is stored: what the review, the puzzles and the lessons share.
#pragma once

#include <deque>

#include "scenes/board/board_layout.hpp"
#include "scenes/board/hint_display.hpp"
#include "scenes/board/move_entry.hpp"
#include "scenes/catalogue.hpp"

namespace parlour::scenes {

class StudyScene : public ui::Scene {
 public:
  [[nodiscard]] bool working() const override { return judging_ || (answer_ && !answer_->hint()); }
  void update() override;

  [[nodiscard]] BoardGeometry geometry() const;
  /// The game as it stands on the board.
  [[nodiscard]] const BoardGame& shown() const { return *game_; }

 protected:
  /// The coach's words beside the board.
  struct Note {
    Phrase headline;
    Phrase text{};
    ui::Colour colour = ui::colour::kText;
  };

  explicit StudyScene(House& house) : Scene(house.stage), house_(house) {}

  /// The player has made this legal move, and it is on the board. `from` is the position before it.
  virtual void tried(const PositionPtr& from, Move move) = 0;
  /// Whether the player may move now.
  [[nodiscard]] virtual bool takes_moves() const = 0;
  /// The answer to `judge`.
  virtual void judged(const Judgement& /*judgement*/) {}

  /// Puts a game on the board, and drops any line, judgement or answer that was under way.
  void put(BoardGame game);
  void play_move(Move move);
  /// Plays the moves one after another, at a pace to follow.
  void play_line(std::span<const Move> line);
  void judge(const PositionPtr& from, Move move, Scrutiny scrutiny);
  [[nodiscard]] bool judging() const { return judging_.has_value(); }
  /// Asks for the value of every move in the position on the board, and marks them when they come.
  void reveal();
  [[nodiscard]] const std::optional<HintDisplay>& answer() const { return answer_; }
  [[nodiscard]] Note answer_note() const;
  /// Reads the note out, unless it is the one that was last read.
  void announce_note(const Note& note);
  void announce_verdict(const Judgement& judgement);

  bool intercept(const ui::Input& input) override;
  /// The board, to be put first among the controls. Cells are typed only while it has the focus.
  [[nodiscard]] ui::Control board_control() const;
  void draw_board(ui::Canvas& canvas, const Phrase& caption, BoardMarks marks) const;
  /// A refusal, or the cell being typed, takes the note's place.
  void draw_note(ui::Canvas& canvas, ui::Rect rect, const Note& note) const;

  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] Page page() const { return page_layout(area()); }
  [[nodiscard]] const BoardArt& art() const {
    return scene_entry(game_->record().game).art(game_->record().options, view_options_);
  }
  [[nodiscard]] Notation notation() const { return house_.shown(game_->position().notation()); }
  [[nodiscard]] int pieces(Side side) const { return view_->count(side); }

 private:
  [[nodiscard]] bool open_to_moves() const;
  void submit(std::optional<Move> move, const std::string& typed);

  House& house_;
  Options view_options_;
  std::optional<BoardGame> game_;
  std::optional<BoardView> view_;
  std::optional<MoveEntry> entry_;
  std::deque<Move> line_;
  ui::Time line_resumes_{};
  std::optional<Job<Judgement>> judging_;
  std::optional<HintDisplay> answer_;
  Phrase complaint_;
  Phrase announced_note_;
};

/// Where a study scene's panel puts its parts. Those for which there is no room are empty.
struct StudyLayout {
  std::array<ui::Rect, 2> players;
  ui::Rect graph;
  ui::Rect note;
  ui::Rect moves;
  std::array<ui::Rect, 3> rows;  ///< Of buttons, from the top.
  float gap;
};
[[nodiscard]] StudyLayout study_layout(const Page& page);

}  // namespace parlour::scenes
