#include "scenes/blackjack/lesson_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

struct LessonStep {
  Message words;
  std::optional<Move> move;  ///< None ends the lesson.
};

constexpr std::string_view kLessonCards = "10h 7s 3c Kd 7d  6c 6d 5h 10s 9c Qh  As 9d Kh 8c";
constexpr Move kLessonBet{Action::Bet, Chips::whole(10)};
constexpr std::array<LessonStep, 7> kLesson{{
    {msg("You play against the dealer: come nearer to 21, without going over. Every round starts with a bet."),
     kLessonBet},
    {msg("You have 13. The dealer shows a 7 and hides a second card, so 13 will seldom win. Hit, to take a card."),
     Move{Action::Hit}},
    {msg("Now 20. Over 21 is bust and loses at once, so stand. The dealer must then draw to 17 or more."),
     Move{Action::Stand}},
    {msg("A king counts 10, like a queen or a jack, so the dealer has 17. Your 20 wins as much as you bet."),
     kLessonBet},
    {msg("11 cannot bust, and a 6 is a weak card for the dealer. Double: twice the bet, for just one more card."),
     Move{Action::Double}},
    {msg("The dealer had to draw to 16 and went bust, so you win 20. One more round."), kLessonBet},
    {msg("An ace counts 11 or 1. With a ten or a court card it is a blackjack, which pays 15 for your 10. That is the "
         "game: at the table, the coach shows the best play."),
     std::nullopt},
}};

Phrase button_of(const LessonStep& step) {
  if (!step.move) return tr("Done");
  return step.move->action == Action::Bet ? tr("Bet {1}", chips_text(step.move->bet)) : action_label(step.move->action);
}

}  // namespace

LessonScene::LessonScene(Stage& stage, Deck deck)
    : Scene(stage),
      deck_(deck),
      table_(Setup::from({{"cards", std::string(kLessonCards)}}), Seed{}),
      felt_(timeline(), table_.rules(), 1) {}

LessonScene::Places LessonScene::places() const {
  Rect room = scenes::page_layout(area()).body;
  room = Rect::around(room.centre(), {std::min(room.w, room.h * 1.35F), std::min(room.h, room.w * 1.2F)});
  const Rect button = Rect::around(room.cut_bottom(kButtonHeight, 8).centre(), {240, kButtonHeight});
  const Rect words = room.cut_bottom(76, 14).inset(room.w * 0.04F, 0);
  return {room, words, button};
}

void LessonScene::go_on() {
  timeline().finish();
  if (!read_) return;
  if (!kLesson[step_].move) return stage().pop();
  Events events;
  table_.play(*kLesson[step_++].move, &events);
  felt_.show(events);
  drawn_ = read_ = false;
}

void LessonScene::presented() {
  if (!drawn_ || read_) return;
  read_ = true;
  stage().announce("lesson " + Phrase(kLesson[step_].words));
}

std::vector<ui::Control> LessonScene::controls() {
  const LessonStep& step = kLesson[step_];
  const auto key = step.move ? key_of(step.move->action) : std::nullopt;
  return {{"go-on", felt_.caught_up() ? places().button : Rect{}, button_of(step), key.value_or(Key::Enter),
           [this] { go_on(); }, Look::Main},
          scenes::back_control(scenes::page_layout(area()), Key::Escape, [this] { stage().pop(); })};
}

void LessonScene::paint(Canvas& canvas) {
  const scenes::Page page = scenes::page_layout(area());
  const Places where = places();
  scenes::draw_heading(canvas, page,
                       {tr("First steps"), tr("{1} · {2} of {3}", info().title, step_ + 1, kLesson.size()), false,
                        hovering(page.back), focused(scenes::kBack)});
  felt_.draw(canvas, felt_layout(where.table, 1, true),
             {.names = {tr("You")}, .turn = HandId{}, .deciding = table_.phase() == Phase::Playing, .deck = deck_});
  drawn_ = felt_.caught_up();
  if (!drawn_) return;
  if (!read_) focus("go-on");
  canvas.paragraph(kLesson[step_].words, where.words, type::kBody.sized(17), Align::Centre);
}

}  // namespace parlour::blackjack
