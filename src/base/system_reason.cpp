#include "base/system_reason.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"

namespace parlour {

Phrase system_reason(std::error_code error) {
  constexpr std::array kCommon{std::pair{std::errc::no_such_file_or_directory, msg("no such file or directory")},
                               std::pair{std::errc::permission_denied, msg("permission denied")},
                               std::pair{std::errc::operation_not_permitted, msg("operation not permitted")},
                               std::pair{std::errc::is_a_directory, msg("is a directory")},
                               std::pair{std::errc::not_a_directory, msg("not a directory")},
                               std::pair{std::errc::file_exists, msg("file exists")},
                               std::pair{std::errc::filename_too_long, msg("file name too long")},
                               std::pair{std::errc::file_too_large, msg("file too large")},
                               std::pair{std::errc::no_space_on_device, msg("no space left on device")},
                               std::pair{std::errc::read_only_file_system, msg("read-only file system")},
                               std::pair{std::errc::io_error, msg("input/output error")}};
  for (const auto& [known, words] : kCommon) {
    if (error == known) return words;
  }
  return lower(error.message());
}

}  // namespace parlour
