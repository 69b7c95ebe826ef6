#include "scenes/screens/review/tries.hpp"

#include <algorithm>

namespace parlour::scenes {

namespace {

/// The child of `node` with that move, which is added if there is none.
NodeId child_with(MoveTree& tree, NodeId node, const std::string& move) {
  const std::vector<NodeId> known = tree.children(node);
  const auto same = std::ranges::find(known, move, [&](NodeId child) { return tree.move(child); });
  return same == known.end() ? tree.add(node, move) : *same;
}

}  // namespace

NodeId Tries::keep(const BoardGame& board) {
  NodeId node = NodeId::Root;
  for (const std::string& text : board.record().moves.line()) node = child_with(record_.moves, node, text);
  return node;
}

void Tries::add_to(MoveTree& tree) const {
  for (std::vector<std::pair<NodeId, NodeId>> open{{NodeId::Root, NodeId::Root}}; !open.empty();) {
    const auto [own, theirs] = open.back();
    open.pop_back();
    for (const NodeId child : record_.moves.children(own))
      open.emplace_back(child, child_with(tree, theirs, move(child)));
  }
  tree.rewind(length_);
}

const Judgement* Tries::verdict(NodeId node) const {
  const auto found = verdicts_.find(node);
  return found == verdicts_.end() ? nullptr : &found->second;
}

std::vector<NodeId> Tries::instead_of(std::size_t ply) const {
  std::vector<NodeId> nodes = record_.moves.children(record_.moves.after(ply));
  std::erase(nodes, record_.moves.after(ply + 1));
  return nodes;
}

std::optional<NodeId> Tries::next(NodeId node) const {
  const std::vector<NodeId> known = record_.moves.children(node);
  return known.empty() ? std::nullopt : std::optional(known.front());
}

std::vector<std::string> Tries::line_from(NodeId node) const {
  std::vector<std::string> line;
  for (std::optional at = node; at; at = next(*at)) line.push_back(move(*at));
  return line;
}

Record Tries::record() const {
  Record game = record_;
  game.moves.rewind(length_);
  return game;
}

}  // namespace parlour::scenes
