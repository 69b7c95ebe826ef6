// Drives an Othello engine by the Go Text Protocol.
#include <algorithm>
#include <utility>

#include "protocols/outside/client.hpp"

namespace parlour::outside {
namespace {

using namespace std::chrono_literals;

class GtpClient final : public Client {
 public:
  GtpClient(Link& link, Patience patience) : link_(link), patience_(patience) {}

  void greet(const Position& start, const Options& /*options*/) override {
    request("set_game Othello", patience_.start);  // An engine that plays nothing else need not know this command.
    order("boardsize " + std::to_string(start.size()), patience_.start);
    order("clear_board", patience_.start);
  }

  bool follow(const BoardGame& game) override {
    const std::vector<Move> moves = moves_of(game);
    if (!begins_with(moves, known_)) {
      order("clear_board", patience_.start);
      known_.clear();
    }
    const Notation notation = game.position().notation();
    for (std::size_t ply = known_.size(); ply < moves.size(); ++ply) {
      // Some engines refuse even a forced pass, and all of them infer it.
      if (!moves[ply].places()) continue;
      order("play " + notation.side(game.position_after(ply)->to_move()) + " " + notation.text(moves[ply]),
            patience_.start);
    }
    known_ = moves;
    return true;
  }

  MoveOrEnding ask(const BoardGame& game, const SearchLimits& limits) override {
    const Notation notation = game.position().notation();
    const std::string side = notation.side(game.position().to_move());
    if (const auto clock = clock_to_move(game)) tell_time(side, *clock);
    const std::string reply = order("genmove " + side, allowance(game, limits, patience_));
    // The last word, because an id may come first, even one that we never sent.
    const std::vector<std::string> words = split(reply);
    if (!words.empty() && lower(words.back()) == "resign")
      return lost_by_mover(game.position(), Ending::Cause::Resigned);
    const auto move = words.empty() ? std::nullopt : notation.parse(words.back());
    if (!move) fail(tr("answered {1} with {2}, which is not a move", "'genmove'", in_quotes(reply)));
    known_.push_back(*move);
    return *move;
  }

 private:
  struct Reply {
    bool accepted;
    std::string text;
  };

  /// GTP has no increment, which shows only in the time left. An engine need not know either command.
  void tell_time(const std::string& side, OwnClock clock) {
    const auto seconds = [](std::chrono::milliseconds time) {
      return std::to_string(std::max<long long>(time / 1s, 1));
    };
    if (std::exchange(control_, clock.control) != clock.control) {
      request("time_settings " + seconds(clock.control.at_first()) + " 0 0", patience_.start);
    }
    request("time_left " + side + " " + seconds(clock.left) + " 0", patience_.start);
  }

  Reply request(const std::string& command, std::chrono::milliseconds allowed) {
    link_.send(command);
    link_.expect(command, allowed);
    for (;;) {
      const std::string line = link_.line();
      const bool ruled_banner = line.starts_with("==");
      if ((line[0] == '=' || line[0] == '?') && !ruled_banner) {
        return {line[0] == '=', std::string(trimmed(std::string_view(line).substr(1)))};
      }
    }
  }

  std::string order(const std::string& command, std::chrono::milliseconds allowed) {
    const Reply reply = request(command, allowed);
    if (!reply.accepted) fail(tr("refused {1}, saying {2}", in_quotes(command), in_quotes(reply.text)));
    return reply.text;
  }

  Link& link_;
  Patience patience_;
  std::optional<TimeControl> control_;
  std::vector<Move> known_;  ///< The game on the engine's board.
};

}  // namespace

std::unique_ptr<Client> make_gtp_client(Link& link, Patience patience) {
  return std::make_unique<GtpClient>(link, patience);
}

}  // namespace parlour::outside
