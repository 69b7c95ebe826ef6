// What lists say of any stored game: who played, when, and with what help.
#pragma once

#include "game/record.hpp"

namespace parlour::scenes {

/// A player's listed name. The numbers that stand for WTHOR's unknown players are put into the window's language.
[[nodiscard]] Phrase shown_name(const Player& player);
/// The names that Parlour itself gives, which a text may be, by the number that it holds.
[[nodiscard]] std::vector<Phrase> given_names_like(std::string text);
/// Such as "with hints"; empty for a game played without help.
[[nodiscard]] Phrase assistance_words(Assistance assistance);
/// "9 Mar 2024", "Mar 2024" or "2024", from a record's date.
[[nodiscard]] Phrase spoken_date(std::string_view date);

}  // namespace parlour::scenes
