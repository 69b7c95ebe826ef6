#include "game/move_tree.hpp"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

constexpr NodeId kNoNode = NodeId::Root;

}  // namespace

MoveTree::MoveTree(const std::vector<std::string>& line) {
  nodes_.reserve(line.size() + 1);
  main_.reserve(line.size());
  for (const std::string& each : line) play(each);
}

std::vector<std::string> MoveTree::line() const {
  std::vector<std::string> moves;
  moves.reserve(size());
  for (const NodeId node : main_) moves.push_back(move(node));
  return moves;
}

std::string_view MoveTree::text_of(NodeId node) const {
  const std::size_t start = node == NodeId::Root ? 0 : nodes_[static_cast<std::size_t>(node) - 1].text_end;
  return std::string_view(text_).substr(start, at(node).text_end - start);
}

NodeId MoveTree::make(NodeId parent, std::string_view move) {
  text_ += move;
  nodes_.push_back({static_cast<std::uint32_t>(text_.size()), parent});
  return static_cast<NodeId>(nodes_.size() - 1);
}

bool MoveTree::is_plain_line(NodeId node) const {
  for (; notes(node).empty(); node = at(node).first_child) {
    if (at(node).first_child == kNoNode) return true;
    if (at(at(node).first_child).next_sibling != kNoNode) return false;
  }
  return false;
}

void MoveTree::play(std::string_view move) {
  NodeId* link = &at(end()).first_child;
  if (*link != kNoNode && text_of(*link) != move && is_plain_line(*link)) *link = at(*link).next_sibling;
  while (*link != kNoNode && text_of(*link) != move) link = &at(*link).next_sibling;
  const NodeId next = *link == kNoNode ? make(end(), move) : std::exchange(*link, at(*link).next_sibling);
  at(next).next_sibling = std::exchange(at(end()).first_child, next);
  at(end()).last_added = next;
  main_.push_back(next);
}

std::optional<std::string> MoveTree::taken_back() const {
  const NodeId next = at(end()).first_child;
  return next == kNoNode ? std::nullopt : std::optional(move(next));
}

NodeId MoveTree::add(NodeId parent, std::string_view move) {
  if (parent == end()) {
    play(move);
    return end();
  }
  const NodeId added = make(parent, move);
  const NodeId known = std::exchange(at(parent).last_added, added);
  NodeId* link = known == kNoNode ? &at(parent).first_child : &at(known).next_sibling;
  while (*link != kNoNode) link = &at(*link).next_sibling;
  return *link = added;
}

std::vector<NodeId> MoveTree::children(NodeId node) const {
  std::vector<NodeId> all;
  if (node == end()) return all;
  for (NodeId child = at(node).first_child; child != kNoNode; child = at(child).next_sibling) all.push_back(child);
  return all;
}

std::optional<NodeId> MoveTree::sibling(NodeId node) const {
  return at(node).next_sibling == kNoNode ? std::nullopt : std::optional(at(node).next_sibling);
}

const Notes& MoveTree::notes(NodeId node) const {
  static const Notes none;
  return at(node).notes == 0 ? none : notes_[at(node).notes - 1];
}

void MoveTree::annotate(NodeId node, Notes notes) {
  if (!notes.empty() || at(node).notes != 0) open_notes(node) = std::move(notes);
}

Notes& MoveTree::open_notes(NodeId node) {
  if (at(node).notes == 0) {
    notes_.emplace_back();
    at(node).notes = static_cast<std::uint32_t>(notes_.size());
  }
  return notes_[at(node).notes - 1];
}

bool MoveTree::is_bare() const {
  return notes(NodeId::Root).empty() &&
         std::ranges::all_of(main_, [&](NodeId node) { return notes(node).empty() && !sibling(node); });
}

bool MoveTree::has_variations() const {
  return std::ranges::any_of(main_, [&](NodeId node) { return sibling(node).has_value(); });
}

void MoveTree::unlink(NodeId node) {
  at(end()).first_child = at(end()).last_added = at(parent(node)).last_added = kNoNode;
  NodeId* link = &at(parent(node)).first_child;
  while (*link != node) link = &at(*link).next_sibling;
  *link = at(node).next_sibling;
}

void MoveTree::find_main_line() {
  main_.clear();
  while (at(end()).first_child != kNoNode) main_.push_back(at(end()).first_child);
}

void MoveTree::promote(NodeId node) {
  while (node != NodeId::Root && at(parent(node)).first_child == node) node = parent(node);
  if (node == NodeId::Root) return;
  unlink(node);
  at(node).next_sibling = std::exchange(at(parent(node)).first_child, node);
  find_main_line();
}

void MoveTree::remove(NodeId node) {
  unlink(node);
  find_main_line();
}

void MoveTree::rename(const std::function<std::string(std::string_view)>& renamed) {
  std::string text;
  std::size_t start = 0;
  for (std::size_t i = 1; i < nodes_.size(); ++i) {
    text += renamed(std::string_view(text_).substr(start, nodes_[i].text_end - start));
    start = std::exchange(nodes_[i].text_end, static_cast<std::uint32_t>(text.size()));
  }
  text_ = std::move(text);
  for (Notes& each : notes_) {
    for (Mark& mark : each.marks) mark.cell = renamed(mark.cell);
  }
}

bool MoveTree::operator==(const MoveTree& other) const {
  for (std::vector<std::pair<NodeId, NodeId>> open{{NodeId::Root, NodeId::Root}}; !open.empty();) {
    const auto [ours, theirs] = open.back();
    open.pop_back();
    const std::vector<NodeId> next = children(ours);
    const std::vector<NodeId> others = other.children(theirs);
    if (move(ours) != other.move(theirs) || notes(ours) != other.notes(theirs) || next.size() != others.size())
      return false;
    for (std::size_t i = 0; i < next.size(); ++i) open.emplace_back(next[i], others[i]);
  }
  return true;
}

}  // namespace parlour
