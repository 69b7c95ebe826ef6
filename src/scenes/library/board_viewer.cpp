#include "scenes/library/board_viewer.hpp"

#include "play/archive.hpp"
#include "play/seats.hpp"
#include "rules/board_position.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

BoardViewer::BoardViewer(House& house, store::StoredGame stored)
    : ViewerScene(house, std::move(stored)),
      game_(entry().record),
      art_(scene_entry(game_.record().game).art(game_.record().options, house.archive.remembered(kViewSection))),
      view_(timeline(), diagram_of(position())) {
  if (shown() > 0) view_.recall(game_.plies()[shown() - 1].events);
  focus(position().outcome() ? "replay" : "play");
}

void BoardViewer::present(bool one_forward) {
  list_.follow();
  if (one_forward) return view_.show(game_.plies()[shown() - 1].events, art_);
  view_.jump_to(diagram_of(position()));
  if (shown() > 0) view_.recall(game_.plies()[shown() - 1].events);
}

std::vector<std::string> BoardViewer::facts() const {
  const std::string size = std::to_string(position().size());
  return {capitalised(game_.record().options.text("rules").value_or("")), size + " × " + size};
}

std::string BoardViewer::description() const {
  play::BoardGame until_here = game_;
  until_here.rewind(shown());
  return described(until_here, notation()).english();
}

void BoardViewer::play_anew(Record record) {
  record.seed = house().next_seed();
  const auto start_with = [&house = house(), record](std::vector<Participant> players) {
    Record seated = record;
    seated.players = std::move(players);
    start_game(house, play::BoardGame(std::move(seated)).record());
  };
  if (entry().origin == store::Origin::Played) return start_with(record.players);
  // Other people's names stay with the game that they played.
  std::vector<Participant> against_computer(2);
  against_computer[index(other(position().seat_to_move()))].control = Computer{play::kUsualLevel};
  const std::string text =
      capitalised(notation().side(position().to_move())) + " is to move, in a new game. The stored one stays as it is.";
  stage().push(std::make_unique<Dialog>(
      stage(), Dialog::Content{"confirm",
                               "Play on from here",
                               text,
                               {{"Against the computer", Key::Enter, [=] { start_with(against_computer); }},
                                {"Two players", '2', [=] { start_with({}); }},
                                {"Cancel", Key::Escape}}}));
}

bool BoardViewer::intercept(const Input& input) {
  const auto* const click = std::get_if<PointerPressed>(&input);
  if (const auto count = click ? list_.move_at(click->at) : std::nullopt) go_to(*count);
  const auto* const wheel = std::get_if<Scrolled>(&input);
  if (wheel == nullptr || !layout().moves.contains(wheel->at)) return ViewerScene::intercept(input);
  list_.scroll(wheel->steps);
  return true;
}

Status BoardViewer::status() const {
  if (const auto outcome = position().outcome()) {
    return {progress(),
            outcome->winner ? card(position().seat_of(*outcome->winner)).name + " won." : "The game was drawn."};
  }
  return {progress(),
          continues() ? "This game is not finished." : "Playing on starts a new game from here. This one stays."};
}

PlayerCard BoardViewer::card(Seat seat) const {
  const Side side = position().side_of(seat);
  const std::string colour = capitalised(notation().side(side));
  const std::string name = index(seat) < entry().seats.size() ? entry().seats[index(seat)].name : "";
  PlayerCard card{side, name.empty() ? colour : name, name.empty() ? "Unnamed" : colour};
  card.to_move = !over() && position().seat_to_move() == seat;
  if (card.to_move) card.line = "To move";
  if (art_.traits().counts_pieces) card.figure = std::to_string(view_.count(side));
  return card;
}

void BoardViewer::paint_game(Canvas& canvas) {
  const BoardLayout places = layout();
  view_.draw(canvas, art_, places.board, notation(), {.last = last_placed(game_, shown())});
  for (const Seat seat : {Seat::One, Seat::Two})
    draw_player_card(canvas, places.players[index(seat)], art_, card(seat));
  draw_status(canvas, places.status, status());
  list_.draw(canvas, places.moves, game_, notation(), shown());
}

}  // namespace parlour::scenes
