#include "engine/othello/search/team.hpp"

#include <system_error>
#include <utility>

namespace parlour::othello {

Team::Team(int threads, Budget budget) : budget_(std::move(budget)), places_(threads) {
  for (int number = 1; number < threads; ++number) {
    try {
      helpers_.emplace_back([this, number] {
        Lock lock(mutex_);
        while (!disbanded_) help_or_wait(static_cast<Member>(number), nullptr, lock);
      });
    } catch (const std::system_error&) {
      break;  // The search is the same with fewer threads, only slower.
    }
  }
}

Team::~Team() {
  const Lock lock(mutex_);
  disbanded_ = true;
  announce();
}

void Team::share(Member member, Split& split) {
  split.parent = places_[static_cast<std::size_t>(member)].split;
  Lock lock(mutex_);
  offers_.push_back(&split);
  announce();
  work_on(member, split, lock);
  std::erase(offers_, &split);
  // Only work below this split is taken meanwhile, which is sure to end before the split does.
  while (split.helpers > 0) help_or_wait(member, &split, lock);
}

void Team::work_on(Member member, Split& split, Lock& lock) {
  const Split*& current = places_[static_cast<std::size_t>(member)].split;
  const Split* const before = std::exchange(current, &split);
  while (split.next < split.end && !abandoned(member)) {
    const int move = split.next++;
    const Window window = split.tally.window;
    lock.unlock();
    const Score score = split.search(member, move, window);
    lock.lock();
    if (abandoned(member)) break;
    split.tally.add(move, score);
    if (split.tally.cut()) split.cut.store(true, std::memory_order_relaxed);
  }
  split.next = split.end;
  current = before;
}

void Team::help_or_wait(Member member, const Split* within, Lock& lock) {
  if (Split* const split = best_offer(within)) {
    ++split->helpers;
    work_on(member, *split, lock);
    --split->helpers;
    announce();
    return;
  }
  // The next offer usually comes sooner than a sleeping thread could be woken.
  constexpr int kSpins = 200;
  const std::uint64_t seen = news_;
  lock.unlock();
  for (int spin = 0; spin < kSpins && news_ == seen; ++spin) std::this_thread::yield();
  lock.lock();
  changed_.wait(lock, [&] { return news_ != seen; });
}

Team::Split* Team::best_offer(const Split* within) const {
  // Large work is best, unless a cut may yet make it needless: that grows less likely with each move that fails.
  const auto appeal = [](const Split* split) { return split->depth + 3 * std::min(split->next, 4); };
  Split* best = nullptr;
  for (Split* const split : offers_) {
    const Split* above = split;
    while (above && above != within) above = above->parent;
    if (above == within && split->next < split->end && (!best || appeal(split) > appeal(best))) best = split;
  }
  return best;
}

void Team::announce() {
  ++news_;
  changed_.notify_all();
}

void Team::spend(std::uint64_t work) {
  work_.fetch_add(work, std::memory_order_relaxed);
  if (less_left_than(0)) stopped_.store(true, std::memory_order_relaxed);
}

bool Team::less_left_than(double part) const {
  if (budget_.stop.stop_requested()) return true;
  if (static_cast<double>(work_) > (1 - part) * static_cast<double>(budget_.work)) return true;
  return budget_.deadline && std::chrono::steady_clock::now() - started_ >= (1 - part) * (*budget_.deadline - started_);
}

}  // namespace parlour::othello
