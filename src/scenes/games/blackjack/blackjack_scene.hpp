// The Blackjack table: the felt, the moves, and the coach beside them.
#pragma once

#include "game/blackjack/patter.hpp"
#include "scenes/games/blackjack/bet_entry.hpp"
#include "scenes/games/blackjack/narrator.hpp"
#include "scenes/games/blackjack/table_words.hpp"
#include "scenes/parts/table_scene.hpp"

namespace parlour::blackjack {

class BlackjackScene final : public scenes::TableScene {
 public:
  BlackjackScene(scenes::House& house, const scenes::GameLook& look, const Start& start);

  [[nodiscard]] bool working() const override { return session_->working(); }
  void entered() override { session_->read_bet_plan(); }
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
  /// The dealer's face changes, and the words are said.
  void react(const Reaction& reaction);
  void cheer_the_race();
  void choose_standard(Standard standard);
  void go_to_school(scenes::route::School::Door door);

  [[nodiscard]] ui::Control move_control(Action action);
  [[nodiscard]] ui::Widget action_bar();
  [[nodiscard]] ui::Widget betting_bar();
  [[nodiscard]] ui::Widget table_view();
  /// The status, and the buttons of the moves.
  [[nodiscard]] ui::Widget moves_view();
  [[nodiscard]] ui::Widget coach_view(bool compact);
  /// The players first, and then what the game has to show them.
  [[nodiscard]] ui::Widgets side_panels(bool compact);
  /// The coach's mode first; and the chart, the shoe and all that is for a counter.
  [[nodiscard]] std::vector<ui::Control> tools();
  [[nodiscard]] ui::Control hint_control();
  [[nodiscard]] ui::Control school_control();

  std::unique_ptr<BlackjackSession> session_;
  std::optional<Felt> felt_;
  Patter patter_{Seed{}};
  Reaction reaction_;                      ///< The dealer's, as it is shown.
  std::optional<Reaction> next_reaction_;  ///< It waits for the cards.
  ui::Tween nod_;
  ui::Tween stars_landing_;
  ui::Tween confetti_;
  bool shows_values_ = false;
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
