#include "formats/json.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/annotations.hpp"
#include "formats/fields.hpp"
#include "formats/quest.hpp"

namespace parlour::formats {
namespace {

constexpr unsigned kJsonVersion = 1;

/// Calls `visit` with each outermost object. Cutting the text up first keeps one broken game from spoiling the
/// others, and keeps only one of them in memory.
void for_each_object(std::string_view text, const std::function<void(std::string_view)>& visit) {
  std::size_t at = 0;
  for (std::size_t start = find_json_object(text); start != std::string_view::npos;
       start = find_json_object(text, at)) {
    int depth = 0;
    bool in_string = false;
    for (at = start; at < text.size() && (depth > 0 || at == start); ++at) {
      const char c = text[at];
      if (c == '"') in_string = !in_string;
      if (in_string) {
        at += c == '\\' ? 1 : 0;
      } else if (c == '{' || c == '[') {
        if (++depth > kDeepestNesting) throw InputError(tr("its JSON is nested more than 2,000 deep"));
      } else if (c == '}' || c == ']') {
        --depth;
      }
    }
    visit(text.substr(start, at - start));
  }
}

Player json_player(JsonValue player, Found& found) {
  if (!player.is_object()) return {tidy_name(player.text())};
  Player result{tidy_name(player["name"].text())};
  if (const std::string control = player["control"].word(); !control.empty())
    result.role = parse_role("control", control, Level{3});
  if (result.engine()) {
    result.role = Member{};
    found.notes = {tr("an outside engine's seat was given to a human: a file never starts a program")};
  }
  return result;
}

/// Editing by hand often leaves a comma before a closing bracket.
std::string without_last_commas(std::string_view written) {
  std::string text(written);
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_string = !in_string;
    if (in_string) {
      at += text[at] == '\\' ? 1 : 0;
    } else if (text[at] == ',') {
      std::size_t next = at + 1;
      while (is_space(text[next])) ++next;
      if (text[next] == '}' || text[next] == ']') text[at] = ' ';
    }
  }
  return text;
}

Seat json_seat(JsonValue number) {
  if (number.word() != "1" && number.word() != "2") number.refuse();
  return number.word() == "1" ? Seat::One : Seat::Two;
}

constexpr std::array<std::string_view, 2> kClockKeys{"clock1", "clock2"};

std::optional<Clocks> json_clocks(JsonValue game) {
  Clocks::Controls controls;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const JsonValue control = game[game[kClockKeys[seat]].word().empty() ? "clock" : kClockKeys[seat]];
    controls[seat] = parse_time_control(control.word());
    if (!controls[seat] && !control.word().empty()) control.refuse();
  }
  std::optional<Clocks> clocks = Clocks::wound_each(controls);
  if (!clocks) return std::nullopt;
  const std::vector<std::string> times = split(game["time_left"].word().substr(0, 100), " ,");
  for (std::size_t seat = 0; seat < 2 && !times.empty(); ++seat) {
    const int left = times.size() == 2 ? parse_number<int>(times[seat]).value_or(-1) : -1;
    if (left < 0) game["time_left"].refuse();
    clocks->left[seat] = std::chrono::milliseconds(left);
  }
  return clocks;
}

/// These two have a key each, which names the loser.
constexpr std::array<Named<Ending::Cause>, 2> kLosses{
    {{"resigned", Ending::Cause::Resigned}, {"out-of-time", Ending::Cause::Time}}};

std::optional<Ending> json_ending(JsonValue game) {
  for (const auto& [key, cause] : kLosses) {
    if (!game[key].word().empty()) return Ending::lost_by(json_seat(game[key]), cause);
  }
  if (game["ended"].word().empty()) return std::nullopt;
  const auto* const cause = std::ranges::find(kCauses, lower(game["ended"].word()), &Named<Ending::Cause>::name);
  if (cause == kCauses.end()) game["ended"].refuse();
  if (cause->value == Ending::Cause::Board) return std::nullopt;
  return lower(game["winner"].word()) == "draw" ? stated_draw()
                                                : Ending{cause->value, index(json_seat(game["winner"]))};
}

void read_json_game(JsonValue game, Found& found) {
  const std::uint64_t version = game["parlour"].number();
  if (version < 1)
    throw InputError(tr("it is JSON, but not a saved game: one has the keys 'parlour', 'game' and 'moves'"));
  if (version > kJsonVersion) throw InputError(tr("it was written by a newer Parlour: update to open it"));
  Record& record = found.record;
  record.game = {lower(game["game"].word())};
  record.seed = Seed{game["seed"].number()};
  record.given_moves = static_cast<int>(std::min<std::uint64_t>(game["given_moves"].number(), kMostMoves));
  record.date = tidy_date(game["date"].word());
  game["options"].each_member([&](JsonValue option) {
    if (!option.is_null() && record.options.all().size() < kMostMoves)
      record.options.set(lower(option.key()), option.word());
  });
  game["players"].each([&](JsonValue player) {
    if (record.players.size() < kMostMoves) record.players.push_back(json_player(player, found));
  });
  game["assistance"].each([&](JsonValue help) {
    record.assistance.hints |= lower(help.word()) == "hints";
    record.assistance.undo |= lower(help.word()) == "undo";
  });
  record.clocks = json_clocks(game);
  if (!game["hints_for"].word().empty()) record.hints_for = json_seat(game["hints_for"]);
  record.ending = json_ending(game);
  found.result_firm = true;

  if (game["moves"].is_null()) throw InputError(tr("it has no list of 'moves'"));
  game["moves"].each([&](JsonValue move) { found.play(lower(move.word())); });
  read_annotation_members(game, found);
}

}  // namespace

std::size_t find_json_object(std::string_view text, std::size_t from) {
  for (std::size_t open = text.find('{', from); open != std::string_view::npos; open = text.find('{', open + 1)) {
    std::size_t next = open + 1;
    while (next < text.size() && is_space(text[next])) ++next;
    if (next < text.size() && text[next] == '"') return open;
  }
  return std::string_view::npos;
}

void read_json(std::string_view text, const Sink& sink) {
  for_each_object(text, [](std::string_view /*object*/) {});
  for_each_object(text, [&](std::string_view object) {
    deliver(sink, [&](Found& found) {
      const std::string packed = parse_json(without_last_commas(object));
      const JsonValue game(packed);
      is_quest(game) ? read_quest(game, found) : read_json_game(game, found);
    });
  });
}

std::string write_json(const Record& record) {
  std::vector<std::string> options;
  for (const auto& [name, value] : record.options.all())
    options.push_back(json_string(name) + ": " + json_string(value));
  std::vector<std::string> players;
  for (const Player& player : record.players) {
    const Role control = std::holds_alternative<OutsideEngine>(player.role) ? Member{} : player.role;
    players.push_back("{\"name\": " + json_string(player.name) + ", \"control\": " + json_string(to_text(control)) +
                      "}");
  }
  std::vector<std::string> assistance;
  if (record.assistance.hints) assistance.push_back(json_string("hints"));
  if (record.assistance.undo) assistance.push_back(json_string("undo"));
  std::vector<std::string> moves;
  moves.reserve(record.moves.size());
  for (const std::string& move : record.moves.line()) moves.push_back(json_string(move));
  // One key a line. The seed is text because many readers round numbers above 2^53.
  std::vector<std::string> lines{"\"parlour\": " + std::to_string(kJsonVersion),
                                 "\"game\": " + json_string(record.game.name),
                                 "\"options\": {" + joined(options, ", ") + "}",
                                 "\"seed\": " + json_string(std::to_string(static_cast<std::uint64_t>(record.seed))),
                                 "\"date\": " + json_string(record.date),
                                 "\"players\": [" + joined(players, ", ") + "]",
                                 "\"given_moves\": " + std::to_string(record.given_moves),
                                 "\"assistance\": [" + joined(assistance, ", ") + "]"};
  const auto add = [&](std::string_view key, std::string_view value) {
    lines.push_back(json_string(key) + ": " + json_string(value));
  };
  if (const auto& clocks = record.clocks) {
    const bool alike = clocks->control[0] == clocks->control[1];
    for (std::size_t seat = 0; seat < (alike ? 1 : 2); ++seat) {
      if (const auto& control = clocks->control[seat]) add(alike ? "clock" : kClockKeys[seat], to_text(*control));
    }
    add("time_left", std::to_string(clocks->left[0].count()) + " " + std::to_string(clocks->left[1].count()));
  }
  if (record.hints_for) add("hints_for", std::to_string(index(*record.hints_for) + 1));
  if (const auto& end = record.ending; end && !name_of(end->cause, kLosses).empty()) {
    add(name_of(end->cause, kLosses), end->winner == 0U ? "2" : "1");
  } else if (end && !end->by_the_rules()) {
    add("ended", name_of(end->cause, kCauses));
    add("winner", end->winner ? std::to_string(*end->winner + 1) : "draw");
  }
  lines.push_back("\"moves\": [" + joined(moves, ", ") + "]");
  std::ranges::move(annotation_members(record), std::back_inserter(lines));
  return "{\n  " + joined(lines, ",\n  ") + "\n}";
}

}  // namespace parlour::formats
