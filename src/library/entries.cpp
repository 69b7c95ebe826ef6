#include "library/entries.hpp"

#include "system/files.hpp"

namespace parlour {

std::filesystem::path default_data_folder() {
  if (const auto data = folder_named_by("XDG_DATA_HOME")) return *data / "parlour";
  return folder_named_by("HOME").value_or(".") / ".local/share/parlour";
}

std::string shown_date(const store::StoredGame& game) {
  const std::string& date = game.entry.record.date;
  return date.empty() && game.entry.origin == store::Origin::Played ? date_of(game.version.stamp) : date;
}

}  // namespace parlour
