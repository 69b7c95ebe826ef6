// Going on after damage: the file is set aside, never deleted, and what can be read of it moves to a new one.
#pragma once

#include <filesystem>

#include "store/store.hpp"

namespace parlour::store {

struct Opened {
  Store store;
  Phrase notice;  ///< What was done about damage, for a person; empty if there was none.
};

/// Renames the database to parlour.db.damaged-N and begins a new one. Throws StoreError.
[[nodiscard]] Opened set_aside(const std::filesystem::path& folder);

/// Store::open, which sets a damaged database aside. Throws StoreError.
[[nodiscard]] Opened open_or_recover(const std::filesystem::path& folder);

}  // namespace parlour::store
