#include "scenes/screens/board/board_viewer.hpp"

#include "base/text.hpp"
#include "game/seats.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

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

BoardViewer::BoardViewer(House& house, const GameLook& look, const StoredGame& game)
    : ViewerScene(house, look, game), game_(record()), board_(house, timeline(), look, game_, shown()) {}

void BoardViewer::present(bool one_forward) {
  list_.follow();
  one_forward ? board_.show(game_, shown(), game_.plies()[shown() - 1].events) : board_.jump_to(game_, shown());
}

std::vector<Phrase> BoardViewer::facts() const {
  const std::string size = std::to_string(position().size());
  return {rules_title(game_.record()), size + " × " + size};
}

Phrase BoardViewer::description() const {
  BoardGame until_here = game_;
  if (shown() < length()) until_here.rewind(shown());
  return described(until_here, board_.notation());
}

void BoardViewer::play_anew(Record copy) {
  copy.seed = house().next_seed();
  if (!is_imported(stored())) return start_copy(std::move(copy));
  // Other people's names stay with the game that they played.
  const auto start_against = [this, copy](const parlour::Role& rival) {
    return [this, copy, rival] {
      Record seated = copy;
      seated.players = {{}, {}};
      seated.players[index(other(position().seat_to_move()))].role = rival;
      start_copy(std::move(seated));
    };
  };
  const Phrase side = side_title(position().to_move(), board_.notation());
  ask(stage(),
      Dialog::Content{"confirm",
                      tr("Play on from here"),
                      tr("{1} is to move, in a new game. The stored one stays as it is.", side),
                      {choice(tr("Against the computer"), Key::Enter, start_against(Character{kUsualLevel})),
                       choice(tr("Two players"), '2', start_against(Member{})), choice(tr("Cancel"), Key::Escape)}});
}

Status BoardViewer::status() const {
  const Phrase place = progress(game_.placements(shown()), game_.placements(length()));
  if (const auto end = outcome()) {
    if (!end->winner) return {place, tr("The game was drawn.")};
    return {
        place,
        ending_sentence(game_, board_.notation()).then(tr("{1} won.", card(position().seat_of(*end->winner)).name))};
  }
  return {place, continues() ? tr("This game is not finished.")
                             : tr("Playing on starts a new game from here. This one stays.")};
}

PlayerCard BoardViewer::card(Seat seat) const {
  const Player& player = game_.record().players[index(seat)];
  PlayerCard card = board_.card(position().side_of(seat), shown_name(player), &player);
  if (card.name.empty()) card.name = std::exchange(card.line, tr("Unnamed"));
  card.to_move = card.to_move && !outcome();
  if (card.to_move) card.line = tr("To move");
  return card;
}

Widget BoardViewer::panel_view(bool below) {
  const float gap = gap_in(area());
  Widget cards = player_cards(board_.art(), {card(Seat::One), card(Seat::Two)}, is_compact(area()), below);
  Widget words = column(gap, status_panel(status()).grow(0.01F),
                        list_.view(game_, board_.notation(), shown(), {}, [this](std::size_t count) { go_to(count); }));
  Widget actions = column(gap, scrubber(), grid_of(3, {8, 8}, transport()));
  if (!below) return column(gap, std::move(cards), std::move(words).high(0).grow(), std::move(actions));
  return column(gap, std::move(cards),
                grid_of(2, {gap, gap}, gathered(std::move(words), column(0, space(), std::move(actions)))).grow());
}

Widget BoardViewer::game_view() {
  return beside_board(
      is_compact(area()), [this] { return board_.view({}, {}, false); },
      [this](bool below) { return panel_view(below); });
}

}  // namespace parlour::scenes
