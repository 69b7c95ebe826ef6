#include "protocols/mover.hpp"

#include "protocols/outside/outside_player.hpp"

namespace parlour {
namespace {

Seed seed_of_next_move(const BoardGame& game) { return derived(game.record().seed, game.plies().size()); }

class ComputerMover final : public Mover {
 public:
  explicit ComputerMover(Strength strength) : strength_(strength) {}

  MoveOrEnding choose(const BoardGame& game, SearchLimits limits) override {
    if (!engine_) engine_ = game.position().make_engine();
    constexpr std::chrono::milliseconds kLongest{2000};  // Not much more than the strongest level takes with no clock.
    if (const auto clock = clock_to_move(game)) limits.time = std::min(clock->share(), kLongest);
    limits.strength = strength_;
    limits.seed = seed_of_next_move(game);
    return engine_->search(game.position(), limits).move;
  }

 private:
  Strength strength_;
  std::unique_ptr<Engine> engine_;
};

class RandomMover final : public Mover {
 public:
  MoveOrEnding choose(const BoardGame& game, SearchLimits /*limits*/) override {
    return Random(seed_of_next_move(game)).pick(game.position().legal_moves());
  }
};

}  // namespace

std::chrono::milliseconds OwnClock::share() const {
  return std::max(std::min(left / 25 + control.increment / 2, left / 3), std::chrono::milliseconds(1));
}

std::optional<OwnClock> clock_to_move(const BoardGame& game) {
  const auto& clocks = game.record().clocks;
  const std::size_t seat = index(game.position().seat_to_move());
  if (!clocks || !clocks->control[seat]) return std::nullopt;
  return OwnClock{*clocks->control[seat], clocks->left[seat]};
}

std::unique_ptr<Mover> make_mover(const Role& control, Patience patience) {
  if (const auto* computer = std::get_if<Character>(&control))
    return std::make_unique<ComputerMover>(computer->strength());
  if (const auto* engine = std::get_if<OutsideEngine>(&control)) return outside::make_outside_player(*engine, patience);
  return nullptr;
}

std::unique_ptr<Mover> make_random_mover() { return std::make_unique<RandomMover>(); }

void check_player(const Role& control, const Record& record) {
  if (const auto* engine = std::get_if<OutsideEngine>(&control)) outside::check_fit(*engine, record);
}

}  // namespace parlour
