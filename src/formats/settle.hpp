// From what a file says to a checked record: which game and rules a list is, and whose word stands on the result.
#pragma once

#include "formats/files.hpp"

namespace parlour::formats {

/// Adds to the notes of `found`, and spends its record. Throws InputError.
[[nodiscard]] Record settled(Found& found, const ReadOptions& options);

}  // namespace parlour::formats
