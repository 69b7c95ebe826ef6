// Adding a file's games to the stored ones, and knowing those that are there already.
#pragma once

#include "formats/files.hpp"
#include "store/entry.hpp"
#include "store/opening.hpp"

namespace parlour {

struct ImportReport {
  ReadReport read;
  std::size_t added = 0;
  std::size_t known = 0;      ///< Games that were stored already.
  std::size_t completed = 0;  ///< Those of them that have gained a result or notes.
};

/// Where the file holds N copies of a game, the database ends with at least N, so a file is imported whole and
/// importing it again adds nothing. `after_batch` is called while the database is unlocked, on another thread.
/// New games are filed in `collection`, by default the file's own. Throws InputError; the batches committed until then
/// stay.
ImportReport import_file(store::Keeper& keeper, const std::filesystem::path& file, const ReadOptions& options = {},
                         const std::function<void(const ImportReport&)>& after_batch = {},
                         const std::string& collection = "");

/// A folder's files that look like games, at any depth and by name; anything else by itself. Throws InputError.
[[nodiscard]] std::vector<std::filesystem::path> files_to_import(const std::filesystem::path& path);
/// The collection for a file or a folder that is imported by itself: its name, less any extension.
[[nodiscard]] std::string collection_for(const std::filesystem::path& path);

/// A stored game, with all that a copy of it says.
struct Twin {
  store::StoredGame whole;
  bool gains;  ///< Whether that is more than is stored.
};
[[nodiscard]] std::optional<Twin> stored_twin(store::Database& database, const Record& copy);

}  // namespace parlour
