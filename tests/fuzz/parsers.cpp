// Each fuzz_NAME program feeds the parser that its name says. A parser may refuse its input with an InputError and in
// no other way, and every legal game that it finds must come back the same after being written.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "formats/any_format.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/psq.hpp"
#include "formats/quest.hpp"
#include "formats/renlib.hpp"
#include "formats/rif.hpp"
#include "formats/settle.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "formats/wthor.hpp"
#include "formats/yixin.hpp"
#include "system/unicode.hpp"

namespace parlour::formats {
namespace {

struct Parser {
  std::string_view program;
  void (*read)(const std::string& bytes, const Sink& sink);
};

std::string utf8(const std::string& bytes) { return decode_text(bytes, "UTF-8"); }

constexpr std::array<Parser, 12> kParsers{{
    {"fuzz_ggf", [](const std::string& bytes, const Sink& sink) { sink({read_ggf(utf8(bytes))}); }},
    {"fuzz_sgf",
     [](const std::string& bytes, const Sink& sink) {
       for_each_game_tree(utf8(bytes), [&](const GameTree& tree) {
         if (tree.complete) deliver(sink, [&](Found& found) { read_sgf(tree, {}, found); });
       });
     }},
    {"fuzz_psq", [](const std::string& bytes, const Sink& sink) { read_psq(utf8(bytes), {}, sink); }},
    {"fuzz_wthor",
     [](const std::string& bytes, const Sink& sink) {
       if (is_wthor(bytes)) read_wthor({.bytes = bytes, .wthor_players = bytes, .wthor_tournaments = bytes}, sink);
     }},
    {"fuzz_json", [](const std::string& bytes, const Sink& sink) { read_json(utf8(bytes), sink); }},
    {"fuzz_quest",
     [](const std::string& bytes, const Sink& sink) {
       deliver(sink, [&](Found& found) { read_quest(JsonValue(parse_json(utf8(bytes))), found); });
     }},
    {"fuzz_rif", [](const std::string& bytes, const Sink& sink) { read_rif(utf8(bytes), sink); }},
    {"fuzz_renlib",
     [](const std::string& bytes, const Sink& sink) {
       deliver(sink, [&](Found& found) { read_renlib(bytes, "ISO-8859-1", found); });
     }},
    {"fuzz_yixin",
     [](const std::string& bytes, const Sink& sink) {
       if (is_pos(bytes, ".pos")) deliver(sink, [&](Found& found) { read_pos(bytes, found); });
       if (is_sav(utf8(bytes))) deliver(sink, [&](Found& found) { read_sav(utf8(bytes), found); });
     }},
    {"fuzz_rec",
     [](const std::string& bytes, const Sink& sink) {
       if (is_rec(utf8(bytes))) deliver(sink, [&](Found& found) { read_rec(utf8(bytes), {}, found); });
     }},
    {"fuzz_pgn", [](const std::string& bytes, const Sink& sink) { read_transcripts(utf8(bytes), {}, sink); }},
    // Transcripts are what is left once the other formats are ruled out, so this one covers that choice too.
    {"fuzz_transcript", [](const std::string& bytes, const Sink& sink) { read_any({bytes}, {}, sink); }},
}};

const Parser* chosen_parser = nullptr;

void require(bool holds, std::string_view what, std::string_view text) {
  if (holds) return;
  std::cerr << what << ":\n" << text << '\n';
  std::abort();
}

std::size_t count_nodes(const MoveTree& tree, NodeId node = NodeId::Root) {
  std::size_t count = 1;
  for (const NodeId child : tree.children(node)) count += count_nodes(tree, child);
  return count;
}

void check_written(const Record& record, const std::string& extension) {
  const std::string text = file_text(record, extension);
  Record back;
  try {
    OpenedGame opened = open_text(text);
    require(opened.games_in_file == 1, "a written game that reads as several", text);
    back = std::move(opened.record);
  } catch (const InputError& error) {
    require(false, error.what(), text);
  }
  if (record.options.text("opening") == "swap2" && extension != ".json") return;
  require(back.moves.line() == record.moves.line(), "a written game that reads as another", text);
  if (extension == ".txt") return;
  require(back.ending.has_value() == record.ending.has_value() &&
              (!back.ending || extension == ".psq" || extension == ".ggf" || back.ending == record.ending),
          "a written game with another ending", text);
  if (extension == ".psq" || extension == ".ggf") return;
  require(count_nodes(back.moves) == count_nodes(record.moves) && back.date == record.date,
          "a written game that has lost something", text);
}

void check_found(Found& found) {
  require(found.error.english().find('\n') == std::string::npos, "an error of more than one line",
          found.error.english());
  std::optional<Record> record;
  try {
    record = settled(found, {});
  } catch (const InputError&) {
    return;
  }
  for (const Player& player : record->players) {
    require(valid_utf8(player.name) == player.name, "a name that is not UTF-8", player.name);
    require(player.engine() == nullptr, "a command from a file", player.name);
  }
  for (const std::string& extension : extensions_for(*record)) check_written(*record, extension);
}

}  // namespace
}  // namespace parlour::formats

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** words) {
  using namespace parlour::formats;
  const std::string program = std::filesystem::path(**words).filename();
  const auto* const parser = std::ranges::find(kParsers, program, &Parser::program);
  require(parser != kParsers.end(), "a program that names no parser", program);
  chosen_parser = parser;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace parlour::formats;
  constexpr std::size_t kMostChecked = 3;
  std::vector<Found> games;
  try {
    chosen_parser->read({reinterpret_cast<const char*>(data), size}, [&](Found game) {
      if (games.size() < kMostChecked) games.push_back(std::move(game));
    });
  } catch (const parlour::InputError&) {
    return 0;
  }
  for (Found& game : games) check_found(game);
  return 0;
}
