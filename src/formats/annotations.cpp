#include "formats/annotations.hpp"

#include <algorithm>

#include "formats/fields.hpp"

namespace parlour {
namespace formats {
namespace {

constexpr std::array<Named<Mark::Shape>, 5> kShapes{{{"circle", Mark::Shape::Circle},
                                                     {"square", Mark::Shape::Square},
                                                     {"triangle", Mark::Shape::Triangle},
                                                     {"cross", Mark::Shape::Cross},
                                                     {"label", Mark::Shape::Label}}};
constexpr std::array<Named<std::string Details::*>, 3> kDetails{
    {{"event", &Details::event}, {"round", &Details::round}, {"place", &Details::place}}};

void append_item(std::string& list, std::string_view item) { list.append(list.empty() ? "" : ",").append(item); }

std::string list_json(const std::vector<std::string>& texts) {
  std::string list;
  for (const std::string& text : texts) append_item(list, json_string(text));
  return "[" + list + "]";
}

std::string notes_json(std::size_t after, const Notes& notes) {
  std::string marks;
  for (const Mark& mark : notes.marks) {
    append_item(marks, "{\"cell\":" + json_string(mark.cell) +
                           ",\"shape\":" + json_string(name_of(mark.shape, kShapes)) +
                           (mark.label.empty() ? "}" : ",\"label\":" + json_string(mark.label) + "}"));
  }
  std::string foreign;
  for (const auto& [name, values] : notes.foreign) append_item(foreign, json_string(name) + ":" + list_json(values));
  return "{\"after\":" + std::to_string(after) +
         (notes.comment.empty() ? "" : ",\"comment\":" + json_string(notes.comment)) +
         (marks.empty() ? "" : ",\"marks\":[" + marks + "]") + (foreign.empty() ? "" : ",\"sgf\":{" + foreign + "}") +
         "}";
}

template <class Item>
const Item& item_at(const std::vector<Item>& items, JsonValue place) {
  if (place.number() >= items.size()) place.refuse();
  return items[place.number()];
}

void read_notes(JsonValue list, const std::vector<NodeId>& line, Found& found) {
  list.each([&](JsonValue notes) {
    const NodeId node = item_at(line, notes["after"]);
    found.comment(node, notes["comment"].text());
    notes["marks"].each([&](JsonValue mark) {
      const auto* const shape = std::ranges::find(kShapes, lower(mark["shape"].word()), &Named<Mark::Shape>::name);
      if (shape == kShapes.end()) mark["shape"].refuse();
      found.mark(node, {lower(mark["cell"].word()), shape->value, std::string(mark["label"].text())});
    });
    notes["sgf"].each_member([&](JsonValue property) {
      property.each([&](JsonValue value) { found.carry(node, property.key(), value.text()); });
    });
  });
}

}  // namespace

std::vector<std::string> annotation_members(const Record& record) {
  std::vector<std::string> members;
  for (const auto& [key, field] : kDetails) {
    if (!(record.details.*field).empty())
      members.push_back(json_string(key) + ":" + json_string(record.details.*field));
  }
  if (!record.details.ranks.empty()) members.push_back("\"ranks\":" + list_json(record.details.ranks));
  const MoveTree& tree = record.moves;
  if (tree.is_bare()) return members;

  struct Branch {
    NodeId first;
    std::size_t line;
    std::size_t after;
  };
  std::vector<Branch> branches{{NodeId::Root, 0, 0}};
  std::string variations;
  for (std::size_t line = 0; line < branches.size(); ++line) {
    const Branch branch = branches[line];
    std::vector<std::string> moves;
    std::string notes;
    for (std::vector<NodeId> next{branch.first}; !next.empty(); next = tree.children(next.front())) {
      for (std::size_t i = 1; i < next.size(); ++i) branches.push_back({next[i], line, moves.size()});
      if (next.front() != NodeId::Root) moves.push_back(tree.move(next.front()));
      if (const Notes& said = tree.notes(next.front()); !said.empty())
        append_item(notes, notes_json(moves.size(), said));
    }
    if (line > 0) {
      append_item(variations, "{\"line\":" + std::to_string(branch.line) +
                                  ",\"after\":" + std::to_string(branch.after) + ",\"moves\":" + list_json(moves) +
                                  (notes.empty() ? "}" : ",\"notes\":[" + notes + "]}"));
    } else if (!notes.empty()) {
      members.push_back("\"notes\":[" + notes + "]");
    }
  }
  if (!variations.empty()) members.push_back("\"variations\":[" + variations + "]");
  return members;
}

void read_annotation_members(JsonValue game, Found& found) {
  Details& details = found.record.details;
  for (const auto& [key, field] : kDetails) details.*field = tidy_name(game[key].text());
  game["ranks"].each([&](JsonValue rank) {
    if (details.ranks.size() < kMostMoves) details.ranks.push_back(tidy_name(rank.text()));
  });
  const MoveTree& tree = found.record.moves;
  std::vector<std::vector<NodeId>> lines(1);
  for (std::size_t count = 0; count <= tree.size(); ++count) lines[0].push_back(tree.after(count));
  read_notes(game["notes"], lines[0], found);
  game["variations"].each([&](JsonValue variation) {
    std::vector<NodeId> line{item_at(item_at(lines, variation["line"]), variation["after"])};
    if (line[0] == tree.end()) variation["after"].refuse();  // It would lengthen the game.
    variation["moves"].each([&](JsonValue move) { line.push_back(found.add(line.back(), lower(move.word()))); });
    if (line.size() == 1) found.use_room();
    read_notes(variation["notes"], line, found);
    lines.push_back(std::move(line));
  });
}

}  // namespace formats

std::string write_annotations(const Record& record) {
  const std::vector<std::string> members = formats::annotation_members(record);
  return members.empty() ? "" : "{" + joined(members, ",") + "}";
}

void read_annotations(std::string_view text, Record& record) {
  if (text.empty()) return;
  formats::Found found{.record = record, .room = SIZE_MAX};
  const std::string packed = formats::parse_json(text);
  formats::read_annotation_members(formats::JsonValue(packed), found);
  record = std::move(found.record);
}

}  // namespace parlour
