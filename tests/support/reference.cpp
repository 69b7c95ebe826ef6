#include "support/reference.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace parlour::test {

std::filesystem::path source_folder() { return PARLOUR_SOURCE_DIR; }

std::set<std::string>& absent_references() {
  static std::set<std::string> names;
  return names;
}

std::optional<std::filesystem::path> reference_file(const std::string& name) {
  const char* const chosen = std::getenv("PARLOUR_REFERENCE");
  const std::filesystem::path path = (chosen ? chosen : source_folder() / "../shared/reference") / name;
  if (std::filesystem::exists(path)) return path;
  absent_references().insert(name);
  return std::nullopt;
}

std::vector<std::vector<std::string>> reference_rows(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  const auto path = reference_file(name);
  if (!path) return rows;
  std::ifstream file(*path);
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream fields(line);
    auto& row = rows.emplace_back();
    for (std::string field; std::getline(fields, field, '\t');) row.push_back(field);
  }
  return rows;
}

}  // namespace parlour::test
