// What the monkey brings from outside: games to launch, files to find, and text to paste.
#pragma once

#include <filesystem>

#include "game/record.hpp"

namespace parlour::sturdiness {

/// Any game, as flags could ask for it, against a weak computer or a friend. A board is often near its end.
[[nodiscard]] Record any_game(Random& random);

/// A game in any format, whole or damaged, or else plain rubbish.
[[nodiscard]] std::string any_paste(Random& random);

/// A name for the file picker. However these are cut and joined, they never lead out of a folder.
[[nodiscard]] std::string any_file_name(Random& random);

/// Fills `folder` with good files, bad files and folders.
void furnish(const std::filesystem::path& folder, Random& random);

}  // namespace parlour::sturdiness
