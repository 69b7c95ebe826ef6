#include <algorithm>

#include "base/errors.hpp"
#include "formats/any_format.hpp"
#include "formats/fields.hpp"
#include "formats/files.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/pgn.hpp"
#include "formats/psq.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "game/board_game.hpp"
#include "game/seats.hpp"
#include "system/files.hpp"

namespace parlour {
namespace {

using formats::Format;
using formats::kExtensions;

bool is_choice(const std::string& move) {
  return move != "pass" && (!is_digit(move.back()) || move.starts_with("offer:"));
}

bool can_hold(Format format, const Record& record) {
  const std::string& game = record.game.name;
  switch (format) {
    case Format::Sgf: return game == formats::kOthello || game == formats::kGomoku;
    case Format::Ggf: return game == formats::kOthello;
    case Format::Psq:
      return game == formats::kGomoku && from_usual_start(record) &&
             std::ranges::count(record.moves.line(), "pass") == 0;
    case Format::Transcript:
    case Format::Pgn: return find_game(game).start != nullptr;
    case Format::Json: break;
  }
  return true;
}

/// Other programs know no opening choices and no seats: this is the same game as stones, with its players by colour.
Record by_colour(const Record& record) {
  const BoardGame game(record);
  formats::Found plain{.record = game.record(), .room = SIZE_MAX};
  plain.record.options.erase("opening");
  for (Player& player : plain.record.players) player = {known_name(player)};
  if (game.position().seat_of(Side::First) == Seat::Two) formats::swap_seats(plain.record);
  if (!game.position_after(0)->in_opening() || record.options.has("handicap")) return std::move(plain.record);

  const MoveTree& tree = game.record().moves;
  plain.record.moves = {};
  bool main_is_whole = false;
  for (std::vector<std::pair<NodeId, NodeId>> open{{NodeId::Root, NodeId::Root}}; !open.empty();) {
    const auto [written, parent] = open.back();
    open.pop_back();
    const bool places = written != NodeId::Root && !is_choice(tree.move(written));
    // Where the game itself ends on a choice, another choice's stones would lengthen it.
    if (places && parent == plain.record.moves.end() && main_is_whole) continue;
    main_is_whole = main_is_whole || written == tree.end();
    const NodeId node = places ? plain.add(parent, tree.move(written)) : parent;
    const Notes& notes = tree.notes(written);
    if (places || written == NodeId::Root) {
      plain.record.moves.annotate(node, notes);
    } else {
      plain.comment(node, notes.comment);
    }
    std::vector<NodeId> next = tree.children(written);
    std::ranges::reverse(next);
    for (const NodeId child : next) open.emplace_back(child, node);
  }
  return std::move(plain.record);
}

/// What a record has, of the things that not every format holds.
struct Belongings {
  bool variations = false;
  bool comments = false;
  bool marks = false;
  bool move_times = false;
  bool properties = false;
  bool properties_beyond_pgn = false;

  explicit Belongings(const MoveTree& tree) {
    if (tree.is_bare()) return;
    for (std::vector open{NodeId::Root}; !open.empty();) {
      const NodeId node = open.back();
      open.pop_back();
      const std::vector<NodeId> next = tree.children(node);
      open.insert(open.end(), next.begin(), next.end());
      const Notes& notes = tree.notes(node);
      variations = variations || next.size() > 1;
      comments = comments || !notes.comment.empty();
      marks = marks || !notes.marks.empty();
      for (const ForeignProperty& property : notes.foreign) {
        (property.name == formats::kTimeTaken ? move_times : properties) = true;
        properties_beyond_pgn = properties_beyond_pgn || !formats::pgn_holds(property.name, node == NodeId::Root);
      }
    }
  }
};

std::string usual_spelling(std::string_view extension) {
  return lower(extension) == kOwnExtension ? ".json" : lower(extension);
}

/// Throws unless that format can hold the game.
Format format_for(const Record& record, std::string_view extension) {
  const auto* const known = std::ranges::find(kExtensions, usual_spelling(extension), &Named<Format>::name);
  const auto allowed = [&] { return one_of(extensions_for(record)); };
  if (known == kExtensions.end()) {
    throw OptionError(extension.empty()
                          ? tr("a file with no extension cannot be written: use {1}", allowed())
                          : tr("the format {1} cannot be written: use {2}", in_quotes(extension), allowed()));
  }
  if (can_hold(known->value, record)) return known->value;
  const Phrase& title = find_game(record.game).info->title;
  throw InputError(
      record.options.has("position")
          ? tr("{1} cannot hold this {2} game from a set-up position: use {3}", known->name, title, allowed())
          : tr("{1} cannot hold this {2} game: use {3}", known->name, title, allowed()));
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
  for (const auto& [extension, format] : kExtensions) {
    if (can_hold(format, record)) extensions.emplace_back(extension);
  }
  return extensions;
}

std::vector<Phrase> left_out(const Record& record, std::string_view extension) {
  using enum Format;
  const Format format = format_for(record, extension);
  std::vector<Phrase> lost;
  if (format == Json) return lost;
  const auto weigh = [&](bool present, std::initializer_list<Format> holders, const Phrase& what) {
    if (present && std::ranges::count(holders, format) == 0) lost.push_back(what);
  };
  const Belongings has(record.moves);
  const bool named =
      std::ranges::any_of(record.players, [](const Player& player) { return !known_name(player).empty(); });
  const bool stated = record.ending && !record.ending->by_the_rules();
  const bool conceded = stated && record.ending->cause != Ending::Cause::Stated && record.ending->winner;
  // TRANSLATORS: These are listed after "left out:", of what a format cannot hold.
  weigh(named, {Sgf, Ggf, Psq, Pgn}, tr("the names"));
  weigh(!record.date.empty(), {Sgf, Ggf, Pgn}, tr("the date"));
  weigh(stated, {Sgf, Ggf, Psq, Pgn}, tr("the result"));
  weigh(conceded, {Sgf, record.ending && record.ending->cause == Ending::Cause::Foul ? Sgf : Ggf, Pgn},
        tr("how it ended"));
  weigh(record.details != Details{}, {Sgf, Pgn}, tr("the event, round, place and ranks"));
  weigh(has.variations, {Sgf, Pgn}, tr("variations"));
  weigh(has.comments, {Sgf, Pgn}, tr("comments"));
  weigh(has.marks, {Sgf}, tr("marks"));
  weigh(has.move_times, {Sgf, Psq, Pgn}, tr("the moves' times"));
  weigh(has.properties, {Sgf, has.properties_beyond_pgn ? Sgf : Pgn}, tr("other programs' properties"));
  weigh(std::ranges::any_of(record.moves.line(), is_choice), {}, tr("the opening's choices"));
  weigh(record.clocks.has_value(), {}, tr("the clocks"));
  return lost;
}

std::string file_text(const Record& record, std::string_view extension) {
  return text_in(format_for(record, extension), record);
}

void Collection::add(const Record& record) {
  std::string text = file_text(record, extension_);
  for (Phrase& lost : parlour::left_out(record, extension_)) {
    if (std::ranges::find(left_out_, lost) == left_out_.end()) left_out_.push_back(std::move(lost));
  }
  if (++size_ == 1) first_ = text;
  if (usual_spelling(extension_) == ".json") {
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
  return usual_spelling(extension_) == ".json" ? "[\n" + all_ + "\n]\n" : all_;
}

void write_file(const std::filesystem::path& file, const Record& record) {
  replace_file(file, file_text(record, file.extension().string()));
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
