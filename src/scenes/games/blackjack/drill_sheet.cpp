#include "scenes/games/blackjack/drill_sheet.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/panels.hpp"

namespace parlour::blackjack {

using namespace ui;

DrillSheet::DrillSheet(Stage& stage, const Rules& rules, Weaknesses weaknesses, Seed seed, Deck deck,
                       std::function<void(const Weaknesses&)> keep)
    : Sheet(stage, {"drill", trc("blackjack practice", "Drill"), {760, 560}, 'l'}),
      rules_(rules),
      weaknesses_(std::move(weaknesses)),
      random_(seed),
      deck_(deck),
      keep_(std::move(keep)) {}

void DrillSheet::entered() { ask(); }

void DrillSheet::ask() {
  question_ =
      next_question(rules_, weaknesses_, question_ ? std::optional(question_->situation) : std::nullopt, random_);
  verdict_.reset();
  dealing_ = timeline().after({}, motion::kDeal);
  timeline().cue(Sound::CardTurn);
  ask_anew();
  focus("question");
  stage().announce("drill " + hand_phrase(question_->decision));
}

void DrillSheet::answer(Action action) {
  timeline().finish();
  verdict_ = JudgedChoice{{0, question_->decision, action}, advise(question_->decision)};
  const bool right = verdict_->cost() == 0;
  ++asked_;
  if (right) ++right_;
  timeline().cue(right ? Sound::Chips : Sound::Refusal);
  weaknesses_.note(question_->situation, right);
  keep_(weaknesses_);
  ask_anew();
  focus("next");
  stage().announce("coach " + verdict_sentence(*verdict_));
}

Phrase DrillSheet::subtitle() const {
  const std::size_t weak = weaknesses_.scores().size();
  const Phrase score = asked_ == 0 ? Phrase() : tr("{1} of {2} right.", right_, asked_);
  if (weak == 0)
    return score.then(tr("No weak hand is known yet: any that you miss, here or at the table, will come back."));
  return score.then(trn("{1} weak hand to work on: the more you miss one, the more often it comes.",
                        "{1} weak hands to work on: the more you miss one, the more often it comes.", weak));
}

Phrase DrillSheet::contents() const {
  if (verdict_) return verdict_sentence(*verdict_);
  return tr("{1}, from a full shoe.", hand_phrase(question_->decision))
      .capitalised()
      .then(question_->missed_before ? tr("You have missed this one before.") : Phrase());
}

Widget DrillSheet::body() {
  if (!question_) return space();
  const auto deal = [this](Canvas& canvas, Rect rect) {
    Cards hand;
    for (const Card card : question_->hand) hand.add(card, rules_);
    draw_deal(canvas, rect, hand, question_->up, deck_, ease_in_out(timeline().progress(dealing_)));
  };
  const bool right = verdict_ && verdict_->cost() == 0;
  const Colour ink = !verdict_ ? colour::kText : right ? colour::kGood : colour::kBad;
  Widget words = column(6,
                        label(!verdict_ ? tr("What is your play?")
                              : right   ? trc("a correct answer", "Right")
                                        : tr("Not the best"),
                              type::kHeading.in(ink)),
                        prose(contents(), type::kBody.sized(15)).steady(76),
                        label(!verdict_         ? ""
                              : rules_.casino() ? tr("Average result per 100 bet")
                                                : tr("Wins less losses per 100 hands"),
                              type::kCaption),
                        verdict_ ? values_view(verdict_->advice, verdict_->choice.taken) : Widget());
  Widget hand = row(20, picture(deal).grow(), std::move(words).wide(0).grow());
  if (verdict_) {
    const Control next{.id = "next",
                       .label = tr("Next hand"),
                       .shortcut = Key::Enter,
                       .act = [this] { ask(); },
                       .look = Look::Main,
                       .decides = true};
    return column(12, std::move(hand).grow(), centred(button(next).wide(280)));
  }
  std::vector<Control> answers;
  for (const Action action : question_->decision.actions)
    answers.push_back({.id = to_text(action),
                       .label = action_label(action),
                       .shortcut = key_of(action),
                       .act = [this, action] { answer(action); },
                       .decides = true});
  return column(12, worked({.id = "question", .spoken = tr("What is your play?")}, std::move(hand)).grow(),
                buttons(std::move(answers), 8));
}

}  // namespace parlour::blackjack
