#include "scenes/blackjack/drill_sheet.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/blackjack/panels.hpp"

namespace parlour::blackjack {

using namespace ui;

DrillSheet::DrillSheet(Stage& stage, const Rules& rules, Weaknesses weaknesses, Seed seed, Deck deck,
                       std::function<void(const Weaknesses&)> keep)
    : Sheet(stage, {"drill", trc("blackjack practice", "Drill"), {760, 560}, 'l'}),
      rules_(rules),
      weaknesses_(std::move(weaknesses)),
      random_(seed),
      deck_(deck),
      keep_(std::move(keep)),
      coach_(rules, 1, {}) {}

void DrillSheet::entered() { ask(); }

void DrillSheet::ask() {
  question_ =
      next_question(rules_, weaknesses_, question_ ? std::optional(question_->situation) : std::nullopt, random_);
  coach_.consider(question_->decision);
  verdict_.reset();
  dealing_ = timeline().after({}, motion::kDeal);
  timeline().cue(Sound::CardTurn);
  seen_ = false;
  focus("question");
  stage().announce("drill " + hand_phrase(question_->decision));
}

void DrillSheet::answer(Action action) {
  if (!seen_) return;
  timeline().finish();
  verdict_ = JudgedChoice{{0, question_->decision, action}, coach_.awaited_advice()};
  const bool right = verdict_->cost() == 0;
  ++asked_;
  if (right) ++right_;
  timeline().cue(right ? Sound::Chips : Sound::Refusal);
  weaknesses_.note(question_->situation, right);
  keep_(weaknesses_);
  seen_ = false;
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

std::vector<ui::Control> DrillSheet::sheet_controls() {
  if (!question_) return {};
  Rect room = body();
  const Rect bar = room.cut_bottom(kButtonHeight, 12);
  if (verdict_) {
    const auto next = [this] {
      if (seen_) ask();
    };
    return {{"next", bar.inset(bar.w * 0.3F, 0), tr("Next hand"), Key::Enter, next, Look::Main}};
  }
  std::vector<ui::Control> all{
      {.id = "question", .rect = room, .look = Look::Custom, .spoken = tr("What is your play?")}};
  const std::vector<Action>& actions = question_->decision.actions;
  const std::vector<Rect> places = grid(bar, actions.size(), 1, 8);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const std::string id = to_text(actions[i]);
    all.push_back(
        {id, places[i], action_label(actions[i]), key_of(actions[i]), [this, action = actions[i]] { answer(action); }});
  }
  return all;
}

void DrillSheet::paint_sheet(Canvas& canvas) {
  if (!question_) return;
  Rect room = body();
  room.cut_bottom(kButtonHeight, 12);
  Cards hand;
  for (const Card card : question_->hand) hand.add(card, rules_);
  draw_deal(canvas, room.cut_left(room.w * 0.48F, 20), hand, question_->up, deck_,
            ease_in_out(timeline().progress(dealing_)));
  const bool right = verdict_ && verdict_->cost() == 0;
  const Colour ink = !verdict_ ? colour::kText : right ? colour::kGood : colour::kBad;
  canvas.text(!verdict_ ? tr("What is your play?")
              : right   ? trc("a correct answer", "Right")
                        : tr("Not the best"),
              room.cut_top(32, 6), type::kHeading.in(ink));
  const TextStyle words = type::kBody.sized(15);
  room.cut_top(std::max(canvas.paragraph(contents(), room, words).h, 76.0F), 8);
  if (!verdict_) return;
  canvas.text(tr("Average result per 100 bet"), room.cut_top(20, 6), type::kCaption);
  draw_values(canvas, room, verdict_->advice, verdict_->choice.taken);
}

}  // namespace parlour::blackjack
