#include <algorithm>

#include "base/errors.hpp"
#include "formats/any_format.hpp"
#include "formats/files.hpp"
#include "formats/settle.hpp"
#include "formats/wthor.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

constexpr std::size_t kMostReported = 20;

/// Where the games come from. Messages begin with `name`.
struct Source {
  Phrase name;
  formats::Content content;
};

/// One of the lists that lie beside a WTHOR year, or nothing.
std::string wthor_list(const std::filesystem::path& year, const std::string& name) {
  for (const std::string& spelling : {name, lower(name), capitalised(lower(name))}) {
    std::error_code ignored;
    const std::filesystem::path list = year.parent_path() / spelling;
    if (std::filesystem::is_regular_file(list, ignored)) return read_bytes(list);
  }
  return "";
}

Source source_of(const std::filesystem::path& file, const ReadOptions& options) {
  Source source{quoted_name(file), {read_bytes(file), lower(file.extension().string()), options.encoding}};
  if (formats::is_wthor(source.content.bytes)) {
    source.content.wthor_players = wthor_list(file, "WTHOR.JOU");
    source.content.wthor_tournaments = wthor_list(file, "WTHOR.TRN");
  }
  return source;
}

Record check_found(formats::Found& found, std::size_t number, const ReadOptions& options) {
  Record record = formats::settled(found, options);
  for (const Phrase& why : found.cuts)
    found.notes.push_back(tr("game {1}: a variation was cut short at {2}", number, why));
  return record;
}

/// Visits every game, and returns how many there are.
std::size_t visit_games(Source source, const ReadOptions& options,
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
  // TRANSLATORS: {1} is a file's name, or "the text" for what was pasted. In the reasons, "it" is that file or its
  // game.
  const auto refusal = [&](const InputError& error) {
    return tr("{1} cannot be read: {2}", source.name, error.phrase());
  };
  const bool empty = source.content.bytes.empty();
  try {
    formats::read_any(std::move(source.content), overrule, take);
  } catch (const Stopped&) {
    return count;
  } catch (const WrongCharset& error) {
    throw WrongCharset(refusal(error));
  } catch (const InputError& error) {
    if (count > 0) throw;  // It comes from `visit`: a whole file is refused before its first game.
    throw InputError(refusal(error));
  }
  if (count > 0) return count;
  const Phrase known =
      tr("Parlour reads {1}, lists of moves and board strings", "JSON, SGF, GGF, PGN, PSQ, RIF, RenLib, Yixin, WTHOR");
  throw InputError(empty ? tr("{1} is empty: it holds no game: {2}", source.name, known)
                         : tr("{1} holds no game: {2}", source.name, known));
}

ReadReport read_source(Source source, const ReadOptions& options, const GameSink& sink) {
  ReadReport report;
  report.found = visit_games(std::move(source), options, [&](std::size_t number, formats::Found& found) {
    std::optional<Record> game;
    try {
      game = check_found(found, number, options);
    } catch (const InputError& error) {
      if (++report.failed <= kMostReported) report.errors.push_back(tr("game {1}: {2}", number, error.phrase()));
      return;
    }
    for (Phrase& note : found.notes) {
      if (report.notes.size() > kMostReported || std::ranges::find(report.notes, note) != report.notes.end()) continue;
      report.notes.push_back(report.notes.size() < kMostReported ? std::move(note) : tr("there are more such notes"));
    }
    sink(number, std::move(*game));
  });
  return report;
}

OpenedGame open_source(Source source, const ReadOptions& options, std::size_t wanted) {
  const Phrase name = source.name;
  std::optional<formats::Found> chosen;
  const std::size_t count = visit_games(std::move(source), options, [&](std::size_t number, formats::Found& found) {
    if (number == wanted) chosen = std::move(found);
  });
  if (!chosen) {
    throw InputError(
        trn("{2} has no game {3}: it holds {1} game", "{2} has no game {3}: it holds {1} games", count, name, wanted));
  }
  if (!options.overrule.options.all().empty() && chosen->error.empty()) {
    for (const Game& game : games()) {
      if (game.info->id == chosen->record.game) static_cast<void>(game.complete(options.overrule.options));
    }
  }
  try {
    Record game = check_found(*chosen, wanted, options);
    return {std::move(game), count, std::move(chosen->notes)};
  } catch (const InputError& error) {
    throw InputError(tr("{1}, game {2}: {3}", name, wanted, error.phrase()));
  }
}

}  // namespace

ReadReport read_each(const std::filesystem::path& file, const ReadOptions& options, const GameSink& sink) {
  return read_source(source_of(file, options), options, sink);
}

OpenedGame open_file(const std::filesystem::path& file, const ReadOptions& options, std::size_t number) {
  return open_source(source_of(file, options), options, number);
}

std::vector<CharsetGuess> charsets_for(const std::filesystem::path& file) {
  constexpr std::array<Named<Message>, 12> kUsual{{{"UTF-8", msg("Unicode")},
                                                   {"Shift_JIS", msg("Japanese")},
                                                   {"EUC-JP", msg("Japanese")},
                                                   {"GBK", msg("Simplified Chinese")},
                                                   {"Big5", msg("Traditional Chinese")},
                                                   {"EUC-KR", msg("Korean")},
                                                   {"Windows-1251", msg("Cyrillic")},
                                                   {"Windows-1252", msg("Western European")},
                                                   {"Windows-1250", msg("Central European")},
                                                   {"Windows-1258", msg("Vietnamese")},
                                                   {"UTF-16LE", msg("Unicode")},
                                                   {"UTF-16BE", msg("Unicode")}}};
  const Source source = source_of(file, {});
  std::vector<CharsetGuess> guesses;
  for (const auto& [charset, language] : kUsual) {
    std::stop_source enough;
    Source tried = source;
    tried.content.encoding = charset;
    CharsetGuess guess{std::string(charset), Phrase(language) + " (" + charset + ")"};
    try {
      visit_games(std::move(tried), {.stop = enough.get_token()}, [&](std::size_t /*number*/, formats::Found& found) {
        for (const Player& player : found.record.players) guess.names.push_back(player.name);
        if (found.error.empty()) guesses.push_back(guess);
        enough.request_stop();
      });
    } catch (const InputError&) {
      continue;  // It is not in this one.
    }
  }
  return guesses;
}

bool looks_like_a_game_file(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 13> kKnown{kOwnExtension, ".json", ".sgf", ".ggf", ".psq", ".txt", ".pgn",
                                                    ".wtb",        ".rif",  ".lib", ".pos", ".sav", ".rec"};
  return std::ranges::find(kKnown, lower(file.extension().string())) != kKnown.end();
}

bool holds_many_games(const std::filesystem::path& file, const ReadOptions& options) {
  std::stop_source enough;
  return visit_games(source_of(file, options), {.stop = enough.get_token()},
                     [&](std::size_t number, formats::Found& /*found*/) {
                       if (number > 1) enough.request_stop();
                     }) > 1;
}

OpenedGame open_text(std::string_view text, const ReadOptions& options) {
  return open_source({tr("the text"), {.bytes = std::string(text), .encoding = "UTF-8"}}, options, 1);
}

}  // namespace parlour
