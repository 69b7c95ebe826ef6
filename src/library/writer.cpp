#include "library/writer.hpp"

#include <utility>

#include "library/entries.hpp"
#include "store/recovery.hpp"

namespace parlour {

LibraryWriter::LibraryWriter(std::optional<std::filesystem::path> folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)) {
  if (folder_) {
    thread_ = std::thread([this] { serve(); });
  } else {
    store_ = store::Store::in_memory();
    finished_ = requested_;
  }
}

LibraryWriter::~LibraryWriter() {
  if (!thread_.joinable()) return;
  request([&] { closing_ = true; });
  thread_.join();
}

void LibraryWriter::request(const std::function<void()>& change) {
  {
    const std::scoped_lock lock(mutex_);
    change();
    ++requested_;
  }
  folder_ ? changed_.notify_all() : work_once();
}

void LibraryWriter::put(GameKey key, store::Entry entry) {
  request([&] {
    waiting_.games.insert_or_assign(key, std::move(entry));
    std::erase(waiting_.order, key);
    waiting_.order.push_back(key);
  });
}

void LibraryWriter::put(const std::string& section, Options values) {
  request([&] { waiting_.settings.insert_or_assign(section, std::move(values)); });
}

void LibraryWriter::run(Job job) {
  request([&] { waiting_.jobs.push_back(std::move(job)); });
}

void LibraryWriter::report_damage() {
  request([&] { waiting_.damage_seen = true; });
}

void LibraryWriter::link(GameKey key, store::Version version) {
  const std::scoped_lock lock(mutex_);
  versions_.insert_or_assign(key, version);
}

void LibraryWriter::unlink(GameKey key) {
  const std::scoped_lock lock(mutex_);
  versions_.erase(key);
}

std::optional<store::Version> LibraryWriter::version_of(GameKey key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = versions_.find(key);
  return found == versions_.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t LibraryWriter::requested() const {
  const std::scoped_lock lock(mutex_);
  return requested_;
}

std::uint64_t LibraryWriter::finished() const {
  const std::scoped_lock lock(mutex_);
  return finished_;
}

void LibraryWriter::wait_until_finished(std::uint64_t count) const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return finished_ >= count; });
}

std::optional<Phrase> LibraryWriter::trouble() const {
  const std::scoped_lock lock(mutex_);
  if (!failure_.empty()) return tr("Games are not being saved: {1}", failure_);
  return notice_.empty() ? std::nullopt : std::optional<Phrase>(notice_);
}

bool LibraryWriter::failing() const {
  const std::scoped_lock lock(mutex_);
  return !failure_.empty();
}

void LibraryWriter::serve() {
  carry_out({}, 1);  // Opening alone, since readers wait for it and a write may have to wait for another program.
  for (bool last = false; !last;) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return finished_ < requested_ || closing_; });
      last = closing_;
    }
    work_once();
  }
  store_.reset();
}

void LibraryWriter::open(bool damaged) {
  if (!folder_) return;
  // Another window may have set the file aside already, and its successor is sound.
  if (store_ && store_->has_moved()) {
    store_.reset();
    damaged = false;
  }
  if (store_ && !damaged) return;
  // The old connection stays open until its file is renamed, so that closing it writes nothing there.
  store::Opened opened = damaged ? store::set_aside(*folder_) : store::open_or_recover(*folder_);
  store_ = std::move(opened.store);
  const std::scoped_lock lock(mutex_);
  if (!opened.notice.empty()) notice_ = opened.notice;
}

/// Removes from `work` what it has done.
void LibraryWriter::write(Work& work) {
  open(std::exchange(work.damage_seen, false));
  if (!work.games.empty() || !work.settings.empty()) {
    std::map<GameKey, store::Version> written;
    store_->atomically([&] {
      for (const GameKey key : work.order) written[key] = store_->put(work.games.at(key), stamp_now(), version_of(key));
      for (const auto& [section, values] : work.settings) store_->set_settings(section, values);
    });
    for (const auto& [key, version] : written) link(key, version);
    work = {.jobs = std::move(work.jobs)};
  }
  for (; !work.jobs.empty(); work.jobs.pop_front()) work.jobs.front()(*store_);
}

void LibraryWriter::work_once() {
  std::unique_lock lock(mutex_);
  Work work = std::exchange(waiting_, {});
  const std::uint64_t goal = requested_;
  lock.unlock();
  carry_out(std::move(work), goal);
}

void LibraryWriter::carry_out(Work work, std::uint64_t goal) {
  Phrase failure;
  try {
    try {
      write(work);
    } catch (const store::StoreError& error) {
      if (error.fault() != store::Fault::Damaged) throw;
      work.damage_seen = true;
      write(work);
    }
  } catch (const InputError& error) {
    failure = error.phrase();
  } catch (const std::exception& error) {
    failure = error.what();
  }

  std::unique_lock lock(mutex_);
  std::erase_if(work.order, [&](GameKey key) { return waiting_.games.contains(key); });
  waiting_.order.insert(waiting_.order.begin(), work.order.begin(), work.order.end());
  waiting_.games.merge(work.games);  // A newer state, asked for meanwhile, stays.
  waiting_.settings.merge(work.settings);
  failure_ = failure;
  finished_ = goal;
  const bool anyone_listens = wake_ && !closing_;
  lock.unlock();
  changed_.notify_all();
  if (anyone_listens) wake_();
}

}  // namespace parlour
