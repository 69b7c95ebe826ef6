// The lines that the player tries in a review. They are variations in the game's tree, beside any that it came with.
#pragma once

#include <map>

#include "engine/judgement.hpp"
#include "game/board_game.hpp"

namespace parlour::scenes {

class Tries {
 public:
  explicit Tries(const Record& record) : record_(record), length_(record.moves.size()) {}

  /// Adds the moves of `board` unless the tree has them, and returns where they lead.
  NodeId keep(const BoardGame& board);
  void keep_verdict(NodeId node, Judgement judgement) { verdicts_.insert_or_assign(node, std::move(judgement)); }
  /// Null for a move that has not been judged.
  [[nodiscard]] const Judgement* verdict(NodeId node) const;

  /// The first moves of the lines that were tried in place of that move of the game.
  [[nodiscard]] std::vector<NodeId> instead_of(std::size_t ply) const;
  /// The move that was first made from there.
  [[nodiscard]] std::optional<NodeId> next(NodeId node) const;
  /// That move and those that follow it.
  [[nodiscard]] std::vector<std::string> line_from(NodeId node) const;
  [[nodiscard]] std::string move(NodeId node) const { return record_.moves.move(node); }

  /// The game as it was played, with the lines as variations.
  [[nodiscard]] Record record() const;
  /// Gives another tree of the same game the lines that it lacks.
  void add_to(MoveTree& tree) const;

 private:
  Record record_;
  std::size_t length_;  ///< Of the game. A try that goes on from its end lengthens the tree's main line.
  std::map<NodeId, Judgement> verdicts_;
};

}  // namespace parlour::scenes
