// Drives an Othello engine by the NBoard protocol.
#include "formats/ggf.hpp"
#include "protocols/outside/client.hpp"
#include "protocols/outside/wire.hpp"

namespace parlour::outside {
namespace {

/// Without the players' names: other programs know no escapes, so a ']' in one would end its field.
std::string bare_ggf(const Record& record) {
  return formats::write_ggf({record.game, record.options, record.seed, record.moves, 0, {{"Black"}, {"White"}}});
}

class NBoardClient final : public Client {
 public:
  NBoardClient(Link& link, Patience patience) : link_(link), patience_(patience) {}

  void greet(const Position& /*start*/, const Options& /*options*/) override {
    link_.send("nboard 2");
    synchronise();
  }

  Move ask(const BoardGame& game, const SearchLimits& limits) override {
    if (limits.depth && limits.depth != depth_) link_.send("set depth " + std::to_string(*limits.depth));
    depth_ = limits.depth;
    const std::vector<Move> moves = moves_of(game);
    if (known_ && begins_with(moves, *known_)) {
      // `go` plays nothing, so the engine's own last move is among these.
      for (std::size_t ply = known_->size(); ply < moves.size(); ++ply) link_.send("move " + nboard_text(moves[ply]));
    } else {
      link_.send("set game " + bare_ggf(game.record()));
    }
    known_ = moves;
    synchronise();

    link_.send("go");
    link_.expect("go", untimed_allowance(limits, patience_));
    for (;;) {
      const std::string line = link_.line();
      const std::vector<std::string> words = split(line);
      if (words.empty() || words[0] != "===") continue;
      const auto move = words.size() < 2 ? std::nullopt : parse_nboard_move(words[1]);
      if (!move) fail(tr("answered {1} with {2}, which is not a move", "'go'", in_quotes(line)));
      return *move;
    }
  }

  bool call_off() override {
    link_.send("ping " + std::to_string(++pings_));
    return true;
  }

 private:
  /// Drops all that the engine has said so far: its banner, or the answer to a search that was called off.
  void synchronise() {
    const std::string number = std::to_string(++pings_);
    link_.send("ping " + number);
    link_.expect("ping", patience_.start);
    const std::vector<std::string> pong{"pong", number};
    for (std::string line; !line.starts_with("pong") || split(line) != pong;) line = link_.line();
  }

  Link& link_;
  Patience patience_;
  int pings_ = 0;
  std::optional<int> depth_;
  std::optional<std::vector<Move>> known_;  ///< The game on the engine's board, once it has been sent one.
};

}  // namespace

std::unique_ptr<Client> make_nboard_client(Link& link, Patience patience) {
  return std::make_unique<NBoardClient>(link, patience);
}

}  // namespace parlour::outside
