#include "scenes/board/hint_display.hpp"

namespace parlour::scenes {

HintDisplay::HintDisplay(play::PositionPtr position, play::Wake wake)
    : notation_(position->notation()), job_(play::ask_for_hint(std::move(position), std::move(wake))) {}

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
  if (!hint_) return {"Hint", "The coach is thinking…"};
  const std::string move = notation.text(hint_->moves.front().move());
  return {"Hint: " + move, move + " " + hint_->why + ".", ui::colour::kGood};
}

std::string HintDisplay::announcement() const {
  return "hint " + notation_.text(hint_->moves.front().move()) + " " + hint_->why;
}

}  // namespace parlour::scenes
