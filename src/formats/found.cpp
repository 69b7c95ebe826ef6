#include "formats/found.hpp"

#include <algorithm>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

std::string without_codes(std::string_view written) {
  std::string text(written);
  std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t'; });
  return text;
}

}  // namespace

void Found::refuse_more() {
  room = 0;
  throw InputError(tr("it has more than 1,000,000 moves and notes, the most for one game"));
}

void Found::use_room() {
  if (room == 0) refuse_more();
  --room;
}

NodeId Found::add(NodeId parent, std::string_view move) {
  use_room();
  return record.moves.add(parent, move);
}

void Found::comment(NodeId node, std::string_view text) {
  const std::string said(trimmed(without_codes(text)));
  if (said.empty()) return;
  use_room();
  std::string& all = record.moves.open_notes(node).comment;
  all.append(all.empty() ? "" : "\n").append(said);
}

void Found::mark(NodeId node, Mark mark) {
  use_room();
  mark.label = tidy_name(mark.label);
  record.moves.open_notes(node).marks.push_back(std::move(mark));
}

void Found::carry(NodeId node, std::string_view name, std::string_view value) {
  std::vector<ForeignProperty>& all = record.moves.open_notes(node).foreign;
  if (all.size() >= kMostMoves) refuse_more();
  use_room();
  const auto same = std::ranges::find(all, name, &ForeignProperty::name);
  (same == all.end() ? all.emplace_back(ForeignProperty{std::string(name)}) : *same)
      .values.push_back(without_codes(value));
}

void Found::carry_tag(std::string_view name, std::string_view value) {
  if (!value.empty()) carry(NodeId::Root, kOtherTag, std::string(name) + ":" + tidy_name(value));
}

void Found::carry_time(double seconds) {
  if (seconds > 0) carry(record.moves.end(), kTimeTaken, seconds_text(seconds));
}

void deliver(const Sink& sink, const std::function<void(Found&)>& read) {
  Found found;
  try {
    read(found);
  } catch (const WrongCharset&) {
    throw;
  } catch (const InputError& error) {
    found.error = error.phrase();
  }
  sink(std::move(found));
}

std::string carried(const Notes& notes, std::string_view name) {
  const auto found = std::ranges::find(notes.foreign, name, &ForeignProperty::name);
  return found == notes.foreign.end() || found->values.empty() ? "" : found->values.front();
}

}  // namespace parlour::formats
