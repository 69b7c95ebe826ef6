#include "library/vault.hpp"

#include <utility>

namespace parlour {
namespace {

bool has_database(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(store::database_file(folder), ignored);
}

}  // namespace

Vault::Vault(const std::optional<std::filesystem::path>& folder, Wake wake)
    : folder_(folder),
      wake_(wake ? std::move(wake) : [] {}),
      first_run_(folder && !has_database(*folder)),
      writer_(folder, folder ? wake_ : Wake()) {}

void Vault::look(const Task& query) {
  try {
    if (!folder_) return writer_.keeper().use(query);
    if (first_run_ && writer_.status().finished == 0) return;
    writer_.wait_until_finished(mending_);  // The writer migrates an old database, and sets a damaged one aside.
    // The opening is no news to those who have waited for it, and they need not read again.
    if (const LibraryWriter::Status status = writer_.status(); status.requested == 1) news_ = status.news;
    if (!reader_ || reader_->has_moved() || (!reader_->is_live() && !cannot_save())) {
      reader_.reset();
      reader_ = store::open_to_read(*folder_);
    }
    if (reader_) query(*reader_);
  } catch (const store::StoreError& error) {
    if (error.fault() == store::Fault::Damaged && !std::exchange(damage_reported_, true)) {
      reader_.reset();  // Windows sets no file aside while it is open.
      writer_.keeper().report_damage();
      writer_.nudge();
      mending_ = writer_.status().requested;
    }
  }
}

void Vault::after_saved(std::function<void()> callback) {
  const std::uint64_t request = writer_.status().requested;
  const bool only_opening = request == 1;
  if (waiting_.empty() && (only_opening || writer_.status().finished >= request)) return callback();
  waiting_.push_back({request, std::move(callback)});
}

void Vault::poll() {
  const LibraryWriter::Status status = writer_.status();
  if (std::exchange(news_, status.news) != status.news) ++revision_;
  while (!waiting_.empty() && waiting_.front().request <= status.finished) {
    const std::function<void()> callback = std::move(waiting_.front().callback);
    waiting_.pop_front();
    callback();
  }
}

void Vault::flush() {
  if (cannot_save()) writer_.nudge();
  writer_.wait_until_finished(writer_.status().requested);
}

bool Vault::writing() const {
  const LibraryWriter::Status status = writer_.status();
  return status.finished < status.requested;
}

}  // namespace parlour
