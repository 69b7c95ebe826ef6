#include "session/board_session.hpp"

#include <algorithm>
#include <utility>

#include "game/seats.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

}  // namespace

BoardSession::BoardSession(Library& library, const Start& start, Wake wake)
    : Session(library, start), game_(start.record), wake_(std::move(wake)) {
  if (position().must_pass()) game_.play(Move::pass());  // A set-up position may begin with one.
  save();
}

bool BoardSession::human_decides(std::size_t after_moves) const {
  const Position& then = *game_.position_after(after_moves);
  return !then.outcome() && !then.must_pass() && record().players[index(then.seat_to_move())].is_human();
}

std::optional<std::size_t> BoardSession::last_decision() const {
  for (std::size_t count = game_.plies().size(); count > static_cast<std::size_t>(record().given_moves);) {
    if (human_decides(--count)) return count;
  }
  return std::nullopt;
}

std::variant<BoardEvents, Refusal> BoardSession::play(Move move) {
  const Seat mover = position().seat_to_move();
  auto played = game_.play(move);
  if (std::holds_alternative<Refusal>(played)) return played;
  thinking_.reset();
  if (auto& clocks = game_.clocks(); clocks && clocks->control[index(mover)]) {
    clocks->left[index(mover)] += clocks->control[index(mover)]->increment;
  }
  save_change();
  return played;
}

std::optional<Refusal> BoardSession::play_text(std::string_view text) {
  const auto move = position().notation().parse(text);
  if (!move) return record().finished() ? kGameOver : kNotAMove;
  const auto played = play(*move);
  return std::holds_alternative<Refusal>(played) ? std::optional(std::get<Refusal>(played)) : std::nullopt;
}

void BoardSession::lose(Seat loser, Ending::Cause cause) {
  if (record().finished()) return;
  thinking_.reset();
  game_.end(Ending::lost_by(loser, cause));
  save_change();
}

Seat BoardSession::resigner() const { return lone_human(record()).value_or(position().seat_to_move()); }

void BoardSession::resign() { lose(resigner(), Ending::Cause::Resigned); }

std::optional<milliseconds> BoardSession::running_clock() const {
  if (!record().clocks || record().finished() || !record().begun() || has_answer()) return std::nullopt;
  return record().clocks->time_left(position().seat_to_move());
}

void BoardSession::run_clock(milliseconds now) {
  constexpr milliseconds kOversleep = 750ms;
  const milliseconds elapsed = now - std::exchange(clock_read_, now).value_or(now);
  const auto left = running_clock();
  if (!left || elapsed > *next_tick() + kOversleep) return;
  game_.clocks()->left[index(position().seat_to_move())] -= std::min(elapsed, *left);
  if (elapsed >= *left) lose(position().seat_to_move(), Ending::Cause::Time);
}

void BoardSession::stop_clock() {
  if (std::exchange(clock_read_, std::nullopt) && record().clocks) library().save_clocks(key(), *record().clocks);
}

std::optional<milliseconds> BoardSession::next_tick() const {
  const auto left = running_clock();
  return left ? std::optional((*left - 1ms) % 1s + 1ms) : std::nullopt;
}

bool BoardSession::can_undo() const {
  const auto& ending = record().ending;
  if (ending && ending->cause == Ending::Cause::Time) return false;
  return has_decision() || (ending && !position().outcome());
}

std::optional<GameKey> BoardSession::in_the_way_of_undo() const {
  const auto current = record().finished() ? library().to_continue(record().game) : std::nullopt;
  return current ? std::optional(current->key) : std::nullopt;
}

void BoardSession::undo() {
  if (!can_undo()) return;
  thinking_.reset();
  const bool only_the_ending = record().finished() && !position().outcome();
  const std::size_t count = only_the_ending ? game_.plies().size() : *last_decision();
  if (record().finished()) {
    if (const auto current = in_the_way_of_undo()) library().give_up(*current);
    Record copy = record();
    copy.night.reset();
    copy.from_start = false;
    game_ = BoardGame(std::move(copy));
    branch_off();
  }
  game_.rewind(count);
  game_.assistance().undo = true;
  save_change();
}

void BoardSession::redo() {
  while (can_redo()) {
    const auto played = game_.play(position().notation().parse(*record().moves.taken_back()).value());
    if (human_to_move() || std::holds_alternative<Refusal>(played)) break;
  }
  thinking_.reset();
  save_change();
}

void BoardSession::think() {
  if (thinking_ || !computer_to_move()) return;
  const std::size_t seat = index(position().seat_to_move());
  if (!movers_[seat]) movers_[seat] = make_mover(record().players[seat].role);
  thinking_.emplace([mover = movers_[seat].get(), game = game_](
                        const std::stop_token& stop) { return mover->choose(game, {.stop = stop, .tasteful = true}); },
                    wake_);
}

BoardEvents BoardSession::play_answer() {
  Job<MoveOrEnding> finished = std::move(*thinking_);
  thinking_.reset();
  const MoveOrEnding answer = finished.take();
  if (const auto* move = std::get_if<Move>(&answer)) return std::get<BoardEvents>(play(*move));
  lose(position().seat_to_move(), std::get<Ending>(answer).cause);
  return {};
}

void BoardSession::replace_mover(const Role& role) {
  thinking_.reset();
  game_.player(position().seat_to_move()).role = role;
  movers_[index(position().seat_to_move())].reset();
  save_change();
}

}  // namespace parlour
