#include "game/move_tree.hpp"

#include <algorithm>
#include <utility>

namespace parlour {
namespace {

constexpr NodeId kNoNode = NodeId::Root;

}  // namespace

MoveTree::MoveTree(std::vector<std::string> line) {
  nodes_.reserve(line.size() + 1);
  main_.reserve(line.size());
  for (std::string& each : line) play(std::move(each));
}

std::vector<std::string> MoveTree::line() const {
  std::vector<std::string> moves;
  moves.reserve(size());
  for (const NodeId node : main_) moves.push_back(move(node));
  return moves;
}

NodeId MoveTree::make(NodeId parent, std::string move) {
  nodes_.push_back({std::move(move), parent});
  return static_cast<NodeId>(nodes_.size() - 1);
}

bool MoveTree::is_plain_line(NodeId node) const {
  for (; !at(node).notes; node = at(node).first_child) {
    if (at(node).first_child == kNoNode) return true;
    if (at(at(node).first_child).next_sibling != kNoNode) return false;
  }
  return false;
}

void MoveTree::play(std::string move) {
  NodeId* link = &at(end()).first_child;
  if (*link != kNoNode && at(*link).move != move && is_plain_line(*link)) *link = at(*link).next_sibling;
  while (*link != kNoNode && at(*link).move != move) link = &at(*link).next_sibling;
  const NodeId next = *link == kNoNode ? make(end(), std::move(move)) : std::exchange(*link, at(*link).next_sibling);
  at(next).next_sibling = std::exchange(at(end()).first_child, next);
  main_.push_back(next);
}

std::optional<std::string> MoveTree::taken_back() const {
  const NodeId next = at(end()).first_child;
  return next == kNoNode ? std::nullopt : std::optional(move(next));
}

NodeId MoveTree::add(NodeId parent, std::string move) {
  if (parent == end()) {
    play(std::move(move));
    return end();
  }
  const NodeId added = make(parent, std::move(move));
  NodeId* link = &at(parent).first_child;
  while (*link != kNoNode) link = &at(*link).next_sibling;
  return *link = added;
}

std::vector<NodeId> MoveTree::children(NodeId node) const {
  std::vector<NodeId> all;
  if (node == end()) return all;
  for (NodeId child = at(node).first_child; child != kNoNode; child = at(child).next_sibling) all.push_back(child);
  return all;
}

const Notes& MoveTree::notes(NodeId node) const {
  static const Notes none;
  return at(node).notes ? *at(node).notes : none;
}

void MoveTree::annotate(NodeId node, Notes notes) {
  at(node).notes = notes == Notes{} ? nullptr : std::make_shared<const Notes>(std::move(notes));
}

bool MoveTree::is_bare() const {
  return !at(NodeId::Root).notes &&
         std::ranges::all_of(main_, [&](NodeId node) { return !at(node).notes && at(node).next_sibling == kNoNode; });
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
