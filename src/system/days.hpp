// Whole days, as the player's own calendar has them.
#pragma once

#include <set>

#include "system/calendar.hpp"

namespace parlour {

using Day = std::chrono::local_days;

[[nodiscard]] Day day_of(Stamp time = stamp_now());
/// How many of `days` follow one another up to today, or up to yesterday while today is still to come.
[[nodiscard]] int days_running(const std::set<Day>& days, Day today);

}  // namespace parlour
