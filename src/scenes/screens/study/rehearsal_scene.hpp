// Practising a study: the computer plays the other side along its lines.
#pragma once

#include "coach/study/rehearsal.hpp"
#include "scenes/parts/board.hpp"

namespace parlour::scenes {

class RehearsalScene final : public ui::Scene {
 public:
  RehearsalScene(House& house, const GameLook& look, const route::Practise& route);

  [[nodiscard]] std::string name() const override { return "practise"; }
  [[nodiscard]] bool working() const override { return moves_by_itself(); }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;

  void take_side(Side side);
  void begin_line();
  void play(Move move);
  void submit(const MoveEntry::Reading& tried);
  [[nodiscard]] bool asking() const { return under_way_ && rehearsal_->asks(); }
  [[nodiscard]] bool moves_by_itself() const { return under_way_ && !rehearsal_->asks(); }
  [[nodiscard]] Status status() const;
  [[nodiscard]] ui::Widget panel_view(bool below);

  House& house_;
  Record study_;
  Side side_{};
  std::optional<Rehearsal> rehearsal_;
  BoardGame game_;
  std::size_t plies_ = 0;  ///< Of the line so far.
  Board board_;
  MoveList moves_;
  bool under_way_ = false;  ///< A line.
  bool shown_ = false;      ///< The move that is asked for.
  Phrase remark_;
  ui::Time last_move_{};
};

}  // namespace parlour::scenes
