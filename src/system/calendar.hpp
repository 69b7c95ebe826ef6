// The time and the date.
#pragma once

#include <chrono>
#include <string>

namespace parlour {

using Stamp = std::chrono::sys_time<std::chrono::microseconds>;

[[nodiscard]] Stamp stamp_now();
/// YYYY-MM-DD, in the local time zone.
[[nodiscard]] std::string date_of(Stamp time);
[[nodiscard]] inline std::string today() { return date_of(stamp_now()); }

}  // namespace parlour
