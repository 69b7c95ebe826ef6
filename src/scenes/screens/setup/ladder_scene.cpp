#include "scenes/screens/setup/ladder_scene.hpp"

#include "game/styles.hpp"
#include "library/household.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/stars.hpp"
#include "scenes/screens/setup/choices.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

std::string level_id(Level level) { return "level" + std::to_string(level.value); }

}  // namespace

LadderScene::LadderScene(House& house, const route::Ladder& route) : Scene(house.stage), house_(house) {
  for (const Game& entry : games()) {
    if (entry.seating == Seating::Duel) games_.push_back(entry.info->id);
  }
  show(std::ranges::count(games_, route.game) > 0 ? route.game : games_.front());
  focus(level_id(career().next_opponent().value_or(kStrongest)));
}

void LadderScene::show(const GameId& game) {
  const Player wanted = careers_.empty() ? house_.library.household().playing() : career().player();
  game_ = game;
  careers_.clear();
  for (const Profile& member : house_.library.household().members()) {
    if (member.player == wanted) player_ = careers_.size();
    careers_.push_back(career_of(house_.library, game, member.player));
  }
}

void LadderScene::challenge(Level level) {
  if (career().player() != house_.library.household().playing()) choose_player(house_, career().player());
  Choices choices(house_.library, game_);
  choices.seat(1, {"", Character{level}});
  choices.choose("handicap", "0");
  choices.start(house_);
}

std::vector<std::pair<Phrase, Phrase>> LadderScene::figures() const {
  const auto quickest = career().quickest_win();
  return {{tr("Stars"), as_phrase(career().stars()) + " / " + as_phrase(kStrongest.value)},
          {tr("Streak"), as_phrase(career().streak())},
          {tr("Best streak"), as_phrase(career().longest_streak())},
          {tr("Quickest win"), quickest ? trn("{1} move", "{1} moves", *quickest) : "–"}};
}

Phrase LadderScene::spoken() const {
  Phrase all = tr("{1}.", find_game(game_).info->title + ": " + shown_name(career().player()));
  for (const auto& [name, value] : figures()) all = all.then(tr("{1}.", name + ": " + value));
  return all;
}

Widget LadderScene::tabs() {
  const auto tell = [this] { stage().announce("text " + spoken()); };
  const auto turn_to = [this, tell](const GameId& game) {
    show(game);
    tell();
  };
  const auto place = static_cast<std::size_t>(std::ranges::find(games_, game_) - games_.begin());
  const Control next{"player", tr("Next player"), 'p', [this, tell] {
                       player_ = (player_ + 1) % careers_.size();
                       tell();
                     }};
  return with_keys(
      row(8, game_tabs(games_, game_, turn_to), space().grow(0.01F), careers_.size() > 1 ? button(next) : Widget())
          .high(40),
      {on_key('g', [turn_to, game = games_[(place + 1) % games_.size()]] { turn_to(game); }), on_key('p', next.act)});
}

Widget LadderScene::record_panel(bool tall) const {
  Widgets cells;
  for (const auto& [name, value] : figures())
    cells.push_back(middle(
        column(0, label(value, type::kFigure.sized(22), Align::Centre), label(name, type::kCaption, Align::Centre))));
  Widget who = label(shown_name(career().player()), type::kTitle);
  Widget all = grid_of(4, {8, 0}, std::move(cells));
  return panel(tall ? column(4, std::move(who), std::move(all))
                    : row(16, std::move(who).wide(0).grow(), std::move(all).wide(0).grow(2)),
               {.inset = {20, is_compact(area()) ? 8.0F : 16}});
}

Widget LadderScene::opponent_card(Level level, bool upright) {
  const Opponent& opponent = opponent_at(level);
  const bool starred = career().has_star(level);
  const Align align = upright ? Align::Centre : Align::Left;
  Widget words =
      column(0,
             label(opponent.name,
                   type::kHeading.in(career().next_opponent() == level ? colour::kAccent : colour::kText), align),
             prose(style_of(game_, level), type::kCaption, align).steady(upright ? 44 : 0));
  Widget emblem = square([level](Canvas& canvas, Rect rect) { draw_character(canvas, rect, level); });
  const auto paint = [level, starred](Canvas& canvas, Rect card, ControlState state) {
    canvas.shadow(card, kPanelCorner, 4, 0.3F);
    canvas.panel(card, kPanelCorner, state.hovered ? colour::kRaised : colour::kPanel);
    if (state.focused) canvas.outline(card, kPanelCorner, 2, colour::kAccent);
    canvas.text_at(as_phrase(level.value), card.corner() + Vec{14, 16}, type::kKey.sized(14));
    draw_star(canvas, {card.right() - 20, card.y + 20}, 26, starred);
  };
  return worked(
      {.id = level_id(level),
       .shortcut = static_cast<char>('0' + level.value),
       .act = [this, level] { challenge(level); },
       .spoken = tr("{1}.", opponent.name).then(style_of(game_, level)).then(starred ? tr("Star earned.") : "")},
      padded({12, upright ? 12.0F : 6},
             upright ? column(6, std::move(emblem).high(30).grow(), std::move(words))
                     : row(12, std::move(emblem).high(0).grow(), middle(std::move(words)).wide(0).grow(2))),
      paint);
}

Widget LadderScene::view() {
  const bool tall = area().w < 732;
  const float gap = is_compact(area()) ? 10 : 16;
  Widgets cards;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) cards.push_back(opponent_card(level, !tall));
  const bool draw_will_do = find_game(game_).info->strongest_never_loses && focused(level_id(kStrongest));
  return page(
      stage(),
      {tr("The ladder"),
       draw_will_do ? tr("It never loses, so a draw earns its star") : tr("Win without hints or undo to earn a star")},
      centred(column(gap, tabs(), record_panel(tall), grid_of(tall ? 2 : 4, {gap, gap}, std::move(cards)).grow())
                  .wide(1120)
                  .high(tall ? 820 : 700)));
}

}  // namespace parlour::scenes
