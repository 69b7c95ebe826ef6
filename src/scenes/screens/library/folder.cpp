#include "scenes/screens/library/folder.hpp"

#include <algorithm>

#include "base/system_reason.hpp"
#include "formats/files.hpp"
#include "system/files.hpp"

namespace parlour::scenes {

namespace fs = std::filesystem;

Folder list_folder(const fs::path& path) {
  Folder folder{path};
  std::error_code error;
  for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator(); entry.increment(error)) {
    std::error_code ignored;
    const std::string name = entry->path().filename().string();
    const bool inner_folder = entry->is_directory(ignored);
    if (name.starts_with('.') || (!inner_folder && !entry->is_regular_file(ignored))) continue;
    folder.items.push_back({name, inner_folder, !inner_folder && looks_like_a_game_file(name)});
  }
  if (error) folder.error = tr("This folder cannot be read: {1}", system_reason(error));
  std::ranges::sort(folder.items, [](const FolderItem& a, const FolderItem& b) {
    if (a.is_folder != b.is_folder) return a.is_folder;
    if (a.looks_like_a_game != b.looks_like_a_game) return a.looks_like_a_game;
    return std::lexicographical_compare(a.name.begin(), a.name.end(), b.name.begin(), b.name.end(),
                                        [](char x, char y) { return lower(x) < lower(y); });
  });
  return folder;
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

fs::path home_folder() { return folder_named_by("HOME").value_or("/"); }

fs::path resolve(const fs::path& folder, std::string_view typed) {
  if (typed.size() >= 2 && typed.front() == typed.back() && (typed[0] == '"' || typed[0] == '\'')) {
    typed = typed.substr(1, typed.size() - 2);
  }
  const bool from_home = typed == "~" || typed.starts_with("~/");
  const fs::path path = from_home ? fs::path(home_folder().string() + std::string(typed.substr(1))) : folder / typed;
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

std::string short_path(const fs::path& path) {
  const std::string home = home_folder().generic_string();
  const std::string full = path.generic_string();
  return home != "/" && full.starts_with(home + "/") ? "~" + full.substr(home.size()) : full;
}

Phrase size_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t bytes = fs::file_size(file, error);
  if (error) return "";
  constexpr std::uintmax_t kKilo = 1024;
  if (bytes < kKilo) return trn("{1} byte", "{1} bytes", bytes);
  const std::uintmax_t unit = bytes < kKilo * kKilo ? kKilo : kKilo * kKilo;
  return std::to_string((bytes + unit / 2) / unit) + (unit == kKilo ? " KB" : " MB");
}

}  // namespace parlour::scenes
