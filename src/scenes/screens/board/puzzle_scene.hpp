// Puzzles, one after another: the player's own mistakes first, then the graded ones of each game.
#pragma once

#include "coach/puzzles.hpp"
#include "scenes/parts/trial_scene.hpp"

namespace parlour::scenes {

class PuzzleScene : public TrialScene {
 public:
  /// Throws InputError if the puzzles' files are missing or damaged.
  explicit PuzzleScene(House& house);

  [[nodiscard]] std::string name() const override { return "puzzles"; }
  void update() override;

 private:
  /// The first is the player's own, and holds those that are due.
  struct Shelf {
    std::string name;
    Phrase label;
    char letter;  ///< With Ctrl, it opens the shelf.
    std::vector<Puzzle> puzzles;
    std::size_t at = 0;
    std::vector<bool> solved{};
  };
  enum class Progress : std::uint8_t { Open, Failed, Solved };

  void tried(const PositionPtr& from, Move move) override;
  void judged(const Judgement& judgement) override;
  [[nodiscard]] bool takes_moves() const override { return progress_ == Progress::Open; }
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;
  [[nodiscard]] ui::Widget progress_panel() const;

  [[nodiscard]] const Puzzle& puzzle() const { return shelves_[shelf_].puzzles[shelves_[shelf_].at]; }
  [[nodiscard]] Note note() const;
  void open(std::size_t shelf, std::size_t at);
  void set_out();
  void go_on();
  void give_up();
  /// Only the first try at a puzzle decides when it comes back.
  void note_first_try(bool solved);

  std::vector<Shelf> shelves_;
  std::size_t shelf_ = 0;
  Progress progress_ = Progress::Open;
  bool untried_ = true;
  Phrase outcome_;  ///< What the coach said of the last try.
};

}  // namespace parlour::scenes
