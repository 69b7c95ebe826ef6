#include "scenes/games/blackjack/quiz_sheet.hpp"

#include "coach/blackjack/wording.hpp"

namespace parlour::blackjack {

using namespace ui;

QuizSheet::QuizSheet(Stage& stage, Count count, std::function<void(int)> mark, std::function<void()> go_on)
    : Sheet(stage, {"quiz", tr("What is the count?"), {540, 340}}),
      count_(count),
      mark_(std::move(mark)),
      go_on_(std::move(go_on)) {
  ask_anew();
}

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
  const Phrase running = signed_text(count_.running, 0);
  const Phrase per_deck = signed_text(count_.per_deck, 1);
  return guess() == count_.running
             ? tr("Right: the running count was {1}, a true count of {2}.", running, per_deck)
             : tr("Not quite: the running count was {1}, a true count of {2}.", running, per_deck);
}

void QuizSheet::go_forward() {
  ask_anew();
  if (std::exchange(answered_, true)) {
    stage().pop();
    go_on_();
  } else {
    mark_(guess() - count_.running);
    timeline().cue(guess() == count_.running ? Sound::Chips : Sound::Refusal);
    stage().announce("coach " + verdict());
  }
}

Widget QuizSheet::body() {
  const auto nudger = [this](std::string id, const char* sign, int by) {
    return answered_ ? strut(56) : button({std::move(id), sign, {}, [this, by] { nudge(by); }}).wide(56);
  };
  Widget figure = panel(label(negative_ && size_ == 0 ? "−" : signed_text(guess(), 0), type::kFigure, Align::Centre),
                        {.colour = colour::kWell, .corner = kButtonCorner});
  const Control go{.id = "answer",
                   .label = answered_ ? trc("the cards", "Shuffle") : trc("an answer", "Check"),
                   .shortcut = Key::Enter,
                   .act = [this] { go_forward(); },
                   .look = Look::Main,
                   .decides = true};
  return column(10, strut(4),
                centred(row(10, nudger("less", "−", -1), std::move(figure).wide(128), nudger("more", "+", 1)).high(56)),
                middle(prose(answered_ ? verdict() : "",
                             type::kBody.in(guess() == count_.running ? colour::kGood : colour::kBad), Align::Centre))
                    .grow(),
                button(go));
}

}  // namespace parlour::blackjack
