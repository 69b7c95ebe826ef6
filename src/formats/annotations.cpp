#include "formats/annotations.hpp"

#include <nlohmann/json.hpp>

#include "base/errors.hpp"

namespace parlour {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array<Named<Mark::Shape>, 5> kShapes{{{"circle", Mark::Shape::Circle},
                                                     {"square", Mark::Shape::Square},
                                                     {"triangle", Mark::Shape::Triangle},
                                                     {"cross", Mark::Shape::Cross},
                                                     {"label", Mark::Shape::Label}}};

Json notes_json(std::size_t after, const Notes& notes) {
  Json json{{"after", after}};
  if (!notes.comment.empty()) json["comment"] = notes.comment;
  for (const Mark& mark : notes.marks) {
    json["marks"].push_back({{"cell", mark.cell}, {"shape", name_of(mark.shape, kShapes)}});
    if (!mark.label.empty()) json["marks"].back()["label"] = mark.label;
  }
  for (const ForeignProperty& each : notes.foreign) json["sgf"].push_back({{"name", each.name}, {"values", each.values}});
  return json;
}

void read_notes(const Json& line, const std::vector<NodeId>& nodes, MoveTree& tree) {
  for (const Json& json : line.value("notes", Json::array())) {
    Notes notes{json.value("comment", "")};
    for (const Json& mark : json.value("marks", Json::array())) {
      const Mark::Shape shape = Options{{"shape", mark.value("shape", "label")}}.choice("shape", kShapes);
      notes.marks.push_back({mark.at("cell"), shape, mark.value("label", "")});
    }
    for (const Json& each : json.value("sgf", Json::array())) notes.foreign.push_back({each.at("name"), each.at("values")});
    tree.annotate(nodes.at(json.at("after")), std::move(notes));
  }
}

}  // namespace

std::string write_annotations(const Record& record) {
  const MoveTree& tree = record.moves;
  const Details& details = record.details;
  if (tree.is_bare() && details == Details{}) return "";
  Json json = Json::object();
  if (!details.event.empty()) json["event"] = details.event;
  if (!details.round.empty()) json["round"] = details.round;
  if (!details.place.empty()) json["place"] = details.place;
  if (!details.ranks.empty()) json["ranks"] = details.ranks;
  struct Branch {
    NodeId first;
    std::size_t line;
    std::size_t after;
  };
  std::vector<Branch> branches{{NodeId::Root, 0, 0}};
  Json variations = Json::array();
  for (std::size_t number = 0; number < branches.size(); ++number) {
    const Branch branch = branches[number];
    Json& line = number == 0 ? json : variations.emplace_back(Json{{"line", branch.line}, {"after", branch.after}});
    std::size_t after = number == 0 ? 0 : 1;
    for (NodeId node = branch.first;; ++after) {
      if (number > 0) line["moves"].push_back(tree.move(node));
      if (tree.notes(node) != Notes{}) line["notes"].push_back(notes_json(after, tree.notes(node)));
      const std::vector<NodeId> next = tree.children(node);
      if (next.empty()) break;
      for (std::size_t i = 1; i < next.size(); ++i) branches.push_back({next[i], number, after});
      node = next.front();
    }
  }
  if (!variations.empty()) json["variations"] = std::move(variations);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void read_annotations(std::string_view text, Record& record) try {
  if (text.empty()) return;
  const Json json = Json::parse(text);
  record.details = {json.value("event", ""), json.value("round", ""), json.value("place", ""),
                    json.value("ranks", std::vector<std::string>{})};
  MoveTree& tree = record.moves;
  std::vector<std::vector<NodeId>> lines(1);
  for (std::size_t count = 0; count <= tree.size(); ++count) lines[0].push_back(tree.after(count));
  read_notes(json, lines[0], tree);
  for (const Json& variation : json.value("variations", Json::array())) {
    std::vector<NodeId> nodes{lines.at(variation.at("line")).at(variation.at("after"))};
    for (const Json& move : variation.at("moves")) nodes.push_back(tree.add(nodes.back(), move));
    read_notes(variation, nodes, tree);
    lines.push_back(std::move(nodes));
  }
} catch (const std::exception&) {
  throw InputError(tr("its variations or notes are damaged"));
}

}  // namespace parlour
