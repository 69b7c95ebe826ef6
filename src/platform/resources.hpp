// Where the program's own files are, wherever it was started from.
#pragma once

#include <filesystem>

namespace parlour::platform {

/// The folder that holds assets/ and shaders/: ../share/parlour, counted from the program's file.
/// Throws InputError if it is not there.
[[nodiscard]] std::filesystem::path resource_folder();

}  // namespace parlour::platform
