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
/// Throws InputError; the batches committed until then stay.
ImportReport import_file(store::Keeper& keeper, const std::filesystem::path& file, const ReadOptions& options = {},
                         const std::function<void(const ImportReport&)>& after_batch = {});

/// A stored game, with all that a copy of it says.
struct Twin {
  store::StoredGame whole;
  bool gains;  ///< Whether that is more than is stored.
};
[[nodiscard]] std::optional<Twin> stored_twin(store::Database& database, const Record& copy);

}  // namespace parlour
