// What the setup says of Blackjack, in plain words.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::blackjack {

[[nodiscard]] scenes::Aim aim_in_words(const Options& options);
[[nodiscard]] Phrase race_in_words();
[[nodiscard]] Phrase option_in_words(std::string_view option, const Options& options);

}  // namespace parlour::blackjack
