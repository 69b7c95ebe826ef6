// The Blackjack table: the felt, the moves, and the coach beside them.
#pragma once

#include <deque>

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/drill.hpp"
#include "game/blackjack/entry.hpp"
#include "scenes/blackjack/bet_entry.hpp"
#include "scenes/blackjack/felt.hpp"
#include "scenes/blackjack/panels.hpp"
#include "scenes/table/table_scene.hpp"

namespace parlour::blackjack {

/// Whenever the count is kept, there is a quiz at the shuffle.
enum class Counting : std::uint8_t { Off, Shown, Hidden };
inline constexpr std::array<Named<Counting>, 3> kCountings{
    {{"off", Counting::Off}, {"shown", Counting::Shown}, {"hidden", Counting::Hidden}}};

class BlackjackScene final : public scenes::TableScene {
 public:
  explicit BlackjackScene(scenes::House& house);

  [[nodiscard]] const Record& record() const override { return sitting_->record(); }
  [[nodiscard]] bool working() const override { return coach_->busy(); }
  void update() override;
  void presented() override;

 private:
  /// What the panels say of the table. It follows the picture, so that it never gives a card away early.
  struct Shown {
    Phase phase = Phase::Betting;
    HandId turn;
    std::vector<Tally> tallies;
    Count count;
    std::size_t cards_left = 0;
    bool shuffle_due = false;
    std::int64_t rounds_played = 0;
    bool ended = false;
  };
  enum class Hinted : std::uint8_t { No, Best, Values };
  struct Line {
    std::string text;
    ui::Tween due;
  };

  // blackjack_scene.cpp: what happens.
  void begin(const Record& record) override;
  [[nodiscard]] Record checked() const override { return checked_at(record(), table()); }
  [[nodiscard]] bool in_progress() const override { return !record().moves.empty(); }
  [[nodiscard]] Phrase description() const override;
  bool intercept(const ui::Input& input) override;
  bool intercept_key(const ui::KeyPress& key);
  void submit(Move move);
  /// Has the coach judge a choice. False if the player is given a second chance instead.
  bool passes_coach(Action action);
  void note(const JudgedChoice& verdict);
  void make(Move move);
  void await_decision();
  /// Has each event, and its total, announced at its moment.
  void tell(const Events& events, std::span<const ui::Tween> moments);
  void tell_turn();
  /// Runs `edit` on the bet that is being made up.
  void edit_bet(const std::function<void()>& edit);
  void catch_up();
  [[nodiscard]] const Table& table() const { return sitting_->table(); }
  [[nodiscard]] Move main_move() const;
  /// The seat whose coach, graph and drill are shown.
  [[nodiscard]] std::size_t pupil() const { return shown_.turn.seat; }
  [[nodiscard]] Weaknesses weaknesses_of(std::size_t seat) const;
  void keep_weaknesses(std::size_t seat, const Weaknesses& weaknesses);
  void keep_setting(std::string_view name, std::string_view value);

  // blackjack_controls.cpp: the buttons.
  [[nodiscard]] std::vector<ui::Control> table_controls() override;
  [[nodiscard]] std::vector<ui::Control> action_controls();
  [[nodiscard]] std::vector<ui::Control> betting_controls();
  [[nodiscard]] std::vector<ui::Control> tool_controls();
  [[nodiscard]] bool offers_even_money() const;
  [[nodiscard]] std::vector<scenes::Dialog::Choice> menu_choices() override;
  /// Hint while there is a choice to make, and Review between rounds.
  [[nodiscard]] ui::Control help_control();
  void hint();
  /// The coach and the tools as a menu, for a player whose arrows are busy with the bet.
  void show_tools();
  void next_coach_mode();
  void next_counting();

  // blackjack_paint.cpp: the picture and its words.
  /// None: the heading holds buttons as well, so the table sets its own caption beside them.
  [[nodiscard]] Phrase caption() const override { return {}; }
  void draw_caption(ui::Canvas& canvas, ui::Rect heading) const;
  void paint_table(ui::Canvas& canvas) override;
  [[nodiscard]] TableLayout layout() const;
  [[nodiscard]] FeltLayout felt_places() const;
  [[nodiscard]] bool counts() const { return counting_ != Counting::Off && table().rules().casino(); }
  [[nodiscard]] Phrase status() const;
  [[nodiscard]] Phrase betting_status() const;
  [[nodiscard]] std::vector<PlayerRow> player_rows() const;
  [[nodiscard]] CoachView coach_view() const;
  [[nodiscard]] FeltNotes felt_notes() const;

  std::optional<Sitting> sitting_;
  std::optional<Felt> felt_;
  std::optional<Coach> coach_;
  std::optional<Chart> chart_;
  CoachMode coach_mode_ = CoachMode::Always;
  Counting counting_ = Counting::Off;
  Shown shown_;
  BetEntry bet_;
  Hinted hinted_ = Hinted::No;
  std::deque<Line> lines_;
  bool advice_told_ = false;
  Phrase complaint_;
  ui::Tween shake_;
  std::optional<JudgedChoice> warning_;  ///< The wrong move that was held back; making it again plays it.
  std::optional<JudgedChoice> verdict_;  ///< This round's latest mistake, or else its latest choice.
  std::optional<RoundStory> unreviewed_;
  std::int64_t quizzed_after_ = -1;  ///< The round after which the last quiz was set.
  /// The turn has passed to another seat or hand, or the round has ended, and no frame has shown that yet.
  bool unseen_change_ = false;
  bool drew_caught_up_ = false;
  std::optional<ui::Rect> replaced_button_;  ///< One that a click has just swapped for another.
};

}  // namespace parlour::blackjack
