#include "library/writer.hpp"

#include <algorithm>

#include "store/explorer/explorer.hpp"
#include "store/games.hpp"

namespace parlour {

using namespace std::chrono_literals;

LibraryWriter::LibraryWriter(const std::optional<std::filesystem::path>& folder, Wake wake)
    : wake_(std::move(wake)), keeper_(folder, [this](const Phrase& notice) {
        const std::scoped_lock lock(mutex_);
        status_.notice = notice;
      }) {
  if (!folder) status_.finished = status_.requested;
  if (folder) thread_ = std::thread([this] { serve(); });
}

LibraryWriter::~LibraryWriter() {
  if (!thread_.joinable()) return;
  std::unique_lock lock(mutex_);
  closing_ = true;
  lock.unlock();
  changed_.notify_all();
  thread_.join();
}

void LibraryWriter::enqueue(Write write) {
  const auto earlier =
      std::ranges::find_if(waiting_, [&](const Write& each) { return each.entry && each.key == write.key; });
  if (write.entry && earlier != waiting_.end()) {
    if (!write.tile) write.tile = earlier->tile;
    waiting_.erase(earlier);
  }
  status_.unsaved = status_.unsaved || write.worth == Worth::Game;
  waiting_.push_back(std::move(write));
}

void LibraryWriter::request(std::optional<Write> write) {
  std::unique_lock lock(mutex_);
  if (write) enqueue(std::move(*write));
  ++status_.requested;
  thread_.joinable() ? changed_.notify_all() : attempt(lock, status_.requested);
}

void LibraryWriter::put(GameKey key, std::shared_ptr<const store::Entry> entry, std::optional<store::Tile> tile) {
  request(Write{.worth = Worth::Game, .key = key, .entry = std::move(entry), .tile = std::move(tile)});
}

void LibraryWriter::run(Worth worth, std::function<void(store::Database&)> task) {
  request(Write{worth, {}, [task = std::move(task)](store::Database& database, store::Version) { task(database); }});
}

void LibraryWriter::run(Worth worth, GameKey key, std::function<void(store::Database&, store::Version)> task) {
  request(Write{worth, key, std::move(task)});
}

void LibraryWriter::nudge() { request(std::nullopt); }

void LibraryWriter::abandon() {
  const std::scoped_lock lock(mutex_);
  abandoned_.request_stop();
  waiting_.clear();
  status_.unsaved = false;
}

void LibraryWriter::link(GameKey key, std::optional<store::Version> version) {
  const std::scoped_lock lock(mutex_);
  versions_.erase(key);
  if (version) versions_[key] = *version;
}

std::optional<store::Version> LibraryWriter::version_of(GameKey key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = versions_.find(key);
  return found == versions_.end() ? std::nullopt : std::optional(found->second);
}

LibraryWriter::Status LibraryWriter::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

void LibraryWriter::wait_until_finished(std::uint64_t count) const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return status_.finished >= count; });
}

void LibraryWriter::serve() {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::time_point kNever = Clock::time_point::max();
  constexpr auto kFoldDelay = 1s;
  std::unique_lock lock(mutex_);
  Clock::time_point retry = kNever;
  Clock::time_point fold = kNever;
  const auto work = [&](std::uint64_t goal) {
    attempt(lock, goal);
    const bool left_over = !status_.failure.empty() && !waiting_.empty();
    retry = locked_out_ ? Clock::now() + 500ms : left_over ? Clock::now() + 3s : kNever;
    fold = std::min(fold, Clock::now() + kFoldDelay);
  };
  for (work(1); !closing_;) {
    changed_.wait_until(lock, std::min(retry, fold), [&] { return status_.finished < status_.requested || closing_; });
    if (status_.finished < status_.requested || Clock::now() >= retry) work(status_.requested);
    if (Clock::now() < fold) continue;
    lock.unlock();
    fold = keeper_.fold_log() ? kNever : Clock::now() + kFoldDelay;
    lock.lock();
  }
  if (!waiting_.empty()) attempt(lock, status_.requested);
}

LibraryWriter::Versions LibraryWriter::commit(store::Database& database, const std::vector<Write>& writes) const {
  Versions written;
  if (writes.empty()) return written;
  store::Transaction transaction(database);
  for (const Write& write : writes) {
    const auto known = !write.key                     ? store::Version{}
                       : written.contains(*write.key) ? written[*write.key]
                                                      : version_of(*write.key);
    if (write.task && known) write.task(database, *known);
    if (!write.entry) continue;
    const auto put = write.entry->origin == store::Origin::Study ? store::put_study : store::put;
    const store::Version version = written[*write.key] = put(database, *write.entry, stamp_now(), known);
    if (write.tile) store::take_tile(database, *write.tile, version.number);
  }
  store::update_explorer(database);
  transaction.commit();
  return written;
}

void LibraryWriter::attempt(std::unique_lock<std::mutex>& lock, std::uint64_t goal) {
  // Opening goes alone, since readers wait for it and a write may have to wait for another program.
  const bool opening = goal == 1;
  std::vector<Write> writes = opening ? std::vector<Write>{} : std::exchange(waiting_, {});
  store::Patience patience{.stop = abandoned_.get_token()};
  if (!opening && !status_.unsaved) patience.time = 1s;
  if (locked_out_) patience.time = 100ms;  // It has been said, and need hold nothing up again.
  lock.unlock();

  Versions written;
  Phrase failure;
  bool locked_out = false;
  try {
    keeper_.use([&](store::Database& database) { written = commit(database, writes); }, patience);
    writes.clear();
  } catch (const store::StoreError& error) {
    failure = error.phrase();
    locked_out = error.fault() == store::Fault::Busy;
  } catch (const std::exception& error) {
    failure = error.what();
  }

  lock.lock();
  for (const auto& [key, version] : written) versions_[key] = version;
  if (!writes.empty() && !abandoned_.stop_requested()) {
    for (Write& newer : std::exchange(waiting_, std::move(writes))) enqueue(std::move(newer));
  }
  const bool news = failure != status_.failure || status_.finished != goal;
  status_.finished = goal;
  if (news) ++status_.news;
  status_.failure = failure;
  locked_out_ = locked_out;
  status_.unsaved = std::ranges::count(waiting_, Worth::Game, &Write::worth) > 0;
  changed_.notify_all();
  if (!news || !wake_ || closing_) return;
  lock.unlock();
  wake_();
  lock.lock();
}

}  // namespace parlour
