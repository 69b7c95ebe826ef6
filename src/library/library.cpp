#include "library/library.hpp"

#include <algorithm>
#include <utility>

#include "game/night.hpp"
#include "library/collections.hpp"
#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/importing.hpp"
#include "library/imports.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "library/settings.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

using store::Database;
using Worth = LibraryWriter::Worth;

/// Whether it has been played to the same point. Cheap where it has not.
bool stands_alike(const Record& one, const Record& other) {
  return one.moves.size() == other.moves.size() && one.ending == other.ending && one.moves == other.moves;
}

/// A night goes on for as long as a game of it is due, even when the last one is over.
bool goes_on(const Record& record) { return !record.finished() || (record.night && NightStanding(record).due()); }

template <class Change>
void amend(std::shared_ptr<const store::Entry>& entry, const Change& change) {
  store::Entry copy = *entry;
  change(copy);
  entry = std::make_shared<const store::Entry>(std::move(copy));
}

}  // namespace

/// The vault comes first, since the others use it until they end.
struct Library::Parts {
  Parts(Library& library, const std::optional<std::filesystem::path>& folder, Wake wake)
      : vault(folder, std::move(wake)), household(library), practice(library), reviews(library), collections(library) {}

  Vault vault;
  Settings settings{vault};
  Drills drills{vault};
  Household household;
  Practice practice;
  Reviews reviews;
  Collections collections;
  Imports imports{vault};
};

Library::Library(const std::filesystem::path& folder, Wake wake)
    : parts_(std::make_unique<Parts>(*this, folder, std::move(wake))) {}
Library::Library() : parts_(std::make_unique<Parts>(*this, std::nullopt, Wake())) {}
Library::~Library() = default;

Vault& Library::vault() const { return parts_->vault; }
Settings& Library::settings() const { return parts_->settings; }
Household& Library::household() const { return parts_->household; }
Collections& Library::collections() const { return parts_->collections; }
Imports& Library::imports() const { return parts_->imports; }
Reviews& Library::reviews() const { return parts_->reviews; }
Practice& Library::practice() const { return parts_->practice; }
Drills& Library::drills() const { return parts_->drills; }
LibraryWriter& Library::writer() const { return vault().writer(); }

void Library::after_saved(std::function<void()> callback) const { vault().after_saved(std::move(callback)); }

bool Library::poll() {
  const std::uint64_t before = revision();
  parts_->imports.poll();
  parts_->reviews.poll();
  vault().poll();
  return revision() != before;
}

void Library::flush() {
  parts_->imports.finish();
  vault().flush();
  poll();
}

void Library::abandon() const {
  imports().cancel();
  writer().abandon();
}

std::uint64_t Library::revision() const { return vault().revision(); }
bool Library::writing() const { return vault().writing(); }
bool Library::unsaved() const { return writer().status().unsaved; }
bool Library::cannot_save() const { return vault().cannot_save(); }

std::optional<Phrase> Library::trouble() const {
  const LibraryWriter::Status status = writer().status();
  if (!status.failure.empty()) return tr("Games are not being saved: {1}", status.failure);
  return status.notice.empty() ? std::nullopt : std::optional(status.notice);
}

Library::Held* Library::held(GameKey key) {
  const auto found = held_.find(key);
  return found == held_.end() ? nullptr : &found->second;
}

Library::Held& Library::hold(GameKey key) {
  constexpr std::size_t kMostRecent = 24;
  std::erase(recent_, key);
  recent_.push_front(key);
  if (recent_.size() > kMostRecent) recent_.pop_back();
  if (held_.size() > kMostRecent && vault().settled()) {
    std::erase_if(held_, [&](const auto& each) {
      if (std::ranges::count(recent_, each.first) > 0 || holds_tile(each.first)) return false;
      writer().link(each.first, std::nullopt);
      return true;
    });
  }
  return held_[key];
}

bool Library::holds_tile(GameKey key) {
  return std::ranges::any_of(tiles_, [&](const auto& tile) { return tile.second == key; });
}

GameKey Library::key_for_copy(const Record& record) {
  const GameKey key = new_key();
  const auto twin = vault().read([&](Database& database) { return stored_twin(database, record); });
  if (!twin) return key;
  hold(key) = {.entry = std::make_shared<const store::Entry>(store::entry_of(record, store::Origin::Played)),
               .twin = twin->whole.version.number};
  if (!twin->gains) return key;
  writer().run(Worth::Other, [record](Database& database) {
    if (const auto still = stored_twin(database, record)) store::revise(database, still->whole);
  });
  return key;
}

void Library::write(GameKey key) {
  Held& game = held_.at(key);
  const Record& record = game.entry->record;
  game.given_up = false;
  game.kept = game.kept || (!game.twin && (record.begun() || record.night || record.options.has("position")));
  if (!game.kept) return;
  const auto tile = record.night || !record.finished() ? std::optional(tile_for(record)) : std::nullopt;
  if (tile) tiles_.insert_or_assign(*tile, key);
  writer().put(key, game.entry, tile);
}

void Library::save(GameKey key, Record record) {
  Held& game = hold(key);
  store::Entry entry = store::entry_of(std::move(record), store::Origin::Played);
  if (game.entry) {
    const Record& before = game.entry->record;
    entry.record.assistance.hints = entry.record.assistance.hints || before.assistance.hints;
    const bool unmoved = stands_alike(before, entry.record);
    if (!unmoved) game.twin.reset();
    // Only looking at a game again would otherwise move it up the list, and send another window on in a copy.
    const bool in_place = before.finished() || (holds_tile(key) && !game.given_up);
    if (unmoved && game.kept && in_place && before == entry.record) return;
  }
  game.entry = std::make_shared<const store::Entry>(std::move(entry));
  write(key);
}

void Library::save_clocks(GameKey key, const Clocks& clocks) {
  Held* const game = held(key);
  if (!game || game->given_up || !holds_tile(key) || game->entry->record.clocks == clocks) return;
  amend(game->entry, [&](store::Entry& entry) { entry.record.clocks = clocks; });
  writer().run(Worth::Other, key,
               [clocks](Database& database, store::Version version) { store::set_clocks(database, version, clocks); });
}

void Library::mark_helped(GameKey key) {
  Held* const game = held(key);
  if (!game || game->entry->record.finished() || game->entry->record.assistance.hints) return;
  amend(game->entry, [](store::Entry& entry) { entry.record.assistance.hints = true; });
  writer().run(Worth::Game, key,
               [](Database& database, store::Version version) { store::mark_helped(database, version.number); });
}

std::optional<Resumed> Library::on_tile(const store::Tile& tile) {
  if (!tiles_.contains(tile)) {
    const auto stored = vault().read([&](Database& database) { return store::on_tile(database, tile); });
    const auto resumed = stored && !is_going(*stored) ? resume(*stored) : std::nullopt;
    if (!resumed) return std::nullopt;
    tiles_.emplace(tile, resumed->key);
  }
  const GameKey key = tiles_.at(tile);
  const Held& game = held_.at(key);
  const Record& record = game.entry->record;
  if (game.given_up || !goes_on(record)) return std::nullopt;
  return Resumed{key, record};
}

store::Tile Library::tile_for(const Record& record) const {
  return store::tile_of(record, household().host_of(record));
}

std::optional<Resumed> Library::to_continue(const GameId& game) { return on_tile({game.name, household().playing()}); }

std::optional<Resumed> Library::in_place_of(const Record& record) { return on_tile(tile_for(record)); }

std::optional<Resumed> Library::night_to_continue() { return on_tile({}); }

void Library::reseat(const Player& from, const Player& to) {
  for (auto& [key, game] : held_) {
    if (!game.entry) continue;
    amend(game.entry, [&](store::Entry& entry) {
      std::ranges::replace(entry.record.players, from, to);
      if (entry.record.night) std::ranges::replace(entry.record.night->players, from, to);
      entry.fingerprint = store::fingerprint_of(entry.record);
    });
  }
  for (const auto& [tile, key] : std::map(tiles_)) {
    if (tile.host != from) continue;
    tiles_.erase(tile);
    if (to.role == from.role && !on_tile({tile.game, to})) tiles_.try_emplace({tile.game, to}, key);
  }
}

std::optional<GameNumber> Library::number_of(GameKey key) {
  if (held(key) && held(key)->twin) return held(key)->twin;
  const auto version = writer().version_of(key);
  return version ? std::optional(version->number) : std::nullopt;
}

void Library::write_beside(GameKey key, const std::function<void(Database&, GameNumber)>& task) {
  if (const auto twin = held(key) ? held(key)->twin : std::nullopt)
    return vault().write([task, twin](Database& database) { task(database, *twin); });
  writer().run(Worth::Other, key,
               [task](Database& database, store::Version version) { task(database, version.number); });
}

void Library::give_up(GameKey key) {
  Held* const game = held(key);
  if (!game || std::exchange(game->given_up, true) || !game->kept) return;
  if (goes_on(game->entry->record)) writer().run(Worth::Other, key, store::give_up);
}

std::optional<Resumed> Library::bring_back(GameKey key) {
  if (!held(key)) return std::nullopt;
  write(key);
  return Resumed{key, held(key)->entry->record};
}

std::vector<store::StoredGame> Library::list(const store::Filter& filter, store::Page page) const {
  return vault().read([&](Database& database) { return store::list(database, filter, page); });
}

std::optional<Resumed> Library::resume(const store::StoredGame& stored) {
  for (const auto& [key, game] : held_) {
    if (writer().version_of(key) == stored.version) return Resumed{key, game.entry->record};
  }
  try {
    const Resumed resumed{new_key(), checked(stored.entry.record)};
    const store::Entry entry{resumed.record, false, stored.entry.origin, stored.entry.fingerprint};
    hold(resumed.key) = {std::make_shared<const store::Entry>(entry), stored.entry.given_up, true};
    writer().link(resumed.key, stored.version);
    return resumed;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Library::remove(const store::StoredGame& stored) {
  const store::GameNumber number = stored.version.number;
  writer().run(Worth::Game, [number](Database& database) { store::remove(database, number); });
  std::erase_if(tiles_, [&](const auto& tile) { return number_of(tile.second) == number; });
  going_.insert(number);
  after_saved([this, number] { going_.erase(number); });
}

void Library::restore(const store::StoredGame& stored) {
  going_.erase(stored.version.number);
  writer().run(Worth::Game, [stored](Database& database) { store::restore(database, stored); });
}

store::Tally Library::tally(const GameId& game, const Player& player) const {
  return vault().read([&](Database& database) { return store::tally(database, game, player); });
}

std::vector<store::Standing> Library::standings(const store::Filter& filter, store::Page page) const {
  return vault().read([&](Database& database) { return store::standings(database, filter, page); });
}

std::vector<store::Standing> Library::head_to_head(const std::optional<GameId>& game, const Player& player,
                                                   store::Page page) const {
  return vault().read([&](Database& database) { return store::head_to_head(database, game, player, page); });
}

}  // namespace parlour
