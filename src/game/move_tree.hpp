// A game's moves, with their variations and notes. One tree serves play, undo and redo, a retry and a file.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// A sign on a cell.
struct Mark {
  enum class Shape : std::uint8_t { Circle, Square, Triangle, Cross, Label };

  std::string cell;  ///< In standard notation.
  Shape shape = Shape::Circle;
  std::string label{};
  bool operator==(const Mark&) const = default;
};

/// Something that a file says and Parlour does not act on, such as a move's time. It is carried along, as SGF has it.
struct ForeignProperty {
  std::string name;
  std::vector<std::string> values;
  bool operator==(const ForeignProperty&) const = default;
};

/// What is said of a move, or at the root of the whole game.
struct Notes {
  std::string comment{};
  std::vector<Mark> marks{};
  std::vector<ForeignProperty> foreign{};

  [[nodiscard]] bool empty() const { return comment.empty() && marks.empty() && foreign.empty(); }
  bool operator==(const Notes&) const = default;
};

/// A place in one tree. It stays good for as long as the tree lives.
enum class NodeId : std::uint32_t { Root = 0 };

/// The main line runs from the root to `end()`, by first children. Moves that were taken back lie beyond the end: only
/// `taken_back` sees them, so no file or database holds them. Moves are text, in their game's standard notation.
class MoveTree {
 public:
  MoveTree() = default;
  /// A list of moves converts to the tree of that one line.
  MoveTree(const std::vector<std::string>& line);
  MoveTree(std::initializer_list<std::string> line) : MoveTree(std::vector(line)) {}

  // The main line.
  [[nodiscard]] std::size_t size() const { return main_.size(); }
  [[nodiscard]] bool empty() const { return main_.empty(); }
  [[nodiscard]] std::string operator[](std::size_t ply) const { return move(main_[ply]); }
  [[nodiscard]] std::vector<std::string> line() const;
  [[nodiscard]] NodeId after(std::size_t count) const { return count == 0 ? NodeId::Root : main_[count - 1]; }
  [[nodiscard]] NodeId end() const { return after(size()); }
  /// Lengthens the main line, along a branch that the tree has or else a new one. A different line that was taken
  /// back there is forgotten, unless it holds notes or variations.
  void play(std::string_view move);
  /// Takes back all but the first `count` moves.
  void rewind(std::size_t count) { main_.resize(count); }
  /// The move that was taken back last.
  [[nodiscard]] std::optional<std::string> taken_back() const;

  // The whole tree.
  /// A new last child. At the end of the main line it lengthens that line.
  NodeId add(NodeId parent, std::string_view move);
  /// The main continuation first.
  [[nodiscard]] std::vector<NodeId> children(NodeId node) const;
  /// The next alternative to this move.
  [[nodiscard]] std::optional<NodeId> sibling(NodeId node) const;
  [[nodiscard]] NodeId parent(NodeId node) const { return at(node).parent; }
  [[nodiscard]] std::string move(NodeId node) const { return std::string(text_of(node)); }
  [[nodiscard]] const Notes& notes(NodeId node) const;
  void annotate(NodeId node, Notes notes);
  /// To add to them in place. Good until another node is given notes.
  [[nodiscard]] Notes& open_notes(NodeId node);
  /// Whether there is nothing but the main line: no variation and no note.
  [[nodiscard]] bool is_bare() const;
  [[nodiscard]] bool has_variations() const;
  /// How many nodes it has ever had.
  [[nodiscard]] std::size_t extent() const { return nodes_.size(); }

  // Changing its shape. These forget what was taken back.
  /// At the last fork on the way to `node` where that way is not the first, it becomes the first.
  void promote(NodeId node);
  /// With all that follows it. The next alternative takes its place.
  void remove(NodeId node);
  /// Gives every move, and every marked cell, another name.
  void rename(const std::function<std::string(std::string_view)>& renamed);

  /// The same moves and notes in the same shape.
  bool operator==(const MoveTree& other) const;

 private:
  /// The root is nobody's child or sibling, so as a link it means none.
  struct Node {
    std::uint32_t text_end = 0;  ///< In `text_`, where the next node's move begins.
    NodeId parent{};
    NodeId first_child{};
    NodeId next_sibling{};
    NodeId last_added{};      ///< A child, from which the end of the children is soon reached.
    std::uint32_t notes = 0;  ///< In `notes_`, counted from 1.
  };

  [[nodiscard]] const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
  [[nodiscard]] Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
  [[nodiscard]] std::string_view text_of(NodeId node) const;
  NodeId make(NodeId parent, std::string_view move);
  void unlink(NodeId node);
  void find_main_line();
  /// Whether the line from `node` on has no note and no branch.
  [[nodiscard]] bool is_plain_line(NodeId node) const;

  std::vector<Node> nodes_{1};
  std::vector<NodeId> main_;
  std::string text_;  ///< Every node's move, run together: a study may have a million.
  std::vector<Notes> notes_;
};

}  // namespace parlour
