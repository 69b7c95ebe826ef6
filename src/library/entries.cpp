#include "library/entries.hpp"

#include <cstdlib>

namespace parlour {

std::filesystem::path default_data_folder() {
  // The XDG specification says to ignore a relative path.
  const char* const data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return std::filesystem::path(data) / "parlour";
  const char* const home = std::getenv("HOME");
  return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/parlour";
}

std::string shown_date(const store::StoredGame& game) {
  const std::string& date = game.entry.record.date;
  return date.empty() && game.entry.origin == store::Origin::Played ? date_of(game.version.stamp) : date;
}

}  // namespace parlour
