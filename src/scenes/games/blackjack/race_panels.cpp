#include "scenes/games/blackjack/race_panels.hpp"

#include "scenes/games/blackjack/parts/panels.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/games/blackjack/setup_words.hpp"
#include "scenes/parts/stars.hpp"
#include "ui/timeline.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// A runner's stars, and then the cup with how often it has been won.
void draw_race_track(Canvas& canvas, Rect rect, const Runner& runner, float landing) {
  const float step = std::floor(std::min(rect.h + 2, rect.w / (kStarsForACup + 1.9F)));
  const float side = step - 2;
  const float swell = 1 + 1.3F * (1 - ease_out(landing));
  for (int star = 0; star < kStarsForACup; ++star) {
    const Vec centre = rect.cut_left(step).centre();
    const bool flying = landing < 1 && star < runner.stars && star >= runner.stars - runner.newest;
    scenes::draw_star(canvas, centre, side, star < runner.stars && !flying);
    if (flying) canvas.add(Sprite{"emblems/star", centre, {side, side}, {swell, swell}, -110 * (swell - 1)});
  }
  canvas.add(Sprite{.art = "emblems/trophy",
                    .centre = rect.cut_left(step + 4).centre(),
                    .size = {step, step},
                    .stretch = Vec{1, 1} * (runner.finished() ? swell : 1),
                    .tint = colour::kWhite.faded(runner.cups > 0 ? 1 : 0.3F)});
  if (runner.cups > 0) canvas.text(as_phrase(runner.cups), rect, type::kLabel.sized(std::max(13.0F, step * 0.55F)));
}

constexpr float kBarSteps = 26;  // Room to show a bust.

/// A block for each card, as long as the card counts.
void draw_sum_bar(Canvas& canvas, Rect rect, const Cards& cards) {
  const float step = rect.w / kBarSteps;
  const float finish = rect.x + step * kTwentyOne;
  canvas.box({rect.x, rect.y, finish - rect.x, rect.h}, 4, colour::kWell);
  float left = rect.x;
  for (const Card card : cards.all()) {
    const float right = std::min(left + step * static_cast<float>(card.points()), rect.right());
    const Rect block{left + 0.75F, rect.y, right - left - 1.5F, rect.h};
    canvas.box(block, 4, (right > finish + 0.5F ? colour::kBad : colour::kGood).fixed());
    if (block.w >= (card.points() == kTen ? 20 : 11) && block.h >= 14)
      canvas.text_at(as_phrase(card.points()), block.centre(), type::kLabel.sized(12).in(colour::kOnAccent.fixed()));
    left = right;
  }
  canvas.box({finish - 1, rect.y - 3, 2, rect.h + 6}, 1, colour::kAccent);
}

/// The ten values, each ticked if it fits and crossed if it would bust.
void draw_cards_that_fit(Canvas& canvas, Rect rect, int room) {
  Points points = kAce;
  for (const Rect place : grid(rect, kTen, 1, 3)) {
    const bool fits = points <= room;
    const Vec mark = place.at(0.5F, 0.74F);
    canvas.box(place, 4, fits ? colour::kPaperLight : colour::kRaised);
    canvas.text_at(as_phrase(points++), place.at(0.5F, 0.3F),
                   type::kLabel.sized(place.w > 20 ? 14 : 11).in(fits ? colour::kRoomDark : colour::kDimText));
    if (fits) {
      canvas.polyline(std::array{mark + Vec{-4, 0}, mark + Vec{-1, 3}, mark + Vec{4, -3}}, 2, colour::kFeltLight);
    } else {
      for (const float way : {-3.0F, 3.0F}) canvas.line(mark - Vec{way, 3}, mark + Vec{way, 3}, 2, colour::kBad);
    }
  }
}

}  // namespace

Widget race_panel(std::span<const Lane> lanes, float landing, bool compact) {
  const bool named = !compact && lanes.size() <= 3;
  const float height = named ? 62 : compact ? 24 : 38;
  Widgets lines;
  for (const Lane& lane : lanes) {
    const auto face = [paint = lane.face, lit = lane.its_turn](Canvas& canvas, Rect rect) {
      if (lit) canvas.ring(rect.centre(), rect.w / 2 + 3, 2, colour::kAccent);
      paint(canvas, rect);
    };
    const auto name = [words = lane.name, seat = lines.size()](Rect room, const Ruler& ruler) {
      return label(short_name(ruler, words, seat, room.w, type::kLabel), type::kLabel);
    };
    Widget track = picture(
        [runner = lane.runner, landing](Canvas& canvas, Rect rect) { draw_race_track(canvas, rect, runner, landing); });
    lines.push_back(row(compact ? 6 : 12, square(face).wide(height - (compact ? 2 : 6)),
                        column(0, named ? fitting(name).high(24) : Widget(), std::move(track).grow()).grow())
                        .high(height));
  }
  return side_panel(compact, column(compact ? 2 : 6, compact ? Widget() : label(tr("The race"), panel_heading(false)),
                                    std::move(lines)));
}

Widget sums_panel(std::span<const Lane> lanes, bool compact) {
  const TextStyle style = type::kBody.sized(compact ? 14 : 16);
  if (lanes.front().cards.size() == 0) {
    return side_panel(compact, column(6, label(tr("How to win"), panel_heading(compact)).optional(),
                                      prose(aim_in_words({}).sentence.then(race_in_words()), style),
                                      square([](Canvas& canvas, Rect rect) {
                                        if (rect.h >= 48)
                                          canvas.add(Sprite{"emblems/trophy", rect.centre(), rect.size() * 0.8F});
                                      })
                                          .high(0)
                                          .grow()));
  }
  Widgets bars;
  std::optional<int> room;
  for (const Lane& lane : lanes) {
    const int total = lane.cards.total().value;
    if (lane.its_turn) room = kTwentyOne - total;
    Widget bar =
        picture([cards = lane.cards](Canvas& canvas, Rect rect) { draw_sum_bar(canvas, rect.inset(0, 3), cards); });
    bars.push_back(
        row(6, square(lane.face).wide(compact ? 20 : 30), std::move(bar).grow(),
            label(as_phrase(total), type::kLabel.sized(compact ? 14 : 18), Align::Right).wide(compact ? 20 : 26))
            .high({18, compact ? 24.0F : 34}));
  }
  const Phrase words = !room           ? race_in_words()
                       : *room >= kTen ? tr("Any card fits.")
                                       : tr("There is room for {1} more.", *room);
  Widget fitting_cards;
  if (room) {
    fitting_cards = picture([left = *room](Canvas& canvas, Rect rect) { draw_cards_that_fit(canvas, rect, left); })
                        .high(compact ? 34 : 42)
                        .optional();
  }
  return side_panel(compact,
                    column(compact ? 3 : 8, label(tr("Up to 21"), panel_heading(compact)).optional(), std::move(bars),
                           space(), prose(words, style).optional(), std::move(fitting_cards), space()));
}

}  // namespace parlour::blackjack
