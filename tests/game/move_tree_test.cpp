#include "game/move_tree.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

/// The plain twin: a node owns its children, and the main line is a length.
struct Twig {
  std::string move;
  std::string comment{};
  std::vector<Twig> next{};

  [[nodiscard]] bool is_plain() const {
    return comment.empty() && next.size() <= 1 && (next.empty() || next.front().is_plain());
  }
};

struct PlainTree {
  Twig root;
  std::size_t length = 0;

  Twig& end() {
    Twig* twig = &root;
    for (std::size_t i = 0; i < length; ++i) twig = &twig->next.front();
    return *twig;
  }

  void play(const std::string& move) {
    std::vector<Twig>& next = end().next;
    if (!next.empty() && next.front().move != move && next.front().is_plain()) next.erase(next.begin());
    if (std::ranges::find(next, move, &Twig::move) == next.end()) next.push_back({move});
    const auto found = std::ranges::find(next, move, &Twig::move);
    std::rotate(next.begin(), found, found + 1);
    ++length;
  }
};

std::string shape(const Twig& twig, const Twig* end) {
  std::string text = twig.move + twig.comment + "(";
  for (std::size_t i = 0; &twig != end && i < twig.next.size(); ++i) text += shape(twig.next[i], end);
  return text + ")";
}

std::string shape(const MoveTree& tree, NodeId node) {
  std::string text = tree.move(node) + tree.notes(node).comment + "(";
  for (const NodeId child : tree.children(node)) text += tree.parent(child) == node ? shape(tree, child) : "orphan";
  return text + ")";
}

}  // namespace

TEST_CASE("a tree of moves agrees with a plain one through play, undo, variations and notes", "[game]") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(Seed{seed});
    MoveTree tree;
    PlainTree plain;
    for (int step = 0; step < 60; ++step) {
      const std::string move = random.pick(std::array{"a1", "b2", "pass", "a move of some length"});
      NodeId node = NodeId::Root;
      Twig* twig = &plain.root;
      while (twig != &plain.end() && !twig->next.empty() && random.below(4) > 0) {
        const int child = random.below(static_cast<int>(twig->next.size()));
        node = tree.children(node).at(child);
        twig = &twig->next[child];
      }
      const int action = random.below(8);
      if (action == 0) {
        plain.length = random.below(static_cast<int>(plain.length) + 1);
        tree.rewind(plain.length);
      } else if (action == 1) {
        twig->comment = random.pick(std::array{"", "!"});
        tree.annotate(node, {twig->comment});
      } else if (action < 5 && twig != &plain.end()) {
        twig->next.push_back({move});
        tree.add(node, move);
      } else {
        plain.play(move);
        tree.play(move);
      }
      CAPTURE(seed, step);
      REQUIRE(shape(tree, NodeId::Root) == shape(plain.root, &plain.end()));
      REQUIRE(tree.size() == plain.length);
      REQUIRE(tree.taken_back().value_or("") == (plain.end().next.empty() ? "" : plain.end().next.front().move));
    }
  }
}

TEST_CASE("trees are equal by their shape and notes, however they grew", "[game]") {
  MoveTree tree{"f5", "d6", "c3"};
  tree.rewind(2);
  CHECK(tree == MoveTree{"f5", "d6"});
  CHECK(tree.is_bare());
  tree.open_notes(tree.end()).comment = "usual";
  CHECK_FALSE(tree == MoveTree{"f5", "d6"});
  tree.annotate(tree.end(), {});
  CHECK(tree.is_bare());
  tree.add(tree.after(1), "f6");
  CHECK_FALSE(tree.is_bare());
  CHECK(tree.line() == std::vector<std::string>{"f5", "d6"});
}

}  // namespace parlour
