#include "scenes/games/blackjack/blackjack_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "library/household.hpp"
#include "scenes/games/blackjack/chart_sheet.hpp"
#include "scenes/games/blackjack/parts/felt_paint.hpp"
#include "scenes/games/blackjack/quiz_sheet.hpp"
#include "scenes/games/blackjack/race_panels.hpp"
#include "scenes/games/blackjack/risk_sheet.hpp"
#include "scenes/games/blackjack/shoe_sheet.hpp"
#include "scenes/games/blackjack/table_layout.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/medals.hpp"
#include "session/blackjack_history.hpp"
#include "session/blackjack_lines.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

namespace {

constexpr Time kStarLanding{600};
constexpr Time kCupShower{2600};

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
  patter_ = Patter(record().seed);
  next_reaction_.reset();
  shown_ = {};
  narrator_ = {};
  quizzed_after_ = -1;
  advice_told_ = false;
  complaint_ = {};
  medals_.clear();
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) medals_.push_back(sitting().medals(seat));
  offer_bet();
  catch_up();
  narrator_.tell_turn(sitting(), *felt_);
  react(patter_.greet(sitting()));
  timeline().skip();
}

void BlackjackScene::react(const Reaction& reaction) {
  if (reaction.mood != reaction_.mood && reaction.mood != Mood::AtEase) nod_ = timeline().after({}, motion::kFlip);
  reaction_ = {reaction.mood, house().preferences.chatter ? reaction.line : std::nullopt};
  if (reaction_.line) narrator_.tell("say otter " + stage().say(*reaction_.line), *felt_);
}

void BlackjackScene::cheer_the_race() {
  const Race& race = shown_.race.value();
  stars_landing_ = timeline().after({}, kStarLanding);
  if (std::ranges::any_of(race.seats, [](const Runner& runner) { return runner.newest > 0; }))
    timeline().cue(race.won_by_a_seat() ? Sound::Fanfare : Sound::Star, {stars_landing_.start + kStarLanding / 2});
  if (race.won_by_a_seat()) confetti_ = timeline().after({}, kCupShower);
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
  if (next_reaction_ && felt_->caught_up()) react(*std::exchange(next_reaction_, std::nullopt));
  narrator_.speak(stage(), timeline());
  session_->collect(felt_->caught_up());
  if (!felt_->caught_up()) return;
  // During play the focus starts on the hand, where a stray Enter does nothing.
  if (shown_.phase != table().phase() || shown_.tallies.empty() || focused("hand"))
    focus(table().phase() == Phase::Betting ? "deal" : "hand");
  const std::int64_t rounds_before = std::exchange(shown_, Shown::of(sitting())).rounds_played;
  if (shown_.race && shown_.rounds_played > rounds_before) cheer_the_race();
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
  const auto& counsel = session_->counsel();
  const bool deciding = table().phase() != Phase::Betting && felt_->caught_up();
  if (counsel && deciding && session_->coach_mode() == CoachMode::Always && !std::exchange(advice_told_, true))
    stage().announce("advice " + to_text(counsel->ruling.play));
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
  const auto mark = [this](int miss) {
    keep_quiz(house().library, house().library.household().host_of(record()), miss);
  };
  stage().push(std::make_unique<QuizSheet>(stage(), sitting().count(), mark, [this, move] { make(move); }));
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

  const auto& [events, told, bet_told] = std::get<BlackjackSession::Played>(result);
  if (told) stage().announce("coach " + verdict_sentence(*told));
  if (bet_told) stage().announce("coach " + bet_sentence(*bet_told));
  narrator_.show(sitting(), events, *felt_);
  react({});
  next_reaction_ = patter_.after_move(sitting(), events);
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
  const JudgedChoice& counsel = session_->hint();
  stage().announce("hint " + to_text(counsel.ruling.play));
  stage().announce("coach " + reason_sentence(counsel.choice.decision, counsel.advice, counsel.ruling));
  if (session_->hinted() != Hinted::Values) return;
  for (const ActionValue& each : counsel.advice.values) stage().announce(value_line(each));
}

void BlackjackScene::choose_standard(Standard standard) {
  session_->set_standard(standard);
  advice_told_ = false;
  stage().announce("standard " + std::string(name_of(standard, kStandards)));
}

void BlackjackScene::go_to_school(route::School::Door door) {
  house().go(route::School{record().players[pupil()], record().options, door});
}

Control BlackjackScene::hint_control() {
  return {"hint", tr("Hint"), Shortcut::control('h'), [this] { hint(); }};
}

Control BlackjackScene::school_control() {
  return {"school", tr("School"), 'e', [this] { go_to_school(route::School::Door::Path); }};
}

std::vector<Control> BlackjackScene::tools() {
  const auto next_mode = [this] {
    session_->set_coach_mode(next_of_three(session_->coach_mode()));
    stage().announce("coach " + std::string(name_of(session_->coach_mode(), kCoachModes)));
  };
  const auto chart = [this] {
    const auto marked =
        table().phase() == Phase::Playing ? std::optional(situation_of(decision_at(table()))) : std::nullopt;
    stage().push(std::make_unique<ChartSheet>(house(), table().rules(), session_->standard(), marked));
  };
  const auto shoe = [this] {
    stage().push(std::make_unique<ShoeSheet>(stage(), sitting(), deck_of(house().preferences)));
  };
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
      {"chart", tr("Strategy chart"), 't', chart},
      {"shoe", casino ? tr("The last shoe") : tr("The last deck"), 'o', shoe,
       sitting().finished_shoe() ? Phrase() : no_shoe}};
  if (!session_->may_count()) return all;
  all.push_back({"standard", tr("Graded by: {1}", standard_label(session_->standard())), 'g',
                 [this] { choose_standard(next_of_three(session_->standard())); }});
  all.push_back({"count", tr("Hi-Lo count"), 'k', next_counting});
  all.push_back({"bets", tr("Bets and risk"), 'b',
                 [this] { stage().push(std::make_unique<RiskSheet>(house(), table().setup())); }});
  return all;
}

std::vector<Control> BlackjackScene::menu_choices() {
  const auto list_tools = [this] {
    std::vector<Control> choices;
    for (const Control& tool : tools()) {
      if (tool.why_not.empty())
        choices.push_back(choice(tool.spoken.empty() ? tool.label : tool.spoken, tool.shortcut, tool.act));
    }
    choices.push_back(choice(tr("Back"), Key::Escape));
    ask(stage(), Dialog::Content{"tools", tr("Coach and tools"), {}, std::move(choices)});
  };
  return {choice(tr("Coach and tools"), 'c', list_tools), hint_control(), school_control()};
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
  if (shown_.race && shown_.race->over()) main.label = tr("Race again");
  if (move.action == Action::Stake) main.label = tr("Take {1} fresh chips", chips_text(table().setup().chips));
  if (sitting().ended()) {
    main.label = tr("Scoreboard");
    main.act = [this] { show_scoreboard(); };
  }
  if (move.action != Action::Bet || sitting().ended()) return centred(button(main).wide(400));

  Widgets chips = chip_buttons(bet_, [this](Chips chip) {
    edit_bet([&] { bet_.add_chip(chip); });
    complaint_ = {};
    timeline().cue(Sound::Chips);
  });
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
  notes.mood = reaction_.mood;
  notes.nod = timeline().progress(nod_);
  if (house().preferences.chatter) notes.says = reaction_.line.value_or(words().dealers_call());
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

Widget BlackjackScene::coach_view(bool compact) {
  const CoachView view = words().coach_view();
  CoachControls controls{.mode = tools().front()};
  // A second hint opens the values for that one decision.
  controls.shows_values = shows_values_ != (session_->hinted() == Hinted::Values);
  if (view.advice) {
    controls.further = {"values", controls.shows_values ? "‹ " + tr("In words") : tr("Exact values") + " ›", 'v',
                        [this] { shows_values_ = !shows_values_; }};
  } else if (shown_.phase != Phase::Betting && table().rules().casino() &&
             session_->coach_mode() != CoachMode::Always) {
    controls.further = hint_control();
  }
  for (const Control& tool : tools()) {
    const bool offered = tool.id == "chart" || tool.id == "bets";
    if (offered && shown_.phase == Phase::Betting && session_->coach_mode() != CoachMode::Off)
      controls.tools.push_back(tool);
  }
  for (const auto& [name, standard] : kStandards) {
    if (!session_->may_count()) break;
    controls.standards.push_back(
        {.id = "by-" + std::string(name),
         .label = standard_label(standard),
         .shortcut = standard == next_of_three(session_->standard()) ? std::optional<Shortcut>('g') : std::nullopt,
         .act = [this, chosen = standard] { choose_standard(chosen); },
         .look = standard == session_->standard() ? Look::Chosen : Look::Choice,
         .takes_focus = false});
  }
  return coach_panel(view, std::move(controls), compact);
}

Widgets BlackjackScene::side_panels(bool compact) {
  const FeltNotes notes = notes_of(house(), sitting());
  const bool coach_open = session_->coach_mode() != CoachMode::Off || session_->hinted() != Hinted::No;
  if (table().rules().casino()) {
    Control look_back{"review", tr("Review") + " ›", Shortcut::control('r'), [this] { review(); }};
    const auto bets =
        session_->standard() == Standard::Count ? std::optional(std::span(session_->bets())) : std::nullopt;
    Widget tonight = tonight_panel(table().seats().size() == 1 ? tr("Tonight") : sitting().name(pupil()), pupil(),
                                   session_->coach().ledger(pupil()), compact, bets,
                                   record().moves.empty() ? Widget() : panel_link(std::move(look_back), compact));
    // The coach keeps one height, so that nothing jumps as its words change.
    Widget coach = coach_view(compact);
    if (coach_open) coach = std::move(coach).high({140, compact ? 250.0F : 306});
    return gathered(players_panel(words().player_rows(), notes.faces, compact), std::move(coach),
                    std::move(tonight).grow());
  }
  const Race race = shown_.race.value_or(Race{});
  std::vector<Lane> lanes;
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) {
    lanes.push_back({notes.names[seat], notes.faces[seat], race.seats[seat], shown_.hands[seat],
                     shown_.phase != Phase::Betting && shown_.turn.seat == seat});
  }
  lanes.push_back(
      {kDealerName, [](Canvas& canvas, Rect rect) { draw_dealer(canvas, rect); }, race.dealer, shown_.hands.back()});
  const bool room_for_both = !compact && lanes.size() == 2;
  return gathered(shown_.race ? race_panel(lanes, timeline().progress(stars_landing_), compact)
                              : players_panel(words().player_rows(), notes.faces, compact),
                  coach_open && !room_for_both ? Widget() : sums_panel(lanes, compact || coach_open).grow(),
                  !coach_open     ? Widget()
                  : room_for_both ? coach_view(compact).high(214)
                                  : coach_view(compact).grow());
}

Widget BlackjackScene::view() {
  const bool compact = is_compact(area());
  const bool offers_hint = !table().rules().casino() && shown_.phase != Phase::Betting;
  Widget ways = row(compact ? 6 : kGap, button(offers_hint ? hint_control() : school_control()).wide(0).grow(),
                    button(menu_control()).wide(0).grow());
  // A warning needs the whole heading.
  auto [body, above] = arrange_table({table_view(), moves_view(), side_panels(compact), std::move(ways)}, area(),
                                     !house().library.trouble());
  // These keys are answered even while no button is shown for them.
  std::vector<Control> keys = tools();
  keys.push_back(on_key('l', [this] { go_to_school(route::School::Door::Drill); }));
  for (const auto& named : kActions) {
    if (key_of(named.value)) keys.push_back(move_control(named.value));
  }
  Widget screen = table_page(words().caption(compact), with_keys(std::move(body), std::move(keys)), std::move(above));
  if (timeline().ended(confetti_)) return screen;
  return layered(std::move(screen), picture([fallen = timeline().progress(confetti_)](Canvas& canvas, Rect rect) {
                   draw_confetti(canvas, rect, fallen);
                 }));
}

}  // namespace parlour::blackjack
