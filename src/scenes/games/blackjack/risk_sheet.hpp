// Bets and risk: the player's ramp, and what it wins and risks at this table.
#pragma once

#include "library/strategies.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/route/house.hpp"

namespace parlour::blackjack {

class RiskSheet final : public Sheet {
 public:
  /// For a table with the casino's rules. Each change to the plan is kept at once.
  RiskSheet(scenes::House& house, const Setup& setup);

  [[nodiscard]] bool working() const override { return strategy_.working() || dealing_ || simulating_; }
  void update() override;

 private:
  /// What needs no ramp, and comes at once.
  struct Dealings {
    Phrase edge;
    std::vector<std::vector<PlayedRound>> evenings;
  };

  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  /// Left and Right change a number.
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }

  void start(const Strategy& strategy);
  /// The draft becomes the plan, unless a number in it is being retyped and is zero.
  void keep_draft();
  [[nodiscard]] ui::Widget ramp_fields();
  [[nodiscard]] ui::Widget chip_fields();
  [[nodiscard]] ui::Widget outlook_view() const;

  Library& library_;
  Setup setup_;
  BetPlan plan_;
  BetPlan draft_;
  KeptStrategy strategy_;
  std::optional<Dealings> dealings_;
  std::optional<Returns> returns_;  ///< So far.
  std::optional<Job<Dealings>> dealing_;
  std::optional<Job<Returns, Returns>> simulating_;
};

}  // namespace parlour::blackjack
