#include "system/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/errors.hpp"
#include "base/system_reason.hpp"

namespace parlour {
namespace {

class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags) : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close(descriptor_);
  }

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  [[nodiscard]] int descriptor() const { return descriptor_; }

  [[nodiscard]] bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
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
  return in_quotes(file.native().size() <= kLongestPath || !file.has_filename() ? file.native()
                                                                                : file.filename().native());
}

std::string read_bytes(const std::filesystem::path& file) {
  const OpenFile source(file, O_RDONLY);
  struct stat facts {};
  if (!source.is_open() || fstat(source.descriptor(), &facts) != 0) fail_to_read(file, errno);
  std::string bytes;
  std::array<char, 65536> buffer{};
  // A pipe has no size, so the limit is checked both before reading and on the way.
  for (auto size = static_cast<std::size_t>(facts.st_size); std::max(size, bytes.size()) <= kLargestFile;) {
    bytes.reserve(size);
    const ssize_t count = read(source.descriptor(), buffer.data(), buffer.size());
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
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode))
    throw InputError(tr("cannot write {1}: it is not a plain file", quoted_name(file)));
  if (exists && access(target.c_str(), W_OK) != 0) fail_to_write(file, errno);

  const std::filesystem::path folder = target.has_parent_path() ? target.parent_path() : ".";
  const std::filesystem::path draft = folder / (".parlour-" + std::to_string(getpid()) + ".tmp");
  unlink(draft.c_str());
  const OpenFile out(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (!out.is_open()) fail_to_write(file, errno);
  if (exists) fchmod(out.descriptor(), old.st_mode & 0777U);
  if (!out.write_all(bytes) || fsync(out.descriptor()) != 0 || rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    fail_to_write(file, cause);
  }
  if (const OpenFile parent(folder, O_RDONLY); parent.is_open()) fsync(parent.descriptor());
}

std::filesystem::path install_prefix() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

}  // namespace parlour
