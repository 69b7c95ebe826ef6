// Each fuzz_NAME program feeds the parser that its name says. A parser may refuse its input with an InputError and in
// no other way, and every legal game that it finds must come back the same after being written.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "base/errors.hpp"
#include "formats/any_format.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/psq.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "formats/wthor.hpp"

namespace parlour::formats {
namespace {

struct Parser {
  std::string_view program;
  void (*read)(std::string_view bytes, const Sink& sink);
  std::string (*write)(const Record& record);
};

constexpr std::array<Parser, 6> kParsers{{
    {"fuzz_ggf", [](std::string_view bytes, const Sink& sink) { sink({read_ggf(bytes)}); }, write_ggf},
    {"fuzz_sgf",
     [](std::string_view bytes, const Sink& sink) {
       for_each_game_tree(decode_text(bytes), [&](const GameTree& tree) {
         deliver(sink, [&](Found& found) { read_sgf(tree, {}, found); });
       });
     },
     write_sgf},
    {"fuzz_psq", [](std::string_view bytes, const Sink& sink) { read_psq(decode_text(bytes), {}, sink); }, write_psq},
    {"fuzz_wthor",
     [](std::string_view bytes, const Sink& sink) {
       if (is_wthor(bytes)) read_wthor(bytes, bytes, sink);
     },
     write_ggf},
    {"fuzz_json", [](std::string_view bytes, const Sink& sink) { read_json(decode_text(bytes), sink); }, write_json},
    // Transcripts are what is left once the other formats are ruled out, so this one covers that choice too.
    {"fuzz_transcript", [](std::string_view bytes, const Sink& sink) { read_any(bytes, {}, sink); }, write_json},
}};

const Parser* chosen_parser = nullptr;

void require(bool holds, std::string_view what, std::string_view text) {
  if (holds) return;
  std::cerr << what << ":\n" << text << '\n';
  std::abort();
}

/// Writers take legal games in standard notation only.
bool is_fit_to_write(const Record& record) {
  if (record.game.name != kOthello && record.game.name != kGomoku) return false;
  try {
    if (replayed(record).legal_moves != record.moves.size()) return false;
    const Notation notation = notation_of(record.game, start_of(record).size);
    return std::ranges::all_of(
        record.moves, [&](const std::string& move) { return notation.text(notation.parse(move).value()) == move; });
  } catch (const OptionError&) {
    return false;
  }
}

void check_found(const Found& found) {
  require(found.error.english().find('\n') == std::string::npos, "an error of more than one line",
          found.error.english());
  if (!found.error.empty()) return;
  const Record& record = found.record;
  for (const Player& player : record.players) {
    require(as_utf8(player.name) == player.name, "a name that is not UTF-8", player.name);
    require(!std::holds_alternative<OutsideEngine>(player.role), "a command from a file", player.name);
  }
  if (!is_fit_to_write(record)) return;
  const std::string text = chosen_parser->write(record);
  std::vector<Found> again;
  read_any(text, {}, [&](Found game) { again.push_back(std::move(game)); });
  require(again.size() == 1 && again[0].error.empty(), "a written game that cannot be read", text);
  const Record& back = again[0].record;
  require(back.moves == record.moves && start_of(back) == start_of(record) && back.date == record.date &&
              name_at(back, Side::First) == name_at(record, Side::First) &&
              name_at(back, Side::Second) == name_at(record, Side::Second),
          "a written game that reads as another", text);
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
  std::vector<Found> games;
  try {
    chosen_parser->read({reinterpret_cast<const char*>(data), size},
                        [&](Found game) { games.push_back(std::move(game)); });
  } catch (const parlour::InputError&) {
    return 0;
  }
  for (const Found& game : games) check_found(game);
  return 0;
}
