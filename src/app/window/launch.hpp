// All that the command line asks of the window, checked before any window opens.
#pragma once

#include <filesystem>
#include <optional>

#include "app/common/arguments.hpp"
#include "engine/blackjack/strategy.hpp"
#include "formats/files.hpp"
#include "platform/input.hpp"
#include "scenes/route/house.hpp"

namespace parlour::app {

struct Launch {
  std::optional<OpenedGame> game;  ///< None opens the title scene.
  bool played_before;              ///< The game is from a FILE, or a stored one.
  bool studied;                    ///< It has variations, and no flag seats a player at it.
  std::vector<Player> named;       ///< The people of --name1 and --name2.
  bool own_chips;                  ///< No flag fixes the cards or the chips.
  bool any_rules;                  ///< No flag asks for one set of rules.
  Seed seed;
  scenes::Labels labels;
  std::optional<blackjack::Standard> standard;
  std::optional<platform::PixelSize> size;
  bool fullscreen;
  Options preferences;
  std::optional<std::filesystem::path> screenshot;
  bool announce;
  std::filesystem::path data_folder;
};

/// Throws OptionError for a wrong flag, and InputError for a wrong move or file.
[[nodiscard]] Launch read_launch(const Arguments& arguments);

/// Reads "1280x800". None for anything else, and for a size that the window cannot have.
[[nodiscard]] std::optional<platform::PixelSize> parse_window_size(std::string_view text);

}  // namespace parlour::app
