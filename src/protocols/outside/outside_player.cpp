#include "protocols/outside/outside_player.hpp"

#include <algorithm>
#include <filesystem>

#include "protocols/outside/client.hpp"
#include "protocols/outside/wire.hpp"
#include "system/command_line.hpp"
#include "system/unicode.hpp"

namespace parlour::outside {
namespace {

std::unique_ptr<Client> make_client(Protocol protocol, Link& link, Patience patience) {
  switch (protocol) {
    case Protocol::Gtp: return make_gtp_client(link, patience);
    case Protocol::NBoard: return make_nboard_client(link, patience);
    case Protocol::Gomocup: break;
  }
  return make_gomocup_client(link, patience);
}

/// A foul is a move that loses. Any other illegal move shows that the engine is playing some other game.
MoveOrEnding judged(const Position& position, Move move) {
  const auto refusal = position.refusal(move);
  if (!refusal) return move;
  const std::vector<ForbiddenCell> fouls = position.forbidden();
  if (move.places() && std::ranges::count(fouls, move.cell, &ForbiddenCell::cell) > 0)
    return lost_by_mover(position, Ending::Cause::Foul);
  fail(tr("made an illegal move: {1}", refusal->said_of(position.notation().text(move))));
}

class OutsidePlayer final : public Mover {
 public:
  OutsidePlayer(OutsideEngine engine, Patience patience) : engine_(std::move(engine)), patience_(patience) {}
  OutsidePlayer(const OutsidePlayer&) = delete;
  OutsidePlayer& operator=(const OutsidePlayer&) = delete;
  ~OutsidePlayer() override { dismiss({}); }

  void prepare(const BoardGame& game) override {
    try {
      bring_up_to_date(game, {});
    } catch (const EngineFault& fault) {
      give_up(fault);
    }
  }

  MoveOrEnding choose(const BoardGame& game, SearchLimits limits) override {
    const Position& position = game.position();
    if (position.must_pass() || limits.stop.stop_requested()) return position.legal_moves().front();
    std::optional<std::chrono::steady_clock::time_point> asked;
    try {
      bring_up_to_date(game, limits.stop);
      asked = std::chrono::steady_clock::now();
      const MoveOrEnding answer = client_->ask(game, limits);
      return std::holds_alternative<Move>(answer) ? judged(position, std::get<Move>(answer)) : answer;
    } catch (const Interrupted&) {
      if (!asked || !client_->call_off()) {
        client_.reset();
        link_->kill();  // The next call collects it, so that this one need not wait.
      }
      return position.legal_moves().front();
    } catch (const EngineFault& fault) {
      const auto clock = clock_to_move(game);
      const bool late = asked && fault.kind() == EngineFault::Kind::Late;
      if (!late || !clock || std::chrono::steady_clock::now() - *asked < clock->left) give_up(fault);
      client_.reset();
      link_.reset();
      return lost_by_mover(position, Ending::Cause::Time);
    }
  }

 private:
  void bring_up_to_date(const BoardGame& game, const std::stop_token& stop) {
    if (client_ && options_ == game.record().options) {
      link_->heed(stop);
      if (client_->follow(game)) return;
    }
    check_fit(engine_, game.record());
    dismiss(stop);
    options_ = game.record().options;
    link_ = std::make_unique<Link>(engine_.command);
    link_->heed(stop);
    client_ = make_client(engine_.protocol, *link_, patience_);
    client_->greet(*game.position_after(0), options_);
    if (!client_->follow(game)) fail(tr("cannot take up this game"));
  }

  void dismiss(const std::stop_token& stop) {
    if (client_) link_->part(client_->farewell(), stop);
    client_.reset();
    link_.reset();
  }

  [[noreturn]] void give_up(const EngineFault& fault) {
    client_.reset();
    link_.reset();
    const std::vector<std::string> words = split_command(engine_.command);
    const bool in_own_folder = words.size() > 3 && words[0] == "env" && words[1] == "-C";
    const std::string program = std::filesystem::path(words[in_own_folder ? 3 : 0]).filename().string();
    // TRANSLATORS: {1} is a protocol, {2} a program, and {3} what it did, such as "cannot take up this game".
    throw EngineFault(fault.kind(), tr("the {1} engine {2} {3}", name_of(engine_.protocol, kProtocols),
                                       in_quotes(clean_line(program)), fault.phrase()));
  }

  OutsideEngine engine_;
  Patience patience_;
  Options options_;  ///< Of the games that the running engine was started for.
  std::unique_ptr<Link> link_;
  std::unique_ptr<Client> client_;  ///< Null unless `link_` leads to an engine that can be asked.
};

}  // namespace

std::unique_ptr<Mover> make_outside_player(OutsideEngine engine, Patience patience) {
  return std::make_unique<OutsidePlayer>(std::move(engine), patience);
}

void check_fit(const OutsideEngine& engine, const Record& record) {
  check_protocol(engine.protocol, record);
  static_cast<void>(split_command(engine.command));
}

}  // namespace parlour::outside
