#include "scenes/review/lesson_scene.hpp"
#include "coach/game_line.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Message kUnmarkedMove = msg("That move is allowed, but try a marked cell.");

}  // namespace

LessonScene::LessonScene(House& house, const GameId& game)
    : StudyScene(house), game_(game), steps_(scene_entry(game).lesson()) {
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

std::vector<ui::Control> LessonScene::controls() {
  const StudyLayout places = study_layout(page());
  const std::vector<Rect> lower = grid(places.rows[2], 2, 1, places.gap);
  const bool last = step_ + 1 == steps_.size();
  const auto leave = [this] { stage().pop(); };
  return {board_control(),
          {"main", places.rows[1], last ? tr("Ready to play") : trc("step", "Next"), Key::Enter,
           [=, this] { last ? leave() : open(step_ + 1); }, Look::Main,
           progress_ == Progress::Done ? "" : tr("Play a marked cell first.")},
          {"earlier", lower[0], trc("step", "Back"), Key::PageUp, [this] { open(step_ - 1); }, Look::Button,
           step_ == 0 ? tr("This is the first step.") : ""},
          {"leave", lower[1], tr("Leave"), Key::Escape, leave},
          back_control(page(), std::nullopt, leave)};
}

void LessonScene::paint(Canvas& canvas) {
  const StudyLayout places = study_layout(page());
  const BoardLayout frame = board_layout(page());
  const LessonStep& step = steps_[step_];
  BoardMarks marks;
  for (const Move move : takes_moves() ? answers() : std::vector<Move>{}) marks.values.push_back({move.cell, ""});
  draw_board(canvas, tr("First steps · {1} of {2}", step_ + 1, steps_.size()), std::move(marks));

  // The steps are listed above the buttons where there is room; the note has the rest.
  Rect words = places.players[0].joined(frame.stacked ? places.note : places.rows[0]);
  Rect list = frame.stacked ? places.players[1].joined(places.rows[0]) : words.cut_top(words.h * 0.5F, places.gap);
  canvas.panel(list);
  list = list.inset(kPadding, 8);
  const float row = std::min(44.0F, list.h / static_cast<float>(steps_.size()));
  list = Rect::around(list.centre(), {list.w, row * static_cast<float>(steps_.size())});
  for (std::size_t i = 0; i < steps_.size(); ++i) {
    Rect line = list.cut_top(row);
    const bool done = i < step_ || (i == step_ && progress_ == Progress::Done);
    const Vec bullet = line.cut_left(20, 10).centre();
    canvas.ring(bullet, 7, done ? 0 : 2, done ? colour::kGood : i == step_ ? colour::kAccent : colour::kEdge);
    canvas.text(steps_[i].title, line,
                (i == step_ ? type::kLabel : type::kBody.in(colour::kDimText)).sized(std::min(17.0F, row * 0.75F)));
  }
  if (progress_ == Progress::Done) return draw_note(canvas, words, {tr("Well played"), step.moral, colour::kGood});
  draw_note(canvas, words,
            {step.title, step.prompt + (progress_ == Progress::Missed ? "\n\n" + Phrase(kUnmarkedMove) : ""),
             colour::kAccent});
}

}  // namespace parlour::scenes
