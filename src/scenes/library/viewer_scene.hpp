// A stored game, to step, scrub or run through, and to play on from any move. A subclass supplies the picture.
#pragma once

#include "scenes/house.hpp"
#include "scenes/page.hpp"
#include "store/entry.hpp"

namespace parlour::scenes {

class ViewerScene : public ui::Scene {
 public:
  [[nodiscard]] std::string name() const final { return "viewer"; }
  [[nodiscard]] std::vector<ui::Control> controls() final;
  void update() final;

 protected:
  struct Transport {
    ui::Rect scrubber;
    ui::Rect buttons;  ///< Room for one row, or for two.
  };

  /// It opens on the last move. The game's moves are legal.
  ViewerScene(House& house, store::StoredGame stored);

  [[nodiscard]] virtual Transport transport() const = 0;
  /// Brings the picture to `shown()` moves; after one step forward, with that move's own motion.
  virtual void present(bool one_forward) = 0;
  virtual void paint_game(ui::Canvas& canvas) = 0;
  /// Whether nothing can be played after the moves shown.
  [[nodiscard]] virtual bool over() const = 0;
  /// The game's setup, in a few words each.
  [[nodiscard]] virtual std::vector<Phrase> facts() const = 0;
  /// The table as shown, in words, for F2.
  [[nodiscard]] virtual Phrase description() const = 0;
  /// Starts a new game from `record`, which holds the moves shown.
  virtual void play_anew(Record record) = 0;

  bool intercept(const ui::Input& input) override;
  void go_to(std::size_t count);

  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] const store::Entry& entry() const { return stored_.entry; }
  [[nodiscard]] std::size_t length() const { return entry().record.moves.size(); }
  [[nodiscard]] std::size_t shown() const { return shown_; }
  [[nodiscard]] Record record_so_far() const;
  /// "Move 12 of 60".
  [[nodiscard]] Phrase progress() const;
  /// Whether playing on from here is simply going on with the stored game.
  [[nodiscard]] bool continues() const;

 private:
  void paint(ui::Canvas& canvas) final;
  [[nodiscard]] ui::Rect track() const;
  void show(std::size_t count);
  void toggle_replay();
  void play_on();

  House& house_;
  store::StoredGame stored_;
  std::size_t shown_;
  bool dragging_ = false;
  std::optional<ui::Time> next_step_;  ///< Set while the game replays itself.
};

}  // namespace parlour::scenes
