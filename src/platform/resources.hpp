// What the program has of the system: its own files, wherever it was started from, and its memory.
#pragma once

#include <filesystem>

namespace parlour::platform {

/// The folder that holds assets/ and shaders/: ../share/parlour, counted from the program's file.
/// Throws InputError if it is not there.
[[nodiscard]] std::filesystem::path resource_folder();

/// Hands back to the system what rasterising and compiling shaders have used and freed.
void return_free_memory();

}  // namespace parlour::platform
