#include "scenes/games/blackjack/blackjack_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "library/household.hpp"
#include "scenes/games/blackjack/chart_sheet.hpp"
#include "scenes/games/blackjack/felt_paint.hpp"
#include "scenes/games/blackjack/quiz_sheet.hpp"
#include "scenes/games/blackjack/risk_sheet.hpp"
#include "scenes/games/blackjack/shoe_sheet.hpp"
#include "scenes/parts/medals.hpp"
#include "session/blackjack_lines.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

namespace {

template <class Mode>
Mode next_of_three(Mode mode) {
  return static_cast<Mode>((static_cast<int>(mode) + 1) % 3);
}

}  // namespace

BlackjackScene::BlackjackScene(House& house, const GameLook& look, const Start& start) : TableScene(house, look) {
  seat(start);
}

void BlackjackScene::seat(const Start& start) {
  session_ = std::make_unique<BlackjackSession>(house().library, start, stage().host().wake);
  felt_.emplace(timeline(), table().rules(), table().seats().size());
  felt_->show(sitting().round_events());
  timeline().skip();
  narrator_ = {};
  quizzed_after_ = -1;
  advice_told_ = false;
  complaint_ = {};
  medals_.clear();
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) medals_.push_back(sitting().medals(seat));
  offer_bet();
  catch_up();
  narrator_.tell_turn(sitting(), *felt_);
}

Phrase BlackjackScene::description() const { return table_in_words(sitting()); }

void BlackjackScene::offer_bet() {
  const std::size_t seat = table().turn().seat;
  bet_ = BetEntry(sitting().offered_bet(seat), table().seats()[seat].chips);
}

void BlackjackScene::edit_bet(const std::function<void()>& edit) {
  const Chips before = bet_.amount();
  edit();
  if (bet_.amount() != before) stage().announce(bet_line(table().turn().seat, bet_.amount()));
}

Move BlackjackScene::main_move() const {
  if (!table().rules().casino() || table().phase() != Phase::Betting) return {Action::Deal};
  return table().refusal({Action::Stake}) ? Move{Action::Bet, bet_.amount()} : Move{Action::Stake};
}

void BlackjackScene::catch_up() {
  narrator_.speak(stage(), timeline());
  session_->collect(felt_->caught_up());
  if (!felt_->caught_up()) return;
  // During play the focus starts on the hand, where a stray Enter does nothing.
  if (shown_.phase != table().phase() || shown_.tallies.empty() || focused("hand"))
    focus(table().phase() == Phase::Betting ? "deal" : "hand");
  shown_ = Shown::of(sitting());
  show_medals();
}

void BlackjackScene::show_medals() {
  std::vector<MedalSet> added;
  for (std::size_t seat = 0; seat < medals_.size(); ++seat)
    added.push_back(sitting().medals(seat) & ~std::exchange(medals_[seat], sitting().medals(seat)));
  award_medals(house(), session_->key(), record(), added);
}

void BlackjackScene::update() {
  catch_up();
  const auto& advice = session_->coach().advice();
  const bool deciding = table().phase() != Phase::Betting && felt_->caught_up();
  if (advice && deciding && session_->coach_mode() == CoachMode::Always && !std::exchange(advice_told_, true))
    stage().announce("advice " + to_text(advice->best()));
}

bool BlackjackScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (std::holds_alternative<PointerPressed>(input) || (key && !key->repeat)) {
    timeline().finish();
    catch_up();
  }
  if (!key || !seen() || sitting().ended() || main_move().action != Action::Bet) return false;
  bool read = false;
  edit_bet([&] { read = bet_.read(*key, focused("deal")); });
  if (!read) return false;
  complaint_ = {};
  focus("deal");
  return true;
}

void BlackjackScene::object(Phrase complaint) {
  complaint_ = std::move(complaint);
  shake_ = timeline().after({}, motion::kShake);
  timeline().cue(Sound::Refusal);
}

void BlackjackScene::submit(Move move) {
  const bool quiz_due = move.action == Action::Bet && session_->counting() != Counting::Off && table().shuffle_due() &&
                        !sitting().refusal(move);
  if (!quiz_due || std::exchange(quizzed_after_, table().rounds_played()) == table().rounds_played()) return make(move);
  stage().push(std::make_unique<QuizSheet>(stage(), sitting().count(), [this, move] { make(move); }));
}

void BlackjackScene::make(Move move) {
  const HandId turn = table().turn();
  const Phase phase = table().phase();
  const auto result = session_->play(move);
  if (const auto* refusal = std::get_if<Refusal>(&result)) {
    stage().announce("refused " + to_text(move) + " " + std::string(refusal->code));
    if (move.action == Action::Bet) edit_bet([this] { offer_bet(); });
    return object(refusal_sentence(move, *refusal));
  }
  if (const auto* held = std::get_if<BlackjackSession::HeldBack>(&result)) {
    stage().announce("coach " + warning_sentence(*held));
    return object({});
  }

  const auto& [events, told] = std::get<BlackjackSession::Played>(result);
  if (told) stage().announce("coach " + verdict_sentence(*told));
  narrator_.show(sitting(), events, *felt_);
  const bool round_ended = std::holds_alternative<RoundOver>(events.back());
  const bool passed_on = round_ended || table().turn() != turn;
  if (passed_on) ask_anew(felt_->catching_up());
  if (phase != table().phase()) stage().spend_click();
  if (passed_on || phase != table().phase() || phase == Phase::Betting || move.action == Action::Split)
    narrator_.tell_turn(sitting(), *felt_);
  if (shown_.phase == Phase::Betting && (round_ended || table().phase() != Phase::Betting)) {
    shown_.phase = Phase::Playing;
    focus("hand");
  }
  advice_told_ = false;
  complaint_ = {};
  offer_bet();
  catch_up();
}

void BlackjackScene::hint() {
  if (table().phase() == Phase::Betting) return stage().notify(tr("A hint is for a hand in play: deal first."));
  const Advice advice = session_->hint();
  stage().announce("hint " + to_text(advice.best()));
  stage().announce("coach " + hint_sentence(decision_at(table()), advice));
  if (session_->hinted() != Hinted::Values) return;
  for (const ActionValue& each : advice.values) stage().announce(value_line(each));
}

std::vector<Control> BlackjackScene::tools() {
  const Deck deck = deck_of(house().preferences);
  const auto next_mode = [this] {
    session_->set_coach_mode(next_of_three(session_->coach_mode()));
    stage().announce("coach " + std::string(name_of(session_->coach_mode(), kCoachModes)));
  };
  const auto chart = [this] {
    const auto marked =
        table().phase() == Phase::Playing ? std::optional(situation_of(decision_at(table()))) : std::nullopt;
    stage().push(std::make_unique<ChartSheet>(house(), table().rules(), standard_of(house().library), marked));
  };
  const auto drill = [this] {
    house().go(route::School{record().players[pupil()], record().options, route::School::Door::Drill});
  };
  const auto shoe = [this, deck] { stage().push(std::make_unique<ShoeSheet>(stage(), sitting(), deck)); };
  const auto next_counting = [this] {
    constexpr std::array kNotices{msg("The Hi-Lo count is off."),
                                  msg("The Hi-Lo count is shown, with a quiz at the shuffle."),
                                  msg("The Hi-Lo count is hidden: keep it yourself for the quiz at the shuffle.")};
    session_->set_counting(next_of_three(session_->counting()));
    stage().notify(kNotices[static_cast<std::size_t>(session_->counting())]);
  };
  const bool casino = table().rules().casino();
  const Phrase no_shoe = casino ? tr("A shoe is laid open once it is finished: play on to the cut card.")
                                : tr("The deck is laid open once a round is over.");
  constexpr std::array kModeLabels{msg("the coach", "Always"), msg("the coach", "Second chance"),
                                   msg("the coach", "Off")};
  const Phrase mode = kModeLabels[static_cast<std::size_t>(session_->coach_mode())];
  std::vector<Control> all{
      {.id = "coach", .label = mode, .shortcut = 'c', .act = next_mode, .spoken = tr("Coach: {1}", mode)},
      {"chart", trc("small button: the strategy chart", "Chart"), 't', chart},
      {"drill", trc("small button: practice", "Drill"), 'l', drill},
      {"shoe", casino ? trc("small button: the dealing shoe", "Shoe") : trc("small button: the cards", "Deck"), 'o',
       shoe, sitting().finished_shoe() ? Phrase() : no_shoe},
      {"count", trc("small button: card counting", "Count"), 'k', next_counting,
       casino ? Phrase() : tr("There is nothing to count: the deck is shuffled for every round.")}};
  if (!casino && !house().library.household().may_bet(record().players)) all.pop_back();
  return all;
}

std::vector<Control> BlackjackScene::menu_choices() {
  if (table().phase() != Phase::Betting) return {choice(tr("Hint"), Shortcut::control('h'), [this] { hint(); })};
  // The tools as a menu, for a player whose arrows are busy with the bet.
  return {choice(tr("Coach and tools"), 'c', [this] {
    std::vector<Control> choices;
    for (const Control& tool : tools()) {
      if (tool.why_not.empty())
        choices.push_back(choice(tool.spoken.empty() ? tool.label : tool.spoken, tool.shortcut, tool.act));
    }
    choices.push_back(choice(tr("Back"), Key::Escape));
    ask(stage(), Dialog::Content{"tools", tr("Coach and tools"), {}, std::move(choices)});
  })};
}

Control BlackjackScene::move_control(Action action) {
  Control control{.id = to_text(action),
                  .label = action_label(action),
                  .shortcut = key_of(action),
                  .act = [this, action] { submit({action}); },
                  .decides = true,
                  .refuses_itself = true};
  if (action == Action::Insure)
    control.label = words().offers_even_money() ? tr("Even money")
                                                : tr("Insure for {1}", chips_text(table().seats()[pupil()].bet / 2));
  if (const auto refusal = sitting().refusal({action}))
    control.why_not = felt_->caught_up() ? refusal_sentence({action}, *refusal) : tr("Wait for the cards.");
  return control;
}

Widget BlackjackScene::action_bar() {
  std::vector<Action> actions{Action::Hit, Action::Stand};
  if (table().rules().casino()) actions.insert(actions.end(), {Action::Double, Action::Split, Action::Surrender});
  if (shown_.phase == Phase::Insurance) actions = {Action::Insure, Action::Decline};
  Widgets all;
  for (const Action action : actions) all.push_back(button(move_control(action)).grow(1, 290));
  return row(is_compact(area()) ? 6 : kGap, space().grow(0.01F), std::move(all), space().grow(0.01F));
}

Widget BlackjackScene::betting_bar() {
  const Move move = main_move();
  Control main{.id = "deal",
               .label = table().round_over() ? tr("Play again") : action_label(Action::Deal),
               .shortcut = Key::Enter,
               .act = [this] { submit(main_move()); },
               .look = Look::Main,
               .decides = true};
  if (move.action == Action::Stake) main.label = tr("Take {1} fresh chips", chips_text(table().setup().chips));
  if (sitting().ended()) {
    main.label = tr("Scoreboard");
    main.act = [this] { show_scoreboard(); };
  }
  if (move.action != Action::Bet || sitting().ended()) return centred(button(main).wide(400));

  Widgets chips;
  for (const std::int64_t value : kChipValues) {
    const auto add = [this, value] {
      edit_bet([&] { bet_.add_chip(Chips::whole(value)); });
      complaint_ = {};
      timeline().cue(Sound::Chips);
    };
    const bool usable = bet_.has_room_for(Chips::whole(value));
    const auto paint = [value, usable](Canvas& canvas, Rect rect, ControlState state) {
      canvas.group(usable ? 1 : 0.3F, {0, usable && state.hovered ? -3.0F : 0},
                   [&] { draw_chip(canvas, value, rect.centre(), rect.w); });
    };
    chips.push_back(worked({.id = "chip" + std::to_string(value),
                            .act = add,
                            .why_not = usable ? Phrase() : tr("That is more chips than the player has."),
                            .takes_focus = false,
                            .decides = true},
                           space(), paint)
                        .wide(kButtonHeight));
  }
  const bool compact = is_compact(area());
  const bool last_seat = pupil() + 1 == table().seats().size();
  main.label =
      last_seat && !compact ? tr("Bet {1} and deal", chips_text(move.bet)) : tr("Bet {1}", chips_text(move.bet));
  const Control clear{"clear", trc("a bet", "Clear"), Key::Delete, [this] { edit_bet([&] { bet_.clear(); }); }};
  return centred(
      row(compact ? 6 : kGap, std::move(chips), button(clear).wide(0).grow(), button(main).wide(0).grow(2)).wide(680));
}

Widget BlackjackScene::table_view() {
  FeltNotes notes = notes_of(house(), sitting());
  notes.deciding = shown_.phase != Phase::Betting;
  notes.shake = timeline().progress(shake_);
  if (!shown_.ended) {
    if ((felt_->caught_up() || seen()) && (notes.deciding || table().rules().casino())) notes.turn = shown_.turn;
    if (!notes.deciding && felt_->caught_up() && main_move().action == Action::Bet) notes.draft = bet_.amount();
    notes.draft_changed = bet_.changed();
  }
  Widget felt = felt_view(*felt_, std::move(notes));
  if (shown_.phase != Phase::Betting)
    felt = worked({.id = "hand", .spoken = trc("of cards", "Your hand")}, std::move(felt));
  return std::move(felt).high(200).grow();
}

Widget BlackjackScene::moves_view() {
  const bool deciding = shown_.phase != Phase::Betting;
  const bool compact = is_compact(area());
  const TextStyle style = type::kBody.sized(compact ? 15 : 16)
                              .in(!complaint_.empty() || session_->held_back() ? colour::kBad : colour::kText);
  return column(0,
                kept_in_view(middle(label(complaint_.empty() ? words().status() : complaint_, style, Align::Centre)))
                    .high(compact ? 34 : 40),
                (deciding ? action_bar() : betting_bar()).high(kButtonHeight));
}

Widget BlackjackScene::view() {
  const bool compact = is_compact(area());
  const float gap = gap_in(area());
  std::vector<Control> small = tools();
  const bool coach_open = session_->coach_mode() != CoachMode::Off || session_->hinted() != Hinted::No;
  Widget coach = coach_panel(words().coach_view(), small.front(), compact);
  small.erase(small.begin());
  Widget players = players_panel(words().player_rows(), notes_of(house(), sitting()).faces, compact);
  Widget tonight = tonight_panel(table().seats().size() == 1 ? tr("Tonight") : sitting().name(pupil()), pupil(),
                                 session_->coach().ledger(pupil()), compact);
  if (!house().library.household().may_bet(record().players)) {
    const std::vector<Phrase> rules = look().rules(record().options);
    tonight =
        panel(middle(column(4, label(tr("How to win"), type::kHeading).optional(),
                            prose(rules[0].then(compact ? "" : rules[1]), type::kBody.sized(compact ? 14 : 16)))));
  }
  const Control ask_hint{"hint", tr("Hint"), Shortcut::control('h'), [this] { hint(); }};
  const Control help = shown_.phase != Phase::Betting
                           ? ask_hint
                           : Control{"review", tr("Review"), Shortcut::control('r'), [this] { review(); },
                                     record().moves.empty() ? tr("There is no move to review yet.") : Phrase()};

  Widget body;
  Widget above;
  if (area().w >= area().h - 72) {
    const float width = area().w < 760 ? 216 : compact ? 248 : 300;
    above = row(6, button(help).wide(0).grow(58), button(menu_control()).wide(0).grow(42)).wide(width).high(40);
    // A warning needs the whole heading.
    Widget displaced = house().library.trouble() ? std::exchange(above, {}) : Widget();
    // In a square window the moves' buttons need the whole width.
    const bool narrow = area().w < 760;
    body = column(0,
                  row(compact ? 12 : 24, column(0, table_view(), narrow ? Widget() : moves_view()).wide(0).grow(),
                      column(gap, std::move(players), std::move(coach).grow(coach_open ? 2.3F : 0, 340),
                             std::move(tonight).grow(), buttons(std::move(small), 4).high(44), std::move(displaced))
                          .wide(width))
                      .high(0)
                      .grow(),
                  narrow ? moves_view() : Widget());
  } else {
    small.insert(small.begin(), help);
    small.push_back(menu_control());
    body = column(
        gap, column(0, table_view(), moves_view()).grow(7),
        grid_of(2, {gap, 0}, gathered(std::move(coach), column(gap, std::move(players), std::move(tonight).grow())))
            .steady(236)
            .grow(3, 340),
        buttons(std::move(small), 4));
  }
  // A move's key is answered even while its button is not shown.
  std::vector<Control> keys{ask_hint};
  if (table().rules().casino() && house().library.household().may_bet(record().players))
    keys.push_back(on_key('b', [this] { stage().push(std::make_unique<RiskSheet>(house(), table().setup())); }));
  for (const auto& named : kActions) {
    if (key_of(named.value)) keys.push_back(move_control(named.value));
  }
  return table_page(words().caption(compact), with_keys(std::move(body), std::move(keys)), std::move(above));
}

}  // namespace parlour::blackjack
