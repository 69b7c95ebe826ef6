#include "game/board_game.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"

namespace parlour {

BoardGame::BoardGame(Record record) : record_(std::move(record)) {
  const GameEntry& game = find_game(record_.game);
  if (!game.has_board()) throw OptionError(tr("{1} has no board: choose a board game", game.info->title));
  record_.game = game.info->id;
  record_.options = game.complete(record_.options);
  record_.players.resize(2);
  const std::vector<std::string> written = std::exchange(record_.moves, {});
  record_.moves.reserve(written.size());
  plies_.reserve(written.size());
  positions_.reserve(written.size() + 1);
  positions_.push_back(game.start(record_.options));

  const Notation notation = position().notation();
  for (std::size_t i = 0; i < written.size(); ++i) {
    const auto move = notation.parse(written[i]);
    if (move != Move::pass() && position().must_pass()) append(Move::pass());
    if (const auto refusal = move ? position().refusal(*move) : kNotAMove) {
      throw InputError(
          tr("move {1}: {2}", i + 1, refusal->said_of(move ? notation.text(*move) : in_quotes(written[i]))));
    }
    append(*move);
  }
  if (!plies_.empty() && position().must_pass()) append(Move::pass());
  if (position().outcome()) record_.forfeit.reset();
  record_.given_moves = std::clamp(record_.given_moves, 0, static_cast<int>(plies_.size()));
}

void BoardGame::append(Move move) {
  Position::Step step = position().after(move);
  record_.moves.push_back(position().notation().text(move));
  positions_.push_back(std::move(step.position));
  plies_.push_back({move, std::move(step.events)});
}

std::variant<BoardEvents, Refusal> BoardGame::play(Move move) {
  if (record_.forfeit) return kGameOver;
  if (const auto refusal = position().refusal(move)) return *refusal;
  append(move);
  BoardEvents events = plies_.back().events;
  if (position().must_pass()) {
    append(Move::pass());
    events.insert(events.end(), plies_.back().events.begin(), plies_.back().events.end());
  }
  return events;
}

void BoardGame::rewind(std::size_t count) {
  record_.forfeit.reset();
  record_.moves.resize(count);
  positions_.resize(count + 1);
  plies_.resize(count);
}

void BoardGame::draw_opening() {
  if (record_.options.text("opening") != "balanced" || !plies_.empty() || position().outcome()) return;
  for (const Move move : position().make_engine()->balanced_opening(position(), record_.seed)) append(move);
  record_.given_moves = static_cast<int>(plies_.size());
}

std::optional<Outcome> BoardGame::outcome() const {
  return record_.forfeit ? Outcome{position().side_of(other(record_.forfeit->loser))} : position().outcome();
}

Checked BoardGame::checked() const {
  const auto end = outcome();
  Checked result{record_, end.has_value()};
  if (end && end->winner) result.winner = index(position().seat_of(*end->winner));
  return result;
}

Checked check_board_game(Record record) { return BoardGame(std::move(record)).checked(); }

}  // namespace parlour
