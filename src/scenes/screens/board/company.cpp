#include "scenes/screens/board/company.hpp"

#include "scenes/parts/portraits.hpp"

namespace parlour::scenes {

using namespace ui;

Company::Company(House& house, Timeline& timeline, const BoardGame& game, Seat seat)
    : house_(house),
      timeline_(timeline),
      seat_(seat),
      level_(game.record().players[index(seat)].character()->level),
      chatter_(level_, seat, game.record().seed) {
  if (!game.record().begun()) {
    arrival_ = timeline.after({}, motion::kDeal);
    if (house.preferences.chatter) timeline.cue(Sound::Greeting);
  }
  const Reaction greeting = chatter_.greet(game);
  mood_ = greeting.mood;
  show(greeting);
}

void Company::show(const Reaction& reaction) {
  if (std::exchange(mood_, reaction.mood) != reaction.mood) change_ = timeline_.after({}, motion::kFlip);
  if (!reaction.line || !house_.preferences.chatter) return;
  remark_ = *reaction.line;
  house_.stage.announce("say " + lower(opponent_at(level_).name.english) + " " + remark_);
}

void Company::follow(const BoardGame& game, bool after_its_move) {
  // A remark on the player's move stays up through the reply, which comes too soon to read it by.
  if (!after_its_move || game.outcome()) remark_ = {};
  held_back_ = chatter_.after_move(game);
  if (!game.outcome()) last_word();
}

void Company::last_word() {
  if (held_back_) show(*std::exchange(held_back_, std::nullopt));
}

Paint Company::face() const {
  const float arrived = ease_out(timeline_.progress(arrival_));
  return [level = level_, mood = mood_, change = timeline_.progress(change_), arrived](Canvas& canvas, Rect rect) {
    prepare_faces(canvas, rect, level);
    canvas.group(arrived, {24 * (1 - arrived), 0}, [&] { draw_character(canvas, rect, level, mood, change); });
  };
}

}  // namespace parlour::scenes
