// The single calls that each system spells in its own way.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>

namespace parlour::native {

[[nodiscard]] std::filesystem::path program_file();

/// As POSIX's open, but no child program inherits the file.
[[nodiscard]] int open_file(const std::filesystem::path& file, int flags);
/// Returns once what was written is on the disk, or false.
bool sync_file(int descriptor);

/// The disk is full, or the user may have no more of it.
[[nodiscard]] bool out_of_room(std::error_code error);

/// Whether this errno from a write means that the pipe's reader has gone.
[[nodiscard]] bool reader_gone(int error);

/// Shows the line in a box, if the program has no standard error on which it was seen.
void alert_if_unheard(const std::string& line);

/// The address of a function in a shared library, which is loaded for good; or null.
[[nodiscard]] void* library_function(const char* library, const char* name);

void lower_thread_priority();

[[nodiscard]] const char* widest_chinese_charset();

}  // namespace parlour::native
