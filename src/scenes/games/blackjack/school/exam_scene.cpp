#include "scenes/games/blackjack/school/exam_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/parts/felt_paint.hpp"
#include "scenes/games/blackjack/school/exhibits.hpp"
#include "scenes/games/blackjack/school/lessons.hpp"
#include "scenes/games/blackjack/school/mark_scene.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::blackjack {

using namespace ui;

ExamScene::ExamScene(const Classroom& room)
    : ClassScene(room, step_title(Step::LastTest, room.table().set), room.rules(), Standard::Count),
      felt_(timeline(), room.rules(), kMostSeats) {}

void ExamScene::begin() {
  const std::optional<Begun> begun = room().begun(Step::LastTest);
  exam_.emplace(room().rules(), strategy(), begun ? *begun : Begun{room().house().next_seed(), {}});
  if (!begun) return;
  felt_.show(exam_->round_events());
  timeline().skip();
  const Phrase count = signed_text(tags_in(exam_->table().shoe().discards()), 0);
  step_aside(tr("We go on where you left off.").then(timed() ? tr("The cards in the tray count {1}.", count) : ""));
}

void ExamScene::step_aside(Phrase words) {
  aside_ = std::move(words);
  stage().announce("coach " + aside_);
  ask_anew();
  focus("go-on");
}

Time ExamScene::pause() const {
  const Table& table = exam_->table();
  if (exam_->answered()) return {};
  if (table.phase() == Phase::Playing) return Time{900};
  return table.round_over() && !timed() ? Time{2600} : Time{150};
}

void ExamScene::make_move() {
  const Events events = exam_->go_on();
  felt_.show(events);
  for (const Event& event : events) {
    const auto* const dealt = std::get_if<CardDealt>(&event);
    const auto* const hole = std::get_if<HoleCardTurned>(&event);
    if (const auto card = dealt ? dealt->card : hole ? std::optional(hole->card) : std::nullopt)
      untold_.push_back(to_text(*card));
  }
  since_.reset();
}

void ExamScene::answer(int value) {
  const Question question = *exam_->question();
  const bool right = exam_->answer(value);
  room().note(question, right);
  since_.reset();
  timeline().cue(right ? Sound::Tick : Sound::Refusal);
  if (!exam_->over()) room().keep(Step::LastTest, exam_->begun());
  if (right) return ask_anew();
  step_aside(value == Exam::kNoAnswer ? tr("Time is up.").then(question.why()) : verdict_words(question, false));
}

void ExamScene::carry_on() {
  if (exam_->over() && !attempt_) room().keep(*(attempt_ = exam_->attempt(stamp_now())));
  if (!felt_.caught_up() || !aside_.empty()) return;
  if (!untold_.empty()) stage().announce("cards " + joined(std::exchange(untold_, {}), " "));
  const std::optional<Question>& question = exam_->question();
  if (!since_ && question) pose(*question);
  if (!since_) since_ = stage().now();
  if (question && !timed()) return;
  const Time left = *since_ + (question ? Time(kDecisionTime) : pause()) - stage().now();
  if (left > Time{}) {
    // Each second, for the clock.
    return stage().wake_at(stage().now() + left -
                           (std::chrono::ceil<std::chrono::seconds>(left) - std::chrono::seconds(1)));
  }
  if (question) return answer(Exam::kNoAnswer);
  if (attempt_) return pass_to(std::make_unique<MarkScene>(room(), *attempt_));
  make_move();
  stage().wake_at(stage().now());
}

Widget ExamScene::table_view() const {
  const Table& table = exam_->table();
  const auto discards = static_cast<int>(table.shoe().discards().size());
  FeltNotes notes{.deciding = table.phase() != Phase::Betting || !felt_.caught_up(),
                  .discards = static_cast<float>(discards) / static_cast<float>(table.shoe().size()),
                  .deck = room().deck()};
  if (felt_.caught_up() && (notes.deciding || timed())) notes.turn = table.turn();
  for (const Player& player : {room().pupil(), Player{"", Character{Level{3}}}, Player{"", Character{Level{4}}},
                               Player{"", Character{Level{5}}}}) {
    notes.names.push_back(player.character() ? opponent_at(player.character()->level).name
                                             : scenes::shown_name(player));
    notes.faces.push_back(scenes::face_of(room().house().library, player));
  }
  const auto tray = [discards, decks = table.rules().decks](Canvas& canvas, Rect rect) {
    rect.cut_left(kTrayNumbers);
    draw_tray(canvas, rect.cut_top(std::min(rect.h, rect.w * 4)), discards, decks, true);
  };
  return row(8, timed() ? picture(tray).wide(scenes::is_compact(area()) ? 64 : 96) : Widget(),
             felt_view(felt_, std::move(notes)).wide(0).grow());
}

ClassScene::Class ExamScene::contents() {
  const std::optional<Question>& question = exam_->question();
  Class now{.caption = tr("Pass mark: {1} of {2}", pass_mark(Step::LastTest).right, pass_mark(Step::LastTest).of),
            .marks = centred(scenes::outcome_row(exam_->outcomes()).wide(scenes::kOutcomeStep * 15 + 1)),
            .felt = table_view(),
            .words = timed() ? tr("Count every card.") : tr("Watch the cards.")};
  if (!aside_.empty()) {
    now.words = aside_;
    now.mood = Mood::Thinking;
    now.actions = onward(trc("step", "Next"), [this] {
      aside_ = {};
      ask_anew();
    });
  } else if (question && since_) {
    const Time left = *since_ + kDecisionTime - stage().now();
    now.words = timed() ? question->words + " · " + seconds_words(std::chrono::ceil<std::chrono::milliseconds>(left))
                        : question->words;
    now.actions = answer_buttons(*question, [this](int value) { answer(value); });
  }
  return now;
}

}  // namespace parlour::blackjack
