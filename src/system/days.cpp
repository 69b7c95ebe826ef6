#include "system/days.hpp"

#include "base/text.hpp"

namespace parlour {

Day day_of(Stamp time) {
  using namespace std::chrono;
  const std::vector<std::string> parts = split(date_of(time), "-");
  if (parts.size() != 3) return {};
  return Day(year(std::stoi(parts[0])) / std::stoi(parts[1]) / std::stoi(parts[2]));
}

int days_running(const std::set<Day>& days, Day today) {
  int count = 0;
  for (Day day = days.contains(today) ? today : today - Day::duration(1); days.contains(day); day -= Day::duration(1))
    ++count;
  return count;
}

}  // namespace parlour
