#include "library/imports.hpp"

#include "library/importing.hpp"
#include "library/vault.hpp"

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

void Imports::add(const std::filesystem::path& file, const ReadOptions& options) {
  if (!vault_.in_memory()) {
    waiting_.emplace_back(file, options);
    return poll();
  }
  news_ = news_.then(run_import(vault_.writer(), file, options, [](std::size_t /*games*/) {}));
}

void Imports::poll() {
  if (job_) {
    for (const std::size_t games : job_->progress()) read_ = games, vault_.note_news();
    if (!job_->done()) return;
    news_ = news_.then(job_->take());
    job_.reset();
    vault_.note_news();
  }
  if (waiting_.empty()) return;
  read_ = 0;
  job_.emplace(
      [this, next = std::move(waiting_.front())](const std::stop_token& stop, const auto& progress) mutable {
        next.second.stop = stop;
        return run_import(vault_.writer(), next.first, next.second, progress);
      },
      vault_.wake());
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
  if (job_) news_ = news_.then(job_->take());
  job_.reset();
}

}  // namespace parlour
