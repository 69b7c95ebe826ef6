#include "scenes/blackjack/quiz_sheet.hpp"

#include "coach/blackjack/wording.hpp"

namespace parlour::blackjack {

using namespace ui;

QuizSheet::QuizSheet(Stage& stage, Count count, std::function<void()> go_on)
    : Sheet(stage, {"quiz", tr("What is the count?"), {540, 340}}), count_(count), go_on_(std::move(go_on)) {}

Phrase QuizSheet::subtitle() const {
  return tr("The Hi-Lo running count of this shoe: 2 to 6 count +1, tens and aces −1. Type it, or use the arrows.");
}

Phrase QuizSheet::contents() const { return answered_ ? verdict() : signed_text(guess(), 0); }

void QuizSheet::tell_guess() { stage().announce("guess " + std::to_string(guess())); }

void QuizSheet::nudge(int by) {
  const int next = guess() + by;
  size_ = std::abs(next);
  negative_ = next < 0;
  tell_guess();
}

bool QuizSheet::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key || answered_ || key->control) return false;
  if (const auto way = arrow_direction(*key)) {
    nudge(static_cast<int>(way->x - way->y));
    return true;
  }
  if (key->key == Key::Backspace) {
    negative_ = negative_ && size_ > 0;
    size_ /= 10;
  } else if (key->character == '-' || key->character == '+') {
    negative_ = key->character == '-';
  } else if (key->character >= '0' && key->character <= '9') {
    size_ = (size_ * 10 + static_cast<int>(key->character - '0')) % 1000;
  } else {
    return false;
  }
  tell_guess();
  return true;
}

Phrase QuizSheet::verdict() const {
  const std::string running = signed_text(count_.running, 0);
  const std::string per_deck = signed_text(count_.per_deck, 1);
  return guess() == count_.running
             ? tr("Right: the running count was {1}, a true count of {2}.", running, per_deck)
             : tr("Not quite: the running count was {1}, a true count of {2}.", running, per_deck);
}

void QuizSheet::go_forward() {
  if (!std::exchange(seen_, false)) return;
  if (std::exchange(answered_, true)) {
    stage().pop();
    go_on_();
  } else {
    timeline().cue(guess() == count_.running ? Sound::Chips : Sound::Refusal);
    stage().announce("coach " + verdict());
  }
}

Rect QuizSheet::dial() const { return Rect::around(body().cut_top(84).centre(), {260, 56}); }

std::vector<ui::Control> QuizSheet::sheet_controls() {
  std::vector<ui::Control> all{{"answer", body().cut_bottom(kButtonHeight),
                                answered_ ? trc("the cards", "Shuffle") : trc("an answer", "Check"), Key::Enter,
                                [this] { go_forward(); }, Look::Main}};
  if (answered_) return all;
  all.push_back({"less", dial().cut_left(56), "−", std::nullopt, [this] { nudge(-1); }});
  all.push_back({"more", dial().cut_right(56), "+", std::nullopt, [this] { nudge(1); }});
  return all;
}

void QuizSheet::paint_sheet(Canvas& canvas) {
  const Rect field = dial().inset(66, 0);
  canvas.box(field, kButtonCorner, colour::kWell);
  canvas.text(negative_ && size_ == 0 ? "−" : signed_text(guess(), 0), field, type::kFigure, Align::Centre);
  if (!answered_) return;
  Rect room = body();
  room.cut_top(92);
  canvas.paragraph(verdict(), room.cut_top(52),
                   type::kBody.in(guess() == count_.running ? colour::kGood : colour::kBad), Align::Centre);
}

}  // namespace parlour::blackjack
