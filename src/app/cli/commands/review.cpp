#include <cmath>
#include <condition_variable>
#include <iomanip>
#include <mutex>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "app/cli/command.hpp"
#include "app/cli/review_blackjack.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "coach/game_line.hpp"
#include "coach/review.hpp"

namespace parlour::app {
namespace {

Judgements judge_all(const BoardGame& game, int threads) {
  const ProgressLine progress;
  // Not a semaphore: GCC 12's can sleep through a release.
  std::mutex mutex;
  std::condition_variable changed;
  bool has_news = false;
  Review review(game, {}, threads, [&] {
    const std::scoped_lock lock(mutex);
    has_news = true;
    changed.notify_one();
  });
  for (std::size_t done = 0; (done = count_judged(review.so_far())) < game.plies().size();) {
    progress.show("Reviewing: " + std::to_string(done) + " of " + counted(std::ssize(game.plies()), "move"));
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return std::exchange(has_news, false); });
  }
  return review.so_far();
}

void review_board(const Arguments& arguments, const BoardGame& game) {
  const Judgements judgements = judge_all(game, arguments.flags.number("threads", {1, 64}).value_or(2));
  const Notation notation = game.position().notation();
  Json json{{"moves", Json::array()}, {"accuracy", Json::object()}, {"turning_point", nullptr}};
  std::ostringstream text;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    const Judgement& judgement = *judgements[ply];
    const std::string side = notation.side(game.position_after(ply)->to_move());
    const std::string line = line_text(judgement.best.line, notation);
    const std::string_view verdict = name_of(judgement.verdict, kVerdicts);
    json["moves"].push_back({{"move", game.record().moves[ply]},
                             {"side", side},
                             {"best", notation.text(judgement.best.move())},
                             {"loss", judgement.loss},
                             {"verdict", verdict},
                             {"chances", judgement.played.chances},
                             {"chances_lost", judgement.chances_lost()},
                             {"proved", judgement.best.proved && judgement.played.proved},
                             {"reason", judgement.reason ? judgement.reason->sentence.english() : ""},
                             {"line", split(line)},
                             {"played_line", split(line_text(judgement.played.line, notation))}});
    if (const auto& reason = judgement.reason) {
      Json& move = json["moves"].back();
      move["kind"] = code_of(reason->kind);
      move["cells"] = Json::array();
      for (const Cell cell : reason->cells()) move["cells"].push_back(notation.text(cell));
    }
    text << std::right << std::setw(3) << ply + 1 << ". " << std::left << std::setw(5) << side << ' ' << std::setw(6)
         << game.record().moves[ply] << verdict << '\n';
    if (!judgement.is_error()) continue;
    text << "     " << explained(judgement, notation).english()
         << "\n     Better: " << line_text(telling_part(judgement.best), notation) << '\n';
  }
  for (const Side side : {Side::First, Side::Second}) {
    // With no decision made, none was made wrongly.
    const double share = std::round(10 * accuracy(game, judgements, side).value_or(100)) / 10;
    json["accuracy"][notation.side(side)] = share;
    text << capitalised(notation.side(side)) << "'s accuracy: " << share << "%\n";
  }
  if (const auto ply = turning_point(game, judgements)) {
    json["turning_point"] = *ply + 1;
    text << "The turning point: move " << *ply + 1 << ", " << game.record().moves[*ply] << '\n';
  }
  answer(arguments, json, text.str());
}

Flags grading_flags() {
  return {{"standard", "NAME", "Blackjack: what play is graded by: exact, chart or count"},
          {"ramp", "UNITS", "Blackjack: also grade the bets, by a ramp such as 1,2,4,8,12"},
          {"unit", "N", "Blackjack: the chips in one unit of the ramp (default 10)"}};
}

void run_review(const Arguments& arguments) {
  const Record record = chosen_game(arguments);
  if (!find_game(record.game).start) return review_blackjack(arguments, record);
  for (const Flag& flag : grading_flags()) {
    if (arguments.typed.has(flag.name))
      throw OptionError("--" + flag.name + " is not for " + record.game.name + ": use it with blackjack");
  }
  review_board(arguments, BoardGame(record));
}

}  // namespace

Command review_command() {
  return {"review", "[FILE]", "judge every move of a game",
          game_flags() + grading_flags() + Flags{{"threads", "N", "threads to work with (default 2)"}}, run_review};
}

}  // namespace parlour::app
