// Learning a study by heart: the other side is played along its lines, and what is missed comes back.
#pragma once

#include <chrono>
#include <map>
#include <utility>

#include "coach/study/symmetry.hpp"

namespace parlour {

/// How well one position is known.
struct Recall {
  std::chrono::sys_seconds due{};
  int streak = 0;  ///< Known when it was due, in a row.
  bool operator==(const Recall&) const = default;
};
/// By PositionKey, so that it outlasts a change to the study, and serves every study that has the position.
using Recalls = std::map<std::uint64_t, Recall>;

/// A question is a position in which the learner's side has a move in the study that is not marked as bad.
class Rehearsal {
 public:
  enum class Answer : std::uint8_t {
    Right,
    Elsewhere,  ///< It is in the study too, but another of the learner's moves is due. Nothing changes.
    Mirrored,   ///< The position is symmetrical, and the study has this move turned another way. Nothing changes.
    Wrong,      ///< The question stays.
  };

  /// `record` is checked.
  Rehearsal(Record record, Side learner, Recalls recalls, std::chrono::sys_seconds now);

  /// From the start, towards a question that is due. False if there is none.
  bool begin_line();
  /// Makes every question due, for this sitting only.
  void ask_all();
  [[nodiscard]] bool line_over() const { return !next(); }
  [[nodiscard]] bool asks() const { return places_.at(node_).is_question; }
  /// The move that the line goes on with. The line is not over.
  [[nodiscard]] Move expected() const { return places_.at(*next()).move; }
  /// Makes that move, where it is not asked for.
  void go_on() { node_ = *next(); }
  Answer answer(Move move);
  /// Being shown the move is a miss.
  void give_up();

  [[nodiscard]] const Notes& notes() const { return record_.moves.notes(node_); }
  [[nodiscard]] std::size_t questions() const { return pending_.size(); }
  [[nodiscard]] std::size_t due() const;
  [[nodiscard]] std::optional<std::chrono::sys_seconds> next_due() const;
  /// What has changed since the last call.
  [[nodiscard]] Recalls take_changes() { return std::exchange(changes_, {}); }

 private:
  struct Place {
    Move move;  ///< That led here.
    std::uint64_t key = 0;
    std::optional<PositionKey> images{};
    bool is_question = false;
    std::vector<NodeId> onward{};
  };

  [[nodiscard]] bool leads_to_due(NodeId node) const;
  [[nodiscard]] std::optional<NodeId> next() const;

  Record record_;
  Recalls recalls_;
  Recalls changes_;
  std::chrono::sys_seconds now_;
  std::map<NodeId, Place> places_;
  std::map<std::uint64_t, bool> pending_;  ///< Every question, and whether this sitting has yet to hear it answered.
  NodeId node_ = NodeId::Root;
  bool missed_ = false;  ///< The present question.
};

}  // namespace parlour
