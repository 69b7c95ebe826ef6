// Ctrl+O and Ctrl+S, from wherever they are pressed.
#pragma once

#include "formats/files.hpp"
#include "scenes/house.hpp"

namespace parlour::scenes {

/// Asks for a file. One game goes to the table; many go to the library, which is then shown.
void open_a_file(House& house);

void save_to_a_file(House& house, const Record& record);

/// Brings a game from outside to the table, with its notes. If it is stored already, it is stored again only once it
/// has been played on.
void open_at_table(House& house, const OpenedGame& opened);

}  // namespace parlour::scenes
