// Othello by the NBoard protocol, version 2.
#include <algorithm>
#include <iomanip>
#include <istream>
#include <sstream>

#include "base/errors.hpp"
#include "formats/ggf.hpp"
#include "protocols/outside/wire.hpp"
#include "protocols/serve/desk.hpp"
#include "protocols/serve/server.hpp"

namespace parlour::serving {
namespace {

std::string two_decimals(double value) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(2) << value;
  return text.str() == "-0.00" ? "0.00" : text.str();
}

std::string search_line(const SearchResult& result) {
  std::string line = nboard_text(result.move);
  for (std::size_t i = 1; i < result.line.size(); ++i) line += nboard_text(result.line[i]);
  return "search " + line + " " + two_decimals(result.score) + " 0 " +
         (result.proved ? "100%" : std::to_string(result.depth));
}

class NBoardServer {
 public:
  NBoardServer(const Service& service, std::function<void(std::string_view)> say)
      : say_(std::move(say)),
        game_(first_position(Protocol::NBoard, service.options)),
        thinker_(service),
        depth_(service.limits.depth) {}

  /// The protocol has no reply for an error, so one is shown in the status line. An unknown line is ignored.
  void run(const Request& request, const std::stop_token& stop) {
    try {
      if (request.word == "nboard") say_("set myname " + std::string(kEngineName));
      if (request.word == "set") set(Request(request.rest));
      if (request.word == "move") play(game_, request.rest.substr(0, request.rest.find_first_of(" \t")));
      if (request.word == "go") go(stop);
      if (request.word == "hint") hint(number_in(request.rest), stop);
      if (request.word == "analyze") analyse(stop);
      if (request.word == "ping") say_(trimmed("pong " + request.rest));
      if (request.word == "learn") say_("learned");
    } catch (const InputError& error) {
      say_("status Error: " + std::string(error.what()));
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  static int number_in(std::string_view text) {
    constexpr int kMoreThanAnyGameHas = 100;
    if (const auto number = parse_number<int>(text)) return std::clamp(*number, 1, kMoreThanAnyGameHas);
    throw InputError(in_quotes(text) + " is not a whole number");
  }

  static void play(ToldGame& game, std::string_view word) {
    const auto move = parse_nboard_move(word);
    if (move == Move::pass() && game.position().outcome()) return;
    if (const auto refusal = move ? game.play(*move) : kNotAMove) {
      throw InputError(refusal->said_of(in_quotes(word)));
    }
  }

  void set(const Request& setting) {
    if (setting.word == "depth") depth_ = number_in(setting.rest);
    if (setting.word != "game") return;
    const Record record = formats::read_ggf(setting.rest);
    check_protocol(Protocol::NBoard, record);
    ToldGame game(first_position(Protocol::NBoard, record.options));
    for (const std::string& move : record.moves.line()) play(game, move);
    game_ = std::move(game);
  }

  SearchLimits next_limits(const std::stop_token& stop) {
    SearchLimits limits = thinker_.next_limits(stop);
    limits.depth = depth_;
    return limits;
  }

  /// For a search that was stopped before it had any value: so shallow that it takes no time.
  SearchLimits glance() {
    SearchLimits limits = thinker_.next_limits();
    limits.depth = std::min(depth_.value_or(2), 2);
    limits.time = std::chrono::milliseconds{5};
    return limits;
  }

  static std::string seconds_since(Clock::time_point start) {
    return two_decimals(std::chrono::duration<double>(Clock::now() - start).count());
  }

  /// It plays nothing: the manager sends the move back if it wants it made.
  void go(const std::stop_token& stop) {
    if (game_.position().outcome()) return say_("=== PA");
    const Clock::time_point started = Clock::now();
    const SearchResult result =
        thinker_.engine().search(game_.position(), stop.stop_requested() ? glance() : next_limits(stop));
    say_("nodestats " + std::to_string(result.nodes) + " " + seconds_since(started));
    say_("=== " + nboard_text(result.move) + "/" + two_decimals(result.score) + "/" + seconds_since(started));
  }

  /// Advice is always at full strength, whatever the level of play.
  void hint(int count, const std::stop_token& stop) {
    if (game_.position().outcome()) return say_("status The game is over");
    constexpr std::chrono::seconds kLongEnoughToReport{2};
    const Clock::time_point started = Clock::now();
    SearchLimits limits = next_limits(stop);
    limits.level = kStrongest;
    limits.progress = [&](const SearchResult& so_far) {
      if (Clock::now() - started >= kLongEnoughToReport) say_(search_line(so_far));
    };
    say_("status Thinking");
    std::vector<SearchResult> ranked = thinker_.engine().rank_moves(game_.position(), limits, count);
    if (stop.stop_requested() && (ranked.empty() || ranked.back().depth == 0)) {
      limits = glance();
      limits.level = kStrongest;
      ranked = thinker_.engine().rank_moves(game_.position(), limits, count);
    }
    for (const SearchResult& result : ranked) say_(search_line(result));
    say_("status");
  }

  /// From the end backwards, so that each search finds the later positions in the engine's tables.
  void analyse(const std::stop_token& stop) {
    say_("status Analysing");
    for (std::size_t made = game_.length() + 1; made-- > 0;) {
      const Position& position = game_.position_after(made);
      SearchLimits limits = next_limits(stop);
      limits.level = kStrongest;
      const double score = position.outcome() ? final_margin(position, position.to_move())
                                              : thinker_.engine().search(position, limits).score;
      if (stop.stop_requested()) break;
      say_("analysis " + std::to_string(made) + " " + two_decimals(score));
    }
    say_("status");
  }

  std::function<void(std::string_view)> say_;
  ToldGame game_;
  Thinker thinker_;
  std::optional<int> depth_;
};

}  // namespace

void serve_nboard(const Service& service, std::istream& in, std::ostream& out) {
  std::optional<NBoardServer> server;  // It outlives the desk, whose worker calls it.
  Desk desk(out);
  NBoardServer& running = server.emplace(service, [&](std::string_view line) { desk.say(line); });
  for (std::string line; std::getline(in, line);) {
    const Request request(line);
    if (request.word == "quit") return desk.close();
    if (request.word == "ping") desk.interrupt();
    desk.add([&running, request](const std::stop_token& stop) { running.run(request, stop); });
  }
  desk.finish();
}

}  // namespace parlour::serving
