// The playing member's progress at each game: their rating, their accuracy, what costs them most, and their medals.
#pragma once

#include "scenes/parts/medals.hpp"
#include "scenes/screens/progress/sheet.hpp"

namespace parlour::scenes {

class ProgressScene : public ui::Scene {
 public:
  ProgressScene(House& house, const route::Progress& route);
  /// Stops the reviewing of older games.
  ~ProgressScene() override;

  [[nodiscard]] std::string name() const override { return "progress"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] bool working() const override { return medals_.working() || sheet_->working(); }
  void entered() override;
  void update() override;

 private:
  /// A small window shows the two halves by turns.
  enum class Half : std::uint8_t { Rating, Habits };

  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget tabs();
  [[nodiscard]] ui::Widget player_panel(bool upright) const;
  [[nodiscard]] ui::Widget work_heading(bool small);
  [[nodiscard]] ui::Widget work_cards(bool upright, float gap) const;

  void show(const GameId& game);

  House& house_;
  Player player_;
  GameId game_;
  std::unique_ptr<ProgressSheet> sheet_;
  MedalShelf medals_;
  Half half_ = Half::Rating;
  std::uint64_t read_at_ = 0;  ///< The library's revision.
  bool has_entered_ = false;
  std::size_t unreviewed_ = 0;
  bool reviewing_ = false;
};

}  // namespace parlour::scenes
