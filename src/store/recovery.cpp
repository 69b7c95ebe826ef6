#include "store/recovery.hpp"

#include <system_error>

namespace parlour::store {

Opened set_aside(const std::filesystem::path& folder) {
  const std::string file = database_file(folder);
  std::error_code error;
  std::string aside;
  for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
    aside = file + ".damaged-" + std::to_string(number);
  }
  // The log goes first: left behind, it would be taken for the new database's.
  for (const char* const suffix : {"-wal", "-shm", "-journal", ""}) {
    std::filesystem::rename(file + suffix, aside + suffix, error);
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    throw StoreError(Fault::Other, "the database is damaged, and cannot be set aside (" + lower(error.message()) + ")");
  }
  Opened opened{Store::open(folder), ""};
  const auto saved = static_cast<long long>(opened.store.salvage(aside));
  opened.notice = "The database was damaged, and was set aside as " + std::filesystem::path(aside).filename().string();
  opened.notice += saved > 0 ? "; " + counted(saved, "game") + " recovered" : "; saving goes on in a new one";
  return opened;
}

Opened open_or_recover(const std::filesystem::path& folder) {
  try {
    return {Store::open(folder), ""};
  } catch (const StoreError& error) {
    if (error.fault() != Fault::Damaged) throw;
  }
  return set_aside(folder);
}

}  // namespace parlour::store
