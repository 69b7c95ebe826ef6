// The table's buttons.
#include "coach/blackjack/wording.hpp"
#include "library/library.hpp"
#include "scenes/blackjack/blackjack_scene.hpp"
#include "scenes/blackjack/chart_sheet.hpp"
#include "scenes/blackjack/drill_sheet.hpp"
#include "scenes/blackjack/shoe_sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

template <class Mode>
Mode next_of_three(Mode mode) {
  return static_cast<Mode>((static_cast<int>(mode) + 1) % 3);
}

}  // namespace

bool BlackjackScene::offers_even_money() const {
  return table().phase() == Phase::Insurance && table().hand(table().turn()).natural() &&
         table().rules().payout == Payout::ThreeToTwo;
}

std::vector<ui::Control> BlackjackScene::action_controls() {
  const TableLayout places = layout();
  std::vector<Action> actions{Action::Hit, Action::Stand};
  if (table().rules().casino()) actions.insert(actions.end(), {Action::Double, Action::Split, Action::Surrender});
  if (shown_.phase == Phase::Insurance) actions = {Action::Insure, Action::Decline};
  const std::vector<Rect> cells = grid(places.bar.inset(actions.size() == 2 ? places.bar.w * 0.16F : 0, 0),
                                       actions.size(), 1, places.compact ? 6 : kGap);

  const Rect hands = felt_places().seats[pupil()].hands;
  std::vector<ui::Control> all{
      {.id = "hand", .rect = hands, .look = Look::Custom, .spoken = trc("of cards", "Your hand")}};
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const Move move{actions[i]};
    Phrase label = action_label(move.action);
    if (move.action == Action::Insure) {
      label =
          offers_even_money() ? tr("Even money") : tr("Insure for {1}", chips_text(table().seats()[pupil()].bet / 2));
    }
    Phrase why_not;
    if (const auto refusal = sitting_->refusal(move)) {
      why_not = felt_->caught_up() ? refusal_sentence(move, *refusal) : tr("Wait for the cards.");
    }
    all.push_back(
        {to_text(move), cells[i], label, key_of(move.action), [this, move] { submit(move); }, Look::Button, why_not});
  }
  return all;
}

std::vector<ui::Control> BlackjackScene::betting_controls() {
  const TableLayout places = layout();
  const Move move = main_move();
  ui::Control main{"deal",
                   places.bar.inset(places.bar.w * 0.24F, 0),
                   table().round_over() ? tr("Play again") : action_label(Action::Deal),
                   Key::Enter,
                   [this] { submit(main_move()); },
                   Look::Main};
  if (sitting_->ended())
    return {{"deal", main.rect, tr("Scoreboard"), Key::Enter,
             [this] {
               if (!unseen_change_) show_scoreboard();
             },
             Look::Main}};
  if (move.action == Action::Stake) main.label = tr("Take {1} fresh chips", chips_text(table().setup().chips));
  if (move.action != Action::Bet) return {main};

  const float gap = places.compact ? 6 : kGap;
  constexpr float kWidestBar = 680;
  Rect bar = Rect::around(places.bar.centre(), {std::min(places.bar.w, kWidestBar), places.bar.h});
  std::vector<ui::Control> all;
  for (const std::int64_t value : kChipValues) {
    const Chips chip = Chips::whole(value);
    all.push_back({.id = "chip" + std::to_string(value),
                   .rect = bar.cut_left(bar.h, gap),
                   .act =
                       [this, chip] {
                         edit_bet([&] { bet_.add_chip(chip); });
                         complaint_ = {};
                         timeline().cue(Sound::Chips);
                       },
                   .look = Look::Custom,
                   .why_not = bet_.has_room_for(chip) ? Phrase() : tr("That is more chips than the player has."),
                   .takes_focus = false});
  }
  bar.cut_left(gap);
  all.push_back({"clear", bar.cut_left(bar.w * 0.32F, gap), trc("a bet", "Clear"), Key::Delete,
                 [this] { edit_bet([&] { bet_.clear(); }); }});
  main.rect = bar;
  const bool last_seat = pupil() + 1 == table().seats().size();
  const std::string amount = chips_text(move.bet);
  main.label = last_seat && !places.compact ? tr("Bet {1} and deal", amount) : tr("Bet {1}", amount);
  all.push_back(main);
  return all;
}

void BlackjackScene::next_coach_mode() {
  coach_mode_ = next_of_three(coach_mode_);
  warning_.reset();
  keep_setting("coach", name_of(coach_mode_, kCoachModes));
  stage().announce("coach " + std::string(name_of(coach_mode_, kCoachModes)));
}

void BlackjackScene::next_counting() {
  counting_ = next_of_three(counting_);
  keep_setting("count", name_of(counting_, kCountings));
  constexpr std::array kNotices{msg("The Hi-Lo count is off."),
                                msg("The Hi-Lo count is shown, with a quiz at the shuffle."),
                                msg("The Hi-Lo count is hidden: keep it yourself for the quiz at the shuffle.")};
  stage().notify(kNotices[static_cast<std::size_t>(counting_)]);
}

std::vector<ui::Control> BlackjackScene::tool_controls() {
  const TableLayout places = layout();
  const auto chart = [this] {
    const auto marked =
        table().phase() == Phase::Playing ? std::optional(situation_of(decision_at(table()))) : std::nullopt;
    stage().push(std::make_unique<ChartSheet>(stage(), chart_, table().rules(), marked));
  };
  const auto drill = [this] {
    stage().push(std::make_unique<DrillSheet>(
        stage(), table().rules(), weaknesses_of(pupil()), house().next_seed(), deck_of(house().preferences),
        [this, seat = pupil()](const Weaknesses& weaknesses) { keep_weaknesses(seat, weaknesses); }));
  };
  const auto shoe = [this] {
    stage().push(std::make_unique<ShoeSheet>(stage(), *sitting_, deck_of(house().preferences)));
  };
  const bool casino = table().rules().casino();
  const Phrase no_shoe = casino ? tr("A shoe is laid open once it is finished: play on to the cut card.")
                                : tr("The deck is laid open once a round is over.");
  constexpr std::array kModeLabels{msg("the coach", "Always"), msg("the coach", "Second chance"),
                                   msg("the coach", "Off")};
  const Phrase mode = kModeLabels[static_cast<std::size_t>(coach_mode_)];
  return {{.id = "coach",
           .rect = coach_switch(places.coach, places.compact),
           .label = mode,
           .shortcut = 'c',
           .act = [this] { next_coach_mode(); },
           .spoken = tr("Coach: {1}", mode)},
          {"chart", places.tools[0], trc("small button: the strategy chart", "Chart"), 't', chart},
          {"drill", places.tools[1], trc("small button: practice", "Drill"), 'l', drill},
          {"shoe", places.tools[2],
           casino ? trc("small button: the dealing shoe", "Shoe") : trc("small button: the cards", "Deck"), 'o', shoe,
           Look::Button, sitting_->finished_shoe() ? Phrase() : no_shoe},
          {"count", places.tools[3], trc("small button: card counting", "Count"), 'k', [this] { next_counting(); },
           Look::Button, casino ? Phrase() : tr("There is nothing to count: the deck is shuffled for every round.")}};
}

void BlackjackScene::show_tools() {
  std::vector<scenes::Dialog::Choice> choices;
  for (const ui::Control& tool : tool_controls()) {
    if (tool.why_not.empty())
      choices.push_back({tool.spoken.empty() ? tool.label : tool.spoken, tool.shortcut, tool.act});
  }
  choices.push_back({tr("Back"), Key::Escape});
  stage().push(std::make_unique<scenes::Dialog>(
      stage(), scenes::Dialog::Content{"tools", tr("Coach and tools"), {}, std::move(choices)}));
}

std::vector<scenes::Dialog::Choice> BlackjackScene::menu_choices() {
  if (table().phase() == Phase::Betting) return {{tr("Coach and tools"), 'c', [this] { show_tools(); }}};
  return {{tr("Hint"), Shortcut::control('h'), [this] { hint(); }}};
}

ui::Control BlackjackScene::help_control() {
  const Rect rect = layout().help;
  if (shown_.phase != Phase::Betting) return {"hint", rect, tr("Hint"), Shortcut::control('h'), [this] { hint(); }};
  return {"review",
          rect,
          tr("Review"),
          Shortcut::control('r'),
          [this] { review(); },
          Look::Button,
          record().moves.empty() ? tr("There is no move to review yet.") : Phrase()};
}

std::vector<ui::Control> BlackjackScene::table_controls() {
  std::vector<ui::Control> all = shown_.phase == Phase::Betting ? betting_controls() : action_controls();
  for (ui::Control& tool : tool_controls()) all.push_back(std::move(tool));
  all.push_back(help_control());
  all.push_back(menu_control(layout().menu));
  all.push_back({.shortcut = Shortcut::control('h'), .act = [this] { hint(); }});
  return all;
}

}  // namespace parlour::blackjack
