// Othello by the Go Text Protocol, version 2.
#include <algorithm>
#include <istream>
#include <ostream>
#include <span>

#include "base/errors.hpp"
#include "protocols/serve/server.hpp"
#include "rules/board_position.hpp"

namespace parlour::serving {
namespace {

/// A command's failure is an InputError, whose text is the protocol's own where it has one.
class GtpServer {
 public:
  explicit GtpServer(const Service& service)
      : version_(service.version),
        options_(service.options),
        game_(first_position(Protocol::Gtp, options_)),
        thinker_(service) {}

  /// `words` is not empty.
  std::string run(std::span<const std::string> words) {
    const Command* const command = find(words.front());
    if (command == nullptr) throw InputError("unknown command");
    if (words.size() <= command->arguments) throw InputError("syntax error");
    return command->run(*this, words.subspan(1));
  }

  [[nodiscard]] bool has_quit() const { return has_quit_; }

 private:
  using Words = std::span<const std::string>;

  struct Command {
    std::string_view name;
    std::size_t arguments;
    std::string (*run)(GtpServer&, Words);
  };

  /// What is left on a side's clock, and for how many moves; zero moves is the rest of the game.
  struct TimeLeft {
    std::chrono::milliseconds time;
    int moves;
  };

  static std::span<const Command> commands() {
    using Text = std::string;
    static const auto table = std::to_array<Command>({
        {"protocol_version", 0, [](GtpServer&, Words) { return Text("2"); }},
        {"name", 0, [](GtpServer&, Words) { return Text(kEngineName); }},
        {"version", 0, [](GtpServer& server, Words) { return server.version_; }},
        {"known_command", 1, [](GtpServer&, Words words) { return Text(find(words[0]) ? "true" : "false"); }},
        {"list_commands", 0, [](GtpServer&, Words) { return command_names(); }},
        {"quit", 0, [](GtpServer& server, Words) { return server.quit(); }},
        {"list_games", 0, [](GtpServer&, Words) { return Text("Othello"); }},
        {"set_game", 1, [](GtpServer&, Words words) { return set_game(words[0]); }},
        {"boardsize", 1, [](GtpServer& server, Words words) { return server.set_size(number(words[0])); }},
        {"clear_board", 0, [](GtpServer& server, Words) { return server.set_size(server.game_.position().size()); }},
        {"komi", 1, [](GtpServer&, Words) { return Text(); }},
        {"play", 2, [](GtpServer& server, Words words) { return server.play(colour(words[0]), words[1]); }},
        {"genmove", 1, [](GtpServer& server, Words words) { return server.generate(colour(words[0])); }},
        {"reg_genmove", 1, [](GtpServer& server, Words words) { return server.suggest(colour(words[0])); }},
        {"undo", 0, [](GtpServer& server, Words) { return server.undo(); }},
        {"time_settings", 3, [](GtpServer& server, Words words) { return server.set_clocks(words); }},
        {"time_left", 3, [](GtpServer& server, Words words) { return server.set_time_left(words); }},
        {"final_score", 0, [](GtpServer& server, Words) { return server.final_score(); }},
        {"showboard", 0, [](GtpServer& server, Words) { return server.picture(); }},
    });
    return table;
  }

  static const Command* find(std::string_view name) {
    const auto found = std::ranges::find(commands(), lower(name), &Command::name);
    return found == commands().end() ? nullptr : &*found;
  }

  static std::string command_names() {
    std::vector<std::string> names;
    for (const Command& command : commands()) names.emplace_back(command.name);
    return joined(names, "\n");
  }

  static int number(std::string_view word) {
    if (const auto value = parse_number<int>(word)) return *value;
    throw InputError("syntax error");
  }

  static Side colour(std::string_view word) {
    const std::string name = lower(word);
    if (name == "b" || name == "black") return Side::First;
    if (name == "w" || name == "white") return Side::Second;
    throw InputError("syntax error");
  }

  static std::string set_game(std::string_view name) {
    if (lower(name) != "othello" && lower(name) != "reversi") throw InputError("unsupported game");
    return "";
  }

  std::string quit() {
    has_quit_ = true;
    return "";
  }

  std::string set_size(int size) {
    options_.set("size", std::to_string(size));
    try {
      game_ = ToldGame(first_position(Protocol::Gtp, options_));
    } catch (const OptionError&) {
      throw InputError("unacceptable size");
    }
    lengths_.clear();
    clocks_.fill(full_clock_);
    return "";
  }

  std::string play(Side side, std::string_view vertex) {
    const auto move = game_.position().notation().parse(vertex);
    if (!move) throw InputError("syntax error");
    const std::size_t length = game_.length();
    const bool passes_after_the_end = *move == Move::pass() && game_.position().outcome();
    if (!passes_after_the_end) {
      const Side mover = move->places() ? game_.playable()->to_move() : game_.position().to_move();
      if (side != mover || game_.play(*move)) throw InputError("illegal move");
    }
    lengths_.push_back(length);
    return "";
  }

  std::string suggest(Side side) {
    const Position& now = game_.position();
    if (now.outcome() || (now.must_pass() && now.to_move() == side)) return "pass";
    const PositionPtr position = game_.playable();
    if (position->to_move() != side) throw InputError("it is not " + now.notation().side(side) + "'s turn");
    SearchLimits limits = thinker_.next_limits();
    if (const auto& clock = clocks_[index(side)]) {
      constexpr std::chrono::milliseconds kUsualTime{1000};
      const auto empties = std::ranges::count(diagram_of(*position).cells, std::optional<Side>());
      const auto moves = clock->moves > 0 ? clock->moves : empties / 2 + 2;
      const auto share = safely_within(clock->time / moves);
      limits.time = std::min(share, limits.time.value_or(kUsualTime));
    }
    const Move move = thinker_.engine().search(*position, limits).move;
    return capitalised(position->notation().text(move));
  }

  std::string generate(Side side) {
    const auto started = std::chrono::steady_clock::now();
    std::string vertex = suggest(side);
    play(side, vertex);
    // A manager need not send time_left.
    if (auto& clock = clocks_[index(side)]; clock && clock->moves == 0) {
      clock->time -= std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
    }
    return vertex;
  }

  std::string undo() {
    if (lengths_.empty()) throw InputError("cannot undo");
    game_.rewind(lengths_.back());
    lengths_.pop_back();
    return "";
  }

  std::string set_clocks(Words words) {
    const std::chrono::seconds main{number(words[0])};
    const TimeLeft period{std::chrono::seconds{number(words[1])}, number(words[2])};
    if (period.time.count() > 0) {
      full_clock_ = period.moves > 0 ? std::optional(period) : std::nullopt;  // A period of no moves is no limit.
    } else {
      full_clock_ = main.count() > 0 ? std::optional(TimeLeft{main, 0}) : std::nullopt;
    }
    clocks_.fill(full_clock_);
    return "";
  }

  std::string set_time_left(Words words) {
    clocks_[index(colour(words[0]))] = TimeLeft{std::chrono::seconds{number(words[1])}, number(words[2])};
    return "";
  }

  [[nodiscard]] std::string final_score() const {
    if (!game_.position().outcome()) throw InputError("cannot score");
    const int blacks = final_margin(game_.position(), Side::First);
    return blacks == 0 ? "0" : (blacks > 0 ? "B+" : "W+") + std::to_string(std::abs(blacks));
  }

  [[nodiscard]] std::string picture() const {
    const Diagram diagram = diagram_of(game_.position());
    std::string text = "\n  ";
    for (int column = 0; column < diagram.size; ++column) text += {' ', Notation::column_letter(column)};
    int row = 0;
    for (const std::string& marks : rows_of(diagram)) {
      const std::string label = std::to_string(++row);
      text += (label.size() == 1 ? "\n " : "\n") + label;
      for (const char mark : marks) text += {' ', mark};
    }
    return text;
  }

  std::string version_;
  Options options_;
  ToldGame game_;
  Thinker thinker_;
  std::vector<std::size_t> lengths_;  ///< Of the game before each move that `undo` can take back.
  std::optional<TimeLeft> full_clock_;
  std::array<std::optional<TimeLeft>, 2> clocks_;
  bool has_quit_ = false;
};

}  // namespace

void serve_gtp(const Service& service, std::istream& in, std::ostream& out) {
  GtpServer server(service);
  for (std::string line; !server.has_quit() && std::getline(in, line);) {
    std::vector<std::string> words = split(std::string_view(line).substr(0, line.find('#')));
    if (words.empty()) continue;
    std::string id;
    if (std::ranges::all_of(words.front(), is_digit)) {
      id = words.front();
      words.erase(words.begin());
    }
    try {
      if (words.empty()) throw InputError("unknown command");
      const std::string reply = server.run(words);
      out << '=' << id << ' ' << reply;
    } catch (const InputError& error) {
      out << '?' << id << ' ' << error.what();
    }
    out << "\n\n" << std::flush;
  }
}

}  // namespace parlour::serving
