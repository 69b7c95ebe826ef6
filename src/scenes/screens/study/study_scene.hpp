// The study board: any board game or position, with the engine's values, a tree of variations and the explorer.
#pragma once

#include "scenes/parts/board.hpp"
#include "scenes/screens/study/explorer_panel.hpp"
#include "scenes/screens/study/live_analysis.hpp"
#include "scenes/screens/study/second_opinion.hpp"
#include "scenes/screens/study/tools.hpp"
#include "scenes/screens/study/tree_view.hpp"

namespace parlour::scenes {

class StudyScene final : public ui::Scene {
 public:
  StudyScene(House& house, const GameLook& look, const route::Study& route);

  [[nodiscard]] std::string name() const override { return is_viewer_ ? "viewer" : "study"; }
  [[nodiscard]] bool working() const override { return analysed() && !analysis_.of(study_.position()); }
  void leaving() override;
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  bool write_note(const ui::Input& input);

  /// Brings the picture to the session's place; after one step forward, with that move's own motion.
  void present(const BoardEvents* events = nullptr);
  void go_to(NodeId node);
  void step_to(long ply);
  void go_aside(int steps);
  void toggle_replay();
  void submit(const MoveEntry::Reading& tried);
  /// Runs a change to the tree, and tells if it has made a study of a game.
  void change(const std::function<void()>& edit);
  void toggle_glyph(std::string_view sign);
  void turn(bool mirror);
  void toggle_values();
  /// A game in progress is about to be looked into, which is help.
  void take_help();
  void play_on();
  void review();
  void ask_engine();
  void show_more();

  /// Whether the engine's values are wanted here.
  [[nodiscard]] bool analysed() const { return values_shown_ && !spared_ && !study_.position()->outcome(); }
  [[nodiscard]] const Analysis* analysis() const { return analysed() ? analysis_.of(study_.position()) : nullptr; }
  /// The move under the pointer, if it has a value.
  [[nodiscard]] const Advice* pointed_at() const;
  [[nodiscard]] bool continues() const;
  [[nodiscard]] std::vector<ui::Control> commands();

  [[nodiscard]] ui::Widget board_view();
  [[nodiscard]] ui::Widget head_view();
  [[nodiscard]] std::vector<Tools::Tool> tree_tools();
  [[nodiscard]] ui::Widget tree_view();
  [[nodiscard]] ui::Widget explorer_view();
  [[nodiscard]] ui::Widget steps_view();
  [[nodiscard]] ui::Widget actions_view();
  [[nodiscard]] ui::Widget panel_view(ui::Rect room, bool below);

  House& house_;
  const GameLook& look_;
  StudySession study_;
  bool is_viewer_;
  /// A game in progress that has only been stepped through: until it is helped, nothing here advises.
  std::optional<StoredGame> spared_;
  Board board_;
  TreeView tree_;
  ExplorerPanel explorer_;
  Tools tools_;
  LiveAnalysis analysis_;
  std::optional<SecondOpinion> opinion_;
  ui::TextField note_{1};
  std::optional<NodeId> noting_;  ///< The move whose note is being typed.
  bool values_shown_;
  bool marking_ = false;
  bool explorer_in_front_ = false;  ///< Where there is room for only it or the tree.
  Phrase complaint_;
  std::optional<ui::Time> next_step_;  ///< Set while the line replays itself.
};

}  // namespace parlour::scenes
