#include "scenes/screens/study/tree_view.hpp"

#include "game/glyphs.hpp"
#include "scenes/parts/board_words.hpp"
#include "system/unicode.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr float kIndent = 18;
constexpr int kDeepestIndent = 5;
constexpr std::size_t kMostUnfolded = 300;
constexpr TextStyle kMainMove = type::kBody;
constexpr TextStyle kSideMove = type::kCaption.sized(15);
constexpr TextStyle kNoteText = type::kCaption.in(colour::kGood);

struct TreeRow {
  struct Entry {
    NodeId node;
    Phrase text;
    float width;
  };

  int depth = 0;
  bool opens = false;  ///< A variation begins here.
  std::vector<Entry> moves{};
  std::string note{};
  bool folded = false;
};

Phrase numbered_move(const MoveTree& tree, NodeId node, std::size_t number, const Notation& standard,
                     const Notation& shown) {
  const Move move = standard.parse(tree.move(node)).value_or(Move::pass());
  const std::string glyph(glyph_of(tree.notes(node)));
  return (move.places() ? std::to_string(number) + ". " : "") + move_in_words(move, shown) +
         (glyph.empty() ? "" : " " + glyph);
}

/// Cuts a tree into rows of one height, so that only those in view are ever made into widgets.
class TreeSetter {
 public:
  TreeSetter(const StudySession& study, const Notation& shown, const Ruler& ruler, float width)
      : tree_(study.tree()),
        path_(study.path().first(study.ply() + 1)),
        standard_(study.position()->notation()),
        shown_(shown),
        ruler_(ruler),
        width_(width) {
    add_note(NodeId::Root, 0);
    if (const auto first = tree_.children(NodeId::Root); !first.empty()) add_line(first.front(), 0, 0, true);
  }

  [[nodiscard]] std::vector<TreeRow> rows() && { return std::move(rows_); }

 private:
  [[nodiscard]] float room_at(int depth) const {
    return width_ - kIndent * static_cast<float>(std::min(depth, kDeepestIndent)) - (depth > 0 ? 8 : 0);
  }
  [[nodiscard]] bool unfolds(NodeId node) const {
    return tree_.extent() <= kMostUnfolded || std::ranges::count(path_, node) > 0;
  }

  /// By a guess at each letter's width, since measuring every word of a large study would cost frames.
  void add_note(NodeId node, int depth) {
    const std::string& comment = tree_.notes(node).comment;
    const std::size_t most_rows = rows_.size() + (node == path_.back() ? 200 : 3);
    std::u32string text = to_utf32(clean_line(comment));
    while (!text.empty() && rows_.size() < most_rows) {
      std::size_t length = 0;
      for (float used = 0; length < text.size() && (length == 0 || used < room_at(depth) - 18); ++length)
        used += kNoteText.size * (text[length] < 0x2000 ? 0.5F : 1);
      if (const std::size_t gap = text.rfind(U' ', length); length < text.size() && gap != text.npos) length = gap + 1;
      const bool cut = length < text.size() && rows_.size() + 1 == most_rows;
      rows_.push_back({.depth = depth, .note = to_utf8(text.substr(0, length)) + (cut ? "…" : "")});
      text.erase(0, length);
      spare_ = 0;
    }
  }

  /// False if it needs a new row and may not have one.
  bool add_move(NodeId node, std::size_t number, int depth, bool may_wrap) {
    Phrase text = numbered_move(tree_, node, number, standard_, shown_);
    float width = ruler_.width_of(text, depth == 0 ? kMainMove : kSideMove) + 14;
    // The main line stands in columns.
    const float column = width_ / std::max(1.0F, std::floor(width_ / (standard_.size > 9 ? 76.0F : 65)));
    if (depth == 0) width = column * std::ceil(width / column);
    if (width > spare_ + 0.1F) {
      if (!may_wrap) return false;
      rows_.push_back({depth});
      spare_ = room_at(depth);
    }
    rows_.back().moves.push_back({node, std::move(text), width});
    spare_ -= width;
    return true;
  }

  /// `leads` if `node` is the first of its alternatives.
  void add_line(NodeId node, std::size_t number, int depth, bool leads) {
    const std::size_t first_row = rows_.size();
    const bool whole = depth == 0 || unfolds(node);
    spare_ = 0;
    for (;; leads = true) {
      const std::size_t before = number;
      if (standard_.parse(tree_.move(node)).value_or(Move::pass()).places()) ++number;
      if (!add_move(node, number, depth, whole || rows_.size() == first_row)) break;
      if (whole) add_note(node, depth);
      if (!whole && rows_.back().moves.size() == 1) spare_ -= 20;  // For the sign that there is more.
      for (auto other = tree_.sibling(node); leads && whole && other && unfolds(tree_.parent(node));
           other = tree_.sibling(*other)) {
        add_line(*other, before, depth + 1, false);
      }
      const std::vector<NodeId> next = tree_.children(node);
      if (next.empty()) break;
      node = next.front();
    }
    rows_[first_row].opens = depth > 0;
    rows_[first_row].folded = !whole && !tree_.children(rows_[first_row].moves.front().node).empty();
    spare_ = 0;
  }

  const MoveTree& tree_;
  std::span<const NodeId> path_;
  Notation standard_;
  Notation shown_;
  const Ruler& ruler_;
  float width_;
  float spare_ = 0;  ///< In the last row.
  std::vector<TreeRow> rows_;
};

Widget tree_row(const TreeRow& line, NodeId present, const std::function<void(NodeId)>& pick) {
  const int steps = std::min(line.depth, kDeepestIndent);
  const auto branches = [steps, opens = line.opens](Canvas& canvas, Rect rect) {
    for (int step = 0; step < steps; ++step)
      canvas.box({rect.x + 12 + kIndent * static_cast<float>(step), rect.y, 1, rect.h}, 0, colour::kEdge);
    if (opens) canvas.box({rect.right() - 14, rect.centre().y, 12, 1}, 0, colour::kEdge);
  };
  Widgets cells = gathered(steps > 0 ? picture(branches).wide(kIndent * static_cast<float>(steps) + 8) : Widget());
  for (const TreeRow::Entry& entry : line.moves) {
    const bool here = entry.node == present;
    const auto paint = [&entry, here, style = line.depth == 0 ? kMainMove : kSideMove](Canvas& canvas, Rect rect,
                                                                                       ControlState state) {
      const Rect tag{rect.x, rect.y + 1, canvas.width_of(entry.text, style) + 14, rect.h - 2};
      if (here || state.hovered) canvas.box(tag, 7, here ? colour::kAccentWash : colour::kRaised);
      canvas.text(entry.text, {rect.x + 7, rect.y, rect.w - 8, rect.h}, here ? style.in(colour::kAccent) : style);
    };
    cells.push_back(worked({.act = [pick, node = entry.node] { pick(node); }, .takes_focus = false}, space(), paint)
                        .wide(entry.width));
  }
  if (!line.note.empty()) cells.push_back(padded({7, 0}, label(line.note, kNoteText)).wide(0).grow());
  if (line.folded) cells.push_back(label("…", kSideMove).wide(18));
  return row(0, std::move(cells));
}

}  // namespace

Phrase present_move(const StudySession& study, const Notation& shown) {
  return numbered_move(study.tree(), study.node(), study.line().placements(study.ply()), study.position()->notation(),
                       shown);
}

Widget TreeView::view(const StudySession& study, const Notation& shown, std::function<void(NodeId)> pick) {
  return fitting([this, &study, shown, pick = std::move(pick)](Rect room, const Ruler& ruler) {
    const auto rows = std::make_shared<std::vector<TreeRow>>(TreeSetter(study, shown, ruler, room.w).rows());
    if (rows->empty())
      return middle(prose(tr("Play a move for either side. Another move from the same place becomes a variation."),
                          type::kCaption, Align::Centre));
    if (std::exchange(following_, false)) {
      const auto here = std::ranges::find_if(*rows, [&](const TreeRow& line) {
        return std::ranges::count(line.moves, study.node(), &TreeRow::Entry::node) > 0;
      });
      rows_.reveal(here == rows->end() ? 0 : here - rows->begin());
    }
    return rows_.view(rows->size(), [rows, pick, present = study.node()](std::size_t place) {
      return tree_row((*rows)[place], present, pick);
    });
  });
}

}  // namespace parlour::scenes
