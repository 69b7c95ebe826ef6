#include "app/common/chosen_game.hpp"

#include <algorithm>
#include <iostream>
#include <limits>

#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "library/entries.hpp"
#include "store/games.hpp"
#include "store/opening.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::app {
namespace {

bool has_option(const GameInfo& game, std::string_view name) {
  return std::ranges::find(game.options, name, &OptionInfo::name) != game.options.end();
}

const Game& named_game(const Options& flags, const std::optional<GameId>& fallback) {
  if (const auto name = flags.text("game")) return find_game(*name);
  if (fallback) return find_game(*fallback);
  throw OptionError("no game is chosen: give a FILE, or --game with " + game_flags().front().help);
}

constexpr Bounds kFromOne{1, std::numeric_limits<int>::max()};

Record new_game(const Arguments& arguments, const std::optional<GameId>& fallback) {
  const Game& game = named_game(arguments.flags, fallback);
  return game.open({game.info->id, chosen_options(arguments, *game.info), chosen_seed(arguments.flags)});
}

OpenedGame game_from_file(const Arguments& arguments, const ReadOptions& reading) {
  const std::filesystem::path file = arguments.operands.front();
  const auto number = arguments.typed.number<std::size_t>("index", kFromOne);
  OpenedGame opened = open_file(file, reading, number.value_or(1));
  if (!number && opened.games_in_file > 1) {
    opened.notes.emplace_back(quoted_name(file) + " holds " + std::to_string(opened.games_in_file) +
                              " games: this is the first, and --index chooses another");
  }
  return opened;
}

Record stored_game(const Options& flags, int id) {
  store::Reader games(chosen_data_folder(flags), [](const Phrase& line) { print_note(line.english()); });
  std::optional<store::StoredGame> stored;
  games.use([&](store::Database& database) { stored = store::find(database, store::GameNumber{id}); });
  if (!stored) throw InputError("there is no stored game " + std::to_string(id) + ": parlour-cli games lists them");
  return stored->entry.record;
}

}  // namespace

Options chosen_options(const Arguments& arguments, const GameInfo& game) {
  Options options;
  for (const auto& [name, value] : arguments.flags.all()) {
    if (has_option(game, name)) {
      options.set(name, value);
      continue;
    }
    std::vector<std::string> owners;
    for (const Game& entry : games()) {
      if (has_option(*entry.info, name)) owners.push_back(entry.info->id.name);
    }
    if (!owners.empty() && arguments.typed.has(name)) {
      throw OptionError("--" + name + " is not for " + game.id.name + ": use it with " + either(owners));
    }
  }
  return options;
}

OpenedGame chosen_game_with_notes(const Arguments& arguments, const std::optional<GameId>& fallback) {
  const auto id = arguments.typed.number("id", kFromOne);
  const std::size_t most_operands = id ? 0 : 1;
  if (arguments.operands.size() > most_operands) {
    throw OptionError("unexpected " + in_quotes(arguments.operands[most_operands]) +
                      ": give one FILE or --id, and put --moves in quotes");
  }
  const bool from_file = !arguments.operands.empty();
  if (!from_file && arguments.typed.has("index")) throw OptionError("--index chooses a game of a FILE: give one");

  const ReadOptions reading = chosen_reading(arguments);
  OpenedGame opened = from_file ? game_from_file(arguments, reading) : OpenedGame{};
  Record record = std::move(opened.record);
  if (!from_file) record = id ? stored_game(arguments.flags, *id) : new_game(arguments, fallback);
  const Game& game = find_game(record.game);
  const bool is_new = !from_file && !id;
  if (!is_new) {
    static_cast<void>(chosen_options(arguments, *game.info));
    if (!game.seed_deals && arguments.flags.has("seed")) record.seed = chosen_seed(arguments.flags);
  }
  for (std::string& move : game.split_moves((is_new ? arguments.flags : arguments.typed).text("moves").value_or(""))) {
    record.moves.play(std::move(move));
    record.ending.reset();
  }
  opened.record = game.check(std::move(record));
  return opened;
}

Record chosen_game(const Arguments& arguments, const std::optional<GameId>& fallback) {
  OpenedGame opened = chosen_game_with_notes(arguments, fallback);
  for (const Phrase& note : opened.notes) print_note(note.english());
  return std::move(opened.record);
}

void print_note(std::string_view note) { std::cerr << "note: " << note << '\n'; }

ReadOptions chosen_reading(const Arguments& arguments) {
  ReadOptions reading{.encoding = arguments.flags.text("encoding")};
  if (reading.encoding && !is_charset(*reading.encoding)) {
    arguments.flags.refuse("encoding", "a charset's name, such as utf-8, shift_jis, gbk or windows-1251");
  }
  if (const auto name = arguments.typed.text("game")) reading.overrule.game = find_game(*name).info->id;
  for (const auto& [name, value] : arguments.typed.all()) {
    for (const Game& game : games()) {
      if (has_option(*game.info, name)) reading.overrule.options.set(name, value);
    }
  }
  return reading;
}

std::filesystem::path chosen_data_folder(const Options& flags) {
  const auto given = flags.text("data-dir");
  if (given && given->empty()) flags.refuse("data-dir", "the path of a folder");
  return given ? std::filesystem::path(*given) : default_data_folder();
}

}  // namespace parlour::app
