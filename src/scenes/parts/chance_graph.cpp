#include "scenes/parts/chance_graph.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The sides' own colours, black and white, dulled so that the curve shows over both in every theme.
constexpr Colour kFirstAhead = rgb(0x3c4240);
constexpr Colour kSecondAhead = rgb(0xa9a699);

Rect plot_of(Rect rect) { return rect.inset(kPadding, rect.h > 100 ? 24 : 7); }

void draw_chance_graph(Canvas& canvas, Rect rect, const BoardGame& game, const Judgements& judgements, std::size_t at) {
  canvas.panel(rect);
  const Rect plot = plot_of(rect);
  const float middle = plot.centre().y;
  const auto share = [&](std::size_t count) {
    return static_cast<float>(count) / static_cast<float>(std::max<std::size_t>(1, judgements.size()));
  };
  const auto point = [&](std::size_t count, std::size_t ply, const Advice& advice) {
    const auto chances = static_cast<float>(advice.chances);
    return plot.at(share(count), game.position_after(ply)->to_move() == Side::First ? 1 - chances : chances);
  };
  // Each point is the position as the mover could have had it, and the last is how the game was left.
  std::vector<Vec> points;
  for (std::size_t ply = 0; ply < judgements.size() && judgements[ply]; ++ply) {
    points.push_back(point(ply, ply, judgements[ply]->best));
    if (ply + 1 == judgements.size()) points.push_back(point(ply + 1, ply, judgements[ply]->played));
  }
  constexpr float kHatch = 2;
  for (int step = 0; points.size() > 1 && static_cast<float>(step) * kHatch < points.back().x - plot.x; ++step) {
    const float along = static_cast<float>(step) * kHatch / plot.w * static_cast<float>(judgements.size());
    const auto before = std::min(static_cast<std::size_t>(along), points.size() - 2);
    const float y = mix(points[before].y, points[before + 1].y, along - static_cast<float>(before));
    canvas.box({plot.x + static_cast<float>(step) * kHatch, std::min(y, middle), kHatch + 1, std::abs(y - middle)}, 0,
               y < middle ? kFirstAhead : kSecondAhead);
  }
  canvas.box({plot.x, middle, plot.w, 1}, 0, colour::kEdge);
  if (rect.h > 100) {
    const Notation notation = game.position().notation();
    const TextStyle style = type::kCaption.sized(12);
    canvas.text(tr("{1} ahead", side_title(Side::First, notation)), {plot.x, rect.y + 5, plot.w, 16}, style);
    canvas.text(tr("{1} ahead", side_title(Side::Second, notation)), {plot.x, rect.bottom() - 22, plot.w, 16}, style);
  }
  canvas.box(Rect::around(plot.at(share(at), 0.5F), {2, plot.h + 4}), 1, colour::kAccent);
  canvas.polyline(points, 2, colour::kText);
  for (std::size_t ply = 0; ply + 1 < points.size(); ++ply) {
    if (judgements[ply]->verdict < Verdict::Mistake || !is_decision(game, ply)) continue;
    canvas.circle(points[ply + 1], judgements[ply]->verdict == Verdict::Blunder ? 5.5F : 3.5F, colour::kBad);
  }
  if (const std::size_t done = count_judged(judgements); done < judgements.size()) {
    canvas.box({plot.x, rect.bottom() - 5, plot.w * share(done), 3}, 1.5F, colour::kGood);
  }
}

}  // namespace

std::string verdict_badge(Verdict verdict) {
  constexpr std::array kBadges{"", "", "?!", "?", "??"};
  return kBadges[static_cast<std::size_t>(verdict)];
}

Colour verdict_colour(Verdict verdict) {
  if (verdict == Verdict::Inaccuracy) return colour::kAccent;
  return verdict > Verdict::Good ? colour::kBad : colour::kGood;
}

Widget chance_graph(const BoardGame& game, const Judgements& judgements, std::size_t at,
                    std::function<void(std::size_t)> pick) {
  const auto slide = [pick = std::move(pick), moves = static_cast<float>(judgements.size())](float along) {
    pick(std::lround(along * moves));
  };
  return backed(
      [&game, &judgements, at](Canvas& canvas, Rect rect) { draw_chance_graph(canvas, rect, game, judgements, at); },
      padded({kPadding, 0}, worked({.id = "graph", .takes_focus = false, .slide = slide}, space())));
}

}  // namespace parlour::scenes
