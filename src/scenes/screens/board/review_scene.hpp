// The review of a board game: step through its verdicts, look for the better move, and try anything on the board.
#pragma once

#include "scenes/parts/trial_scene.hpp"

namespace parlour::scenes {

class ReviewScene : public TrialScene {
 public:
  ReviewScene(House& house, const GameLook& look, const Resumed& stored);
  ~ReviewScene() override;

  [[nodiscard]] std::string name() const override { return "review"; }
  [[nodiscard]] bool working() const override { return !complete_ || TrialScene::working(); }
  void update() override;

 private:
  ReviewScene(House& house, GameKey key, const BoardGame& game);

  enum class Mode : std::uint8_t {
    Browsing,  ///< The board shows the game, and the move that was played next.
    Seeking,   ///< The same position, with the board waiting for a better move.
    Trying,    ///< The board has left the game, for the player's moves and the engine's answers.
    Watching,  ///< The best line is played out.
  };

  void tried(const PositionPtr& from, Move move) override;
  void judged(const Judgement& judgement) override;
  [[nodiscard]] bool takes_moves() const override { return mode_ != Mode::Watching; }
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;

  [[nodiscard]] const BoardGame& game() const { return review_.game(); }
  [[nodiscard]] const Judgement* next_judgement() const;
  [[nodiscard]] std::optional<std::size_t> next_error() const;
  [[nodiscard]] Note note() const;
  [[nodiscard]] Note browsing_note() const;
  [[nodiscard]] ui::Widget board_actions();
  [[nodiscard]] PlayerCard card(Seat seat) const;

  void go_to(std::size_t count);
  void step_forward();
  void announce_place();
  void retry();
  void show_answer();
  void watch_line();
  void collect_judgements();
  void keep_lessons();

  GameKey key_;
  Review review_;
  Judgements judgements_;
  bool complete_ = false;
  std::size_t at_ = 0;  ///< The moves of the game that have been played.
  Mode mode_ = Mode::Browsing;
  std::optional<Judgement> attempt_;  ///< Of the player's last try.
  Phrase watched_;                    ///< The line being played out, in words.
  MoveList list_;
};

}  // namespace parlour::scenes
