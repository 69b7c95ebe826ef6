#include "app/window/launch.hpp"

#include <algorithm>

#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "game/night.hpp"
#include "game/seats.hpp"
#include "library/entries.hpp"
#include "platform/window.hpp"
#include "protocols/mover.hpp"

namespace parlour::app {
namespace {

constexpr std::array<Named<scenes::Labels>, 2> kLabels{
    {{"standard", scenes::Labels::Standard}, {"from-zero", scenes::Labels::FromZero}}};
constexpr std::array<Named<std::optional<Seat>>, 3> kHintSeats{
    {{"both", std::nullopt}, {"1", Seat::One}, {"2", Seat::Two}}};
constexpr int kLargestWindow = 8192;

std::string seat_flag(std::string_view stem, std::size_t seat) { return std::string(stem) + std::to_string(seat + 1); }

/// What the flags say of a seat's player, if anything.
std::optional<Role> named_control(const Arguments& arguments, std::size_t seat, Level level) {
  const std::string flag = seat_flag("player", seat);
  const auto text = arguments.flags.text(flag);
  auto control = text ? std::optional(parse_role(flag, *text, level)) : std::nullopt;
  if (!arguments.flags.has("hot-seat")) return control;
  if (!arguments.typed.has(flag)) return Member{};
  if (arguments.typed.has("hot-seat") && control != Role(Member{})) {
    throw OptionError("--hot-seat means two humans, so --" + flag + " cannot be " + in_quotes(*text));
  }
  return control;
}

/// Whether the game comes from a FILE or from the stored ones, with its own players and date.
bool was_played_before(const Arguments& arguments) { return !arguments.operands.empty() || arguments.typed.has("id"); }

void seat_players(const Arguments& arguments, Record& record) {
  const Level level = chosen_level(arguments.flags, kUsualLevel);
  const bool duel = find_game(record.game).seating == Seating::Duel;
  // A file brings its own players. Otherwise one human meets the computer, unless the flags fill both seats.
  if (duel && !was_played_before(arguments)) {
    const auto first = named_control(arguments, 0, level);
    if (!first || std::holds_alternative<Member>(*first)) record.players[1].role = Character{level};
  }
  for (std::size_t seat = 0; seat < std::min<std::size_t>(2, record.players.size()); ++seat) {
    Player& player = record.players[seat];
    player.name = arguments.flags.text(seat_flag("name", seat)).value_or(player.name);
    if (arguments.typed.has(seat_flag("name", seat)) && player.is_human()) player.role = Member{};
    if (arguments.typed.has("level") && std::holds_alternative<Character>(player.role)) player.role = Character{level};
    const auto control = named_control(arguments, seat, level);
    if (control && duel) {
      player.role = *control;
      check_player(*control, record);
    } else if (control && control != Role(Member{}) && arguments.typed.has(seat_flag("player", seat))) {
      arguments.flags.refuse(seat_flag("player", seat),
                             "human in " + record.game.name + ", where the computer only deals");
    }
  }
}

/// The clocks, and who has hints.
void set_terms(const Arguments& arguments, Record& record) {
  const Options& flags = was_played_before(arguments) ? arguments.typed : arguments.flags;
  Clocks::Controls controls = record.clocks ? record.clocks->control : Clocks::Controls{};
  bool wound = false;
  for (std::size_t seat = 0; seat < controls.size(); ++seat) {
    const std::string own = seat_flag("clock", seat);
    const bool overruled = arguments.typed.has("clock") && !arguments.typed.has(own);
    const std::string flag = flags.has(own) && !overruled ? own : "clock";
    const auto text = flags.text(flag);
    if (!text) continue;
    controls[seat] = parse_time_control(*text);
    if (!controls[seat] && lower(trimmed(*text)) != "off") flags.refuse(flag, "MINUTES+SECONDS, such as 5+3, or off");
    wound = true;
  }
  const std::optional<Seat> hints_for = flags.choice("hints", kHintSeats);
  if (find_game(record.game).seating == Seating::Duel) {
    if (wound) record.clocks = Clocks::wound_each(controls);
    if (flags.has("hints")) record.hints_for = hints_for;
    return;
  }
  for (const std::string flag : {"clock", "clock1", "clock2", "hints"}) {
    if (arguments.typed.has(flag))
      throw OptionError("--" + flag + " is not for " + record.game.name + ": use it with a board game");
  }
}

OpenedGame launched_night(const Arguments& arguments) {
  constexpr std::array<std::string_view, 6> kAllowed{"night", "name1", "name2", "hot-seat", "seed", "data-dir"};
  for (const Flag& flag : game_flags() + player_flags()) {
    if (arguments.typed.has(flag.name) && std::ranges::count(kAllowed, flag.name) == 0) {
      throw OptionError("--" + flag.name + " is not for --night, which sets up its own games");
    }
  }
  if (!arguments.operands.empty()) throw OptionError("--night takes no FILE");
  const auto player = [&](std::size_t seat) {
    const std::string name = arguments.flags.text(seat_flag("name", seat)).value_or("");
    return name.empty() ? Player{"", Guest{static_cast<int>(seat) + 1}} : Player{name};
  };
  return {NightStanding(Night{{player(0), player(1)}, usual_programme()}).next_game(chosen_seed(arguments.flags))};
}

std::optional<OpenedGame> launched_game(Arguments arguments) {
  if (arguments.typed.has("night")) return launched_night(arguments);
  const auto name = arguments.flags.text("game");
  if (!name && !was_played_before(arguments)) {
    for (const Flag& flag : game_flags() + player_flags()) {
      if (arguments.typed.has(flag.name) && flag.name != "seed" && flag.name != "data-dir") {
        throw OptionError("--" + flag.name + " needs a game: add --game with " + game_flags().front().help);
      }
    }
    return std::nullopt;
  }
  if (name && !was_played_before(arguments) && find_game(*name).seating == Seating::Table &&
      arguments.flags.has("hot-seat") && !arguments.flags.has("seats")) {
    arguments.flags.set("seats", "2");
  }
  OpenedGame opened = chosen_game_with_notes(arguments);
  seat_players(arguments, opened.record);
  set_terms(arguments, opened.record);
  if (!was_played_before(arguments)) opened.record.date = today();
  opened.record.from_start = !was_played_before(arguments) && !opened.record.begun() && from_usual_start(opened.record);
  return opened;
}

std::vector<Player> named_members(const Options& flags, const Record& record) {
  std::vector<Player> members;
  for (const std::size_t seat : {0U, 1U}) {
    const Player member{flags.text(seat_flag("name", seat)).value_or("")};
    if (!member.name.empty() && std::ranges::count(record.players, member) > 0) members.push_back(member);
  }
  return members;
}

/// The flags that stand in for settings during this run.
Options preference_flags(const Options& flags) {
  Options values = flags;
  scenes::Preferences().read(values);
  if (flags.has("mute")) values.set("volume", "0");
  return values;
}

}  // namespace

std::optional<platform::PixelSize> parse_window_size(std::string_view text) {
  const std::vector<std::string> parts = split(text, "xX ");
  if (parts.size() != 2) return std::nullopt;
  const platform::PixelSize size{parse_number<int>(parts[0]).value_or(0), parse_number<int>(parts[1]).value_or(0)};
  const bool fits = size.width >= platform::kSmallestWindow.width && size.height >= platform::kSmallestWindow.height &&
                    std::max(size.width, size.height) <= kLargestWindow;
  return fits ? std::optional(size) : std::nullopt;
}

Launch read_launch(const Arguments& arguments) {
  const Options& flags = arguments.flags;
  const auto size = parse_window_size(flags.text("window").value_or(""));
  if (flags.has("window") && !size) flags.refuse("window", "WIDTHxHEIGHT, each from 480 to 8192, such as 1280x800");
  const std::optional<OpenedGame> game = launched_game(arguments);
  if (game && arguments.typed.has("standard") && !game->record.night && game->record.game != blackjack::info().id) {
    throw OptionError("--standard is not for " + game->record.game.name + ": use it with blackjack");
  }
  const bool seated =
      std::ranges::any_of(player_flags(), [&](const Flag& flag) { return arguments.typed.has(flag.name); });
  return {
      .game = game,
      .played_before = was_played_before(arguments),
      .studied = game && game->record.moves.has_variations() && !seated,
      .named = game ? named_members(flags, game->record) : std::vector<Player>{},
      .own_chips = !flags.has("chips") && !flags.has("seed") && !flags.has("cards"),
      .any_rules = !arguments.typed.has("rules"),
      .seed = chosen_seed(flags),
      .labels = flags.choice("labels", kLabels),
      .standard = flags.has("standard") ? std::optional(flags.choice("standard", blackjack::kStandards)) : std::nullopt,
      .size = size,
      .fullscreen = flags.has("fullscreen"),
      .preferences = preference_flags(flags),
      .screenshot = flags.text("screenshot"),
      .announce = flags.has("announce"),
      .data_folder = chosen_data_folder(flags)};
}

}  // namespace parlour::app
