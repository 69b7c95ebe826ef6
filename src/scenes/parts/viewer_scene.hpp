// A stored game, to step, scrub or run through, and to play on from any move. A subclass supplies the picture.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

class ViewerScene : public ui::Scene {
 public:
  [[nodiscard]] std::string name() const final { return "viewer"; }
  void update() final;

 protected:
  /// It opens on the last move. The game's moves are legal.
  ViewerScene(House& house, const GameLook& look, StoredGame game);

  /// The game, with `scrubber` and `transport` set into it.
  [[nodiscard]] virtual ui::Widget game_view() = 0;
  /// Brings the picture to `shown()` moves; after one step forward, with that move's own motion.
  virtual void present(bool one_forward) = 0;
  /// Whether the rules allow nothing after the moves shown.
  [[nodiscard]] virtual bool over() const = 0;
  /// The game's setup, in a few words each.
  [[nodiscard]] virtual std::vector<Phrase> facts() const = 0;
  /// The table as shown, in words, for F2.
  [[nodiscard]] virtual Phrase description() const = 0;
  /// Starts a new game from `copy`, which holds the moves shown.
  virtual void play_anew(Record copy) { start_copy(std::move(copy)); }

  [[nodiscard]] ui::Widget scrubber();
  [[nodiscard]] ui::Widgets transport();
  void go_to(std::size_t count);
  void start_copy(Record copy);
  [[nodiscard]] House& house() const { return house_; }
  [[nodiscard]] const StoredGame& stored() const { return stored_; }
  [[nodiscard]] const Record& record() const { return stored_.entry.record; }
  [[nodiscard]] std::size_t length() const { return record().moves.size(); }
  [[nodiscard]] std::size_t shown() const { return shown_; }
  /// "Move 12 of 60".
  [[nodiscard]] static Phrase progress(std::size_t move, std::size_t moves);
  /// Whether playing on from here is simply going on with the stored game.
  [[nodiscard]] bool continues() const;

 private:
  [[nodiscard]] ui::Widget view() final;
  void show(std::size_t count);
  void toggle_replay();
  void play_on();
  /// The game is about to be looked into, which in one that is still being played is help.
  std::optional<Resumed> look_into();

  House& house_;
  const GameLook& look_;
  StoredGame stored_;
  std::size_t shown_;
  std::optional<ui::Time> next_step_;  ///< Set while the game replays itself.
};

}  // namespace parlour::scenes
