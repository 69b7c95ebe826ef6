// Where the stored games are, and how one is dated.
#pragma once

#include <filesystem>
#include <string>

#include "store/entry.hpp"

namespace parlour {

/// `$XDG_DATA_HOME/parlour`, or `~/.local/share/parlour`.
[[nodiscard]] std::filesystem::path default_data_folder();

/// The record's date; for a game played here that has none, the day of its last move.
[[nodiscard]] std::string shown_date(const store::StoredGame& game);

}  // namespace parlour
