// What the stored games played from the position in view, with the filters that narrow them.
#pragma once

#include "library/collections.hpp"
#include "scenes/route/house.hpp"
#include "session/study/study_session.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

class ExplorerPanel {
 public:
  /// Both outlive it.
  ExplorerPanel(House& house, const StudySession& study);

  /// Asks again if the position, the filter or the library has changed, and announces another answer.
  void keep_current();
  void scroll(int rows) { rows_.scroll(rows); }
  [[nodiscard]] ui::Widget view(const Notation& shown, const std::function<void(Move)>& play);
  /// Those that work wherever the panel is.
  [[nodiscard]] std::vector<ui::Control> keys();

 private:
  using Source = ExplorerFilter::Source;
  struct Question {
    PositionPtr position;
    ExplorerFilter filter;
    std::uint64_t revision = 0;
    bool operator==(const Question&) const = default;
  };

  [[nodiscard]] Exploration ask(const ExplorerFilter& filter, const std::optional<std::string>& regulars);
  [[nodiscard]] ui::Widget filters(const Notation& shown);
  [[nodiscard]] ui::Widget branch_row(const Exploration::Branch& branch, const Notation& shown, bool wide) const;
  [[nodiscard]] bool has_this_game(Shelf shelf) const;
  void read_collections();
  void show_source(Source source);
  void choose_player();
  void choose_years();
  void choose_collection();
  void choose_game();
  void open(const StoredGame& game);

  House& house_;
  const StudySession& study_;
  ExplorerFilter filter_;
  Question asked_;
  std::vector<GameCollection> imported_;
  std::vector<GameCollection> collections_;  ///< Those of them that have this kind of game.
  Exploration found_;
  ui::List rows_{34};
};

}  // namespace parlour::scenes
