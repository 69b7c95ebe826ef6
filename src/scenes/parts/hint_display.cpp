#include "scenes/parts/hint_display.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

HintDisplay::HintDisplay(PositionPtr position, const Wake& wake)
    : notation_(position->notation()), job_(ask_for_hint(std::move(position), wake)) {}

bool HintDisplay::collect() {
  if (hint_ || !job_.done()) return false;
  hint_ = job_.take();
  return true;
}

std::vector<BoardMarks::Value> HintDisplay::values() const {
  std::vector<BoardMarks::Value> marks;
  if (!hint_) return marks;
  const Advice& best = hint_->moves.front();
  for (const Advice& advice : hint_->moves) {
    const bool poor = verdict_for(best.chances - advice.chances) >= Verdict::Mistake;
    if (!advice.move().places() || (poor && detail_ == Detail::GoodMoves)) continue;
    marks.push_back({advice.move().cell, detail_ == Detail::BestMove ? "" : advice.label, advice.score == best.score});
    if (detail_ == Detail::BestMove) break;
  }
  return marks;
}

Status HintDisplay::status(const Notation& notation) const {
  if (!hint_) return {tr("Hint"), tr("The coach is thinking…")};
  const Phrase move = move_in_words(hint_->moves.front().move(), notation);
  // TRANSLATORS: {1} is a cell, and {2} what it does, such as "makes five".
  return {tr("Hint: {1}", move), trc("hint", "{1} {2}.", move, hint_->why), ui::colour::kGood};
}

Phrase HintDisplay::announcement() const {
  return "hint " + notation_.text(hint_->moves.front().move()) + " " + hint_->why;
}

}  // namespace parlour::scenes
