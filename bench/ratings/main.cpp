// Measures the computer's strengths against each other. All is bounded by nodes and seeded, so every figure repeats.
//   bench-ratings steps GAME GAMES STRENGTH...    each strength against the one before it
//   bench-ratings styles GAME GAMES LEVEL...      each character against its level without a taste
//   bench-ratings fair GAME PLAYERS STRENGTH...   players of each strength against the fair match
#include <cmath>
#include <cstdio>

#include "engine/gomoku/engine.hpp"
#include "engine/gomoku/levels.hpp"
#include "engine/gomoku/tastes.hpp"
#include "engine/othello/engine.hpp"
#include "engine/othello/tastes.hpp"
#include "engine/tictactoe/engine.hpp"
#include "game/ratings.hpp"
#include "protocols/match.hpp"

namespace {

using namespace parlour;

bool is_liked(const othello::Position& position, Level level, Cell cell) {
  return (othello::liked_moves(position, level) & othello::bit(cell)) != 0;
}
bool is_liked(const gomoku::Position& position, Level level, Cell cell) {
  return gomoku::liked_cells(position, gomoku::Board(position), level).contains(gomoku::point_at(cell));
}
bool is_liked(const tictactoe::Position& /*position*/, Level /*level*/, Cell /*cell*/) { return false; }

template <class P, class E>
class Bench {
 public:
  void run(std::string_view what, int count, const std::vector<int>& numbers) {
    if (what == "steps") return steps(count, numbers);
    for (const int number : numbers) what == "styles" ? style(count, Level{number}) : fair(count, Strength(number));
  }

 private:
  static constexpr bool kIsOthello = std::same_as<P, othello::Position>;

  struct Contestant {
    SearchLimits limits;
    bool watched = false;
    int moves = 0;
    int liked = 0;
  };

  /// Game `number` of a match, added to the first one's tally. Returns that one's score.
  double play(std::array<Contestant, 2>& pair, Seed seed, int number, Tally& tally) {
    P position({});
    // Beyond level 7, games from the usual start hardly vary, and in Gomoku whoever begins nearly always wins.
    if constexpr (!std::same_as<P, tictactoe::Position>) {
      if (std::max(pair[0].limits.strength, pair[1].limits.strength).value_or(pair[0].limits.level) >
          Strength(Level{7})) {
        for (const Move move : engine_.balanced_opening(position, derived(seed, number / 2))) position.play(move);
      }
    }
    const Side own = number % 2 == 0 ? Side::First : Side::Second;
    for (Random seeds(derived(seed, number)); !position.outcome();) {
      Contestant& mover = pair[position.to_move() == own ? 0 : 1];
      mover.limits.seed = Seed{seeds.next()};
      const Move move = engine_.search(position, mover.limits).move;
      if (mover.watched && move.places()) {
        ++mover.moves;
        mover.liked += is_liked(position, mover.limits.level, move.cell) ? 1 : 0;
      }
      position.play(move);
    }
    const auto winner = position.outcome()->winner;
    ++(!winner ? tally.draws : winner == own ? tally.wins : tally.losses);
    return !winner ? 0.5 : winner == own ? 1 : 0;
  }

  void steps(int games, const std::vector<int>& strengths) {
    double sum = 0;
    double variance = 0;
    for (std::size_t i = 1; i < strengths.size(); ++i) {
      std::array<Contestant, 2> pair{
          {{{.strength = Strength(strengths[i])}}, {{.strength = Strength(strengths[i - 1])}}}};
      Tally tally;
      while (tally.games() < games) play(pair, static_cast<Seed>(strengths[i]), tally.games(), tally);
      sum += tally.elo();
      variance += tally.elo_error() * tally.elo_error();
      std::printf("%d against %d: %.1f%% of %d, %+.0f ± %.0f; from %d, %+.0f ± %.0f\n", strengths[i], strengths[i - 1],
                  100 * tally.score(), games, tally.elo(), tally.elo_error(), strengths[0], sum, std::sqrt(variance));
      std::fflush(stdout);
    }
  }

  Contestant against_fox(const SearchLimits& limits, int games) {
    std::array<Contestant, 2> pair{{{limits, true}, {{.level = {5}}}}};
    for (Tally tally; tally.games() < games;) play(pair, Seed{}, tally.games(), tally);
    return pair[0];
  }

  void style(int games, Level level) {
    std::array<Contestant, 2> pair{
        {{{.level = level, .tasteful = true}, true}, {{.level = level, .tasteful = false}, true}}};
    // The strongest at its whole work would take a day.
    for (Contestant& each : std::span(pair).first(level == kStrongest ? 2 : 0)) {
      each.limits.nodes = gomoku::skill_of(each.limits).nodes / 200;
      if (kIsOthello) each.limits.depth = 6;
    }
    Tally tally;
    while (tally.games() < games) play(pair, static_cast<Seed>(level.value), tally.games(), tally);
    // In Othello it follows its taste only when it is ahead, so its moves are counted against a weaker player.
    if (kIsOthello && level == kStrongest)
      pair = {against_fox(pair[0].limits, games), against_fox(pair[1].limits, games)};
    std::printf(
        "level %d: %.0f%% of its moves are to its taste, against %.0f%% played plain; it scores %.1f%%, %+.0f ± %.0f\n",
        level.value, 100.0 * pair[0].liked / pair[0].moves, 100.0 * pair[1].liked / pair[1].moves, 100 * tally.score(),
        tally.elo(), tally.elo_error());
  }

  void fair(int players, Strength strength) {
    constexpr int kSettling = 15;
    constexpr int kGames = 40;
    Tally early;
    Tally settled;
    for (int player = 0; player < players; ++player) {
      FairMatch match(P::info().id);
      for (int game = 0; game < kGames; ++game) {
        std::array<Contestant, 2> pair{{{{.strength = strength, .tasteful = false}}, {{.strength = match.strength()}}}};
        match.add(match.strength(), play(pair, static_cast<Seed>(player), game, game < kSettling ? early : settled));
      }
    }
    std::printf("%d players of strength %d score %.1f%% in games 1 to 15, and %.1f%% in games 16 to 40\n", players,
                strength.steps, 100 * early.score(), 100 * settled.score());
  }

  E engine_;
};

}  // namespace

int main(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  std::vector<int> numbers;
  for (std::size_t i = 2; i < words.size(); ++i) numbers.push_back(parse_number<int>(words[i]).value_or(-1));
  if (numbers.size() < 2 || numbers[0] < 1 || std::ranges::min(numbers) < 0) {
    std::fputs("usage: bench-ratings steps|styles|fair othello|gomoku|tictactoe COUNT NUMBER...\n", stderr);
    return 2;
  }
  const auto run = [&](auto bench) { bench.run(words[0], numbers[0], {numbers.begin() + 1, numbers.end()}); };
  if (words[1] == "othello") run(Bench<othello::Position, othello::Engine>());
  if (words[1] == "gomoku") run(Bench<gomoku::Position, gomoku::Engine>());
  if (words[1] == "tictactoe") run(Bench<tictactoe::Position, tictactoe::Engine>());
}
