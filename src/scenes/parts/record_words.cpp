#include "scenes/parts/record_words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/characters.hpp"

namespace parlour::scenes {

std::vector<Phrase> given_names_like(std::string text) {
  std::erase_if(text, std::not_fn(is_digit));
  return {tr("You"), tr("Outside engine"), tr("Player {1}", text), tr("Computer, level {1}", text),
          tr("WTHOR player {1}", text)};
}

Phrase shown_name(const Player& player) {
  if (player.character() && player.name.empty()) return opponent_at(player.character()->level).name;
  const Phrase numbered = given_names_like(player.name).back();
  return player.name == numbered.english() ? numbered : listed_name(player);
}

Phrase assistance_words(Assistance assistance) {
  if (assistance.hints) return assistance.undo ? tr("with hints, undo") : tr("with hints");
  return assistance.undo ? tr("with undo") : "";
}

Phrase spoken_date(std::string_view date) {
  constexpr std::array kMonths{msg("month", "Jan"), msg("month", "Feb"), msg("month", "Mar"), msg("month", "Apr"),
                               msg("month", "May"), msg("month", "Jun"), msg("month", "Jul"), msg("month", "Aug"),
                               msg("month", "Sep"), msg("month", "Oct"), msg("month", "Nov"), msg("month", "Dec")};
  const std::vector<std::string> parts = split(date, "-");
  const std::size_t month = parts.size() < 2 ? 0 : parse_number<std::size_t>(parts[1]).value_or(0);
  if (month < 1 || month > kMonths.size()) return date;
  // TRANSLATORS: The month and the year.
  if (parts.size() == 2) return trc("date", "{1} {2}", kMonths[month - 1], parts[0]);
  // TRANSLATORS: The day, the month and the year.
  return trc("date", "{1} {2} {3}", parse_number<int>(parts[2]).value_or(0), kMonths[month - 1], parts[0]);
}

}  // namespace parlour::scenes
