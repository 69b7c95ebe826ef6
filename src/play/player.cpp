#include "play/player.hpp"

namespace parlour::play {
namespace {

class ComputerPlayer final : public Player {
 public:
  explicit ComputerPlayer(Level level) : level_(level) {}

  Move choose(const BoardGame& game, SearchLimits limits) override {
    if (!engine_) engine_ = game.position().make_engine();
    limits.level = level_;
    limits.seed = derived(game.record().seed, game.plies().size());
    return engine_->search(game.position(), limits).move;
  }

 private:
  Level level_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

std::unique_ptr<Player> make_player(const Control& control) {
  if (const auto* computer = std::get_if<Computer>(&control)) return std::make_unique<ComputerPlayer>(computer->level);
  return nullptr;
}

}  // namespace parlour::play
