#include "scenes/screens/review/tries.hpp"

#include <algorithm>

namespace parlour::scenes {

NodeId Tries::keep(const BoardGame& board) {
  MoveTree& tree = record_.moves;
  NodeId node = NodeId::Root;
  for (const std::string& text : board.record().moves.line()) {
    const std::vector<NodeId> known = tree.children(node);
    const auto same = std::ranges::find(known, text, [&](NodeId child) { return tree.move(child); });
    node = same == known.end() ? tree.add(node, text) : *same;
  }
  return node;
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
