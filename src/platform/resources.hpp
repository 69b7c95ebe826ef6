// What the program has of the system: its own files, wherever it was started from, and its memory.
#pragma once

#include <filesystem>
#include <optional>

namespace parlour::platform {

/// The folder that holds assets/ and shaders/: ../share/parlour, counted from the program's file.
/// Throws InputError if it is not there.
[[nodiscard]] std::filesystem::path resource_folder();

/// $XDG_CACHE_HOME/parlour, or ~/.cache/parlour. None without a home.
/// If it can be, it is made, for the user alone, as the XDG specification asks.
[[nodiscard]] std::optional<std::filesystem::path> cache_folder();

/// Hands back to the system what rasterising and compiling shaders have used and freed.
void return_free_memory();

}  // namespace parlour::platform
