// Whole files, read within the size limit and replaced atomically. Both throw InputError, naming the file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

inline constexpr std::size_t kLargestFile = std::size_t{256} << 20U;

[[nodiscard]] std::string read_bytes(const std::filesystem::path& file);

/// After a crash or a full disk, the file holds either its old content or its new.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// The file's name in quotes, for a message.
[[nodiscard]] std::string quoted_name(const std::filesystem::path& file);

/// The folder that holds bin/, counted from the program's file.
[[nodiscard]] std::filesystem::path install_prefix();

/// The folder in an environment variable such as HOME. A relative one is ignored, as the XDG specification says.
[[nodiscard]] std::optional<std::filesystem::path> folder_named_by(const char* variable);

}  // namespace parlour
