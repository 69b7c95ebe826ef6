// The game that the flags and the FILE operand describe, for both programs.
#pragma once

#include "app/common/arguments.hpp"
#include "formats/files.hpp"
#include "game/games.hpp"

namespace parlour::app {

/// The game's own options among the flags. Another game's option is an OptionError when it was typed, and is
/// skipped when it came from the config file.
[[nodiscard]] Options chosen_options(const Arguments& arguments, const GameInfo& game);

/// The game with its opening drawn and --moves played. `fallback` stands in where neither --game nor a FILE names
/// one. Throws OptionError for a wrong flag, and InputError for a wrong move or file.
[[nodiscard]] OpenedGame chosen_game_with_notes(const Arguments& arguments, const std::optional<GameId>& fallback = {});

/// The same, with the notes about a FILE printed on standard error.
[[nodiscard]] Record chosen_game(const Arguments& arguments, const std::optional<GameId>& fallback = {});
void print_note(std::string_view note);

/// What was typed to overrule a file. A config file's flags are for new games, bar its encoding.
[[nodiscard]] ReadOptions chosen_reading(const Arguments& arguments);

/// --data-dir, or the XDG data folder.
[[nodiscard]] std::filesystem::path chosen_data_folder(const Options& flags);

}  // namespace parlour::app
