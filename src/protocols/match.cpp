#include "protocols/match.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlour {
namespace {

constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;

BoardGame opened_game(const MatchPlan& plan, std::size_t number) {
  const std::size_t pair = number / 2;
  const Seed pair_seed = derived(plan.limits.seed, pair);
  Record record = plan.starts[pair % plan.starts.size()];
  record.seed = pair_seed;
  BoardGame opened(std::move(record));
  opened.draw_opening();
  // Both games of a pair share the opening. A seed each keeps two like players from playing one game twice.
  record = opened.record();
  record.seed = derived(pair_seed, number % 2);
  return BoardGame(std::move(record));
}

/// Throws EngineFault.
void take_turn(BoardGame& game, const Entrant& entrant, const SearchLimits& limits, Conduct& conduct) {
  entrant.player->prepare(game);
  const auto started = std::chrono::steady_clock::now();
  const MoveOrEnding answer = entrant.player->choose(game, limits);
  const std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - started;
  ++conduct.moves;
  conduct.total_time += taken;
  conduct.longest_move = std::max(conduct.longest_move, taken);
  if (entrant.longest_allowed && taken > *entrant.longest_allowed) {
    const auto milliseconds = std::chrono::ceil<std::chrono::milliseconds>(taken).count();
    throw EngineFault(EngineFault::Kind::Late, "the computer took " + std::to_string(milliseconds) + " ms for a move");
  }
  if (const auto* ending = std::get_if<Ending>(&answer)) return game.end(*ending);
  const Move move = std::get<Move>(answer);
  const auto played = game.play(move);
  if (const auto* refusal = std::get_if<Refusal>(&played)) {
    throw EngineFault(EngineFault::Kind::Broken, "the move " + refusal->said_of(game.position().notation().text(move)));
  }
}

MatchGame play_game(const MatchPlan& plan, std::size_t number, const std::array<Entrant, 2>& entrants,
                    std::array<Conduct, 2>& conduct) {
  BoardGame game = opened_game(plan, number);
  const Contender first = number % 2 == 0 ? Contender::One : Contender::Two;
  const auto sitting_in = [&](Seat seat) { return seat == Seat::One ? first : other(first); };
  for (;;) {
    if (const auto outcome = game.outcome()) {
      if (!outcome->winner) return {game.record(), first};
      return {game.record(), first, sitting_in(game.position().seat_of(*outcome->winner))};
    }
    const Contender mover = sitting_in(game.position().seat_to_move());
    Conduct& movers = conduct[index(mover)];
    try {
      take_turn(game, entrants[index(mover)], plan.limits, movers);
    } catch (const EngineFault& fault) {
      ++(fault.kind() == EngineFault::Kind::Late ? movers.time_losses : movers.fault_losses);
      return {game.record(), first, other(mover), fault};
    }
  }
}

bool hopeless(const MatchResult& result) {
  constexpr std::ptrdiff_t kForfeitsRunning = 3;
  const MatchGame& last = result.games.back();
  if (!last.forfeit || !last.winner) return false;
  if (result.conduct[index(other(*last.winner))].moves == 0) return true;
  return std::ssize(result.games) >= kForfeitsRunning &&
         std::all_of(result.games.end() - kForfeitsRunning, result.games.end(),
                     [&](const MatchGame& game) { return game.forfeit && game.winner == last.winner; });
}

}  // namespace

double Tally::score() const { return (wins + draws / 2.0) / games(); }

double Tally::elo() const {
  const double margin = 0.25 / games();
  const double share = std::clamp(score(), margin, 1 - margin);
  return kEloPerLogOdds * std::log(share / (1 - share));
}

double Tally::elo_error() const {
  constexpr double kDeviationsFor95 = 1.96;
  // With one more win and one more loss, a run of like results does not pass for certainty.
  const Tally padded{wins + 1, draws, losses + 1};
  const double share = padded.score();
  const double variance = (padded.wins + padded.draws / 4.0) / padded.games() - share * share;
  return kDeviationsFor95 * std::sqrt(variance / padded.games()) * kEloPerLogOdds / (share * (1 - share));
}

std::vector<Record> read_openings(std::string_view text, const Record& base) {
  const Game& game = find_game(base.game);
  std::vector<Record> starts;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::vector<std::string> moves = game.split_moves(line.substr(0, line.find('#')));
    if (moves.empty()) continue;
    Record start = base;
    for (const std::string& move : moves) start.moves.play(move);
    try {
      Record checked = game.check(std::move(start));
      if (checked.finished()) throw InputError("the game is already over");
      starts.push_back(std::move(checked));
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(number) + ": " + error.what());
    }
  }
  if (starts.empty()) throw InputError("there is no opening: write one list of moves a line");
  return starts;
}

MatchResult play_match(const MatchPlan& plan, const std::array<Entrant, 2>& entrants,
                       const std::function<void(const MatchResult&)>& after_game) {
  MatchResult result;
  while (result.tally.games() < plan.games) {
    const MatchGame& game = result.games.emplace_back(play_game(plan, result.games.size(), entrants, result.conduct));
    ++(!game.winner ? result.tally.draws : game.winner == Contender::One ? result.tally.wins : result.tally.losses);
    if (after_game) after_game(result);
    if (hopeless(result)) break;
  }
  return result;
}

}  // namespace parlour
