#include <algorithm>

#include "base/errors.hpp"
#include "formats/any_format.hpp"
#include "formats/fields.hpp"
#include "formats/files.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/psq.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "game/board_game.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

using formats::Format;

bool can_hold(Format format, const Record& record) {
  const std::string& game = record.game.name;
  switch (format) {
    case Format::Sgf: return game == formats::kOthello || game == formats::kGomoku;
    case Format::Ggf: return game == formats::kOthello;
    case Format::Psq: return game == formats::kGomoku && !record.options.has("position");
    case Format::Transcript:
    case Format::Pgn: return find_game(game).start != nullptr;
    case Format::Json: break;
  }
  return true;
}

/// Other programs know no opening choices and no seats: this is the same game as stones, with its players by colour.
Record by_colour(const Record& record) {
  const BoardGame game(record);
  Record plain = game.record();
  plain.options.erase("opening");
  plain.moves = {};
  for (std::size_t i = 0; i < game.plies().size(); ++i) {
    const Move move = game.plies()[i].move;
    if (move.places() || move == Move::pass()) plain.moves.play(game.record().moves[i]);
  }
  for (const Side side : {Side::First, Side::Second}) {
    plain.players[index(side)] = {known_name(game.record().players[index(game.position().seat_of(side))])};
  }
  if (const auto end = game.outcome(); end && end->winner) plain.ending->winner = index(*end->winner);
  return plain;
}

Options unusual_options(const Record& record) {
  const Options usual = find_game(record.game).complete({});
  Options unusual;
  for (const auto& [name, value] : record.options.all()) {
    if (usual.text(name) != value) unusual.set(name, value);
  }
  return unusual;
}

std::string text_in(Format format, const Record& record) {
  if (format == Format::Json) return formats::write_json(record) + '\n';
  const Record plain = by_colour(record);
  if (format == Format::Sgf) return formats::write_sgf(plain) + '\n';
  if (format == Format::Ggf) return formats::write_ggf(plain) + '\n';
  if (format == Format::Psq) return formats::write_psq(plain);
  if (format == Format::Pgn) return formats::write_pgn(plain, unusual_options(plain)) + "\n\n";
  return formats::write_transcript(plain, unusual_options(plain)) + '\n';
}

}  // namespace

std::vector<std::string> extensions_for(const Record& record) {
  std::vector<std::string> extensions;
  for (const auto& [extension, format] : formats::kExtensions) {
    if (can_hold(format, record)) extensions.emplace_back(extension);
  }
  return extensions;
}

std::vector<Phrase> left_out(const Record& /*record*/, std::string_view /*extension*/) { return {}; }

std::string file_text(const Record& record, std::string_view extension) {
  const auto* const known = std::ranges::find(formats::kExtensions, lower(extension), &Named<Format>::name);
  const auto allowed = [&] { return one_of(extensions_for(record)); };
  if (known == formats::kExtensions.end()) {
    throw OptionError(extension.empty()
                          ? tr("a file with no extension cannot be written: use {1}", allowed())
                          : tr("the format {1} cannot be written: use {2}", in_quotes(extension), allowed()));
  }
  if (!can_hold(known->value, record)) {
    const Phrase& title = find_game(record.game).info->title;
    throw InputError(
        record.options.has("position")
            ? tr("{1} cannot hold this {2} game from a set-up position: use {3}", known->name, title, allowed())
            : tr("{1} cannot hold this {2} game: use {3}", known->name, title, allowed()));
  }
  return text_in(known->value, record);
}

void Collection::add(const Record& record) {
  std::string text = file_text(record, extension_);
  if (++size_ == 1) first_ = text;
  if (extension_ == ".json") {
    text.pop_back();
    if (size_ > 1) all_ += ",\n";
  } else if (extension_ == ".txt") {
    // Only a line of Othello shows by itself that it is a new game. From the first of any other kind, tags say so.
    constexpr std::size_t kTellingLength = 8;
    tagged_ =
        tagged_ || text[0] == '[' || record.game.name != formats::kOthello || record.moves.size() < kTellingLength;
    if (tagged_ && text[0] != '[') all_ += "[Game \"" + record.game.name + "\"]\n";
  }
  all_ += text;
}

std::string Collection::text() const {
  if (size_ == 1) return first_;
  return extension_ == ".json" ? "[\n" + all_ + "\n]\n" : all_;
}

void write_file(const std::filesystem::path& file, const Record& record) {
  replace_file(file, file_text(record, file.extension().native()));
}

std::string clipboard_text(const Record& record) {
  Options unusual = unusual_options(record);
  if (unusual.text("opening") == "balanced") unusual.erase("opening");
  if (!find_game(record.game).start || record.moves.empty() || !unusual.all().empty()) {
    return formats::write_json(record);
  }
  std::vector<std::string> placed = record.moves.line();
  std::erase(placed, "pass");
  return joined(placed, "");
}

}  // namespace parlour
