#include "app/common/flags.hpp"

#include <algorithm>
#include <random>

#include "game/games.hpp"

namespace parlour::app {

Flags game_flags() {
  std::vector<std::string> names;
  Flags options;
  for (const Game& game : games()) {
    names.push_back(game.info->id.name);
    for (const OptionInfo& option : game.info->options) {
      const std::string help = game.info->title.english() + ": " + std::string(option.help);
      const auto same = std::ranges::find(options, option.name, &Flag::name);
      if (same == options.end()) {
        options.push_back({std::string(option.name), "VALUE", help});
      } else {
        same->help += "; " + help;
      }
    }
  }
  return Flags{{"game", "NAME", either(names)},
               {"moves", "LIST", "moves to play first, such as \"f5 d6 c3\""},
               {"index", "N", "which game of a FILE that holds many, counted from 1"},
               {"encoding", "NAME", "the charset of the files read, such as shift_jis, gbk or windows-1251"},
               {"id", "N", "a stored game, by its number in parlour-cli games"},
               {"seed", "N", "fixes every shuffle and every random choice"},
               {"data-dir", "DIR", "where games and settings live"}} +
         options;
}

Flags player_flags() {
  const std::string who = "human, computer, computer:LEVEL, fair, gtp:COMMAND, nboard:COMMAND or gomocup:COMMAND";
  return {{"player1", "WHO", who},
          {"player2", "WHO", "the same, for the second seat"},
          {"hot-seat", "", "two humans (in Blackjack, two seats)"},
          {"level", "N", "1 to 8, for every computer"},
          {"name1", "NAME", "the first player's name"},
          {"name2", "NAME", "the second player's name"},
          {"clock", "MIN+SEC", "minutes a side, plus seconds for each move, such as 5+3"},
          {"clock1", "MIN+SEC", "the first seat's own clock, or off"},
          {"clock2", "MIN+SEC", "the same, for the second seat"},
          {"hints", "SEAT", "who may ask for a hint: both, 1 or 2"},
          {"night", "", "a games night: a match for two across all the games"}};
}

Flags search_flags() {
  return {{"level", "N", "1 to 8 (default 8)"},
          {"time", "MS", "milliseconds to think"},
          {"depth", "N", "moves to look ahead"},
          {"threads", "N", "threads to search with (default 1)"}};
}

Flags window_flags() {
  return {{"labels", "STYLE", "standard, or from-zero: rows numbered from 0 at the top"},
          {"standard", "NAME", "what Blackjack's play is graded by: chart, count or exact"},
          {"window", "WxH", "the window's size, such as 1280x800"},
          {"fullscreen", "", "fill the screen"},
          {"scale", "X", "auto, or how large to draw: 0.5 to 4"},
          {"theme", "NAME", "warm, light or contrast"},
          {"deck", "NAME", "two-colour or four-colour"},
          {"lang", "CODE", "auto, en, vi or ja"},
          {"volume", "N", "0 to 100"},
          {"mute", "", "no sound"},
          {"animation-speed", "X", "1 is normal, 2 twice as fast, 0 no motion"},
          {"screenshot", "FILE", "draw the settled scene to a PNG and exit"},
          {"announce", "", "print a line for each event, for a speech program or a script"}};
}

Flags every_flag() {
  return game_flags() + player_flags() + search_flags() + window_flags() +
         Flags{{"json"},       {"games"}, {"openings"}, {"patience"}, {"protocol"},
               {"collection"}, {"ramp"},  {"unit"},     {"bankroll"}};
}

Level chosen_level(const Options& flags, Level fallback) {
  return {flags.number("level", {kWeakest.value, kStrongest.value}).value_or(fallback.value)};
}

Seed chosen_seed(const Options& flags) {
  if (const auto given = flags.text("seed")) {
    const auto number = parse_number<std::uint64_t>(trimmed(*given));
    if (!number) flags.refuse("seed", "a whole number from 0 to 18446744073709551615");
    return Seed{*number};
  }
  std::random_device device;
  return Seed{(std::uint64_t{device()} << 32U) | device()};
}

SearchLimits chosen_limits(const Options& flags, Seed seed) {
  constexpr long long kLongestTime = 7LL * 24 * 60 * 60 * 1000;
  return {.level = chosen_level(flags, kStrongest),
          .time = flags.number<std::chrono::milliseconds>("time", {1, kLongestTime}),
          .depth = flags.number("depth", {1, 100}),
          .threads = flags.number("threads", {1, 64}).value_or(1),
          .seed = seed};
}

}  // namespace parlour::app
