#include "session/board_session.hpp"

#include "game/seats.hpp"

namespace parlour {

namespace {

/// Never much more than the strongest level takes without a clock.
std::optional<std::chrono::milliseconds> time_to_think(const BoardGame& game) {
  using std::chrono::milliseconds;
  const auto& clocks = game.record().clocks;
  if (!clocks) return std::nullopt;
  const milliseconds left = clocks->left[index(game.position().seat_to_move())];
  return std::clamp(std::min(left / 25 + clocks->control.increment / 2, left / 3), milliseconds(1), milliseconds(2000));
}

}  // namespace

BoardSession::BoardSession(Record record, Wake wake) : game_(std::move(record)), wake_(std::move(wake)) {
  if (position().must_pass()) game_.play(Move::pass());  // A set-up position may begin with one.
}

bool BoardSession::human_decides(std::size_t after_moves) const {
  const Position& then = *game_.position_after(after_moves);
  return !then.outcome() && !then.must_pass() && is_human(game_.record().players[index(then.seat_to_move())]);
}

std::optional<std::size_t> BoardSession::last_decision() const {
  for (std::size_t count = game_.plies().size(); count > static_cast<std::size_t>(game_.record().given_moves);) {
    if (human_decides(--count)) return count;
  }
  return std::nullopt;
}

std::variant<BoardEvents, Refusal> BoardSession::play(Move move) {
  const Seat mover = position().seat_to_move();
  auto played = game_.play(move);
  if (std::holds_alternative<Refusal>(played)) return played;
  thinking_.reset();
  undone_.clear();
  if (auto& clocks = game_.clocks()) clocks->left[index(mover)] += clocks->control.increment;
  return played;
}

void BoardSession::resign(Seat seat) {
  if (game_.outcome()) return;
  thinking_.reset();
  game_.forfeit({Forfeit::Cause::Resigned, seat});
}

std::optional<std::chrono::milliseconds> BoardSession::running_clock() const {
  const auto& clocks = game_.record().clocks;
  if (!clocks || game_.outcome() || has_answer()) return std::nullopt;
  return clocks->left[index(position().seat_to_move())];
}

void BoardSession::spend(std::chrono::milliseconds time) {
  const auto left = running_clock();
  if (!left) return;
  game_.clocks()->left[index(position().seat_to_move())] -= std::min(time, *left);
  if (time < *left) return;
  thinking_.reset();
  game_.forfeit({Forfeit::Cause::OutOfTime, position().seat_to_move()});
}

bool BoardSession::can_undo() const {
  const auto& forfeit = game_.record().forfeit;
  return forfeit ? forfeit->cause == Forfeit::Cause::Resigned : last_decision().has_value();
}

void BoardSession::undo() {
  if (!can_undo()) return;
  const std::size_t count = game_.record().forfeit ? game_.plies().size() : *last_decision();
  thinking_.reset();
  for (std::size_t i = game_.plies().size(); i > count; --i) {
    // The game makes forced passes by itself.
    if (const Move move = game_.plies()[i - 1].move; move != Move::pass()) undone_.push_back(move);
  }
  game_.rewind(count);
  game_.assistance().undo = true;
}

void BoardSession::redo() {
  while (can_redo()) {
    game_.play(undone_.back());
    undone_.pop_back();
    if (human_to_move()) break;
  }
}

void BoardSession::think() {
  if (thinking_ || !computer_to_move()) return;
  const std::size_t seat = index(position().seat_to_move());
  if (!players_[seat]) players_[seat] = make_mover(game_.record().players[seat].role);
  thinking_.emplace([player = players_[seat].get(), game = game_, time = time_to_think(game_)](
                        std::stop_token stop) { return player->choose(game, {.time = time, .stop = std::move(stop)}); },
                    wake_);
}

Move BoardSession::take_answer() {
  Job<Move> finished = std::move(*thinking_);
  thinking_.reset();
  return finished.take();
}

void BoardSession::replace_mover(const Role& control) {
  thinking_.reset();
  const std::size_t seat = index(position().seat_to_move());
  Record record = game_.record();
  record.players[seat].role = control;
  game_ = BoardGame(std::move(record));
  players_[seat].reset();
}

}  // namespace parlour
