#include "engine/othello/search/table.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#include <new>

namespace parlour::othello {

void Table::Unmap::operator()(Bucket* buckets) const {
#ifdef _WIN32
  VirtualFree(buckets, 0, MEM_RELEASE);
#else
  munmap(buckets, bytes);
#endif
}

void Table::reset(std::size_t bytes, const std::function<bool()>& hurry) {
  constexpr std::size_t kBucketsPerPage = 4096 / sizeof(Bucket);
  const std::size_t wanted = std::bit_floor(std::max(bytes / sizeof(Bucket), kBucketsPerPage));
  if (++era_ == 0 || wanted * sizeof(Bucket) > buckets_.get_deleter().bytes || !buckets_) map(wanted * sizeof(Bucket));

  // The system supplies a page when it is first written. Left to the search, whose first few hundred nodes touch
  // them all, that would be one long wait in which a stop goes unheard.
  for (; touched_ < wanted && !(touched_ > 0 && hurry && hurry()); touched_ += kBucketsPerPage) {
    buckets_.get()[touched_].slots[0].data.store(0, std::memory_order_relaxed);
  }
  mask_ = std::bit_floor(std::min(touched_, wanted)) - 1;
}

void Table::map(std::size_t bytes) {
  buckets_.reset();
#ifdef _WIN32
  void* const memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (memory == nullptr) throw std::bad_alloc();
#else
  void* const memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
#endif
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  buckets_ = {static_cast<Bucket*>(memory), Unmap{bytes}};
  touched_ = 0;
  era_ = 1;
}

}  // namespace parlour::othello
