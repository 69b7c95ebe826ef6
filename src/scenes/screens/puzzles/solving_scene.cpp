#include "scenes/screens/puzzles/solving_scene.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;

void SolvingScene::set(Puzzle puzzle) {
  put(puzzle.game());
  puzzle_ = std::move(puzzle);
  given_ = asked_ = shown().plies().size();
  stumbled_ = false;
  ask(first_task(puzzle_, shown().position().notation()));
}

void SolvingScene::ask(Task task) {
  task_ = std::move(task);
  step_ = Step::Asking;
  ruling_.reset();
  outcome_ = {};
  answer_shown_ = false;
  focus("board");
}

void SolvingScene::try_again() {
  BoardGame game = shown();
  game.rewind(asked_);
  put(std::move(game));
  ask(*task_);
}

void SolvingScene::abandon() {
  ruling_.reset();
  play_line({});
  step_ = Step::Missed;
}

void SolvingScene::show_answer() {
  if (step_ == Step::Defending) return;
  if (step_ == Step::Solved) {
    set(puzzle_);
  } else {
    try_again();
    missed();
  }
  stumbled_ = answer_shown_ = true;
  if (task_->answers.empty()) return reveal();
  stage().announce("hint " + shown().position().notation().text(task_->answers.front()) + " " + note().text);
}

void SolvingScene::celebrate() { confetti_ = timeline().after({}, motion::kCelebration / 2); }

void SolvingScene::tried(const PositionPtr& from, Move move) {
  step_ = Step::Ruling;
  tried_ = move;
  ruling_.emplace([task = *task_, from, move](const std::stop_token& stop) { return rule_on(task, *from, move, stop); },
                  stage().host().wake);
}

Phrase SolvingScene::why_wrong(const Judgement& judgement) const {
  const Phrase move = move_in_words(tried_, notation());
  if (task_->goal == Goal::Win && !judgement.played.proved && judgement.played.chances > 0.5)
    return tr("{1} may still be good, but the coach finds no sure win after it.", move);
  if (task_->goal == Goal::Best && !judgement.is_error()) return tr("{1} is not bad, but there is better.", move);
  // TRANSLATORS: {1} is a cell, and {2} an outlook, such as "a proved draw".
  return (judgement.reason ? judgement.reason->sentence : "")
      .then(tr("{1} leaves {2}.", move, judgement.played.outlook));
}

void SolvingScene::follow(const Ruling& ruling) {
  constexpr std::size_t kLongestRefutation = 7;
  if (ruling.judgement) {
    announce_verdict(*ruling.judgement);
  } else {
    const Verdict verdict = std::ranges::count(task_->answers, tried_) > 0 ? Verdict::Best : Verdict::Good;
    stage().announce("verdict " + shown().position().notation().text(tried_) + " " +
                     std::string(name_of(verdict, kVerdicts)));
  }
  if (ruling.right) {
    if (ruling.judgement)
      outcome_ = tr("{1} leaves {2}.", move_in_words(tried_, notation()), ruling.judgement->played.outlook);
    step_ = Step::Defending;
    asked_ += 1 + ruling.defence.size();
    task_ = ruling.next;
    return play_line(ruling.defence);
  }
  const Advice& played = ruling.judgement->played;
  const std::span<const Move> refutation = std::span(played.line).subspan(1);
  const bool to_the_end = played.proved && refutation.size() <= kLongestRefutation;
  play_line(to_the_end ? refutation : refutation.first(std::min<std::size_t>(refutation.size(), 1)));
  outcome_ = why_wrong(*ruling.judgement);
  step_ = Step::Missed;
  stumbled_ = true;
  timeline().cue(Sound::Refusal);
  focus("main");
  stage().announce("puzzle failed");
  missed();
}

void SolvingScene::update() {
  if (ruling_ && ruling_->done()) {
    const Ruling ruling = ruling_->take();
    ruling_.reset();
    follow(ruling);
  }
  TrialScene::update();
  if (step_ == Step::Defending && shown().plies().size() >= asked_) {
    if (task_) {
      ask(*task_);
      stage().announce("turn " + shown().position().notation().side(shown().position().to_move()));
    } else {
      step_ = Step::Solved;
      timeline().cue(Sound::Win);
      focus("main");
      stage().announce("puzzle solved");
      solved();
    }
  }
  announce_note(note());
}

TrialScene::Note SolvingScene::question() const {
  const Phrase goal = goal_words(task_->goal, side_title(shown().position().to_move(), notation()));
  if (asked_ > given_) return {tr("Right. Keep going!"), tr("{1}.", goal), colour::kGood};
  if (task_->mistake) {
    return {goal,
            tr("In your game you played {1} here. Find a better move.", move_in_words(*task_->mistake, notation()))};
  }
  const Phrase fouls = shelf_of(shown().record().game, shown().record().options) == PuzzleShelf::Renju
                           ? tr("In Renju, Black may not make two threes, two fours or six in a row.")
                           : "";
  if (puzzle_.grade <= 1 || stumbled_) return {goal, Phrase(about(puzzle_.theme).tip).then(fouls)};
  if (task_->goal == Goal::Best) return {goal, tr("One move is clearly the best.")};
  return {goal, tr("Play it to the end. Any move that keeps the result will do.").then(fouls)};
}

TrialScene::Note SolvingScene::note() const {
  if (answer()) return answer_note();
  switch (step_) {
    case Step::Ruling: return {tr("The coach is thinking…")};
    case Step::Defending: return {tr("Right!"), {}, colour::kGood};
    case Step::Missed: return {tr("Not that one"), outcome_, colour::kBad};
    case Step::Solved: {
      const ThemeInfo& theme = about(puzzle_.theme);
      if (!puzzle_.is_own()) return {tr("Solved!"), tr("{1}.", theme.title).then(theme.tip), colour::kGood};
      return {tr("Solved!"), outcome_.empty() ? tr("That is how it could have gone.") : outcome_, colour::kGood};
    }
    case Step::Asking: break;
  }
  if (!answer_shown_) return question();
  return {tr("The best move is {1}", move_in_words(task_->answers.front(), notation())),
          asked_ == given_ ? Phrase(about(puzzle_.theme).tip) : tr("Play it, and go on."), colour::kGood};
}

Widget SolvingScene::cards(bool below) const {
  const Side solver = shown().position_after(given_)->to_move();
  const Player player = house().library.household().playing();
  return player_cards(
      board().art(),
      {board().card(solver, shown_name(player), &player), board().card(other(solver), tr("Your opponent"))},
      is_compact(area()), below);
}

Widget SolvingScene::solving_page(Phrase caption, std::vector<Control> keys) {
  BoardMarks marks;
  if (step_ == Step::Asking && answer_shown_) {
    for (const Move move : task_->answers) marks.pointed.push_back(move.cell);
  }
  if (step_ == Step::Missed && !outcome_.empty()) marks.wrong = tried_.cell;
  const auto confetti = [this](Canvas& canvas, Rect rect) {
    draw_confetti(canvas, rect, timeline().progress(confetti_));
  };
  Widget whole = trial_page(std::move(caption), std::move(marks), std::move(keys));
  return timeline().ended(confetti_) ? std::move(whole) : layered(std::move(whole), picture(confetti));
}

}  // namespace parlour::scenes
