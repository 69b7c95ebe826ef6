#include "scenes/screens/board/lesson_scene.hpp"
#include "coach/game_line.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Message kUnmarkedMove = msg("That move is allowed, but try a marked cell.");

}  // namespace

LessonScene::LessonScene(House& house, const GameLook& look)
    : TrialScene(house), game_(look.game), steps_(look.lesson()) {
  open(0);
}

void LessonScene::open(std::size_t step) {
  step_ = step;
  progress_ = Progress::Asked;
  put(BoardGame({game_, steps_[step].options, {}, split_moves(steps_[step].moves)}));
  focus("board");
  stage().announce("lesson " + steps_[step].prompt);
  stage().announce("marked " + line_text(answers(), notation()));
}

std::vector<Move> LessonScene::answers() const {
  std::vector<Move> moves;
  for (const std::string& cell : split_moves(steps_[step_].answers))
    moves.push_back(*shown().position().notation().parse(cell));
  return moves;
}

void LessonScene::tried(const PositionPtr& /*from*/, Move move) {
  if (std::ranges::count(answers(), move) == 0) {
    open(step_);
    progress_ = Progress::Missed;
    return stage().announce("lesson " + Phrase(kUnmarkedMove));
  }
  progress_ = Progress::Done;
  focus("main");
  stage().announce("lesson " + steps_[step_].moral);
}

TrialScene::Panel LessonScene::trial_panel(bool below) {
  Widgets steps;
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    const bool done = i < step_ || (i == step_ && progress_ == Progress::Done);
    const auto bullet = [done, now = i == step_](Canvas& canvas, Rect rect) {
      canvas.ring(rect.centre(), 7, done ? 0 : 2, done ? colour::kGood : now ? colour::kAccent : colour::kEdge);
    };
    const TextStyle style = (i == step_ ? type::kLabel : type::kBody.in(colour::kDimText)).sized(below ? 14 : 17);
    steps.push_back(row(10, picture(bullet).wide(20), label(steps_[i].title, style)).grow(1, 44));
  }
  Widget list = panel(column(0, space().grow(0.01F), std::move(steps), space().grow(0.01F))).grow();

  const LessonStep& step = steps_[step_];
  const Phrase missed = progress_ == Progress::Missed ? "\n\n" + Phrase(kUnmarkedMove) : "";
  const Note note = progress_ == Progress::Done ? Note{tr("Well played"), step.moral, colour::kGood}
                                                : Note{step.title, step.prompt + missed, colour::kAccent};
  const bool last = step_ + 1 == steps_.size();
  const auto leave = [this] { stage().pop(); };
  Widget actions = column(8,
                          button({"main", last ? tr("Ready to play") : trc("step", "Next"), Key::Enter,
                                  [=, this] { last ? leave() : open(step_ + 1); },
                                  progress_ == Progress::Done ? "" : tr("Play a marked cell first."), Look::Main}),
                          buttons({{"earlier", trc("step", "Back"), Key::PageUp, [this] { open(step_ - 1); },
                                    step_ == 0 ? tr("This is the first step.") : ""},
                                   {"leave", tr("Leave"), Key::Escape, leave}},
                                  8));
  if (below) return {{}, note_panel(note, false), std::move(list), std::move(actions)};
  return {std::move(list).grow(0.01F), note_panel(note, false), {}, std::move(actions)};
}

Widget LessonScene::view() {
  BoardMarks marks;
  for (const Move move : takes_moves() ? answers() : std::vector<Move>{}) marks.values.push_back({move.cell, ""});
  return trial_page(tr("First steps · {1} of {2}", step_ + 1, steps_.size()), std::move(marks));
}

}  // namespace parlour::scenes
