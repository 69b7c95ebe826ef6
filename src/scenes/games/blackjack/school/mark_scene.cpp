#include "scenes/games/blackjack/school/mark_scene.hpp"

#include "scenes/games/blackjack/school/lesson_scene.hpp"
#include "scenes/games/blackjack/school/report.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/portraits.hpp"

namespace parlour::blackjack {

using namespace ui;

MarkScene::MarkScene(Classroom room, const Attempt& attempt)
    : Scene(room.house().stage), room_(std::move(room)), attempt_(attempt), transcript_(room_.transcript()) {
  ask_anew();
  timeline().cue(!attempt.passed ? Sound::Draw : transcript_.next() ? Sound::Star : Sound::Fanfare);
  if (attempt.passed) cheer_ = timeline().after({}, Time{2000});
}

Phrase MarkScene::headline() const { return attempt_.passed ? tr("Passed!") : tr("Not this time"); }

Phrase MarkScene::score() const {
  return tr("{1}.", step_title(attempt_.step, room_.table().set) + ": " + score_words(attempt_));
}

Phrase MarkScene::remark() const {
  if (attempt_.passed) return transcript_.next() ? tr("The star is yours.") : tr("Every star is yours. Well done!");
  const int needed = pass_mark(attempt_.step).needed(attempt_.asked);
  if (attempt_.right >= needed) return tr("Only the count at the shuffle was off.");
  return tr("The star takes {1}. Another go will bring it nearer.", needed);
}

bool MarkScene::intercept(const Input& input) {
  if (std::holds_alternative<KeyPress>(input) || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  return false;
}

Widget MarkScene::actions() {
  const auto way = [this](std::string id, Phrase words, Shortcut key, std::function<void()> act) {
    return scenes::closing(
        stage(),
        {.id = std::move(id), .label = std::move(words), .shortcut = key, .act = std::move(act), .decides = true});
  };
  const auto lesson = [this](Step step) {
    return [this, step] { stage().push(std::make_unique<LessonScene>(room_, step)); };
  };
  std::vector<Control> ways{
      way("again", tr("Try again"), 'a', [this] { stage().push(trial_of(room_, attempt_.step)); }),
      way("lesson", tr("Lesson"), 'l', lesson(attempt_.step)), way("close", tr("Close"), Key::Escape, {})};
  const auto next = transcript_.next(attempt_.step);
  if (attempt_.passed && next) {
    ways.erase(ways.begin() + 1);
    ways.insert(ways.begin(), way("next", tr("Next: {1}", step_title(*next, room_.table().set)), 'n', lesson(*next)));
  } else if (attempt_.passed) {
    std::swap(ways.front(), ways.back());
  }
  Control gold = ways.front();
  gold.look = Look::Main;
  ways.erase(ways.begin());
  return column(8, button(std::move(gold)).high(52), buttons(std::move(ways), 8));
}

Widget MarkScene::view() {
  const float cheered = timeline().progress(cheer_);
  const auto emblem = [passed = attempt_.passed, cheered](Canvas& canvas, Rect rect) {
    if (!passed) return scenes::draw_character(canvas, rect.inset(std::round(rect.w * 0.1F)), kTeacher);
    const float size = ease_out(part(cheered, 0, 0.2F)) + 0.2F * std::sin(kPi * part(cheered, 0.1F, 0.3F));
    canvas.add(Sprite{.art = "emblems/rays",
                      .centre = rect.centre(),
                      .size = rect.size() * 1.2F,
                      .degrees = 30 * ease_out(part(cheered, 0, 0.4F)) - 30});
    canvas.add(Sprite{"emblems/star", rect.centre(), rect.size() * 0.84F, {size, size}});
  };
  Widget card = scenes::overlay_card(
      24, column(10, square(emblem).high(170),
                 label(headline(), type::kDisplay.sized(42).in(attempt_.passed ? colour::kAccent : colour::kText),
                       Align::Centre),
                 label(score(), type::kLabel, Align::Centre), prose(remark(), type::kCaption.sized(15), Align::Centre),
                 centred(path_stars(transcript_, 1).wide(static_cast<float>(transcript_.path().size()) * 30).high(28)),
                 strut(2), actions()));
  const auto confetti = [cheered](Canvas& canvas, Rect rect) {
    if (cheered < 1) scenes::draw_confetti(canvas, rect, cheered);
  };
  return layered(centred(std::move(card).wide(460)), picture(confetti));
}

}  // namespace parlour::blackjack
