#include "formats/json.hpp"

#include <nlohmann/json.hpp>

#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

using Json = nlohmann::json;

constexpr int kJsonVersion = 1;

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

/// Null if the key is absent. Its case and the space around it do not matter.
const Json& member(const Json& object, std::string_view key) {
  static const Json absent;
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    if (lower(trimmed(entry.key())) == key) return *entry;
  }
  return absent;
}

/// A number may stand for its digits, and the other way round.
std::string scalar(const Json& value, std::string_view key) {
  if (value.is_structured()) throw InputError(tr("{1} must be text or a number", in_quotes(key)));
  if (value.is_null()) return "";
  if (value.is_boolean()) return value.get<bool>() ? "on" : "off";
  if (value.is_string()) return value.get<std::string>();
  std::string digits = value.dump();
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  return digits;
}

/// A value that is one of our own words or a number, however it was typed.
std::string word_of(const Json& value, std::string_view key) {
  std::string word(trimmed(plain_punctuation(scalar(value, key))));
  if (word.size() > 1 && word.back() == '.') word.pop_back();
  return word;
}

std::string scalar_at(const Json& object, std::string_view key) { return word_of(member(object, key), key); }

template <class Number>
Number number_at(const Json& object, std::string_view key) {
  const std::string text = scalar_at(object, key);
  const auto number = text.empty() ? Number{} : parse_number<Number>(text);
  if (!number) throw InputError(tr("{1} cannot be {2}: use a whole number", in_quotes(key), in_quotes(text)));
  return *number;
}

const Json& list_at(const Json& object, std::string_view key) {
  const Json& list = member(object, key);
  if (!list.is_null() && !list.is_array()) throw InputError(tr("{1} must be a list", in_quotes(key)));
  return list;
}

Player json_player(const Json& player, Found& found) {
  if (!player.is_object()) return {tidy_name(scalar(player, "players"))};
  Player result{tidy_name(scalar(member(player, "name"), "name"))};
  const std::string control = scalar_at(player, "control");
  if (!control.empty()) result.role = parse_role("control", control, Level{3});
  if (std::holds_alternative<OutsideEngine>(result.role)) {
    result.role = Member{};
    found.notes.emplace_back(
        tr("an outside engine's seat was given to a human: a file never starts a program").english());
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

Json parsed_json(std::string_view text) {
  try {
    return Json::parse(without_last_commas(text), nullptr, true, true);
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte, text.size());
    throw InputError(error.byte > text.size() ? tr("its JSON is cut short")
                                              : tr("its JSON is broken near {1}", in_quotes(text.substr(at - 1, 20))));
  } catch (const Json::exception&) {
    throw InputError(tr("its JSON holds a number that is too large"));
  }
}

constexpr std::array<Named<Ending::Cause>, 2> kLosses{
    {{"resigned", Ending::Cause::Resigned}, {"out-of-time", Ending::Cause::Time}}};

[[noreturn]] void refuse_key(const Json& game, std::string_view key) {
  throw InputError(tr("{1} cannot be {2}", in_quotes(key), in_quotes(scalar_at(game, key))));
}

std::optional<Clocks> json_clocks(const Json& game) {
  if (scalar_at(game, "clock").empty()) return std::nullopt;
  const auto control = parse_time_control(scalar_at(game, "clock"));
  if (!control) refuse_key(game, "clock");
  Clocks clocks = Clocks::wound(*control);
  const std::vector<std::string> times = split(scalar_at(game, "time_left"), " ,");
  for (std::size_t seat = 0; seat < 2 && !times.empty(); ++seat) {
    const int left = times.size() == 2 ? parse_number<int>(times[seat]).value_or(-1) : -1;
    if (left < 0) refuse_key(game, "time_left");
    clocks.left[seat] = std::chrono::milliseconds(left);
  }
  return clocks;
}

void read_json_game(std::string_view text, Found& found) {
  const Json game = parsed_json(text);
  const int version = number_at<int>(game, "parlour");
  if (version < 1)
    throw InputError(tr("it is JSON, but not a saved game: one has the keys 'parlour', 'game' and 'moves'"));
  if (version > kJsonVersion) throw InputError(tr("it was written by a newer Parlour: update to open it"));
  Record& record = found.record;
  record.game = {lower(scalar_at(game, "game"))};
  record.seed = Seed{number_at<std::uint64_t>(game, "seed")};
  record.given_moves = number_at<int>(game, "given_moves");
  record.date = tidy_date(scalar_at(game, "date"));
  const Json& options = member(game, "options");
  if (!options.is_null() && !options.is_object()) throw InputError(tr("'options' must be an object"));
  for (auto option = options.begin(); option != options.end(); ++option) {
    if (!option->is_null()) record.options.set(lower(trimmed(option.key())), word_of(*option, option.key()));
  }
  for (const Json& player : list_at(game, "players")) record.players.push_back(json_player(player, found));
  for (const Json& help : list_at(game, "assistance")) {
    const std::string kind = lower(word_of(help, "assistance"));
    record.assistance.hints |= kind == "hints";
    record.assistance.undo |= kind == "undo";
  }
  record.clocks = json_clocks(game);
  for (const auto& [key, cause] : kLosses) {
    const std::string seat = scalar_at(game, key);
    if (!seat.empty() && seat != "1" && seat != "2") refuse_key(game, key);
    if (!seat.empty()) record.ending = Ending::lost_by(seat == "1" ? Seat::One : Seat::Two, cause);
  }

  if (member(game, "moves").is_null()) throw InputError(tr("it has no list of 'moves'"));
  for (const Json& move : list_at(game, "moves")) record.moves.play(lower(word_of(move, "moves")));
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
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
  for_each_object(
      text, [&](std::string_view object) { deliver(sink, [&](Found& found) { read_json_game(object, found); }); });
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
  // Laid out here, one key a line, since the library would give every move a line of its own. The seed is text
  // because many readers round numbers above 2^53.
  std::vector<std::string> lines{"\"parlour\": " + std::to_string(kJsonVersion),
                                 "\"game\": " + json_string(record.game.name),
                                 "\"options\": {" + joined(options, ", ") + "}",
                                 "\"seed\": " + json_string(std::to_string(static_cast<std::uint64_t>(record.seed))),
                                 "\"date\": " + json_string(record.date),
                                 "\"players\": [" + joined(players, ", ") + "]",
                                 "\"given_moves\": " + std::to_string(record.given_moves),
                                 "\"assistance\": [" + joined(assistance, ", ") + "]",
                                 "\"moves\": [" + joined(moves, ", ") + "]"};
  Options circumstances;
  if (const auto& clocks = record.clocks) {
    circumstances.set("clock", to_text(clocks->control));
    circumstances.set("time_left",
                      std::to_string(clocks->left[0].count()) + " " + std::to_string(clocks->left[1].count()));
  }
  if (const auto& end = record.ending; end && !name_of(end->cause, kLosses).empty()) {
    circumstances.set(name_of(end->cause, kLosses), end->winner == 0U ? "2" : "1");
  }
  for (const auto& [name, value] : circumstances.all())
    lines.insert(lines.end() - 1, json_string(name) + ": " + json_string(value));
  return "{\n  " + joined(lines, ",\n  ") + "\n}";
}

}  // namespace parlour::formats
