// A tree of moves being studied: the place in it, every change to it, and its saving.
#pragma once

#include <deque>

#include "game/board_game.hpp"
#include "session/study/subject.hpp"

namespace parlour {

/// Notes and variations go into a stored game that is over. Whatever would change that game's own moves, and any change
/// to a game in progress, is saved as a study beside it. What is only looked at is not stored.
class StudySession {
 public:
  StudySession(Library& library, const Subject& subject);

  /// As the board lies.
  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const MoveTree& tree() const { return record_.moves; }
  /// The stored game, for as long as its moves are the main line.
  [[nodiscard]] const std::optional<StoredGame>& game() const { return game_; }
  /// Whether it is stored as a study of its own.
  [[nodiscard]] bool is_study() const { return is_study_; }

  [[nodiscard]] NodeId node() const { return path_[ply_]; }
  /// The line through `node`, from the root to a leaf, and the same as a game.
  [[nodiscard]] std::span<const NodeId> path() const { return path_; }
  [[nodiscard]] const BoardGame& line() const { return *line_; }
  [[nodiscard]] std::size_t ply() const { return ply_; }
  [[nodiscard]] const PositionPtr& position() const { return line_->position_after(ply_); }
  [[nodiscard]] bool on_main_line() const { return ply_ <= tree().size() && tree().after(ply_) == node(); }
  /// The setup and the moves until here.
  [[nodiscard]] Record until_here() const;
  void go_to(NodeId node);

  /// Follows the move if the tree has it, and else adds it. A forced pass goes with it.
  std::variant<BoardEvents, Refusal> play(Move move);
  /// Puts this variation before its alternatives. Not on the main line.
  void promote();
  /// This move and all that follows it. Not at the root.
  void remove();
  /// `amends` joins it to the change before, for undo.
  void annotate(Notes notes, bool amends = false);
  void entitle(const std::string& title);
  [[nodiscard]] bool can_undo() const { return !history_.empty(); }
  void undo();
  /// Only the view changes.
  void turn(Symmetry symmetry);
  /// Stores it as it stands.
  void save();

 private:
  struct Earlier {
    Record record;  ///< As it is stored, not as it is shown.
    NodeId node;
  };

  void remember();
  void trace(NodeId node);

  Library& library_;
  GameKey key_;
  std::optional<StoredGame> game_;
  bool is_study_ = false;
  Symmetry turn_;
  Record record_;
  std::vector<NodeId> path_;
  std::optional<BoardGame> line_;
  std::size_t ply_ = 0;
  std::deque<Earlier> history_;
};

}  // namespace parlour
