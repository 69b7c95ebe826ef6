#include "scenes/games/blackjack/review_sheet.hpp"

#include "coach/blackjack/wording.hpp"
#include "library/reviews.hpp"
#include "scenes/games/blackjack/panels.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

bool passes(double cost) { return verdict_of(cost) <= Verdict::Good; }
Phrase verdict_word(double cost) {
  constexpr std::array<Message, kVerdicts.size()> kWords{msg("verdict", "Best"), msg("verdict", "Good"),
                                                         msg("verdict", "Inaccuracy"), msg("verdict", "Mistake"),
                                                         msg("verdict", "Blunder")};
  return kWords[static_cast<std::size_t>(verdict_of(cost))];
}

}  // namespace

ReviewSheet::ReviewSheet(scenes::House& house, const scenes::GameLook& /*look*/, const Resumed& game)
    : Sheet(house.stage, {"review", tr("Review"), {1120, 680}, Shortcut::control('r'), true}),
      library_(house.library),
      key_(game.key),
      deck_(deck_of(house.preferences)),
      sitting_(game.record, Sitting::kEveryStory),
      coach_(sitting_.table().rules(), sitting_.table().seats().size(), stage().host().wake,
             library_.reviews().round_values(key_, game.record)) {
  judging_.emplace([this](const std::stop_token& stop) { return judge_choices(sitting_, stop); }, stage().host().wake);
  for (const RoundStory& story : sitting_.stories()) coach_.review(story);
}

void ReviewSheet::update() {
  coach_.collect();
  if (!judging_ || !judging_->done()) return;
  choices_ = judging_->take();
  judging_.reset();
  stage().announce("review done");
  stage().announce("text " + subtitle());
  focus("previous");
  if (!choices_.empty()) go_to(0);
}

void ReviewSheet::go_to(std::size_t choice) {
  at_ = choice;
  list_.reveal(choice);
  const JudgedChoice& judged = choices_[at_];
  revealed_ = passes(judged.cost());
  tried_.reset();
  stage().announce("review " + std::to_string(judged.choice.move_number) + " " + to_text(judged.choice.taken) + " " +
                   std::string(name_of(verdict_of(judged.cost()), kVerdicts)));
  stage().announce("coach " + contents());
}

void ReviewSheet::reveal() {
  if (!std::exchange(revealed_, true)) stage().announce("coach " + contents());
}

void ReviewSheet::step(int by) {
  const auto next = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(at_) + by, 0, std::ssize(choices_) - 1);
  if (static_cast<std::size_t>(next) != at_) go_to(next);
}

void ReviewSheet::try_action(Action action) {
  tried_ = action;
  const bool found = passes(choices_[at_].advice.cost_of(action));

  stage().announce("retry " + to_text(action) + (found ? " right" : " wrong"));
  timeline().cue(found ? Sound::Chips : Sound::Refusal);
  if (found) reveal();
}

bool ReviewSheet::intercept(const Input& input) {
  const auto* const scrolled = std::get_if<Scrolled>(&input);
  if (scrolled && !choices_.empty()) step(scrolled->steps);
  return scrolled || tab_by_arrows(input);
}

Phrase ReviewSheet::subtitle() const {
  if (judging_) return tr("Judging the decisions…");
  if (choices_.empty()) return tr("There is no decision to judge yet: play a hand first.");
  std::vector<Phrase> seats;
  for (std::size_t seat = 0; seat < sitting_.table().seats().size(); ++seat) {
    if (const auto share = accuracy_of(choices_, seat))
      seats.push_back(sitting_.name(seat) + (" " + percent_text(*share / 100)));
  }
  const std::size_t valued = coach_.ledger(0).points.size() - 1;
  const std::size_t rounds = sitting_.stories().size();
  return trn("{1} decision. Accuracy: {2}.", "{1} decisions. Accuracy: {2}.", choices_.size(), joined(seats, ", "))
      .then(valued < rounds ? tr("Working out the luck: {1} of {2} rounds.", valued, rounds) : Phrase());
}

Phrase ReviewSheet::contents() const {
  if (choices_.empty()) return {};
  const JudgedChoice& judged = choices_[at_];
  return revealed_ ? verdict_sentence(judged) : cost_sentence(judged).then(tr("Can you find a better play?"));
}

Widget ReviewSheet::verdict_view() const {
  const JudgedChoice& judged = choices_[at_];
  const Choice& choice = judged.choice;
  const TextStyle style = type::kBody.sized(15);
  Widget attempt;
  if (tried_) {
    const bool found = passes(judged.advice.cost_of(*tried_));
    const Phrase move = action_label(*tried_);
    attempt = prose(found       ? tr("{1}: well found.", move)
                    : revealed_ ? tr("{1}: not the best.", move)
                                : tr("{1}: no, try again.", move),
                    style.in(found ? colour::kGood : colour::kBad));
  }
  return column(
      4, label(tr("Round {1} · {2}", choice.round, sitting_.name(choice.seat)), type::kCaption),
      label(verdict_word(judged.cost()), type::kHeading.in(passes(judged.cost()) ? colour::kGood : colour::kBad)),
      prose(contents(), style), std::move(attempt),
      label(revealed_ ? tr("Average result of 100 such hands") : "", type::kCaption),
      revealed_ ? values_view(judged.advice, choice.taken) : Widget());
}

Widget ReviewSheet::choice_row(std::size_t place) {
  const JudgedChoice& judged = choices_[place];
  const TextStyle style = type::kCaption.sized(13.5F);
  const Phrase move =
      trc("a move, the total and the dealer's card, short", "{1} {2} v {3}", action_label(judged.choice.taken),
          judged.choice.decision.total().value, to_text(judged.choice.up.rank));
  return list_row(
      row(4, label(std::to_string(judged.choice.round), style).wide(24), label(move, style.in(colour::kText)).grow(),
          label(verdict_word(judged.cost()), style.in(passes(judged.cost()) ? colour::kGood : colour::kBad))),
      place == at_, [this, place] { go_to(place); });
}

Widget ReviewSheet::actions() {
  const auto worst = costliest(choices_);
  return buttons(
      {{.id = "previous", .label = tr("Previous"), .shortcut = Key::Left, .act = [this] { step(-1); }, .repeats = true},
       {.id = "next", .label = tr("Next"), .shortcut = Key::Right, .act = [this] { step(1); }, .repeats = true},
       {"costliest", trc("go to the costliest decision", "Costliest"), 'm', [this, worst] { go_to(*worst); },
        worst ? Phrase() : tr("Every decision was the best.")},
       {"answer", trc("show the answer", "Answer"), 'a', [this] { reveal(); },
        revealed_ ? tr("The answer is showing.") : Phrase()}},
      8);
}

Widget ReviewSheet::body() {
  if (choices_.empty()) return space();
  const Choice& choice = choices_[at_].choice;
  std::vector<Control> tries;
  for (const Action action : choice.decision.actions)
    tries.push_back({to_text(action), action_label(action), key_of(action), [this, action] { try_action(action); }});
  Widget deal = picture(
      [this, &choice](Canvas& canvas, Rect rect) { draw_deal(canvas, rect, choice.hand, choice.up, deck_, 1); });
  Widget decision =
      column(12, row(16, std::move(deal).grow(4), verdict_view().wide(0).grow(5)).grow(), buttons(std::move(tries), 6));
  Widget list = panel(list_.view(choices_.size(), [this](std::size_t place) { return choice_row(place); }),
                      {.inset = {6, 6}, .colour = colour::kWell, .corner = kButtonCorner});
  Widget graph = tonight_panel(sitting_.name(choice.seat), choice.seat, coach_.ledger(choice.seat), true);
  Widget both = wide() ? row(16, std::move(decision).wide(0).grow(2),
                             column(8, std::move(list).grow(4), std::move(graph).grow(3)).wide(0).grow())
                       : column(12, std::move(decision).grow(2),
                                row(8, std::move(list).wide(0).grow(), std::move(graph).wide(0).grow()).grow());
  return column(12, std::move(both).grow(), actions());
}

}  // namespace parlour::blackjack
