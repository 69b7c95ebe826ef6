#include "system/calendar.hpp"

#include <array>
#include <ctime>

namespace parlour {

Stamp stamp_now() { return std::chrono::time_point_cast<Stamp::duration>(std::chrono::system_clock::now()); }

std::string date_of(Stamp time) {
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
  std::tm local{};
  std::array<char, 32> text{};
  if (localtime_r(&seconds, &local) == nullptr) return "";
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &local)};
}

}  // namespace parlour
