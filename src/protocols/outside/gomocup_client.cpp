// Drives a Gomoku engine by the Gomocup protocol.
#include <algorithm>
#include <utility>

#include "protocols/outside/client.hpp"
#include "protocols/outside/wire.hpp"

namespace parlour::outside {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds kUsualTurn = 1s;
constexpr std::chrono::milliseconds kEndlessMatch = 24h;  ///< Not every engine reads 0 as "no limit".
constexpr std::size_t kUsualMemory = std::size_t{350} << 20U;
constexpr std::chrono::milliseconds kForOptionalCommand = 2s;  ///< Some engines meet an unknown one with silence.
constexpr std::chrono::milliseconds kBeforeAskingAgain = 50ms;

std::string first_word(std::string_view line) { return lower(line.substr(0, line.find_first_of(" \t"))); }
bool is_remark(std::string_view line) { return first_word(line) == "message" || first_word(line) == "debug"; }
bool is_complaint(std::string_view line) { return first_word(line) == "error" || first_word(line) == "unknown"; }

bool is_choice(const Position& position) { return !position.refusal(Move{Move::Kind::TakeFirst}); }

/// In playing order. The stones of a set-up position have none, so they are dealt out in turn.
std::vector<Cell> stones_in_order(const BoardGame& game) {
  const Position& start = *game.position_after(0);
  std::array<std::vector<Cell>, 2> set_up;
  for (int i = 0; i < start.size() * start.size(); ++i) {
    const Cell cell{i % start.size(), i / start.size()};
    if (const auto side = start.at(cell)) set_up[index(*side)].push_back(cell);
  }
  std::vector<Cell> stones;
  for (Side side = other(start.to_move()); !set_up[0].empty() || !set_up[1].empty(); side = other(side)) {
    if (set_up[index(side)].empty()) continue;
    stones.push_back(set_up[index(side)].back());
    set_up[index(side)].pop_back();
  }
  std::reverse(stones.begin(), stones.end());
  for (const BoardGame::Ply& ply : game.plies()) {
    if (ply.move.places()) stones.push_back(ply.move.cell);
  }
  return stones;
}

class GomocupClient final : public Client {
 public:
  GomocupClient(Link& link, Patience patience) : link_(link), patience_(patience) {}

  void greet(const Position& start, const Options& options) override {
    rules_ = options.text("rules").value_or("freestyle");
    const std::string command = "START " + std::to_string(start.size());
    send(command);
    link_.expect(command, patience_.start);
    for (std::string line; first_word(line) != "ok";) {
      line = link_.line();
      if (is_complaint(line)) fail(tr("refused {1}, saying {2}", in_quotes(command), in_quotes(line)));
    }
    const auto about = ask_about(std::min(kForOptionalCommand, patience_.start));
    answers_about_ = about && !is_complaint(*about);
  }

  bool follow(const BoardGame& game) override {
    const std::vector<Move> moves = moves_of(game);
    if (board_ == Board::Empty || is_planned(moves)) return true;
    wait_until_it_listens();
    if (board_ == Board::InPlay && moves.size() == known_.size() + 1 && begins_with(moves, known_) &&
        moves.back().places()) {
      return true;
    }
    send("RESTART");
    link_.expect("RESTART", std::min(kForOptionalCommand, patience_.start));
    for (std::optional<std::string> line; !line || first_word(*line) != "ok";) {
      line = link_.next_line();
      if (!line || is_complaint(*line)) return false;
    }
    board_ = Board::Empty;
    return true;
  }

  MoveOrEnding ask(const BoardGame& game, const SearchLimits& limits) override {
    const std::vector<Move> moves = moves_of(game);
    if (is_planned(moves)) return known_[moves.size()];

    const auto clock = clock_to_move(game);
    const std::chrono::milliseconds turn = clock ? clock->share() : limits.time.value_or(kUsualTurn);
    send_limits(turn, clock, limits.memory.value_or(kUsualMemory));
    const Position& position = game.position();
    const bool swapping = is_choice(position) || (moves.empty() && game.record().options.text("opening") == "swap2");
    const std::string command = swapping ? send_swap2(game) : send_position(game);
    // Many engines load their tables only when they first think.
    const std::chrono::milliseconds leeway = patience_.move.value_or(kGrace) + (has_moved_ ? 0ms : loading_time());
    link_.expect(command, (clock ? clock->left : turn) + leeway);
    const std::string answer = read_answer();

    std::vector<Move> chosen = placements(answer, position.size());
    if (is_choice(position)) {
      const auto kind = chosen.empty()       ? Move::Kind::TakeFirst
                        : chosen.size() == 1 ? Move::Kind::TakeSecond
                                             : Move::Kind::AddTwo;
      chosen.insert(chosen.begin(), Move{kind});
    }
    const bool fits = is_choice(position) ? chosen.size() <= 3 : chosen.size() == (swapping ? 3 : 1);
    if (!fits) fail(tr("answered {1} with {2}, which does not fit here", in_quotes(command), in_quotes(answer)));

    has_moved_ = true;
    may_be_deaf_ = true;
    board_ = swapping ? Board::Swapped : Board::InPlay;
    asked_at_ = moves.size();
    known_ = moves;
    known_.insert(known_.end(), chosen.begin(), chosen.end());
    return chosen.front();
  }

  [[nodiscard]] std::string_view farewell() const override { return "END\r"; }

 private:
  enum class Board : std::uint8_t { Empty, InPlay, Swapped };

  void send(const std::string& line) { link_.send(line + '\r'); }

  [[nodiscard]] std::chrono::milliseconds loading_time() const { return patience_.move ? 0ms : patience_.start / 2; }

  /// One answer in Swap2 is several of our moves, which are handed out one at a time.
  [[nodiscard]] bool is_planned(std::span<const Move> moves) const {
    return moves.size() > asked_at_ && moves.size() < known_.size() && begins_with(known_, moves);
  }

  std::optional<std::string> ask_about(std::chrono::milliseconds allowed) {
    send("ABOUT");
    link_.expect("ABOUT", allowed);
    for (;;) {
      if (auto line = link_.next_line(); !line || !is_remark(*line)) return line;
    }
  }

  /// An engine may drop a command that comes right after its move. ABOUT is safe to repeat until one is heard.
  void wait_until_it_listens() {
    if (!std::exchange(may_be_deaf_, false)) return;
    if (!answers_about_) {
      link_.expect("ABOUT", kBeforeAskingAgain);
      while (link_.next_line()) continue;
      return;
    }
    for (auto wait = kBeforeAskingAgain; wait < patience_.start; wait *= 2) {
      if (ask_about(wait)) return;
    }
    throw EngineFault(EngineFault::Kind::Late, tr("stopped answering after its last move"));
  }

  void send_limits(std::chrono::milliseconds turn, const std::optional<OwnClock>& clock, std::size_t memory) {
    const auto whole_match = clock ? clock->control.at_first() : std::max(kEndlessMatch, turn);
    if (board_ == Board::Empty) {
      send("INFO rule " + std::to_string(gomocup_rule(rules_)));
      send("INFO timeout_match " + std::to_string(whole_match.count()));
      if (!has_moved_) send("INFO max_memory " + std::to_string(memory));
    }
    send("INFO timeout_turn " + std::to_string(turn.count()));
    send("INFO time_left " + std::to_string((clock ? clock->left : whole_match).count()));
  }

  std::string send_position(const BoardGame& game) {
    const std::vector<Cell> stones = stones_in_order(game);
    if (stones.empty() || board_ == Board::InPlay) {
      std::string command = stones.empty() ? "BEGIN" : "TURN " + gomocup_text(stones.back());
      send(command);
      return command;
    }
    send("BOARD");
    const Position& position = game.position();
    for (const Cell cell : stones) send(gomocup_text(cell) + (position.at(cell) == position.to_move() ? ",1" : ",2"));
    send("DONE");
    return "BOARD";
  }

  std::string send_swap2(const BoardGame& game) {
    send("SWAP2BOARD");
    for (const Cell cell : stones_in_order(game)) send(gomocup_text(cell));
    send("DONE");
    return "SWAP2BOARD";
  }

  /// "SWAP", or pairs of numbers. A complaint is not always the end: if no move follows, the fault quotes it.
  std::string read_answer() {
    for (;;) {
      std::string line = link_.line();
      if (first_word(line) == "swap" || (line.find(',') != std::string::npos && !gomocup_numbers(line).empty())) {
        return line;
      }
      if (first_word(line) == "suggest")
        send("PLAY " + joined(split(line.substr(first_word(line).size()), ", \t"), ","));
      // After refusing the rules, an engine goes on as if they were freestyle.
      if (first_word(line) == "error" && !has_moved_ && gomocup_rule(rules_) != 0) {
        fail(tr("does not play the {1} rules, saying {2}", rules_, in_quotes(line)));
      }
    }
  }

  static std::vector<Move> placements(const std::string& answer, int size) {
    const std::vector<int> numbers = gomocup_numbers(answer);
    if (numbers.size() % 2 != 0) fail(tr("answered {1}, which is not a move", in_quotes(answer)));
    std::vector<Move> moves;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      moves.push_back(Move::at({numbers[i], numbers[i + 1]}));
      if (!on_board(moves.back().cell, size)) {
        fail(tr("made an illegal move: {1}", kOffBoard.said_of(gomocup_text(moves.back().cell))));
      }
    }
    return moves;
  }

  Link& link_;
  Patience patience_;
  std::string rules_;
  bool answers_about_ = false;
  bool has_moved_ = false;
  bool may_be_deaf_ = false;
  Board board_ = Board::Empty;
  std::vector<Move> known_;   ///< The game up to the end of the engine's last answer.
  std::size_t asked_at_ = 0;  ///< Where in `known_` that answer begins.
};

}  // namespace

std::unique_ptr<Client> make_gomocup_client(Link& link, Patience patience) {
  return std::make_unique<GomocupClient>(link, patience);
}

}  // namespace parlour::outside
