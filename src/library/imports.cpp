#include "library/imports.hpp"

#include <algorithm>

#include <climits>

#include "library/importing.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

Phrase import_summary(const ImportReport& report, bool cancelled) {
  std::vector<Phrase> parts{trn("Added {1} game", "Added {1} games", report.added)};
  if (report.known > 0) parts.push_back(tr("{1} already here", report.known));
  if (report.completed > 0) parts.push_back(tr("{1} gained a result or notes", report.completed));
  if (report.read.failed > 0) parts.push_back(tr("{1} left out ({2})", report.read.failed, report.read.errors.front()));
  if (cancelled) parts.push_back(tr("the import was cancelled"));
  parts.insert(parts.end(), report.read.notes.begin(), report.read.notes.end());
  return joined(parts, tr("; "));
}

void let_moves_go_first(LibraryWriter& writer) {
  writer.nudge();
  writer.wait_until_finished(writer.status().requested);
}

ImportReport summed(ImportReport sum, const ImportReport& more) {
  sum.added += more.added;
  sum.known += more.known;
  sum.completed += more.completed;
  sum.read.failed += more.read.failed;
  if (sum.read.errors.empty()) sum.read.errors = more.read.errors;
  if (sum.read.notes.empty()) sum.read.notes = more.read.notes;
  return sum;
}

Phrase run_import(LibraryWriter& writer, const std::filesystem::path& path, const ReadOptions& options,
                  const std::function<void(std::size_t)>& progress) {
  const std::vector<std::filesystem::path> files = files_to_import(path);
  ImportReport report;
  Phrase fault;
  std::size_t unread = 0;
  for (const std::filesystem::path& file : files) {
    const ImportReport before = report;
    const auto after_batch = [&](const ImportReport& so_far) {
      report = summed(before, so_far);
      let_moves_go_first(writer);
      progress(report.added + report.known);
    };
    try {
      report = summed(before, import_file(writer.keeper(), file, options, after_batch, collection_for(path)));
    } catch (const InputError& error) {
      const bool stores_nothing = dynamic_cast<const store::StoreError*>(&error) != nullptr;
      if (!options.stop.stop_requested() && (unread++ == 0 || stores_nothing)) fault = error.phrase();
      if (stores_nothing) break;
    }
    if (options.stop.stop_requested()) break;
  }
  if (unread > 1) fault += tr("; ") + trn("{1} file could not be read", "{1} files could not be read", unread);
  if (report.added + report.known == 0 && unread > 0) return fault.capitalised();
  return joined(std::array{import_summary(report, options.stop.stop_requested()), fault}, tr("; "));
}

Phrase run_export(LibraryWriter& writer, store::Shelf shelf, const std::filesystem::path& file,
                  const std::stop_token& stop) {
  std::vector<store::GameNumber> numbers;
  writer.keeper().use([&](store::Database& database) { numbers = selected(database, {.shelf = shelf}, {0, INT_MAX}); });
  Collection games(file.extension().string());
  std::ranges::reverse(numbers);
  for (const store::GameNumber number : numbers) {
    if (stop.stop_requested()) return {};
    std::optional<store::StoredGame> game;
    writer.keeper().use([&](store::Database& database) { game = find(database, number); });
    if (game) games.add(game->entry.record);
  }
  replace_file(file, games.text());
  const Phrase done =
      trn("Wrote {1} game to {2}", "Wrote {1} games to {2}", games.size(), quoted_name(file.filename()));
  return games.left_out().empty()
             ? done
             : done + tr("; ") + tr("that format leaves out: {1}", joined(games.left_out(), tr("; ")));
}

}  // namespace

void Imports::add(const std::filesystem::path& path, const ReadOptions& options) {
  const auto work = [this, path, options](const std::stop_token& stop, const auto& progress) {
    ReadOptions stoppable = options;
    stoppable.stop = stop;
    return run_import(vault_.writer(), path, stoppable, progress);
  };
  start({work, true});
}

void Imports::write_out(store::Shelf shelf, const std::filesystem::path& file) {
  start({[this, shelf, file](const std::stop_token& stop, const auto& /*progress*/) {
    return run_export(vault_.writer(), shelf, file, stop);
  }});
}

void Imports::purge() {
  start({[&writer = vault_.writer()](const std::stop_token& stop, const auto& /*progress*/) {
    for (bool more = true; more && !stop.stop_requested();) {
      let_moves_go_first(writer);
      writer.keeper().use([&](store::Database& database) { more = store::purge(database); }, {.stop = stop});
    }
    return Phrase();
  }});
}

void Imports::start(Task task) {
  task.work = [work = std::move(task.work)](const std::stop_token& stop, const auto& progress) -> Phrase {
    try {
      return work(stop, progress);
    } catch (const InputError& error) {
      return stop.stop_requested() ? Phrase() : error.phrase().capitalised();
    } catch (const std::exception& error) {
      return error.what();
    }
  };
  if (!vault_.in_memory()) {
    waiting_.push_back(std::move(task));
    return poll();
  }
  tell(task.work({}, [](std::size_t /*games*/) {}));
}

void Imports::tell(const Phrase& news) { news_ = joined(std::array{news_, news}, tr("; ")); }

void Imports::poll() {
  if (job_) {
    for (const std::size_t games : job_->progress()) read_ = games, vault_.note_news();
    if (!job_->done()) return;
    tell(job_->take());
    job_.reset();
    vault_.note_news();
  }
  if (waiting_.empty()) return;
  read_ = 0;
  adding_ = waiting_.front().adds;
  job_.emplace(std::move(waiting_.front().work), vault_.wake());
  waiting_.pop_front();
}

void Imports::cancel() {
  waiting_.clear();
  if (job_) job_->stop();
}

std::optional<Phrase> Imports::take_news() {
  return news_.empty() ? std::nullopt : std::optional(std::exchange(news_, {}));
}

void Imports::finish() {
  cancel();
  if (job_) tell(job_->take());
  job_.reset();
}

}  // namespace parlour
