#include <algorithm>

#include "base/errors.hpp"
#include "formats/any_format.hpp"
#include "formats/files.hpp"
#include "formats/wthor.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

constexpr std::size_t kMostReported = 20;

/// Where the games come from. Messages begin with `name`.
struct Source {
  Phrase name;
  std::string bytes;
  std::string wthor_players{};
};

Source source_of(const std::filesystem::path& file) {
  Source source{quoted_name(file), read_bytes(file)};
  if (!formats::is_wthor(source.bytes)) return source;
  for (const char* const name : {"WTHOR.JOU", "wthor.jou", "Wthor.jou"}) {
    std::error_code ignored;
    const std::filesystem::path list = file.parent_path() / name;
    if (std::filesystem::is_regular_file(list, ignored)) source.wthor_players = read_bytes(list);
  }
  return source;
}

/// A wrong option inside a file is the file's fault, and is no flag.
Record replay(Record record) {
  try {
    const Game& game = find_game(record.game);
    return game.check(std::move(record));
  } catch (const BadOption& error) {
    throw InputError(error.in_file());
  } catch (const OptionError& error) {
    throw InputError(error.phrase());
  }
}

std::optional<Record> replay_if_legal(Record record) {
  try {
    return replay(std::move(record));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A bare list belongs to the game on the table, unless it is plainly another's. Only a strict game can show that:
/// nearly any list of cells is a legal game of Gomoku.
Record replay_like(const Record& current, Record guessed) {
  constexpr std::size_t kTooLongForChance = 8;
  Record like = guessed;
  like.game = current.game;
  like.options = current.options;
  like.options.erase("position");
  like.options.erase("opening");
  const bool unmistakable = guessed.game.name == "othello" && guessed.moves.size() >= kTooLongForChance;
  std::optional<Record> game = unmistakable ? replay_if_legal(guessed) : std::nullopt;
  if (!game) game = replay_if_legal(like);
  if (!game && guessed.game == current.game) game = replay_if_legal(std::move(guessed));
  return game ? std::move(*game) : replay(std::move(like));
}

Record check_found(formats::Found& found, const ReadOptions& options) {
  if (!found.error.empty()) throw InputError(found.error);
  Record& record = found.record;
  for (Player& player : record.players) {
    if (player.is_human()) player.role = Stranger{};
  }
  const formats::Overrule& overrule = options.overrule;
  if (overrule.game && record.game != *overrule.game) {
    throw InputError(tr("it is a game of {1}, not of {2}", in_quotes(record.game.name), overrule.game->name));
  }
  for (const auto& [name, value] : overrule.options.all()) record.options.set(name, value);
  if (found.game_guessed && options.current && find_game(options.current->game).start) {
    return replay_like(*options.current, std::move(record));
  }
  if (found.other_rules.empty() || overrule.options.has("rules")) return replay(std::move(record));
  if (auto game = replay_if_legal(record)) return std::move(*game);
  for (const std::string& rules : found.other_rules) {
    Record other = record;
    other.options.set("rules", rules);
    if (auto game = replay_if_legal(std::move(other))) {
      found.notes.push_back(tr("no rules are named, and the moves fit {1}", rules));
      return std::move(*game);
    }
  }
  return replay(std::move(record));
}

/// Visits every game, and returns how many there are.
std::size_t visit_games(const Source& source, const ReadOptions& options,
                        const std::function<void(std::size_t, formats::Found&)>& visit) {
  if (options.overrule.game) static_cast<void>(find_game(*options.overrule.game).complete(options.overrule.options));
  formats::Overrule overrule = options.overrule;
  for (const Game& game : games()) {
    if (game.start) overrule.known.push_back(game.info);
  }
  struct Stopped : std::exception {};
  std::size_t count = 0;
  const auto take = [&](formats::Found found) {
    if (options.stop.stop_requested()) throw Stopped();
    visit(++count, found);
  };
  try {
    formats::read_any(source.bytes, overrule, take, source.wthor_players);
  } catch (const Stopped&) {
    return count;
  } catch (const InputError& error) {
    if (count > 0) throw;  // It comes from `visit`: a whole file is refused before its first game.
    // TRANSLATORS: {1} is a file's name, or "the text" for what was pasted. In the reasons, "it" is that file or its
    // game.
    throw InputError(tr("{1} cannot be read: {2}", source.name, error.phrase()));
  }
  if (count > 0) return count;
  const Phrase known = tr("Parlour reads its own JSON, SGF, GGF, PSQ, WTHOR, lists of moves and board strings");
  throw InputError(source.bytes.empty() ? tr("{1} is empty: it holds no game: {2}", source.name, known)
                                        : tr("{1} holds no game: {2}", source.name, known));
}

ReadReport read_source(const Source& source, const ReadOptions& options, const GameSink& sink) {
  ReadReport report;
  report.found = visit_games(source, options, [&](std::size_t number, formats::Found& found) {
    std::optional<Record> game;
    try {
      game = check_found(found, options);
    } catch (const InputError& error) {
      if (++report.failed <= kMostReported) report.errors.push_back(tr("game {1}: {2}", number, error.phrase()));
      return;
    }
    for (Phrase& note : found.notes) {
      if (std::ranges::find(report.notes, note) == report.notes.end()) report.notes.push_back(std::move(note));
    }
    sink(number, std::move(*game));
  });
  return report;
}

OpenedGame open_source(const Source& source, const ReadOptions& options, std::size_t wanted) {
  std::optional<formats::Found> chosen;
  const std::size_t count = visit_games(source, options, [&](std::size_t number, formats::Found& found) {
    if (number == wanted) chosen = std::move(found);
  });
  if (!chosen) {
    throw InputError(trn("{2} has no game {3}: it holds {1} game", "{2} has no game {3}: it holds {1} games", count,
                         source.name, wanted));
  }
  if (!options.overrule.options.all().empty() && chosen->error.empty()) {
    for (const Game& game : games()) {
      if (game.info->id == chosen->record.game) static_cast<void>(game.complete(options.overrule.options));
    }
  }
  try {
    Record game = check_found(*chosen, options);
    return {std::move(game), count, std::move(chosen->notes)};
  } catch (const InputError& error) {
    throw InputError(tr("{1}, game {2}: {3}", source.name, wanted, error.phrase()));
  }
}

}  // namespace

ReadReport read_each(const std::filesystem::path& file, const ReadOptions& options, const GameSink& sink) {
  return read_source(source_of(file), options, sink);
}

OpenedGame open_file(const std::filesystem::path& file, const ReadOptions& options, std::size_t number) {
  return open_source(source_of(file), options, number);
}

std::vector<CharsetGuess> charsets_for(const std::filesystem::path& /*file*/) { return {}; }

bool looks_like_a_game_file(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 12> kKnown{".json", ".sgf", ".ggf", ".psq", ".txt", ".pgn",
                                                    ".wtb",  ".rif", ".lib", ".pos", ".sav", ".rec"};
  return std::ranges::find(kKnown, lower(file.extension().string())) != kKnown.end();
}

bool holds_many_games(const std::filesystem::path& file) {
  struct SecondGame : std::exception {};
  try {
    visit_games(source_of(file), {}, [](std::size_t number, formats::Found& /*found*/) {
      if (number > 1) throw SecondGame();
    });
    return false;
  } catch (const SecondGame&) {
    return true;
  }
}

OpenedGame open_text(std::string_view text, const ReadOptions& options) {
  return open_source({tr("the text"), std::string(text)}, options, 1);
}

}  // namespace parlour
