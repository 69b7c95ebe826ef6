#include "scenes/games/blackjack/lesson_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "library/household.hpp"
#include "scenes/games/blackjack/felt_paint.hpp"
#include "scenes/games/blackjack/sheet.hpp"
#include "scenes/parts/faces.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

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

constexpr std::array<LessonStep, 4> kSimpleLesson{{
    {msg("You play against the dealer: come nearer to 21, without going over."), Move{Action::Deal}},
    kLesson[1],
    kLesson[2],
    {msg("A king counts 10, like a queen or a jack, so the dealer has 17. Your 20 wins."), std::nullopt},
}};

Phrase button_of(const LessonStep& step) {
  if (!step.move) return tr("Done");
  return step.move->action == Action::Bet ? tr("Bet {1}", chips_text(step.move->bet)) : action_label(step.move->action);
}

}  // namespace

LessonScene::LessonScene(scenes::House& house, const scenes::GameLook& /*look*/)
    : Scene(house.stage),
      betting_(house.library.household().profile(house.library.household().playing()).betting),
      steps_(betting_ ? std::span<const LessonStep>(kLesson) : kSimpleLesson),
      face_(scenes::face_of(house.library, house.library.household().playing())),
      deck_(deck_of(house.preferences)),
      table_(Setup::from({{"cards", std::string(kLessonCards)}, {"rules", betting_ ? "casino" : "simple"}}), Seed{}),
      felt_(timeline(), table_.rules(), 1) {
  ask_anew();
}

bool LessonScene::intercept(const Input& input) {
  if (std::holds_alternative<KeyPress>(input) || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  return false;
}

void LessonScene::go_on() {
  if (!steps_[step_].move) return stage().pop();
  Events events;
  table_.play(*steps_[step_++].move, &events);
  felt_.show(events);
  ask_anew(felt_.catching_up());
  told_ = false;
}

void LessonScene::update() {
  if (!felt_.caught_up() || std::exchange(told_, true)) return;
  focus("go-on");
  stage().announce("lesson " + Phrase(steps_[step_].words));
}

Widget LessonScene::view() {
  const LessonStep& step = steps_[step_];
  const auto key = step.move ? key_of(step.move->action) : std::nullopt;
  Widget words = padded({24, 0}, prose(step.words, type::kBody.sized(17), Align::Centre));
  Widget onward = centred(button({.id = "go-on",
                                  .label = button_of(step),
                                  .shortcut = key.value_or(Key::Enter),
                                  .act = [this] { go_on(); },
                                  .look = Look::Main,
                                  .decides = true})
                              .wide(240));
  Widget below = column(8, std::move(words).high(84), std::move(onward));
  // The focus waits on the felt, where a stray Enter does nothing.
  Widget felt = felt_view(felt_, {.names = {tr("You")},
                                  .faces = {face_},
                                  .turn = HandId{},
                                  .deciding = table_.phase() == Phase::Playing,
                                  .deck = deck_});
  if (!felt_.caught_up()) {
    felt = worked({.id = "go-on"}, std::move(felt));
    below = reserved_for(std::move(below));
  }
  const Vec room{area().w - 32, area().h - 104};
  return scenes::page(
      stage(), {tr("First steps"), tr("{1} · {2} of {3}", info().title, step_ + 1, steps_.size())},
      centred(column(14, std::move(felt).grow(), std::move(below)).wide(room.y * 1.35F).high(room.x * 1.2F)));
}

}  // namespace parlour::blackjack
