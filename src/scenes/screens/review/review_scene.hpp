// The review of a board game: its summary, a walk through its mistakes, and a board to try anything on.
#pragma once

#include <set>

#include "library/reviews.hpp"
#include "scenes/screens/review/move_card.hpp"
#include "scenes/screens/review/move_rows.hpp"
#include "scenes/screens/trial/trial_scene.hpp"

namespace parlour::scenes {

class ReviewScene : public TrialScene {
 public:
  ReviewScene(House& house, const GameLook& look, const Resumed& stored);
  ~ReviewScene() override;

  [[nodiscard]] std::string name() const override { return "review"; }
  [[nodiscard]] bool working() const override { return !complete_ || TrialScene::working(); }
  void update() override;
  /// It goes there once that is known, unless the player has moved on.
  void seek_turning_point() { seeks_turning_point_ = true; }

 private:
  ReviewScene(House& house, const GameLook& look, GameKey key, const BoardGame& game);

  enum class Tab : std::uint8_t { Summary, Move, Moves };
  enum class Mode : std::uint8_t {
    Played,    ///< The board shows the move in view, and what came of it.
    Better,    ///< The same for the better move.
    Seeking,   ///< The position before it, with the board waiting for a move.
    Trying,    ///< The board has left the game, for the player's moves and the engine's answers.
    Watching,  ///< The best line is played out.
  };

  void tried(const PositionPtr& from, Move move) override;
  void judged(const Judgement& judgement) override;
  [[nodiscard]] bool takes_moves() const override { return mode_ == Mode::Seeking || mode_ == Mode::Trying; }
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;

  // What is in view.
  [[nodiscard]] const BoardGame& game() const { return review_.game(); }
  [[nodiscard]] std::size_t length() const { return game().plies().size(); }
  [[nodiscard]] bool browsing() const { return mode_ == Mode::Played || mode_ == Mode::Better; }
  /// Null until it is judged, and for a move that was no decision.
  [[nodiscard]] const Judgement* judgement() const;
  /// Whether there is a better move to show.
  [[nodiscard]] bool compares() const;
  [[nodiscard]] std::optional<Example> example(Mode of) const;
  /// The stops of the gold button.
  [[nodiscard]] std::vector<std::size_t> walk() const;
  [[nodiscard]] std::optional<std::size_t> neighbour(int way) const;
  [[nodiscard]] Note note() const;
  [[nodiscard]] Phrase habit(ReasonKind kind) const;

  // The panel.
  [[nodiscard]] ui::Widget tabs(bool tight);
  [[nodiscard]] ui::Widget summary(bool tight, ui::Widget sheet);
  [[nodiscard]] ui::Widget panes(bool tight);
  [[nodiscard]] MoveCard card(bool tight);
  [[nodiscard]] ui::Control onward();
  [[nodiscard]] ui::Widget actions(bool tight);
  [[nodiscard]] std::vector<ui::Control> commands();

  // Moving about.
  void put_game(std::size_t count);
  void show_summary();
  void go_to(Place place);
  void open(std::size_t ply);
  void step(int way);
  void step_in_line(int way);
  void show_example(Mode of);
  void play_example(Mode of);
  void reveal_better();
  void retry();
  void show_values();
  void next_error();
  void show_keys();
  void show_menu();
  void collect_judgements();

  const GameLook& look_;
  GameKey key_;
  Review review_;
  Judgements judgements_;
  Tries tries_;
  MoveRows rows_{game(), judgements_, tries_};
  bool complete_ = false;
  bool seeks_turning_point_ = false;
  std::array<std::vector<Graded>, 2> histories_;  ///< Each seat's latest games, if it is a member's.
  Tab tab_ = Tab::Summary;
  Mode mode_ = Mode::Played;
  std::size_t at_ = 0;              ///< The move in view.
  std::set<std::size_t> revealed_;  ///< The moves whose better one has been shown or found.
  std::optional<NodeId> branch_;    ///< While trying: the line's first move,
  std::optional<NodeId> attempt_;   ///< and the player's last.
  Phrase watched_;                  ///< The line being played out, in words.
};

}  // namespace parlour::scenes
