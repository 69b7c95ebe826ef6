#include "sturdiness/witness.hpp"

#include "game/seats.hpp"
#include "store/explorer/collections.hpp"
#include "store/games.hpp"
#include "store/opening.hpp"
namespace parlour::sturdiness {
namespace {

bool same_but_for_time(const Record& one, Record other) {
  if (one.clocks && other.clocks) other.clocks->left = one.clocks->left;
  return one == other;
}

bool has_own_move(const Record& record) { return record.begun(); }

std::string told(const Record& record) { return record.game.name + " '" + joined(record.moves.line(), " ") + "'"; }

}  // namespace

bool Witness::look(Program& program) {
  const scenes::TableScene* const table = program.table();
  on_top_ = table == program.stage.top();
  if (!table) {
    compare_with_store(program);  // For the last time: away from its table, a game may be deleted.
    seen_.reset();
    return false;
  }
  Record record = table->record();
  // A merge can leave "You" in two seats, which are stored as guests.
  if (std::ranges::count(record.players, Player{}) > 1) seat_guests(record);
  const bool same_game = seen_ && table == scene_ && record.seed == seen_->seed;
  const bool changed = !same_game || !same_but_for_time(record, *seen_);
  // Undo goes on from a finished game in a copy, which may have no move left.
  if (!same_game || (seen_->finished() && !has_own_move(record))) opened_ = record;
  if (opened_ && has_own_move(record) && record.moves != opened_->moves) opened_.reset();
  scene_ = table;
  if (changed || record.clocks) seen_ = record;
  if (!changed) return false;
  compared_ = false;
  const Record checked = find_game(record.game).check(record);
  insist(checked == record, "the rules read the game on the table differently: " + told(record));
  over_ = checked.finished();
  return true;
}

bool Witness::find_in_store(Clock clock) {
  if (!seen_ || (opened_ && !has_own_move(*opened_))) return false;
  if (!reader_) reader_ = store::open_to_read(folder_);
  insist(reader_.has_value(), "there is no database");
  const auto newest = store::selected(*reader_, {.filter = {seen_->game}, .shelf = store::Shelf::Own}, {0, 1});
  Record stored = newest.empty() ? Record{} : store::find(*reader_, newest.front())->entry.record;
  // The study board may have written notes into a game that is over.
  if (stored.finished() && stored.moves.line() == seen_->moves.line()) stored.moves = seen_->moves;
  if (clock == Clock::Running ? same_but_for_time(stored, *seen_) : stored == *seen_) return true;
  // A game from a file or the clipboard is not stored a second time, nor when all its moves are then taken back.
  const auto twin = [&](const store::StoredGame& game) {
    return game.entry.record.moves.line() == opened_->moves.line() && game.entry.record.date == opened_->date;
  };
  insist(opened_ && std::ranges::any_of(store::list(*reader_, {seen_->game}, {0, 100'000}), twin),
         "the table has " + told(*seen_) + ", and the database " + told(stored) +
             (stored.moves == seen_->moves ? ", with other marks, players or clocks" : ""));
  return false;
}

void Witness::compare_with_store(Program& program) {
  if (std::exchange(compared_, true)) return;
  program.library.flush();
  find_in_store(Clock::Running);
}

void Witness::compare_after_relaunch(Program& next) {
  reader_.reset();
  if (find_in_store(Clock::Stopped) && !over_ && !seen_->night) {
    const auto offered = next.library.in_place_of(*seen_);
    insist(offered && offered->record == *seen_, "the next run does not offer " + told(*seen_));
  }
  *this = Witness(std::move(folder_));
}

}  // namespace parlour::sturdiness
