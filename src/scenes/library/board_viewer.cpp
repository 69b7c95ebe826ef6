#include "scenes/library/board_viewer.hpp"

#include "game/seats.hpp"
#include "library/library.hpp"
#include "rules/board_position.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/library/listed_name.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Phrase rules_title(const Record& record) {
  const std::string rules = record.options.text("rules").value_or("");
  for (const OptionInfo& option : find_game(record.game).info->options) {
    const auto offer = std::ranges::find(option.offers, rules, &Offer::value);
    if (option.name == "rules" && offer != option.offers.end()) return offer->label;
  }
  return capitalised(rules);
}

}  // namespace

BoardViewer::BoardViewer(House& house, store::StoredGame stored)
    : ViewerScene(house, std::move(stored)),
      game_(entry().record),
      art_(scene_entry(game_.record().game).art(game_.record().options, house.library.remembered(kViewSection))),
      view_(timeline(), diagram_of(position())) {
  if (shown() > 0) view_.recall(game_.plies()[shown() - 1].events);
  focus(over() ? "replay" : "play");
}

void BoardViewer::present(bool one_forward) {
  list_.follow();
  if (one_forward) return view_.show(game_.plies()[shown() - 1].events, art_);
  view_.jump_to(diagram_of(position()));
  if (shown() > 0) view_.recall(game_.plies()[shown() - 1].events);
}

std::vector<Phrase> BoardViewer::facts() const {
  const std::string size = std::to_string(position().size());
  return {rules_title(game_.record()), size + " × " + size};
}

Phrase BoardViewer::description() const {
  BoardGame until_here = game_;
  if (shown() < length()) until_here.rewind(shown());
  return described(until_here, notation());
}

void BoardViewer::play_anew(Record record) {
  record.seed = house().next_seed();
  const auto start_with = [&house = house(), record](std::vector<Player> players) {
    Record seated = record;
    seated.players = std::move(players);
    start_game(house, BoardGame(std::move(seated)).record());
  };
  if (entry().origin == store::Origin::Played) return start_with(record.players);
  // Other people's names stay with the game that they played.
  std::vector<Player> against_computer(2);
  against_computer[index(other(position().seat_to_move()))].control = Character{kUsualLevel};
  const Phrase text =
      tr("{1} is to move, in a new game. The stored one stays as it is.", side_title(position().to_move(), notation()));
  stage().push(std::make_unique<Dialog>(
      stage(), Dialog::Content{"confirm",
                               tr("Play on from here"),
                               text,
                               {{tr("Against the computer"), Key::Enter, [=] { start_with(against_computer); }},
                                {tr("Two players"), '2', [=] { start_with({}); }},
                                {tr("Cancel"), Key::Escape}}}));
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
  if (const auto end = outcome()) {
    if (!end->winner) return {progress(), tr("The game was drawn.")};
    const Phrase cause = game_.record().forfeit ? status_of(game_, notation()).detail : "";
    return {progress(), cause.then(tr("{1} won.", card(position().seat_of(*end->winner)).name))};
  }
  return {progress(), continues() ? tr("This game is not finished.")
                                  : tr("Playing on starts a new game from here. This one stays.")};
}

PlayerCard BoardViewer::card(Seat seat) const {
  const Side side = position().side_of(seat);
  const Phrase colour = side_title(side, notation());
  const std::string name = index(seat) < entry().seats.size() ? entry().seats[index(seat)].name : "";
  PlayerCard card{side, name.empty() ? colour : shown_name(name), name.empty() ? tr("Unnamed") : colour};
  if (const auto* computer = std::get_if<Character>(&game_.record().players[index(seat)].role))
    card.level = computer->level;
  card.to_move = !over() && position().seat_to_move() == seat;
  if (card.to_move) card.line = tr("To move");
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
