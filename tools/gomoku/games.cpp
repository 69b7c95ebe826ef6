#include "games.hpp"

#include "base/errors.hpp"
#include "engine/gomoku/levels.hpp"
#include "engine/gomoku/searcher.hpp"

namespace parlour::gomoku::training {
namespace {

constexpr std::array kRulesDrawn{Rules::Freestyle, Rules::Freestyle, Rules::Freestyle, Rules::Freestyle,
                                 Rules::Freestyle, Rules::Freestyle, Rules::Freestyle, Rules::Freestyle,
                                 Rules::Standard,  Rules::Standard,  Rules::Renju,     Rules::Renju,
                                 Rules::Renju,     Rules::Renju,     Rules::Caro,      Rules::CaroOverline};
constexpr std::array kSizesDrawn{15, 15, 15, 15, 15, 15, 15, 15, 12, 20};
/// A game this long is left as a draw.
constexpr int kLongestGame = 110;
/// How often, in percent, a move is played on impulse, so that the network also sees what a search meets.
constexpr int kExploration = 10;

/// Stones strewn round a random cell, edges and corners included.
void strew(Game& game, Position& position, Random& random) {
  const auto between = [&](int least, int most) { return least + random.below(most - least + 1); };
  const int margin = between(0, 4);
  const Cell middle{between(margin, game.size - 1 - margin), between(margin, game.size - 1 - margin)};
  const int spread = between(2, 4);
  for (const int stones = between(1, 8); position.grid().stones() < stones;) {
    const Move move = Move::at(stepped(middle, {between(-spread, spread), between(-spread, spread)}, 1));
    if (position.refusal(move)) continue;
    position.play(move);
    game.turns.push_back({move});
  }
}

/// The most even of a few random starts.
Position start_evenly(Game& game, const Network& network, Random& random) {
  Evaluator evaluator(network);
  Position best = game.start();
  Score least_lead = kInfinite;
  for (int attempt = 0; attempt < 4; ++attempt) {
    Game trial{game.rules, game.size};
    Position position = trial.start();
    strew(trial, position, random);
    if (const Score lead = std::abs(evaluator.value(Board(position))); lead < least_lead) {
      least_lead = lead;
      best = position;
      game = trial;
    }
  }
  return best;
}

}  // namespace

std::string to_text(const Game& game) {
  const Notation notation = game.start().notation();
  std::string text = std::string(name_of(game.rules, kRuleNames)) + " " + std::to_string(game.size);
  for (const Turn& turn : game.turns) {
    text += " " + notation.text(turn.played);
    if (turn.best) text += ":" + notation.text(*turn.best) + ":" + std::to_string(turn.score);
  }
  return text;
}

Game parse_game(std::string_view line) {
  const auto broken = [&] { return InputError(in_quotes(line) + " is not a self-play game"); };
  const std::vector<std::string> words = split(line);
  if (words.size() < 2) throw broken();
  const auto setup = Position::Setup::from({{"rules", words[0]}, {"size", words[1]}});
  Game game{setup.rules, setup.start.size};
  Position position = game.start();
  for (const std::string& word : std::span(words).subspan(2)) {
    const std::vector<std::string> parts = split(word, ":");
    const auto legal = [&](std::size_t part) {
      const auto move = part < parts.size() ? position.notation().parse(parts[part]) : std::nullopt;
      if (!move || position.refusal(*move)) throw broken();
      return *move;
    };
    Turn turn{legal(0)};
    if (parts.size() > 1) {
      const auto score = parse_number<Score>(parts.back());
      if (!score) throw broken();
      turn = {turn.played, legal(1), *score};
    }
    position.play(game.turns.emplace_back(turn).played);
  }
  return game;
}

SelfPlay::SelfPlay(const Weights& weights, std::uint64_t nodes_per_move) : nodes_per_move_(nodes_per_move) {
  for (const auto& rules : kRuleNames) networks_.emplace_back(weights, rules.value);
}

Game SelfPlay::play(Seed seed) const {
  Random random(seed);
  Game game{random.pick(kRulesDrawn), random.pick(kSizesDrawn)};
  const Network& network = networks_[static_cast<std::size_t>(game.rules)];
  Position position = start_evenly(game, network, random);
  Table table(nodes_per_move_ * 128);
  Evaluator evaluator(network);
  while (!position.outcome() && position.grid().stones() < kLongestGame) {
    const Board board(position);
    table.grow_older();
    const RootMove best = Searcher(board, network, table, {.budget = {nodes_per_move_}}).run().front();
    Point played = best.move;
    if (!is_proved(best.score) && random.below(100) < kExploration) {
      const Point impulse = impulsive_move(board, evaluator, {.whim = 3 * kPromiseScale}, {}, random);
      if (impulse != kNoPoint) played = impulse;
    }
    game.turns.push_back({move_of(played), move_of(best.move), best.score});
    position.play(move_of(played));
  }
  return game;
}

}  // namespace parlour::gomoku::training
