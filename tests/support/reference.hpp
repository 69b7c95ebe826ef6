// Outside test data. It is kept beside the project, in ../shared/reference or $PARLOUR_REFERENCE, and a test that
// asks for it here is reported as skipped where it is absent.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace parlour::test {

/// The project's top folder.
[[nodiscard]] std::filesystem::path source_folder();

/// Those that have been asked for in vain.
[[nodiscard]] std::set<std::string>& absent_references();

/// None if the file is absent.
[[nodiscard]] std::optional<std::filesystem::path> reference_file(const std::string& name);

/// The rows of a tab-separated reference file, less its heading; no rows if the file is absent.
[[nodiscard]] std::vector<std::vector<std::string>> reference_rows(const std::string& name);

}  // namespace parlour::test
