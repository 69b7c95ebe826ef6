#include "samples.hpp"

#include "engine/gomoku/engine.hpp"
#include "engine/gomoku/tactics.hpp"

namespace parlour::gomoku::training {
namespace {

/// How much of a position's target comes from how the game went on, and not from its own search.
constexpr double kHindsight = 0.8;

/// Black's chance before each turn: the search's scores, smoothed backwards from the result (TD-lambda).
std::vector<double> blacks_chances(const Game& game) {
  Position end = game.start();
  for (const Turn& turn : game.turns) end.play(turn.played);
  const auto winner = end.outcome().value_or(Outcome{}).winner;
  double later = !winner ? 0.5 : winner == Side::First ? 1 : 0;
  std::vector<double> chances(game.turns.size());
  for (std::size_t i = chances.size(); i-- > 0 && game.turns[i].best;) {
    const Turn& turn = game.turns[i];
    const double searched = Engine::win_chance(i % 2 == 0 ? turn.score : -turn.score);
    const bool tells_of_this = turn.played == turn.best && !is_proved(turn.score);
    later = chances[i] = tells_of_this ? kHindsight * later + (1 - kHindsight) * searched : searched;
  }
  return chances;
}

Sample sample_of(const Board& board, const Turn& turn, double blacks_chance) {
  const double chance = board.to_move() == Side::First ? blacks_chance : 1 - blacks_chance;
  Sample sample{{}, std::nullopt, static_cast<float>(chance), board.to_move(), board.rules()};
  const auto replies = forced_replies(board);
  const PointSet lively = board.lively();
  sample.cells.reserve(lively.size());
  for (const Point point : lively) {
    const bool candidate = board.is_legal(point) && (!replies || replies->cells.contains(point));
    if (candidate && move_of(point) == turn.best && !is_loss(turn.score)) sample.best = sample.cells.size();
    const auto from = [&](int back) { return static_cast<std::uint8_t>(bearing(point, board.recent_move(back))); };
    sample.cells.push_back({board.spot(point).lines, {from(0), from(1)}, candidate});
  }
  return sample;
}

}  // namespace

void add_samples(const Game& game, std::vector<Sample>& samples) {
  const std::vector<double> chances = blacks_chances(game);
  Board board(game.start());
  Meter meter({});
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    const Turn& turn = game.turns[i];
    if (board.has(board.to_move(), Threat::Five)) break;
    if (turn.best && !immediate_win(board) && !board.has(other(board.to_move()), Threat::Five) &&
        !win_by_fours(board, meter)) {
      samples.push_back(sample_of(board, turn, chances[i]));
    }
    board.play(turn.played.places() ? point_at(turn.played.cell) : kNoPoint);
  }
}

}  // namespace parlour::gomoku::training
