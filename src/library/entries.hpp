// From a checked game to what the store keeps, and importing many.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "formats/files.hpp"
#include "store/store.hpp"

namespace parlour {

/// The name under which the only human at a table is listed, if they gave none.
inline constexpr std::string_view kUnnamedPlayer = "You";

/// `$XDG_DATA_HOME/parlour`, or `~/.local/share/parlour`.
[[nodiscard]] std::filesystem::path default_data_folder();

/// The record's date; for a game played here that has none, the day of its last move.
[[nodiscard]] std::string shown_date(const store::StoredGame& game);

[[nodiscard]] store::Entry entry_of(Record game, store::Origin origin);

struct ImportReport {
  ReadReport read;
  std::size_t added = 0;
  std::size_t known = 0;  ///< Games that were stored already.
};

/// Adds the file's games. Where it holds N copies of one, the store ends with at least N, so a file is imported whole
/// and importing it again adds nothing. `between_batches` is called while the database is unlocked.
/// Throws InputError; the batches committed until then stay.
ImportReport import_file(store::Store& store, const std::filesystem::path& file, const ReadOptions& options = {},
                         const std::function<void(const ImportReport&)>& between_batches = {});

}  // namespace parlour
