// The Blackjack table: the felt, the moves, and the coach beside them.
#pragma once

#include "scenes/games/blackjack/bet_entry.hpp"
#include "scenes/games/blackjack/narrator.hpp"
#include "scenes/games/blackjack/table_words.hpp"
#include "scenes/parts/table_scene.hpp"

namespace parlour::blackjack {

class BlackjackScene final : public scenes::TableScene {
 public:
  BlackjackScene(scenes::House& house, const scenes::GameLook& look, const Start& start);

  [[nodiscard]] bool working() const override { return session_->coach().busy(); }
  void update() override;

 private:
  [[nodiscard]] Session& session() const override { return *session_; }
  void seat(const Start& start) override;
  [[nodiscard]] Phrase description() const override;
  [[nodiscard]] std::vector<ui::Control> menu_choices() override;
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] ui::Widget view() override;

  [[nodiscard]] const Sitting& sitting() const { return session_->sitting(); }
  [[nodiscard]] const Table& table() const { return session_->table(); }
  [[nodiscard]] TableWords words() const { return {*session_, shown_, *felt_}; }
  /// The seat whose coach, graph and drill are shown.
  [[nodiscard]] std::size_t pupil() const { return shown_.turn.seat; }
  [[nodiscard]] Move main_move() const;

  void submit(Move move);
  void make(Move move);
  void object(Phrase complaint);
  void offer_bet();
  /// Runs `edit` on the bet that is being made up.
  void edit_bet(const std::function<void()>& edit);
  void catch_up();
  /// Once the round that earned them has been seen.
  void show_medals();
  void hint();

  [[nodiscard]] ui::Control move_control(Action action);
  [[nodiscard]] ui::Widget action_bar();
  [[nodiscard]] ui::Widget betting_bar();
  [[nodiscard]] ui::Widget table_view();
  /// The status, and the buttons of the moves.
  [[nodiscard]] ui::Widget moves_view();
  /// The coach's mode, the chart, the drill, the shoe and the count.
  [[nodiscard]] std::vector<ui::Control> tools();

  std::unique_ptr<BlackjackSession> session_;
  std::optional<Felt> felt_;
  Narrator narrator_;
  Shown shown_;
  BetEntry bet_;
  std::vector<MedalSet> medals_;  ///< By seat: those of the rounds that have been seen.
  bool advice_told_ = false;
  Phrase complaint_;
  ui::Tween shake_;
  std::int64_t quizzed_after_ = -1;  ///< The round after which the last quiz was set.
};

}  // namespace parlour::blackjack
