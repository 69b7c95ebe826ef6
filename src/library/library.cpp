#include "library/library.hpp"
#include "game/night.hpp"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

constexpr const char* kNightSlot = "games night";

std::string slot_of(const Record& record) { return record.night ? kNightSlot : record.game.name; }

/// Whether there is no more to play. A sitting without a board has no end of its own.
bool has_ended(const Record& game) {
  if (game.record.night) return !NightStanding(game).due();
  return game.over && find_game(game.record.game).has_board();
}

bool has_database(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(store::database_file(folder), ignored);
}

Phrase import_summary(const ImportReport& report) {
  std::vector<Phrase> parts{trn("Added {1} game", "Added {1} games", report.added)};
  if (report.known > 0) parts.push_back(tr("{1} already here", report.known));
  if (report.read.failed > 0) parts.push_back(tr("{1} left out ({2})", report.read.failed, report.read.errors.front()));
  parts.insert(parts.end(), report.read.notes.begin(), report.read.notes.end());
  return joined(parts, tr("; "));
}

}  // namespace

Library::Library(const std::filesystem::path& folder, std::function<void()> wake)
    : folder_(folder), first_run_(!has_database(folder)), writer_(folder, std::move(wake)) {}

Library::Library() : writer_(std::nullopt, {}) {}

template <class Query>
auto Library::read(const Query& query) {
  using Answer = decltype(query(*reader_));
  try {
    if (store::Store* memory = writer_.memory()) return query(*memory);
    if (first_run_ && writer_.finished() == 0) return Answer{};
    writer_.wait_until_finished(1);  // The writer migrates an old database, and sets a damaged one aside.
    if (!reader_ || reader_->has_moved()) {
      reader_.reset();
      reader_ = store::Store::open_to_read(*folder_);
    }
    if (reader_) return query(*reader_);
  } catch (const store::StoreError& error) {
    if (error.fault() == store::Fault::Damaged && !std::exchange(damage_reported_, true)) writer_.report_damage();
  }
  return Answer{};
}

void Library::write(GameKey key) {
  Held& held = held_.at(key);
  const Record& record = held.game.record;
  store::Entry entry = entry_of(held.game, store::Origin::Played);
  const bool begun =
      record.moves.size() > static_cast<std::size_t>(record.given_moves) || record.forfeit || record.night;
  const auto& twin = held.stored_twin;
  held.kept = held.kept || (begun && !(twin && twin->record.moves == record.moves && twin->over == held.game.over));
  if (!held.kept) return;
  latest_.insert_or_assign(slot_of(record), key);
  entry.given_up = held.given_up;
  writer_.put(key, std::move(entry));
}

GameKey Library::key_for_copy(const Record& game) {
  const GameKey key = new_key();
  const std::int64_t fingerprint = entry_of(game, store::Origin::Played).fingerprint;
  const bool stored = read([&](store::Store& store) { return store.copies_of(fingerprint); }) > 0;
  if (stored) held_[key] = {.game = game, .stored_twin = game};
  return key;
}

void Library::forget_the_old() {
  constexpr std::size_t kMostHeld = 32;
  if (cannot_save() || writer_.finished() < writer_.requested()) return;
  if (settings_.size() > kMostHeld) settings_.clear();
  if (held_.size() <= kMostHeld) return;
  std::erase_if(held_, [&](const auto& held) {
    const auto is_it = [&](const auto& latest) { return latest.second == held.first; };
    if (std::ranges::count(recent_, held.first) > 0 || std::ranges::any_of(latest_, is_it)) return false;
    writer_.unlink(held.first);
    return true;
  });
}

void Library::save_clocks(GameKey key, const Clocks& clocks) {
  const auto held = held_.find(key);
  if (held == held_.end() || held->second.given_up || held->second.game.record.clocks == clocks) return;
  const auto current = latest(slot_of(held->second.game.record));
  if (!current || current->key != key) return;
  held->second.game.record.clocks = clocks;
  write(key);
}

void Library::save(GameKey key, Record game) {
  constexpr std::size_t kMostRecent = 8;
  std::erase(recent_, key);
  recent_.push_front(key);
  if (recent_.size() > kMostRecent) recent_.pop_back();
  forget_the_old();
  Held& held = held_[key];
  held.game = std::move(game);
  held.given_up = false;
  write(key);
}

void Library::after_saved(std::function<void()> callback) {
  const std::uint64_t request = writer_.requested();
  const bool only_opening = request == 1;
  if (waiting_.empty() && (only_opening || writer_.finished() >= request)) return callback();
  waiting_.push_back({request, std::move(callback)});
}

bool Library::poll() {
  const std::uint64_t finished = writer_.finished();
  while (!waiting_.empty() && waiting_.front().request <= finished) {
    const std::function<void()> callback = std::move(waiting_.front().callback);
    waiting_.pop_front();
    callback();
  }
  return std::exchange(polled_, finished) != finished;
}

void Library::flush() {
  writer_.wait_until_finished(writer_.requested());
  poll();
}

std::optional<Resumed> Library::to_continue(const GameId& game) {
  if (!latest_.contains(game.name)) {
    const auto stored = read([&](store::Store& store) { return store.last_played(game); });
    const auto resumed = stored ? resume(*stored) : std::nullopt;
    if (!resumed) return std::nullopt;
    latest_.emplace(game.name, resumed->key);
  }
  return latest(game.name);
}

std::optional<Resumed> Library::night_to_continue() {
  if (latest_.contains(kNightSlot)) return latest(kNightSlot);
  std::optional<store::StoredGame> last;
  for (const GameId& game : night_programme()) {
    auto stored = read([&](store::Store& store) { return store.last_played(game, store::Occasion::Night); });
    if (stored && (!last || stored->version.stamp > last->version.stamp)) last = std::move(stored);
  }
  if (const auto resumed = last ? resume(*last) : std::nullopt) latest_.emplace(kNightSlot, resumed->key);
  return latest(kNightSlot);
}

std::optional<Resumed> Library::latest(const std::string& slot) const {
  const auto key = latest_.find(slot);
  if (key == latest_.end()) return std::nullopt;
  const Held& held = held_.at(key->second);
  if (held.given_up || has_ended(held.game)) return std::nullopt;
  return Resumed{key->second, held.game};
}

void Library::give_up(GameKey key) {
  const auto held = held_.find(key);
  if (held == held_.end() || held->second.given_up) return;
  held->second.given_up = true;
  if (has_ended(held->second.game)) return;  // It is not offered anyway.
  // Writing would put it before a newer game of its kind, which is the one to offer.
  const auto last = latest_.find(slot_of(held->second.game.record));
  const std::optional<GameKey> newer =
      last != latest_.end() && last->second != key ? std::optional(last->second) : std::nullopt;
  write(key);
  if (newer) write(*newer);
}

std::optional<Resumed> Library::bring_back(GameKey key) {
  const auto held = held_.find(key);
  if (held == held_.end()) return std::nullopt;
  held->second.given_up = false;
  write(key);
  return Resumed{key, held->second.game};
}

Options Library::remembered(const std::string& section) {
  if (!settings_.contains(section)) {
    settings_[section] = read([&](store::Store& store) { return store.settings(section); });
  }
  return settings_[section];
}

void Library::remember(const std::string& section, const Options& values) {
  if (remembered(section) == values) return;
  settings_[section] = values;
  writer_.put(section, values);
}

store::Tally Library::tally(const GameId& game, std::string_view player) {
  return read([&](store::Store& store) { return store.tally(game, player.empty() ? kUnnamedPlayer : player); });
}

std::vector<Career> Library::careers(const GameId& game, std::optional<GameKey> except) {
  const auto version = except ? writer_.version_of(*except) : std::nullopt;
  const auto number = version ? std::optional(version->number) : std::nullopt;
  return careers_from(game, read([&](store::Store& store) { return store.bouts(game, number); }));
}

std::vector<store::StoredGame> Library::list(const store::Filter& filter, store::Page page) {
  return read([&](store::Store& store) { return store.list(filter, page); });
}

std::vector<store::Standing> Library::standings(const store::Filter& filter, store::Page page) {
  return read([&](store::Store& store) { return store.standings(filter, page); });
}

std::vector<store::Standing> Library::head_to_head(const std::optional<GameId>& game, std::string_view player,
                                                   store::Page page) {
  return read([&](store::Store& store) { return store.head_to_head(game, player, page); });
}

std::optional<Resumed> Library::resume(const store::StoredGame& stored) {
  for (const auto& [key, held] : held_) {
    if (writer_.version_of(key) == stored.version) return Resumed{key, held.game};
  }
  try {
    Resumed resumed{new_key(), find_game(stored.entry.record.game).check(stored.entry.record)};
    held_[resumed.key] = {resumed.game, stored.entry.given_up, true};
    writer_.link(resumed.key, stored.version);
    return resumed;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Library::remove(const store::StoredGame& stored) {
  const store::GameNumber number = stored.version.number;
  writer_.run([number](store::Store& store) { store.remove(number); });
  const auto forget = [this, number] {
    std::erase_if(latest_, [&](const auto& latest) {
      const auto version = writer_.version_of(latest.second);
      return version && version->number == number;
    });
  };
  forget();
  after_saved(forget);  // It may have been read again while the removal was under way.
}

void Library::restore(const store::StoredGame& stored) {
  writer_.run([stored](store::Store& store) { store.restore(stored); });
  after_saved([this, slot = slot_of(stored.entry.record)] {
    if (!trouble()) latest_.erase(slot);  // It may be the latest again.
  });
}

void Library::import(const std::filesystem::path& file, std::function<void(const Phrase&)> done) {
  const auto summary = std::make_shared<Phrase>();
  writer_.run([file, summary](store::Store& store) {
    try {
      *summary = import_summary(import_file(store, file));
    } catch (const store::StoreError&) {
      throw;
    } catch (const InputError& error) {
      *summary = error.phrase().capitalised();
    }
  });
  after_saved([this, summary, done = std::move(done)] { done(summary->empty() ? trouble().value_or("") : *summary); });
}

}  // namespace parlour
