// Gomoku by the Gomocup protocol.
#include <algorithm>
#include <istream>
#include <limits>
#include <span>

#include "base/errors.hpp"
#include "protocols/outside/wire.hpp"
#include "protocols/serve/desk.hpp"
#include "protocols/serve/gomocup_clock.hpp"
#include "protocols/serve/server.hpp"

namespace parlour::serving {
namespace {

/// The protocol's own numbers. A spent stone belongs to a finished line of a continuous game.
enum class Owner : std::uint8_t { Us = 1, Them = 2, Spent = 3 };

struct Stone {
  Cell cell;
  Owner owner;
};

/// The board as the manager tells it: whose each stone is, but not its colour, and in no promised order.
class ToldBoard {
 public:
  explicit ToldBoard(int size) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }

  /// These two throw InputError and change nothing.
  void put(Stone stone) {
    if (!on_board(stone.cell, size_)) throw InputError(kOffBoard.said_of(gomocup_text(stone.cell)));
    if (std::ranges::count(stones_, stone.cell, &Stone::cell) > 0) {
      throw InputError(kOccupied.said_of(gomocup_text(stone.cell)));
    }
    stones_.push_back(stone);
  }
  void take(Cell cell) {
    if (std::erase_if(stones_, [&](Stone stone) { return stone.cell == cell; }) == 0) {
      throw InputError(gomocup_text(cell) + " holds no stone");
    }
  }

  /// With us to move.
  [[nodiscard]] Diagram diagram() const {
    Diagram diagram{size_, std::vector<std::optional<Side>>(size_ * size_), our_side()};
    for (const auto& [cell, owner] : stones_) {
      // Our rules have no neutral stone, so spent ones get a pattern of colours that never runs to three.
      const bool ours = owner == Owner::Spent ? (cell.column / 2 + cell.row) % 2 == 0 : owner == Owner::Us;
      diagram.cells[cell.row * size_ + cell.column] = ours ? diagram.to_move : other(diagram.to_move);
    }
    return diagram;
  }

 private:
  /// The counts say it. After a pass they cannot, but that is Renju, where the first stone sent is the first played.
  [[nodiscard]] Side our_side() const {
    const auto behind =
        std::ranges::count(stones_, Owner::Them, &Stone::owner) - std::ranges::count(stones_, Owner::Us, &Stone::owner);
    const bool black = behind == 0 || (behind != 1 && stones_.front().owner == Owner::Us);
    return black ? Side::First : Side::Second;
  }

  int size_;
  std::vector<Stone> stones_;
};

class GomocupServer {
 public:
  explicit GomocupServer(const Service& service)
      : version_(service.version), rules_(service.options.text("rules").value_or("freestyle")), thinker_(service) {}

  /// The reply, or nothing. `rows` are the lines of a BOARD or a SWAP2BOARD, up to DONE.
  std::string run(const Request& request, std::span<const std::string> rows, const std::stop_token& stop) {
    try {
      const std::string& word = request.word;
      if (word == "info") return note(Request(request.rest));
      if (word == "about") return "name=\"" + std::string(kEngineName) + "\", version=\"" + version_ + "\"";
      if (word == "start" || word == "rectstart") return start(gomocup_numbers(request.rest));
      if (word == "restart") return start({board().size()});
      if (word == "begin") return move(board(), stop);
      if (word == "turn") return move(with({cell_in(request.rest), Owner::Them}), stop);
      if (word == "board") return move(read_board(rows), stop);
      if (word == "swap2board") return swap2(rows, stop);
      if (word == "takeback") {
        board().take(cell_in(request.rest));
        return "OK";
      }
      if (word == "play") {
        board().put({cell_in(request.rest), Owner::Us});
        return gomocup_text(cell_in(request.rest));
      }
      return "UNKNOWN " + in_quotes(word) + " is not a command";
    } catch (const InputError& error) {
      return "ERROR " + std::string(error.what());
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  static Cell cell_in(std::string_view text) {
    const std::vector<int> numbers = gomocup_numbers(text);
    if (numbers.size() != 2) throw InputError(in_quotes(text) + " is not a cell: write x,y");
    return {numbers[0], numbers[1]};
  }

  ToldBoard& board() {
    if (!board_) throw InputError("there is no board yet: send START first");
    return *board_;
  }

  ToldBoard with(Stone stone) {
    ToldBoard next = board();
    next.put(stone);
    return next;
  }

  /// INFO is never answered, not even when it is wrong.
  std::string note(const Request& info) {
    const auto given = parse_number<long long>(info.rest);
    if (!given) return "";
    constexpr long long kLongest = std::numeric_limits<std::int32_t>::max();
    const std::chrono::milliseconds time{std::clamp(*given, -kLongest, kLongest)};
    if (info.word == "timeout_turn") clock_.turn = time;
    if (info.word == "time_left") clock_.left = time;
    if (info.word == "timeout_match") clock_.match = time;
    if (info.word == "max_memory") memory_ = *given > 0 ? std::optional<std::size_t>(*given) : std::nullopt;
    if (info.word == "rule" && *given >= 0) rules_ = rules_of_gomocup(static_cast<unsigned>(*given));
    return "";
  }

  std::string start(const std::vector<int>& sides) {
    try {
      const bool square = !sides.empty() && sides.size() <= 2 && sides.front() == sides.back();
      const int size = first_position(Protocol::Gomocup, {{"size", std::to_string(square ? sides[0] : 0)}})->size();
      if (board_) clock_.start_game();
      board_.emplace(size);
      return "OK";
    } catch (const OptionError&) {
      throw InputError("unsupported size: use a square board of 5 to 20");
    }
  }

  ToldBoard read_board(std::span<const std::string> rows) {
    ToldBoard told(board().size());
    for (const std::string& row : rows) {
      const std::vector<int> numbers = gomocup_numbers(row);
      if (numbers.size() != 3 || numbers[2] < 1 || numbers[2] > 3) {
        throw InputError(in_quotes(row) + " is not a stone: write x,y,1 or x,y,2");
      }
      told.put({{numbers[0], numbers[1]}, static_cast<Owner>(numbers[2])});
    }
    return told;
  }

  /// `shares` is how many searches the answer may need.
  Move search(const Position& position, int shares, const std::stop_token& stop) {
    const Clock::time_point started = Clock::now();
    SearchLimits limits = thinker_.next_limits(stop);
    limits.memory = memory_;
    if (const auto budget = clock_.budget(limits.time)) {
      limits.time = std::max(*budget / shares, std::chrono::milliseconds{1});
    }
    const Move move = thinker_.engine().search(position, limits).move;
    clock_.spend(std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - started));
    return move;
  }

  /// Takes `told` as the board, and adds our stone to it.
  std::string move(ToldBoard told, const std::stop_token& stop) {
    const Diagram diagram = told.diagram();
    const PositionPtr position = first_position(Protocol::Gomocup, {{"rules", rules_}, {"position", to_text(diagram)}});
    board() = std::move(told);
    if (position->outcome()) throw InputError("the game is over");
    const Move chosen = search(*position, 1, stop);
    // The protocol has no pass: with only forbidden cells left, Black must lose on one of them.
    const Cell cell = chosen.places() ? chosen.cell : position->forbidden().front().cell;
    board().put({cell, Owner::Us});
    return gomocup_text(cell);
  }

  std::string swap2(std::span<const std::string> rows, const std::stop_token& stop) {
    constexpr std::size_t kFirstStones = 3;
    const int size = board().size();
    if (!rows.empty() && rows.size() != kFirstStones && rows.size() != kFirstStones + 2) {
      throw InputError("SWAP2BOARD takes 0, 3 or 5 stones, not " + std::to_string(rows.size()));
    }
    ToldGame game(
        first_position(Protocol::Gomocup, {{"rules", rules_}, {"size", std::to_string(size)}, {"opening", "swap2"}}));
    std::vector<Cell> cells;
    const auto play = [&](Move move) {
      if (const auto refusal = game.play(move)) {
        throw InputError(refusal->said_of(gomocup_text(move.cell)));
      }
      if (move.places()) cells.push_back(move.cell);
    };
    for (const std::string& row : rows) {
      if (cells.size() == kFirstStones) play({Move::Kind::AddTwo});
      play(Move::at(cell_in(row)));
    }

    const Seat ours = game.position().seat_to_move();
    while (game.position().seat_to_move() == ours) play(search(game.position(), kFirstStones, stop));

    // While the choice is the opponent's, we take it that they keep White and answer with TURN; else BOARD follows.
    const Side our_side = other(game.position().to_move());
    ToldBoard told(size);
    for (const Cell cell : cells) told.put({cell, game.position().at(cell) == our_side ? Owner::Us : Owner::Them});
    board() = std::move(told);
    std::vector<std::string> laid;
    for (std::size_t i = rows.size(); i < cells.size(); ++i) laid.push_back(gomocup_text(cells[i]));
    return laid.empty() ? "SWAP" : joined(laid, " ");
  }

  std::string version_;
  std::string rules_;
  Thinker thinker_;
  GomocupClock clock_;
  std::optional<std::size_t> memory_;
  std::optional<ToldBoard> board_;
};

}  // namespace

void serve_gomocup(const Service& service, std::istream& in, std::ostream& out) {
  GomocupServer server(service);
  Desk desk(out);
  for (std::string line; std::getline(in, line);) {
    const Request request(line);
    if (request.word.empty()) continue;
    if (request.word == "end") return desk.close();
    std::vector<std::string> rows;
    while (request.word == "board" || request.word == "swap2board") {
      if (!std::getline(in, line)) return desk.finish();
      const std::string word = Request(line).word;
      if (word == "end") return desk.close();
      if (word == "done") break;
      if (!word.empty()) rows.emplace_back(trimmed(line));
    }
    desk.add([&server, &desk, request, rows](const std::stop_token& stop) {
      if (const std::string reply = server.run(request, rows, stop); !reply.empty()) desk.say(reply);
    });
  }
  desk.finish();
}

}  // namespace parlour::serving
