// The file picker's view of the disk.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/phrase.hpp"

namespace parlour::scenes {

struct FolderItem {
  std::string name;
  bool is_folder = false;
  bool looks_like_a_game = false;  ///< By its extension. Any file may be tried, since the content decides.
};

struct Folder {
  std::filesystem::path path;
  std::vector<FolderItem> items;  ///< Folders, then games, then other files, each by name. Hidden ones are left out.
  Phrase error;                   ///< Why it cannot be listed.
};

[[nodiscard]] Folder list_folder(const std::filesystem::path& path);

[[nodiscard]] bool is_folder(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path home_folder();

/// A typed name, a relative or full path, or one that begins with "~". Quotes around it are dropped.
[[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& folder, std::string_view typed);

/// With "~" for the home folder.
[[nodiscard]] std::string short_path(const std::filesystem::path& path);

/// Such as "12 KB"; empty where it cannot be told.
[[nodiscard]] Phrase size_of(const std::filesystem::path& file);

}  // namespace parlour::scenes
