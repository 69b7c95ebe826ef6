#include "store/recovery.hpp"

#include <system_error>
#include "base/system_reason.hpp"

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
    throw StoreError(Fault::Other, tr("the database is damaged, and cannot be set aside ({1})", system_reason(error)));
  }
  Opened opened{Store::open(folder), ""};
  const std::size_t saved = opened.store.salvage(aside);
  const std::string name = std::filesystem::path(aside).filename();
  opened.notice = saved == 0
                      ? tr("The database was damaged, and was set aside as {1}; saving goes on in a new one", name)
                      : trn("The database was damaged, and was set aside as {2}; {1} game recovered",
                            "The database was damaged, and was set aside as {2}; {1} games recovered", saved, name);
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
