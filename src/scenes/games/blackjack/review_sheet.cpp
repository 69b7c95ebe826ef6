#include "scenes/games/blackjack/review_sheet.hpp"

#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/household.hpp"
#include "library/reviews.hpp"
#include "scenes/games/blackjack/parts/panels.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

bool passes(Verdict verdict) { return verdict <= Verdict::Good; }

Widget verdict_label(Verdict verdict, TextStyle style) {
  constexpr std::array<Message, kVerdicts.size()> kWords{msg("verdict", "Best"), msg("verdict", "Good"),
                                                         msg("verdict", "Inaccuracy"), msg("verdict", "Mistake"),
                                                         msg("verdict", "Blunder")};
  return label(kWords[static_cast<std::size_t>(verdict)], style.in(passes(verdict) ? colour::kGood : colour::kBad));
}

/// What a row of the list tells of a decision or a bet.
struct MomentLine {
  std::int64_t round;
  std::size_t seat;
  Phrase move;
  Verdict verdict;
};

MomentLine line_for(const JudgedChoice* judged) {
  const Choice& choice = judged->choice;
  return {choice.round, choice.seat,
          trc("a move, the total and the dealer's card, short", "{1} {2} v {3}", action_label(choice.taken),
              choice.decision.total().value, to_text(choice.up.rank)),
          verdict_of(judged->cost())};
}

MomentLine line_for(const JudgedBet* judged) {
  return {judged->round, judged->seat, tr("Bet {1}", chips_text(judged->bet)), judged->verdict()};
}

MomentLine line_for(const std::variant<const JudgedChoice*, const JudgedBet*>& moment) {
  return std::visit([](const auto* judged) { return line_for(judged); }, moment);
}

/// "Linh 94%, Minh 88%".
template <class Judged>
Phrase accuracies(const Sitting& sitting, const std::vector<Judged>& judged) {
  std::vector<Phrase> seats;
  for (std::size_t seat = 0; seat < sitting.table().seats().size(); ++seat) {
    if (const auto share = accuracy_of(judged, seat))
      seats.push_back(sitting.name(seat) + (" " + percent_text(*share / 100)));
  }
  return joined(seats, ", ");
}

}  // namespace

ReviewSheet::ReviewSheet(scenes::House& house, const scenes::GameLook& /*look*/, const Resumed& game)
    : Sheet(house.stage, {"review", tr("Review"), {1120, 680}, Shortcut::control('r'), true}),
      library_(house.library),
      key_(game.key),
      deck_(deck_of(house.preferences)),
      sitting_(game.record, Sitting::kEveryStory),
      coach_(sitting_.table().rules(), sitting_.table().seats().size(), stage().host().wake,
             library_.reviews().round_values(key_, game.record)),
      may_count_(sitting_.table().rules().casino() && library_.household().may_bet(game.record.players) &&
                 library_.household().may_bet(std::array{library_.household().playing()})) {
  const Standard standard = standard_of(library_);
  grade_by(standard == Standard::Count && !may_count_ ? Standard::Chart : standard);
}

void ReviewSheet::grade_by(Standard standard) {
  judging_.reset();
  judged_ = false;
  standard_ = standard;
  strategy_.emplace(library_, sitting_.table().rules(), standard, stage().host().wake);
  update();
}

void ReviewSheet::update() {
  coach_.collect();
  if (judged_) return;
  if (judging_) {
    if (judging_->done()) take_verdicts();
  } else if (const Strategy* const strategy = strategy_->get()) {
    judging_.emplace([this, by = *strategy](const std::stop_token& stop) { return judge_choices(sitting_, by, stop); },
                     stage().host().wake);
  }
}

void ReviewSheet::take_verdicts() {
  // Under another standard, the same decision stays in view.
  const JudgedChoice* const viewed = choice();
  const std::ptrdiff_t kept = viewed ? viewed - choices_.data() : -1;
  choices_ = judging_->take();
  judging_.reset();
  judged_ = true;
  bets_ = standard_ == Standard::Count ? judge_bets(sitting_, bet_plan_of(library_)) : std::vector<JudgedBet>();
  moments_.clear();
  for (const JudgedBet& bet : bets_) {
    if (!bet.right()) moments_.emplace_back(&bet);
  }
  for (const JudgedChoice& each : choices_) moments_.emplace_back(&each);
  std::ranges::stable_sort(moments_, {}, [](const Moment& moment) { return line_for(moment).round; });

  // The luck takes a hundred times as long as the verdicts, so it starts only now.
  coach_.grade_by(strategy_->awaited());
  if (!std::exchange(valuing_, true)) {
    for (const RoundStory& story : sitting_.stories()) coach_.review(story);
    focus("previous");
  }
  stage().announce("review done");
  stage().announce("text " + subtitle());
  if (moments_.empty()) return;
  go_to(kept >= 0 ? std::ranges::find(moments_, Moment(choices_.data() + kept)) - moments_.begin() : 0);
}

const JudgedChoice* ReviewSheet::choice() const {
  const auto* const found = moments_.empty() ? nullptr : std::get_if<const JudgedChoice*>(&moments_[at_]);
  return found ? *found : nullptr;
}

void ReviewSheet::go_to(std::size_t moment) {
  at_ = moment;
  list_.reveal(moment);
  tried_.reset();
  const Verdict verdict = line_for(moments_[at_]).verdict;
  const JudgedChoice* const judged = choice();
  revealed_ = !judged || passes(verdict);
  if (judged) {
    stage().announce("review " + std::to_string(judged->choice.move_number) + " " + to_text(judged->choice.taken) +
                     " " + std::string(name_of(verdict, kVerdicts)));
  }
  stage().announce("coach " + contents());
}

void ReviewSheet::reveal() {
  if (!std::exchange(revealed_, true)) stage().announce("coach " + contents());
}

void ReviewSheet::step(int by) {
  const auto next = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(at_) + by, 0, std::ssize(moments_) - 1);
  if (static_cast<std::size_t>(next) != at_) go_to(next);
}

void ReviewSheet::try_action(Action action) {
  const bool found = passes(verdict_of(coach_.strategy().cost(choice()->choice.decision, choice()->advice, action)));
  tried_ = {action, found};
  stage().announce("retry " + to_text(action) + (found ? " right" : " wrong"));
  timeline().cue(found ? Sound::Chips : Sound::Refusal);
  if (found) reveal();
}

bool ReviewSheet::intercept(const Input& input) {
  const auto* const scrolled = std::get_if<Scrolled>(&input);
  if (scrolled && !moments_.empty()) step(scrolled->steps);
  return scrolled || tab_by_arrows(input);
}

Phrase ReviewSheet::subtitle() const {
  if (!judged_) return tr("Judging the decisions…");
  if (moments_.empty()) return tr("There is no decision to judge yet: play a hand first.");
  const std::size_t valued = coach_.ledger(0).points.size() - 1;
  const std::size_t rounds = sitting_.stories().size();
  const Phrase plays = choices_.empty() ? Phrase()
                                        : trn("{1} decision. Accuracy: {2}.", "{1} decisions. Accuracy: {2}.",
                                              choices_.size(), accuracies(sitting_, choices_));
  return plays.then(bets_.empty() ? Phrase() : tr("In bets: {1}.", accuracies(sitting_, bets_)))
      .then(valued < rounds ? tr("Working out the luck: {1} of {2} rounds.", valued, rounds)
                            : standard_sentence(standard_));
}

Phrase ReviewSheet::contents() const {
  if (moments_.empty()) return {};
  const JudgedChoice* const judged = choice();
  if (!judged) return bet_sentence(*std::get<const JudgedBet*>(moments_[at_]));
  return revealed_ ? verdict_sentence(*judged) : cost_sentence(*judged).then(tr("Can you find a better play?"));
}

Widget ReviewSheet::verdict_view(const JudgedChoice& judged) const {
  const Choice& made = judged.choice;
  const TextStyle style = type::kBody.sized(15);
  Widget attempt;
  if (tried_) {
    const auto [action, found] = *tried_;
    const Phrase move = action_label(action);
    attempt = prose(found       ? tr("{1}: well found.", move)
                    : revealed_ ? tr("{1}: not the best.", move)
                                : tr("{1}: no, try again.", move),
                    style.in(found ? colour::kGood : colour::kBad));
  }
  Widgets more;
  if (shows_values()) {
    more =
        gathered(label(tr("Average result of 100 such hands"), type::kCaption), values_view(judged.advice, made.taken));
  } else if (revealed_) {
    const Ruling& ruling = judged.ruling;
    more = gathered(strut(4), prose(reason_sentence(made.decision, judged.advice, ruling), type::kLabel.sized(15)),
                    prose(ruling.index ? index_sentence(*ruling.index) : Phrase(), type::kCaption).optional());
  }
  return column(4, label(tr("Round {1} · {2}", made.round, sitting_.name(made.seat)), type::kCaption),
                verdict_label(verdict_of(judged.cost()), type::kHeading), prose(contents(), style), std::move(attempt),
                std::move(more));
}

Widget ReviewSheet::choice_view(const JudgedChoice& judged) {
  const Choice& made = judged.choice;
  std::vector<Control> tries;
  for (const Action action : made.decision.actions)
    tries.push_back({to_text(action), action_label(action), key_of(action), [this, action] { try_action(action); }});
  Widget deal =
      picture([this, &made](Canvas& canvas, Rect rect) { draw_deal(canvas, rect, made.hand, made.up, deck_, 1); });
  return column(12, row(16, std::move(deal).grow(4), verdict_view(judged).wide(0).grow(5)).grow(),
                buttons(std::move(tries), 6));
}

Widget ReviewSheet::bet_view(const JudgedBet& judged) const {
  const auto figure = [](const Phrase& name, const Phrase& value) {
    return column(0, label(name, type::kCaption, Align::Centre), label(value, type::kFigure, Align::Centre));
  };
  Widget figures = panel(middle(column(12, figure(tr("True count"), signed_text(judged.true_count, 0)),
                                       figure(tr("Your ramp"), chips_text(judged.wanted)),
                                       figure(tr("Your bet"), chips_text(judged.bet)))),
                         {.colour = colour::kWell});
  Widget words = column(4, label(tr("Round {1} · {2}", judged.round, sitting_.name(judged.seat)), type::kCaption),
                        verdict_label(judged.verdict(), type::kHeading), prose(contents(), type::kBody.sized(15)));
  return row(16, std::move(figures).wide(0).grow(4), std::move(words).wide(0).grow(5));
}

Widget ReviewSheet::moment_row(std::size_t place) {
  const MomentLine line = line_for(moments_[place]);
  const TextStyle style = type::kCaption.sized(13.5F);
  return list_row(row(4, label(std::to_string(line.round), style).wide(28),
                      label(line.move, style.in(colour::kText)).grow(), verdict_label(line.verdict, style)),
                  place == at_, [this, place] { go_to(place); });
}

Widget ReviewSheet::actions() {
  const auto worst = costliest(choices_);
  const auto to_worst = [this, worst] {
    go_to(std::ranges::find(moments_, Moment(&choices_[*worst])) - moments_.begin());
  };
  Control more{"answer", trc("show the answer", "Answer"), 'a', [this] { reveal(); },
               revealed_ ? tr("The answer is showing.") : Phrase()};
  if (revealed_ && choice() && standard_ != Standard::Exact) {
    more = {"answer", values_ ? trc("the reason for a play", "Why") : tr("Exact values"), 'v',
            [this] { values_ = !values_; }};
  }
  const auto next_standard = [this] {
    const Standard after_chart = may_count_ ? Standard::Count : Standard::Exact;
    grade_by(standard_ == Standard::Chart   ? after_chart
             : standard_ == Standard::Count ? Standard::Exact
                                            : Standard::Chart);
    stage().announce("standard " + std::string(name_of(standard_, kStandards)));
  };
  return buttons(
      {{.id = "previous", .label = tr("Previous"), .shortcut = Key::Left, .act = [this] { step(-1); }, .repeats = true},
       {.id = "next", .label = tr("Next"), .shortcut = Key::Right, .act = [this] { step(1); }, .repeats = true},
       {"costliest", trc("go to the costliest decision", "Costliest"), 'm', to_worst,
        worst ? Phrase() : tr("Every decision was the best.")},
       std::move(more),
       {.id = "standard",
        .label = trc("what play is graded by", "By: {1}", standard_label(standard_)),
        .shortcut = 'g',
        .act = next_standard,
        .spoken = standard_sentence(standard_)}},
      8);
}

Widget ReviewSheet::body() {
  if (moments_.empty()) return space();
  const std::size_t seat = line_for(moments_[at_]).seat;
  Widget moment = choice() ? choice_view(*choice()) : bet_view(*std::get<const JudgedBet*>(moments_[at_]));
  Widget list = panel(list_.view(moments_.size(), [this](std::size_t place) { return moment_row(place); }),
                      {.inset = {6, 6}, .colour = colour::kWell, .corner = kButtonCorner});
  Widget graph = tonight_panel(sitting_.name(seat), seat, coach_.ledger(seat), true);
  Widget both = wide() ? row(16, std::move(moment).wide(0).grow(2),
                             column(8, std::move(list).grow(4), std::move(graph).grow(3)).wide(0).grow())
                       : column(12, std::move(moment).grow(2),
                                row(8, std::move(list).wide(0).grow(), std::move(graph).wide(0).grow()).grow());
  return column(12, std::move(both).grow(), actions());
}

}  // namespace parlour::blackjack
