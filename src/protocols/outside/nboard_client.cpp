// Drives an Othello engine by the NBoard protocol.
#include <algorithm>
#include <utility>

#include "protocols/outside/client.hpp"
#include "protocols/outside/wire.hpp"
#include "rules/board_position.hpp"

namespace parlour::outside {
namespace {

/// The protocol has the manager choose the depth, and NTest makes no move without one. This is NTest's own default.
constexpr int kUsualDepth = 12;

/// GGF's clock is what a side starts with, less the times of its moves. We keep no such times, so a side's last move
/// is said to have taken all that it has spent.
std::string ggf_moves(const BoardGame& game) {
  const auto& clocks = game.record().clocks;
  const auto own = clock_to_move(game);
  std::string text;
  std::array<int, 2> turns{};
  for (std::size_t ply = 0; ply < game.plies().size(); ++ply) {
    const Position& before = *game.position_after(ply);
    text += (before.to_move() == Side::First ? "B[" : "W[") + nboard_text(game.plies()[ply].move);
    const std::size_t seat = index(before.seat_to_move());
    ++turns[seat];
    if (own && clocks->control[seat] == own->control && ply + 2 >= game.plies().size()) {
      const auto given = own->control.at_first() + turns[seat] * own->control.increment;
      const std::chrono::duration<double> spent = given - clocks->left[seat];
      text += "//" + exact_text(std::max(spent.count(), 0.0));
    }
    text += ']';
  }
  return text;
}

/// Without the players' names: other programs know no escapes, so a ']' in one would end its field.
std::string bare_ggf(const BoardGame& game) {
  const Diagram start = diagram_of(*game.position_after(0));
  std::string board = joined(rows_of(start), " ") + (start.to_move == Side::First ? " X" : " O");
  std::ranges::replace(board, 'X', '*');
  std::ranges::replace(board, '.', '-');
  std::string time = "0";
  if (const auto own = clock_to_move(game)) {
    time = clock_face(own->control.at_first()) + "/" + clock_face(own->control.increment);
  }
  return "(;GM[Othello]PC[Parlour]PB[Black]PW[White]RE[?]TI[" + time + "]TY[8]BO[8 " + board + "]" + ggf_moves(game) +
         ";)";
}

class NBoardClient final : public Client {
 public:
  NBoardClient(Link& link, Patience patience) : link_(link), patience_(patience) {}

  void greet(const Position& /*start*/, const Options& /*options*/) override {
    link_.send("nboard 2");
    synchronise();
  }

  MoveOrEnding ask(const BoardGame& game, const SearchLimits& limits) override {
    const int depth = limits.depth.value_or(kUsualDepth);
    if (std::exchange(depth_, depth) != depth) link_.send("set depth " + std::to_string(depth));
    const std::vector<Move> moves = moves_of(game);
    if (known_ && !game.record().clocks && begins_with(moves, *known_)) {
      // `go` plays nothing, so the engine's own last move is among these.
      for (std::size_t ply = known_->size(); ply < moves.size(); ++ply) link_.send("move " + nboard_text(moves[ply]));
    } else {
      link_.send("set game " + bare_ggf(game));
    }
    known_ = moves;
    synchronise();

    link_.send("go");
    link_.expect("go", allowance(game, limits, patience_));
    for (;;) {
      const std::string line = link_.line();
      const std::vector<std::string> words = split(line);
      if (words.empty() || words[0] != "===") continue;
      if (words.size() >= 2 && lower(words[1]).starts_with("resign"))
        return lost_by_mover(game.position(), Ending::Cause::Resigned);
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
