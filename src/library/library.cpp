#include "library/library.hpp"

#include <algorithm>
#include <utility>

#include "coach/game_line.hpp"
#include "game/night.hpp"
#include "library/analyses.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;
using store::Database;
using Worth = LibraryWriter::Worth;

/// The names are stored.
constexpr std::array<Named<Section>, 6> kSections{{{"window", Section::Window},
                                                   {"preferences", Section::Preferences},
                                                   {"view", Section::View},
                                                   {"files", Section::Files},
                                                   {"blackjack", Section::Blackjack},
                                                   {"setup.night", Section::NightSetup}}};
std::string setup_section(const GameId& game) { return "setup." + game.name; }

/// By the number of times in a row that a mistake has been solved at the first try.
constexpr std::array<std::chrono::seconds, 3> kMistakeWaits{10min, 24h, 96h};

std::string tile_name(const store::Tile& tile) { return tile.value_or(GameId{}).name; }

bool has_database(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(store::database_file(folder), ignored);
}

/// Whether it has been played to the same point. Cheap where it has not.
bool stands_alike(const Record& one, const Record& other) {
  return one.moves.size() == other.moves.size() && one.ending == other.ending && one.moves == other.moves;
}

/// A night goes on for as long as a game of it is due, even when the last one is over.
bool goes_on(const Record& record) {
  return record.night ? NightStanding(record).due().has_value() : !record.finished();
}

template <class Change>
void amend(std::shared_ptr<const store::Entry>& entry, const Change& change) {
  store::Entry copy = *entry;
  change(copy);
  entry = std::make_shared<const store::Entry>(std::move(copy));
}

Phrase import_summary(const ImportReport& report, bool cancelled) {
  std::vector<Phrase> parts{trn("Added {1} game", "Added {1} games", report.added)};
  if (report.known > 0) parts.push_back(tr("{1} already here", report.known));
  if (report.completed > 0) parts.push_back(tr("{1} gained a result or notes", report.completed));
  if (report.read.failed > 0) parts.push_back(tr("{1} left out ({2})", report.read.failed, report.read.errors.front()));
  if (cancelled) parts.push_back(tr("the import was cancelled"));
  parts.insert(parts.end(), report.read.notes.begin(), report.read.notes.end());
  return joined(parts, tr("; "));
}

Phrase run_import(LibraryWriter& writer, const std::filesystem::path& file, const ReadOptions& options,
                  const std::function<void(std::size_t)>& progress) {
  ImportReport report;
  try {
    report = import_file(writer.keeper(), file, options, [&](const ImportReport& so_far) {
      report = so_far;
      writer.nudge();
      writer.wait_until_finished(writer.status().requested);  // Moves go before the next batch.
      progress(so_far.added + so_far.known);
    });
  } catch (const InputError& error) {
    if (!options.stop.stop_requested()) {
      return report.added == 0 ? error.phrase().capitalised()
                               : import_summary(report, false) + tr("; ") + error.phrase();
    }
  } catch (const std::exception& error) {
    return error.what();
  }
  return import_summary(report, options.stop.stop_requested());
}

}  // namespace

Library::Library(const std::filesystem::path& folder, Wake wake)
    : folder_(folder),
      wake_(wake ? std::move(wake) : [] {}),
      first_run_(!has_database(folder)),
      writer_(folder, wake_) {}

Library::Library() : writer_(std::nullopt, {}) {}

template <class Query>
auto Library::read(const Query& query) {
  decltype(query(*reader_)) answer{};
  try {
    if (!folder_) writer_.keeper().use([&](Database& database) { answer = query(database); });
    if (!folder_ || (first_run_ && writer_.status().finished == 0)) return answer;
    writer_.wait_until_finished(1);  // The writer migrates an old database, and sets a damaged one aside.
    if (!reader_ || reader_->has_moved() || (!reader_->is_live() && !cannot_save())) {
      reader_.reset();
      reader_ = store::open_to_read(*folder_);
    }
    if (reader_) answer = query(*reader_);
  } catch (const store::StoreError& error) {
    if (error.fault() == store::Fault::Damaged && !std::exchange(damage_reported_, true)) {
      writer_.keeper().report_damage();
      writer_.nudge();
    }
  }
  return answer;
}

void Library::after_saved(std::function<void()> callback) {
  const std::uint64_t request = writer_.status().requested;
  const bool only_opening = request == 1;
  if (waiting_.empty() && (only_opening || writer_.status().finished >= request)) return callback();
  waiting_.push_back({request, std::move(callback)});
}

bool Library::poll() {
  const std::uint64_t before = revision_;
  const LibraryWriter::Status status = writer_.status();
  if (std::exchange(news_, status.news) != status.news) ++revision_;
  poll_import();
  while (!waiting_.empty() && waiting_.front().request <= status.finished) {
    const std::function<void()> callback = std::move(waiting_.front().callback);
    waiting_.pop_front();
    callback();
  }
  return revision_ != before;
}

void Library::flush() {
  cancel_import();
  if (import_) import_news_ = import_news_.then(import_->take());
  import_.reset();
  if (cannot_save()) writer_.nudge();
  writer_.wait_until_finished(writer_.status().requested);
  poll();
}

bool Library::writing() const {
  const LibraryWriter::Status status = writer_.status();
  return status.finished < status.requested;
}

std::optional<Phrase> Library::trouble() const {
  const LibraryWriter::Status status = writer_.status();
  if (!status.failure.empty()) return tr("Games are not being saved: {1}", status.failure);
  return status.notice.empty() ? std::nullopt : std::optional(status.notice);
}

void Library::abandon() {
  cancel_import();
  writer_.abandon();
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
  if (held_.size() > kMostRecent && settled()) {
    std::erase_if(held_, [&](const auto& each) {
      if (std::ranges::count(recent_, each.first) > 0 || holds_tile(each.first)) return false;
      writer_.link(each.first, std::nullopt);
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
  const auto twin = read([&](Database& database) { return stored_twin(database, record); });
  if (!twin) return key;
  hold(key) = {.entry = std::make_shared<const store::Entry>(store::entry_of(record, store::Origin::Played)),
               .twin = twin->whole.version.number};
  if (!twin->gains) return key;
  writer_.run(Worth::Other, [record](Database& database) {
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
  const bool takes_tile = record.night || !record.finished();
  if (takes_tile) tiles_.insert_or_assign(tile_name(store::tile_of(record)), key);
  writer_.put(key, game.entry, takes_tile);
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
  writer_.run(Worth::Other, key,
              [clocks](Database& database, store::Version version) { store::set_clocks(database, version, clocks); });
}

void Library::mark_helped(GameKey key) {
  Held* const game = held(key);
  if (!game || game->entry->record.finished() || game->entry->record.assistance.hints) return;
  amend(game->entry, [](store::Entry& entry) { entry.record.assistance.hints = true; });
  writer_.run(Worth::Game, key,
              [](Database& database, store::Version version) { store::mark_helped(database, version.number); });
}

std::optional<Resumed> Library::on_tile(const store::Tile& tile) {
  if (!tiles_.contains(tile_name(tile))) {
    const auto stored = read([&](Database& database) { return store::on_tile(database, tile); });
    const auto resumed = stored ? resume(*stored) : std::nullopt;
    if (!resumed) return std::nullopt;
    tiles_.emplace(tile_name(tile), resumed->key);
  }
  const GameKey key = tiles_.at(tile_name(tile));
  const Held& game = held_.at(key);
  const Record& record = game.entry->record;
  if (game.given_up || !goes_on(record)) return std::nullopt;
  return Resumed{key, record};
}

std::optional<Resumed> Library::to_continue(const GameId& game) { return on_tile(game); }

std::optional<Resumed> Library::night_to_continue() { return on_tile(std::nullopt); }

void Library::give_up(GameKey key) {
  Held* const game = held(key);
  if (!game || std::exchange(game->given_up, true) || !game->kept) return;
  if (goes_on(game->entry->record)) writer_.run(Worth::Other, key, store::give_up);
}

std::optional<Resumed> Library::bring_back(GameKey key) {
  if (!held(key)) return std::nullopt;
  write(key);
  return Resumed{key, held(key)->entry->record};
}

std::vector<store::StoredGame> Library::list(const store::Filter& filter, store::Page page) {
  return read([&](Database& database) { return store::list(database, filter, page); });
}

std::optional<Resumed> Library::resume(const store::StoredGame& stored) {
  for (const auto& [key, game] : held_) {
    if (writer_.version_of(key) == stored.version) return Resumed{key, game.entry->record};
  }
  try {
    const Resumed resumed{new_key(), checked(stored.entry.record)};
    const store::Entry entry{resumed.record, false, stored.entry.origin, stored.entry.fingerprint};
    hold(resumed.key) = {std::make_shared<const store::Entry>(entry), stored.entry.given_up, true};
    writer_.link(resumed.key, stored.version);
    return resumed;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void Library::remove(const store::StoredGame& stored) {
  const store::GameNumber number = stored.version.number;
  writer_.run(Worth::Game, [number](Database& database) { store::remove(database, number); });
  const auto forget = [this, number] {
    std::erase_if(tiles_, [&](const auto& tile) {
      const auto version = writer_.version_of(tile.second);
      return version && version->number == number;
    });
  };
  forget();
  after_saved(forget);  // It may have been read again while the removal was under way.
}

void Library::restore(const store::StoredGame& stored) {
  writer_.run(Worth::Game, [stored](Database& database) { store::restore(database, stored); });
}

store::Tally Library::tally(const GameId& game, const Player& player) {
  return read([&](Database& database) { return store::tally(database, game, player); });
}

std::vector<store::Standing> Library::standings(const store::Filter& filter, store::Page page) {
  return read([&](Database& database) { return store::standings(database, filter, page); });
}

std::vector<store::Standing> Library::head_to_head(const std::optional<GameId>& game, const Player& player,
                                                   store::Page page) {
  return read([&](Database& database) { return store::head_to_head(database, game, player, page); });
}

std::vector<Career> Library::careers(const GameId& game, std::optional<GameKey> except) {
  return careers_from(game, read([&](Database& database) {
                        const auto version = except ? writer_.version_of(*except) : std::nullopt;
                        return store::bouts(database, game, version ? std::optional(version->number) : std::nullopt);
                      }));
}

void Library::import(const std::filesystem::path& file, const ReadOptions& options) {
  if (folder_) {
    to_import_.emplace_back(file, options);
    return poll_import();
  }
  import_news_ = import_news_.then(run_import(writer_, file, options, [](std::size_t /*games*/) {}));
}

void Library::poll_import() {
  if (import_) {
    for (const std::size_t games : import_->progress()) imported_ = games, ++revision_;
    if (!import_->done()) return;
    import_news_ = import_news_.then(import_->take());
    import_.reset();
    ++revision_;
  }
  if (to_import_.empty()) return;
  imported_ = 0;
  import_.emplace(
      [this, next = std::move(to_import_.front())](const std::stop_token& stop, const auto& progress) mutable {
        next.second.stop = stop;
        return run_import(writer_, next.first, next.second, progress);
      },
      wake_);
  to_import_.pop_front();
}

void Library::cancel_import() {
  to_import_.clear();
  if (import_) import_->stop();
}

std::optional<Phrase> Library::take_import_news() {
  return import_news_.empty() ? std::nullopt : std::optional(std::exchange(import_news_, {}));
}

Options& Library::section_named(const std::string& name) {
  const auto [section, fresh] = settings_.try_emplace(name);
  if (fresh) section->second = read([&](Database& database) { return store::settings(database, name); });
  return section->second;
}

Options Library::settings(Section section) { return section_named(std::string(name_of(section, kSections))); }

void Library::set(Section section, std::string_view name, std::optional<std::string_view> value) {
  const std::string_view group = name_of(section, kSections);
  Options& values = section_named(std::string(group));
  if (values.text(name) == value) return;
  value ? values.set(name, *value) : values.erase(name);
  writer_.run(Worth::Other, [group, name = std::string(name), value = values.text(name)](Database& database) {
    store::set(database, group, name, value);
  });
}

Options Library::setup(const GameId& game) { return section_named(setup_section(game)); }

void Library::remember_setup(const GameId& game, const Options& answers) {
  if (std::exchange(section_named(setup_section(game)), answers) == answers) return;
  writer_.run(Worth::Other,
              [=](Database& database) { store::replace_settings(database, setup_section(game), answers); });
}

std::string Library::analysis(GameKey key, const std::string& subject) {
  const Held* const game = held(key);
  if (!game) return "";
  if (game->analysis.subject == subject) return game->analysis.text;
  const store::GameNumber number = game->twin.value_or(writer_.version_of(key).value_or(store::Version{}).number);
  const store::Analysis stored = read([&](Database& database) { return store::analysis(database, number); });
  return stored.subject == subject ? stored.text : "";
}

void Library::keep_analysis(GameKey key, store::Analysis analysis) {
  Held* const game = held(key);
  if (!game || analysis.text == this->analysis(key, analysis.subject)) return;
  game->analysis = analysis;
  const auto keep = [analysis = std::move(analysis)](Database& database, store::Version version) {
    store::keep_analysis(database, version.number, analysis);
  };
  if (!game->twin) return writer_.run(Worth::Other, key, keep);
  writer_.run(Worth::Other, [keep, twin = *game->twin](Database& database) { keep(database, {twin}); });
}

Judgements Library::judgements(GameKey key, const BoardGame& game) {
  return read_judgements(analysis(key, judgements_subject(game.record())), game);
}

void Library::keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements) {
  keep_analysis(key, {judgements_subject(game.record()), judgements_text(game, judgements)});
}

blackjack::RoundValues Library::round_values(GameKey key) {
  return read_round_values(held(key) ? analysis(key, round_values_subject(held(key)->entry->record)) : "");
}

void Library::keep_round_values(GameKey key, const blackjack::RoundValues& values) {
  if (held(key)) keep_analysis(key, {round_values_subject(held(key)->entry->record), round_values_text(values)});
}

Library::Unwritten& Library::unwritten() {
  if (settled()) unwritten_ = {};
  return unwritten_;
}

PuzzleProgress Library::puzzle_progress(const GameId& game) {
  PuzzleProgress progress = unwritten().puzzles[game.name];
  PuzzleProgress stored = read([&](Database& database) { return store::puzzle_progress(database, game); });
  progress.solved.merge(stored.solved);
  if (!progress.open) progress.open = stored.open;
  return progress;
}

void Library::open_puzzle(const GameId& game, PuzzleId puzzle) {
  unwritten().puzzles[game.name].open = puzzle;
  writer_.run(Worth::Other, [=](Database& database) { store::open_puzzle(database, game, puzzle); });
}

void Library::solve_puzzle(const GameId& game, PuzzleId puzzle) {
  unwritten().puzzles[game.name].solved.insert(puzzle);
  writer_.run(Worth::Other, [=](Database& database) { store::solve_puzzle(database, game, puzzle); });
}

store::Mistakes Library::mistakes() {
  store::Mistakes all = unwritten().mistakes;
  all.merge(read(store::mistakes));
  return all;
}

void Library::keep_mistake(const std::string& position, const store::Mistake& mistake) {
  unwritten().mistakes[position] = mistake;
  writer_.run(Worth::Other, [=](Database& database) { store::keep_mistake(database, position, mistake); });
}

void Library::collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat) {
  constexpr int kMostFromOneGame = 3;
  const store::Mistakes known = mistakes();
  int taken = 0;
  for (const std::size_t ply : errors_by_cost(judgements)) {
    const bool theirs = game.position_after(ply)->seat_to_move() == seat && is_decision(game, ply);
    if (!theirs || judgements[ply]->verdict < Verdict::Mistake || ++taken > kMostFromOneGame) continue;
    Record before = game.record();
    before.moves.rewind(ply);
    const std::chrono::sys_seconds long_due{std::chrono::seconds(taken)};
    if (!known.contains(game_line(before))) keep_mistake(game_line(before), {game.record().moves[ply], long_due});
  }
}

std::vector<Puzzle> Library::mistakes_due(std::chrono::sys_seconds now) {
  std::multimap<std::chrono::sys_seconds, Puzzle> by_time;
  for (const auto& [position, mistake] : mistakes()) {
    if (mistake.due > now || mistake.streak >= kMistakeWaits.size()) continue;
    auto puzzle = read_puzzle(tab_fields("0\t0\t" + mistake.move + "\t" + position));
    if (puzzle) by_time.emplace(mistake.due, std::move(*puzzle));
  }
  std::vector<Puzzle> puzzles;
  puzzles.reserve(by_time.size());
  for (auto& each : by_time) puzzles.push_back(std::move(each.second));
  return puzzles;
}

void Library::mark_mistake(const Puzzle& puzzle, bool at_first_try, std::chrono::sys_seconds now) {
  auto found = mistakes().extract(game_line(puzzle.record));
  if (!found || found.mapped().streak >= kMistakeWaits.size()) return;
  store::Mistake& mistake = found.mapped();
  mistake.streak = at_first_try ? mistake.streak + 1 : 0;
  if (mistake.streak < kMistakeWaits.size()) mistake.due = now + kMistakeWaits[mistake.streak];
  keep_mistake(found.key(), mistake);
}

std::optional<blackjack::Weaknesses> Library::weaknesses(blackjack::RuleSet rules, const Player& player) {
  const auto [scores, fresh] = drills_.try_emplace({rules, player});
  if (fresh || settled()) {
    scores->second = read([&](Database& database) { return store::drill_scores(database, rules, player); });
  }
  return scores->second ? std::optional(blackjack::Weaknesses::parse(*scores->second)) : std::nullopt;
}

void Library::keep_weaknesses(blackjack::RuleSet rules, const Player& player, const blackjack::Weaknesses& weaknesses) {
  if (!drills_.contains({rules, player})) static_cast<void>(this->weaknesses(rules, player));
  const auto before = std::exchange(drills_[{rules, player}], weaknesses.text());
  if (before == weaknesses.text()) return;
  writer_.run(Worth::Other, [=, after = weaknesses.text()](Database& database) {
    store::change_drill_scores(database, rules, player, before.value_or(""), after);
  });
}

}  // namespace parlour
