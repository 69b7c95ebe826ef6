// The review of a sitting. The answer to a wrong decision stays hidden until the player has found it or asks for it.
#pragma once

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/review.hpp"
#include "library/library.hpp"
#include "scenes/blackjack/pieces.hpp"
#include "scenes/blackjack/sheet.hpp"
#include "system/job.hpp"

namespace parlour::blackjack {

class ReviewSheet final : public Sheet {
 public:
  ReviewSheet(ui::Stage& stage, Library& library, const Record& record, Deck deck);
  ~ReviewSheet() override { library_.remember(section_, coach_.round_values()); }

  [[nodiscard]] bool working() const override { return judging_.has_value() || coach_.busy(); }
  void update() override;

 private:
  struct Places {
    ui::Rect felt;
    ui::Rect words;
    ui::Rect list;
    ui::Rect graph;
    ui::Rect tries;
    ui::Rect steps;
  };
  struct Row {
    std::size_t choice;
    ui::Rect rect;
  };

  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] std::vector<ui::Control> sheet_controls() override;
  void paint_sheet(ui::Canvas& canvas) override;
  bool intercept(const ui::Input& input) override;

  [[nodiscard]] Places places() const;
  /// The part of the list that is in view: the page that holds the present decision.
  [[nodiscard]] std::vector<Row> rows() const;
  void go_to(std::size_t choice);
  void step(int by);
  void reveal();
  void try_action(Action action);
  void draw_verdict(ui::Canvas& canvas, ui::Rect room) const;
  void draw_list(ui::Canvas& canvas) const;

  Library& library_;
  std::string section_;  ///< Where this sitting's analysis is stored.
  Deck deck_;
  Sitting sitting_;
  Coach coach_;
  std::vector<JudgedChoice> choices_;
  std::size_t at_ = 0;
  bool revealed_ = false;
  std::optional<Action> tried_;
  std::optional<Job<std::vector<JudgedChoice>>> judging_;  ///< It reads `sitting_`, so it ends first.
};

}  // namespace parlour::blackjack
