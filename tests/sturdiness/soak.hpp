// Many games in one run of the program, which must hold no more at the end than it did early on.
#pragma once

namespace parlour::sturdiness {

/// Prints what is held as the games go by. Throws if any of it grows.
void soak(int games);

}  // namespace parlour::sturdiness
