// The table's buttons.
#include "play/archive.hpp"
#include "play/blackjack/wording.hpp"
#include "scenes/blackjack/blackjack_scene.hpp"
#include "scenes/blackjack/chart_sheet.hpp"
#include "scenes/blackjack/drill_sheet.hpp"
#include "scenes/blackjack/review_sheet.hpp"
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
  std::vector<ui::Control> all{{.id = "hand", .rect = hands, .look = Look::Custom}};
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const Move move{actions[i]};
    std::string label = capitalised(to_text(move));
    if (move.action == Action::Insure) {
      label = offers_even_money() ? "Even money" : "Insure for " + chips_text(table().seats()[pupil()].bet / 2);
    }
    const auto refusal = table().refusal(move);
    const std::string why_not = !refusal             ? ""
                                : felt_->caught_up() ? refusal_sentence(move, *refusal)
                                                     : "Wait for the cards.";
    all.push_back(
        {to_text(move), cells[i], label, key_of(move.action), [this, move] { submit(move); }, Look::Button, why_not});
  }
  return all;
}

std::vector<ui::Control> BlackjackScene::betting_controls() {
  const TableLayout places = layout();
  const Move move = main_move();
  ui::Control main{"deal",     places.bar.inset(places.bar.w * 0.24F, 0), table().round_over() ? "Play again" : "Deal",
                   Key::Enter, [this] { submit(main_move()); },           Look::Main};
  if (move.action == Action::Stake) main.label = "Take " + chips_text(table().setup().chips) + " fresh chips";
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
                         bet_.add_chip(chip);
                         complaint_.clear();
                       },
                   .look = Look::Custom,
                   .why_not = bet_.has_room_for(chip) ? "" : "That is more chips than the player has.",
                   .takes_focus = false});
  }
  bar.cut_left(gap);
  all.push_back({"clear", bar.cut_left(bar.w * 0.32F, gap), "Clear", Key::Delete, [this] { bet_.clear(); }});
  main.rect = bar;
  const bool last_seat = pupil() + 1 == table().seats().size();
  main.label = "Bet " + chips_text(move.bet) + (last_seat && !places.compact ? " and deal" : "");
  all.push_back(main);
  return all;
}

void BlackjackScene::next_coach_mode() {
  coach_mode_ = next_of_three(coach_mode_);
  warning_.reset();
  keep_settings();
  stage().announce("coach " + std::string(name_of(coach_mode_, kCoachModes)));
}

void BlackjackScene::next_counting() {
  counting_ = next_of_three(counting_);
  keep_settings();
  constexpr std::array kNotices{"The Hi-Lo count is off.", "The Hi-Lo count is shown, with a quiz at the shuffle.",
                                "The Hi-Lo count is hidden: keep it yourself for the quiz at the shuffle."};
  stage().notify(kNotices[static_cast<std::size_t>(counting_)]);
}

std::vector<ui::Control> BlackjackScene::tool_controls() {
  const TableLayout places = layout();
  const auto chart = [this] {
    const auto marked =
        table().phase() == Phase::Playing ? std::optional(situation_of(decision_at(table()))) : std::nullopt;
    stage().push(std::make_unique<ChartSheet>(stage(), *coach_, table().rules(), marked));
  };
  const auto drill = [this] {
    stage().push(std::make_unique<DrillSheet>(
        stage(), table().rules(), weaknesses_of(pupil()), house().next_seed(),
        [this, seat = pupil()](const Weaknesses& weaknesses) { keep_weaknesses(seat, weaknesses); }));
  };
  const auto shoe = [this] { stage().push(std::make_unique<ShoeSheet>(stage(), *sitting_)); };
  const bool casino = table().rules().casino();
  const std::string no_shoe = casino ? "A shoe is laid open once it is finished: play on to the cut card."
                                     : "The deck is laid open once a round is over.";
  constexpr std::array kModeLabels{"Always", "Second chance", "Off"};
  const std::vector<Rect> cells = grid(places.tools, 5, 1, places.compact ? 4 : 6);
  return {
      {"coach", coach_switch(places.coach, places.compact), kModeLabels[static_cast<std::size_t>(coach_mode_)], 'c',
       [this] { next_coach_mode(); }},
      {"chart", cells[0], "Chart", 't', chart},
      {"drill", cells[1], "Drill", 'l', drill},
      {"shoe", cells[2], casino ? "Shoe" : "Deck", 'o', shoe, Look::Button, sitting_->finished_shoe() ? "" : no_shoe},
      {"count", cells[3], "Count", 'k', [this] { next_counting(); }, Look::Button,
       casino ? "" : "There is nothing to count: the deck is shuffled for every round."},
      menu_control(cells[4])};
}

std::vector<scenes::Dialog::Choice> BlackjackScene::menu_choices() {
  return {{"Hint", Shortcut::control('h'), [this] { hint(); }}};
}

ui::Control BlackjackScene::help_control() {
  const Rect heading = page().heading;
  // A warning about saving needs the whole heading.
  const Rect rect = house().archive.trouble() ? Rect{} : Rect{heading.x + 148, heading.centre().y - 17, 140, 34};
  if (shown_.phase != Phase::Betting) return {"hint", rect, "Hint", Shortcut::control('h'), [this] { hint(); }};
  return {"review", table().rounds_played() > 0 ? rect : Rect{}, "Review", Shortcut::control('r'),
          [this] { stage().push(std::make_unique<ReviewSheet>(stage(), house().archive, record())); }};
}

std::vector<ui::Control> BlackjackScene::table_controls() {
  std::vector<ui::Control> all = shown_.phase == Phase::Betting ? betting_controls() : action_controls();
  for (ui::Control& tool : tool_controls()) all.push_back(std::move(tool));
  all.push_back(help_control());
  return all;
}

}  // namespace parlour::blackjack
