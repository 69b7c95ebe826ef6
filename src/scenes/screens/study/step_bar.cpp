#include "scenes/screens/study/step_bar.hpp"

#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

Widget step_bar(Tools& tools, const Steps& line, bool compact) {
  const long ply = line.ply;
  const long last = line.last;
  const auto to = [&line](long place) { return [go = line.go, place] { go(place); }; };
  const Phrase at_start = ply == 0 ? tr("This is the start.") : "";
  const Phrase at_end = ply == last ? tr("This is the last move.") : "";
  Widgets steps = gathered(tools.tool(Sign::First, {"first", tr("The start"), Key::Home, to(0)}),
                           tools.tool(Sign::Back, step_control("previous", Key::Left, to(ply - 1), at_start)),
                           tools.tool(line.replaying ? Sign::Pause : Sign::Play,
                                      {"replay", line.replaying ? trc("viewer", "Pause") : trc("viewer", "Replay"), ' ',
                                       line.toggle_replay, last == 0 ? tr("This game has no moves.") : ""}),
                           tools.tool(Sign::Next, step_control("next", Key::Right, to(ply + 1), at_end)),
                           tools.tool(Sign::Last, {"last", tr("The last move"), Key::End, to(last)}));
  const auto moves = static_cast<float>(last);
  const auto track = [along = last == 0 ? 0 : static_cast<float>(ply) / moves](Canvas& canvas, Rect rect,
                                                                               ControlState state) {
    const Rect rail = Rect::around(rect.centre(), {rect.w, 4});
    canvas.box(rail, 2, colour::kEdge);
    if (along > 0) canvas.box({rail.x, rail.y, rail.w * along, rail.h}, 2, colour::kAccent);
    canvas.circle(rail.at(along, 0.5F), 6, state.hovered ? colour::kAccentHover : colour::kAccent);
  };
  const auto slide = [go = line.go, moves](float along) { go(std::lround(along * moves)); };
  return column(
      4, padded({6, 0}, worked({.id = "scrubber", .takes_focus = false, .slide = slide}, space(), track)).high(16),
      grid_of(5, {8, 8}, std::move(steps)).high(compact ? 34 : 40));
}

}  // namespace parlour::scenes
