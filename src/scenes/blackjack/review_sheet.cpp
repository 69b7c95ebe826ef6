#include "scenes/blackjack/review_sheet.hpp"

#include "coach/blackjack/wording.hpp"
#include "coach/game_line.hpp"
#include "library/stored_review.hpp"
#include "scenes/blackjack/panels.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr float kReviewRowHeight = 26;

/// The moves are left out, so that a sitting that has gone on still finds its earlier rounds.
std::string sitting_section(const Record& record) {
  const std::string seed = std::to_string(static_cast<std::uint64_t>(record.seed));
  return analysis_section(game_line({record.game, record.options}) + seed);
}

bool passes(double cost) { return verdict_of(cost) <= Verdict::Good; }
Phrase verdict_word(double cost) {
  constexpr std::array<Message, kVerdicts.size()> kWords{msg("verdict", "Best"), msg("verdict", "Good"),
                                                         msg("verdict", "Inaccuracy"), msg("verdict", "Mistake"),
                                                         msg("verdict", "Blunder")};
  return kWords[static_cast<std::size_t>(verdict_of(cost))];
}

}  // namespace

ReviewSheet::ReviewSheet(Stage& stage, Library& library, const Record& record, Deck deck)
    : Sheet(stage, {"review", tr("Review"), {1120, 680}, Shortcut::control('r'), true}),
      library_(library),
      section_(sitting_section(record)),
      deck_(deck),
      sitting_(record, Sitting::kEveryStory),
      coach_(sitting_.table().rules(), sitting_.table().seats().size(), stage.host().wake) {
  judging_.emplace([this](const std::stop_token& stop) { return judge_choices(sitting_, stop); }, stage.host().wake);
  coach_.recall(library.remembered(section_));
  for (const RoundStory& story : sitting_.stories()) coach_.review(story);
}

void ReviewSheet::update() {
  if (!judging_ || !judging_->done()) return;
  choices_ = judging_->take();
  judging_.reset();
  stage().announce("review done");
  stage().announce("text " + subtitle());
  if (!choices_.empty()) go_to(0);
}

void ReviewSheet::go_to(std::size_t choice) {
  at_ = choice;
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
  // Left and Right step through the decisions, so Up and Down must reach every button.
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key || (key->key != Key::Up && key->key != Key::Down)) return false;
  handle(KeyPress{.key = Key::Tab, .shift = key->key == Key::Up});
  return true;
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

ReviewSheet::Places ReviewSheet::places() const {
  Rect room = body();
  Places all;
  all.steps = room.cut_bottom(40, 12);
  const bool wide = room.w > room.h;
  Rect side = wide ? room.cut_right(room.w * 0.34F, 16) : room.cut_bottom(room.h * 0.36F, 12);
  all.graph = wide ? side.cut_bottom(side.h * 0.42F, 8) : side.cut_right(side.w * 0.46F, 8);
  all.list = side;
  all.tries = room.cut_bottom(kButtonHeight, 12);
  all.felt = room.cut_left(room.w * 0.44F, 16);
  all.words = room;
  return all;
}

std::vector<ReviewSheet::Row> ReviewSheet::rows() const {
  Rect room = places().list.inset(6);
  const auto page = static_cast<std::size_t>(room.h / kReviewRowHeight);
  std::vector<Row> all;
  for (std::size_t choice = at_ / page * page; choice < choices_.size() && all.size() < page; ++choice) {
    all.push_back({choice, room.cut_top(kReviewRowHeight)});
  }
  return all;
}

std::vector<ui::Control> ReviewSheet::sheet_controls() {
  if (choices_.empty()) return {};
  const Places where = places();
  const std::vector<Rect> cells = grid(where.steps, 4, 1, 8);
  const auto worst = costliest(choices_);
  std::vector<ui::Control> all{
      {.id = "previous",
       .rect = cells[0],
       .label = tr("Previous"),
       .shortcut = Key::Left,
       .act = [this] { step(-1); },
       .repeats = true},
      {.id = "next",
       .rect = cells[1],
       .label = tr("Next"),
       .shortcut = Key::Right,
       .act = [this] { step(1); },
       .repeats = true},
      {"costliest", cells[2], trc("go to the costliest decision", "Costliest"), 'm', [this, worst] { go_to(*worst); },
       Look::Button, worst ? Phrase() : tr("Every decision was the best.")},
      {"answer", cells[3], trc("show the answer", "Answer"), 'a', [this] { reveal(); }, Look::Button,
       revealed_ ? tr("The answer is showing.") : Phrase()}};
  const std::vector<Action>& actions = choices_[at_].choice.decision.actions;
  const std::vector<Rect> tries = grid(where.tries, actions.size(), 1, 6);
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const std::string id = to_text(actions[i]);
    all.push_back({id, tries[i], action_label(actions[i]), key_of(actions[i]),
                   [this, action = actions[i]] { try_action(action); }});
  }
  for (const Row& row : rows()) {
    all.push_back({.id = "row" + std::to_string(row.choice),
                   .rect = row.rect,
                   .act = [this, choice = row.choice] { go_to(choice); },
                   .look = Look::Custom,
                   .takes_focus = false});
  }
  return all;
}

void ReviewSheet::draw_verdict(Canvas& canvas, Rect room) const {
  const JudgedChoice& judged = choices_[at_];
  const Choice& choice = judged.choice;
  const Phrase name = short_name(canvas, sitting_.name(choice.seat), choice.seat, room.w * 0.6F, type::kCaption);
  canvas.text(tr("Round {1} · {2}", choice.round, name), room.cut_top(20), type::kCaption);
  canvas.text(verdict_word(judged.cost()), room.cut_top(32, 4),
              type::kHeading.in(passes(judged.cost()) ? colour::kGood : colour::kBad));
  const TextStyle style = type::kBody.sized(room.w < 280 ? 14 : 15);
  const auto say = [&](const Phrase& words, Colour ink) {
    room.cut_top(canvas.paragraph(words, room, style.in(ink)).h, 8);
  };
  say(contents(), colour::kText);
  if (tried_) {
    const bool found = passes(judged.advice.cost_of(*tried_));
    const Phrase move = action_label(*tried_);
    say(found       ? tr("{1}: well found.", move)
        : revealed_ ? tr("{1}: not the best.", move)
                    : tr("{1}: no, try again.", move),
        found ? colour::kGood : colour::kBad);
  }
  if (!revealed_) return;
  canvas.text(tr("Average result per 100 bet"), room.cut_top(20, 4), type::kCaption);
  draw_values(canvas, room, judged.advice, choice.taken);
}

void ReviewSheet::draw_list(Canvas& canvas) const {
  canvas.box(places().list, kButtonCorner, colour::kWell);
  for (const Row& row : rows()) {
    const JudgedChoice& judged = choices_[row.choice];
    if (row.choice == at_ || hovering(row.rect)) canvas.box(row.rect, 6, colour::kRaised);
    if (row.choice == at_) canvas.outline(row.rect, 6, 1, colour::kAccent);
    Rect line = row.rect.inset(6, 0);
    const TextStyle style = type::kCaption.sized(13.5F);
    canvas.text(std::to_string(judged.choice.round), line.cut_left(28, 2), style);
    canvas.text(verdict_word(judged.cost()), line.cut_right(72, 2),
                style.in(passes(judged.cost()) ? colour::kGood : colour::kBad), Align::Right);
    const Decision& decision = judged.choice.decision;
    canvas.text(trc("a move, the total and the dealer's card, short", "{1} {2} v {3}",
                    action_label(judged.choice.taken), decision.total().value, to_text(judged.choice.up.rank)),
                line, style.in(colour::kText));
  }
}

void ReviewSheet::paint_sheet(Canvas& canvas) {
  if (choices_.empty()) return;
  const Places where = places();
  const Choice& choice = choices_[at_].choice;
  draw_deal(canvas, where.felt, choice.hand, choice.up, deck_, 1);
  draw_verdict(canvas, where.words);
  draw_list(canvas);
  draw_tonight(canvas, where.graph, sitting_.name(choice.seat), choice.seat, coach_.ledger(choice.seat), true);
}

}  // namespace parlour::blackjack
