#include "scenes/parts/page.hpp"

#include <array>

#include "game/games.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

void draw_chevron(Canvas& canvas, Rect rect, ControlState state) {
  const Vec tip = rect.centre() - Vec{4, 0};
  if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
  if (state.focused) draw_focus(canvas, rect.inset(4), 6);
  canvas.polyline(std::array{tip + Vec{7, -8}, tip, tip + Vec{7, 8}}, 2,
                  state.hovered ? colour::kText : colour::kDimText);
}

}  // namespace

Widget page(Stage& stage, Heading heading, Widget body) {
  const bool compact = is_compact(stage.area());
  if (!heading.back) heading.back = [&stage] { stage.pop(); };
  Widget back = worked({"back", tr("Back"), heading.back_key, std::move(heading.back)}, space(), draw_chevron).high(40);
  Widget caption = heading.warning ? middle(prose(*heading.warning, type::kCaption.in(colour::kBad), Align::Right))
                                   : label(heading.caption, type::kCaption.sized(15), Align::Right);
  Widget top = row(0, shifted({-11, 0}, middle(std::move(back).wide(36))).wide(36),
                   shifted({-8, 0}, label(heading.title, type::kTitle)),
                   padded({0, 4}, row(0, strut(16), std::move(caption).wide(0).grow())).wide(120).grow(),
                   heading.extra ? padded({0, 8}, row(0, strut(16), middle(std::move(heading.extra)))) : Widget());
  return padded({compact ? 16.0F : 32, 0}, column(0, std::move(top).steady(compact ? 56 : 76),
                                                  std::move(body).high({0, 0}).grow(), strut(compact ? 16 : 28)));
}

Widgets game_tabs(std::span<const GameId> ids, const GameId& chosen, const std::function<void(const GameId&)>& choose) {
  Widgets tabs;
  for (const GameId& id : ids) {
    tabs.push_back(button({id.name,
                           find_game(id).info->title,
                           static_cast<char>('1' + tabs.size()),
                           [choose, id] { choose(id); },
                           {},
                           id == chosen ? Look::Chosen : Look::Choice})
                       .wide(0)
                       .grow(1, 164));
  }
  return tabs;
}

Widgets game_tabs(const GameId& chosen, const std::function<void(const GameId&)>& choose) {
  std::vector<GameId> ids;
  for (const Game& game : games()) ids.push_back(game.info->id);
  return game_tabs(ids, chosen, choose);
}

Control step_control(std::string id, Key key, std::function<void()> act, Phrase why_not) {
  return {.id = std::move(id),
          .label = key == Key::Left ? trc("step", "Back") : trc("step", "Next"),
          .shortcut = key,
          .act = std::move(act),
          .why_not = std::move(why_not),
          .repeats = true};
}

}  // namespace parlour::scenes
