#include "play/player.hpp"

#include "play/outside/outside_player.hpp"

namespace parlour::play {
namespace {

Seed seed_of_next_move(const BoardGame& game) { return derived(game.record().seed, game.plies().size()); }

class ComputerPlayer final : public Player {
 public:
  explicit ComputerPlayer(Level level) : level_(level) {}

  Move choose(const BoardGame& game, SearchLimits limits) override {
    if (!engine_) engine_ = game.position().make_engine();
    limits.level = level_;
    limits.seed = seed_of_next_move(game);
    return engine_->search(game.position(), limits).move;
  }

 private:
  Level level_;
  std::unique_ptr<Engine> engine_;
};

class RandomPlayer final : public Player {
 public:
  Move choose(const BoardGame& game, SearchLimits /*limits*/) override {
    return Random(seed_of_next_move(game)).pick(game.position().legal_moves());
  }
};

}  // namespace

std::unique_ptr<Player> make_player(const Control& control, Patience patience) {
  if (const auto* computer = std::get_if<Computer>(&control)) return std::make_unique<ComputerPlayer>(computer->level);
  if (const auto* engine = std::get_if<OutsideEngine>(&control)) return outside::make_outside_player(*engine, patience);
  return nullptr;
}

std::unique_ptr<Player> make_random_player() { return std::make_unique<RandomPlayer>(); }

void check_player(const Control& control, const Record& record) {
  if (const auto* engine = std::get_if<OutsideEngine>(&control)) outside::check_fit(*engine, record);
}

}  // namespace parlour::play
