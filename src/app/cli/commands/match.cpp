#include "protocols/match.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "formats/encoding.hpp"
#include "formats/json.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::app {
namespace {

constexpr std::array kContenders{Contender::One, Contender::Two};

int player_number(Contender who) { return static_cast<int>(index(who)) + 1; }
std::string player_key(Contender who) { return "player" + std::to_string(player_number(who)); }
std::string player_text(const Options& flags, Contender who) {
  return flags.text(player_key(who)).value_or("computer");
}

Entrant chosen_entrant(const Options& flags, Contender who, const Record& start, const SearchLimits& limits) {
  constexpr Bounds kUpToADay{0, 24LL * 60 * 60 * 1000};
  Patience patience{.move = flags.number<std::chrono::milliseconds>("patience", kUpToADay)};
  patience.start = std::max(patience.start, patience.move.value_or(patience.start));

  const std::string text = player_text(flags, who);
  if (lower(trimmed(text)) == "random") return {make_random_mover()};
  const auto refuse = [&] {
    flags.refuse(player_key(who),
                 "computer, computer:LEVEL (1 to 8), random, gtp:COMMAND, nboard:COMMAND or gomocup:COMMAND");
  };
  Role control;
  try {
    control = parse_role(player_key(who), text, limits.level);
  } catch (const OptionError&) {
    refuse();  // What a match allows differs from what the window does.
  }
  if (control == Role(Member{}) || control == Role(kFairMatch)) refuse();
  check_player(control, start);
  Entrant entrant{make_mover(control, patience)};
  if (limits.time && std::holds_alternative<Character>(control)) {
    entrant.longest_allowed = *limits.time + patience.move.value_or(kGrace);
  }
  return entrant;
}

std::vector<Record> chosen_starts(const Arguments& arguments) {
  const BoardGame game(chosen_game(arguments));
  if (game.position().outcome()) throw InputError("the game is over, so no match can start from it");
  Record base = game.record();
  // An opening that was drawn just now is drawn again for each pair of games.
  if (arguments.operands.empty() && base.given_moves == std::ssize(base.moves)) {
    base.moves = {};
    base.given_moves = 0;
  }
  const auto path = arguments.flags.text("openings");
  if (!path) return {base};
  const std::string bytes = read_bytes(*path);
  try {
    const auto charset = formats::marked_charset(bytes);  // Without one, only a comment can be other than UTF-8.
    return read_openings(formats::decode_text(charset ? bytes : valid_utf8(bytes), charset.value_or("UTF-8")), base);
  } catch (const InputError& error) {
    throw InputError("in the openings " + in_quotes(*path) + ", " + error.what());
  }
}

double in_tenths(double value) { return std::round(value * 10) / 10 + 0.0; }
double in_milliseconds(std::chrono::nanoseconds time) {
  return in_tenths(std::chrono::duration<double, std::milli>(time).count());
}
double mean_move(const Conduct& conduct) { return in_milliseconds(conduct.total_time / std::max(conduct.moves, 1)); }

std::string tally_in_words(const Tally& tally) {
  return counted(tally.wins, "win") + ", " + counted(tally.draws, "draw") + ", " + std::to_string(tally.losses) +
         (tally.losses == 1 ? " loss" : " losses");
}

Json match_json(const MatchResult& result) {
  const Tally& tally = result.tally;
  Json json{{"games", tally.games()},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"score", tally.score()},
            {"elo", in_tenths(tally.elo())},
            {"elo_error", in_tenths(tally.elo_error())}};
  for (const Contender who : kContenders) {
    const Conduct& conduct = result.conduct[index(who)];
    json[player_key(who)] = {{"moves", conduct.moves},
                             {"mean_move_ms", mean_move(conduct)},
                             {"longest_move_ms", in_milliseconds(conduct.longest_move)},
                             {"time_losses", conduct.time_losses},
                             {"fault_losses", conduct.fault_losses}};
  }
  for (const MatchGame& game : result.games) {
    json["played"].push_back(
        {{"first", player_number(game.first)},
         {"winner", game.winner ? Json(player_number(*game.winner)) : Json()},
         {"moves", joined(game.record.moves.line(), " ")},
         {"ended", game.record.ending ? Json(name_of(game.record.ending->cause, formats::kCauses)) : Json()},
         {"forfeit", game.forfeit ? Json(game.forfeit->what()) : Json()}});
  }
  return json;
}

std::string match_text(const MatchResult& result) {
  const Tally& tally = result.tally;
  std::ostringstream text;
  text << "Player 1: " << tally_in_words(tally) << " (" << in_tenths(100 * tally.score()) << "%), Elo " << std::showpos
       << std::lround(tally.elo()) << std::noshowpos << " +/- " << std::lround(tally.elo_error()) << '\n';
  for (const Contender who : kContenders) {
    const Conduct& conduct = result.conduct[index(who)];
    text << "Player " << player_number(who) << " took " << mean_move(conduct) << " ms a move, and at most "
         << in_milliseconds(conduct.longest_move) << " ms\n";
  }
  for (std::size_t i = 0; i < result.games.size(); ++i) {
    const MatchGame& game = result.games[i];
    if (!game.forfeit || !game.winner) continue;
    text << "Player " << player_number(other(*game.winner)) << " forfeited game " << i + 1
         << (game.record.moves.empty() ? "" : " after " + joined(game.record.moves.line(), " ")) << '\n';
  }
  return text.str();
}

/// A score with forfeits in it measures no strength, so a script must not take it for a clean one.
void report_forfeits(const MatchResult& result, int planned) {
  std::vector<std::string> forfeits;
  for (std::size_t i = 0; i < result.games.size(); ++i) {
    const auto& forfeit = result.games[i].forfeit;
    if (forfeit) forfeits.push_back("in game " + std::to_string(i + 1) + ", " + forfeit->what());
  }
  if (forfeits.empty()) return;
  throw InputError(forfeits.front() + " (" + counted(std::ssize(forfeits), "game") + " forfeited" +
                   (result.tally.games() < planned ? "; the match was abandoned)" : ")"));
}

MatchResult play_with_progress(const MatchPlan& plan, const std::array<Entrant, 2>& entrants) {
  const ProgressLine progress;
  progress.show("0 of " + counted(plan.games, "game"));
  return play_match(plan, entrants, [&](const MatchResult& so_far) {
    progress.show(std::to_string(so_far.tally.games()) + " of " + counted(plan.games, "game") + ": " +
                  tally_in_words(so_far.tally));
  });
}

void run_match(const Arguments& arguments) {
  const Options& flags = arguments.flags;
  const auto games = flags.number("games", {1, 1'000'000});
  MatchPlan plan{.limits = chosen_limits(flags, chosen_seed(flags))};
  plan.starts = chosen_starts(arguments);
  plan.games = games.value_or(2 * static_cast<int>(plan.starts.size()));
  const MatchResult result =
      play_with_progress(plan, {chosen_entrant(flags, Contender::One, plan.starts.front(), plan.limits),
                                chosen_entrant(flags, Contender::Two, plan.starts.front(), plan.limits)});
  answer(arguments, match_json(result), match_text(result));
  report_forfeits(result, plan.games);
}

}  // namespace

Command match_command() {
  const Flags flags{
      {"player1", "WHO", "computer (default), computer:LEVEL, random, gtp:COMMAND, nboard:COMMAND or gomocup:COMMAND"},
      {"player2", "WHO", "the same, for the opponent"},
      {"games", "N", "how many to play (default: two for each opening)"},
      {"openings", "FILE", "one list of moves a line, each played with both colours"},
      {"patience", "MS", "how far a move may overrun --time before the game is forfeited"}};
  return {"match", "[FILE]", "play a match, colours alternating", flags + search_flags() + game_flags(), run_match};
}

}  // namespace parlour::app
