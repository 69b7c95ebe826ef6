#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/errors.hpp"
#include "base/system_reason.hpp"
#include "system/native.hpp"

namespace parlour {
namespace {

constexpr std::size_t kChunk = 65536;

class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags) : descriptor_(native::open_file(path, flags)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close(descriptor_);
  }

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

  [[nodiscard]] bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = write(descriptor_, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), kChunk)));
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(written);
    }
    return true;
  }

 private:
  int descriptor_;
};

[[noreturn]] void fail_to_read(const std::filesystem::path& file, int cause) {
  throw InputError(tr("cannot read {1}: {2}", quoted_name(file), system_reason({cause, std::generic_category()})));
}

[[noreturn]] void fail_to_write(const std::filesystem::path& file, int cause) {
  throw InputError(tr("cannot write {1}: {2}", quoted_name(file), system_reason({cause, std::generic_category()})));
}

}  // namespace

std::string quoted_name(const std::filesystem::path& file) {
  constexpr std::size_t kLongestPath = 60;
  return in_quotes(file.string().size() <= kLongestPath || !file.has_filename() ? file.string()
                                                                                : file.filename().string());
}

std::string read_bytes(const std::filesystem::path& file) {
  const OpenFile source(file, O_RDONLY);
  struct stat facts {};
  if (!source.is_open() || fstat(source.descriptor(), &facts) != 0) fail_to_read(file, errno);
  std::string bytes;
  std::array<char, kChunk> buffer{};
  // A pipe has no size, so the limit is checked both before reading and on the way.
  for (auto size = static_cast<std::size_t>(facts.st_size); std::max(size, bytes.size()) <= kLargestFile;) {
    bytes.reserve(size);
    const ssize_t count = read(source.descriptor(), buffer.data(), kChunk);
    if (count == 0) return bytes;
    if (count < 0 && errno != EINTR) fail_to_read(file, errno);
    if (count > 0) bytes.append(buffer.data(), count);
  }
  throw InputError(tr("{1} is larger than 256 MB, the most that can be read: split it", quoted_name(file)));
}

void replace_file(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::path target = std::filesystem::weakly_canonical(file, ignored);  // A link stays a link.
  if (target.empty()) target = file;
  const std::filesystem::file_status old = status(target, ignored);
  if (exists(old) && !is_regular_file(old))
    throw InputError(tr("cannot write {1}: it is not a plain file", quoted_name(file)));
  if (exists(old) && access(target.string().c_str(), W_OK) != 0) fail_to_write(file, errno);

  const std::filesystem::path folder = target.has_parent_path() ? target.parent_path() : ".";
  const std::filesystem::path draft = folder / (".parlour-" + std::to_string(getpid()) + ".tmp");
  remove(draft, ignored);
  std::error_code error;
  {  // Windows neither renames nor removes a file that is open.
    const OpenFile out(draft, O_WRONLY | O_CREAT | O_EXCL);
    if (!out.is_open()) fail_to_write(file, errno);
    if (exists(old)) permissions(draft, old.permissions() & std::filesystem::perms::all, ignored);
    if (!out.write_all(bytes) || !native::sync_file(out.descriptor())) error = {errno, std::generic_category()};
  }
  if (!error) rename(draft, target, error);
  if (error) {
    remove(draft, ignored);
    fail_to_write(file, error.default_error_condition().value());
  }
  if (const OpenFile parent(folder, O_RDONLY); parent.is_open()) native::sync_file(parent.descriptor());
}

std::filesystem::path install_prefix() { return native::program_file().parent_path().parent_path(); }

std::optional<std::filesystem::path> folder_named_by(const char* variable) {
  const char* const value = std::getenv(variable);
  std::filesystem::path folder = value != nullptr ? value : "";
  return folder.has_root_directory() ? std::optional(std::move(folder)) : std::nullopt;
}

}  // namespace parlour
