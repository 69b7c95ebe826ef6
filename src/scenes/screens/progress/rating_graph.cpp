#include "scenes/screens/progress/rating_graph.hpp"

#include <algorithm>

#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The strongest character who is rated no higher; one below the weakest if there is none.
Level level_under(const GameId& game, int rating) {
  Level level = kStrongest;
  while (level >= kWeakest && rating_of(game, level) > rating) --level.value;
  return level;
}

/// At most `most` of them, evenly spread, with the first and the last.
std::vector<RatingPoint> thinned(const std::vector<RatingPoint>& history, std::size_t most) {
  if (history.size() <= most) return history;
  std::vector<RatingPoint> some;
  for (std::size_t i = 0; i < most; ++i) some.push_back(history[i * (history.size() - 1) / (most - 1)]);
  return some;
}

Phrase day_in_words(Stamp when) { return date_of(when) == today() ? tr("today") : spoken_date(date_of(when)); }

void draw_rating_graph(Canvas& canvas, Rect rect, const Career& career) {
  const GameId& game = career.game();
  const std::vector<RatingPoint> points = thinned(career.history(), 120);
  const float face = rect.h > 200 ? 46 : 32;
  Rect plot = rect.inset(0, face / 2);
  plot.cut_left(40, 8);
  plot.cut_right(face, 12);
  const Rect dates = points.empty() ? Rect{} : plot.cut_bottom(8, 0).moved({0, face / 2 - 8});

  // From the character below the lowest rating to the one above the highest.
  int low = rating_of(game, kWeakest);
  int high = rating_of(game, Level{4});
  if (!points.empty()) {
    const auto [least, most] = std::ranges::minmax(points, {}, &RatingPoint::rating);
    const int above = std::clamp(level_under(game, most.rating).value + 1, 2, kStrongest.value);
    const int below = std::clamp(level_under(game, least.rating).value, 1, above - 1);
    low = std::min(least.rating, rating_of(game, Level{below}));
    high = std::max(most.rating, rating_of(game, Level{above}));
  }
  const auto height_of = [&](int rating) {
    return plot.at(0, static_cast<float>(high - rating) / static_cast<float>(std::max(1, high - low))).y;
  };

  float taken = -face;
  for (Level level = kStrongest; level >= kWeakest; --level.value) {
    const int rating = rating_of(game, level);
    const float y = height_of(rating);
    if (rating < low || rating > high || y - taken < face) continue;
    taken = y;
    if (!points.empty()) canvas.box({plot.x, y, plot.w, 1}, 0, colour::kHairline);
    canvas.text(as_phrase(rating), {rect.x, y - 10, 40, 20}, type::kCaption.sized(13), Align::Right);
    draw_character(canvas, Rect::around({rect.right() - face / 2, y}, {face, face}), level);
  }
  if (points.empty()) {
    const Phrase words = tr("Your rating will climb here, past one character after another.");
    const TextStyle style = type::kBody.in(colour::kDimText);
    const Rect room = plot.inset(plot.w / 10, 0);
    canvas.paragraph(words, Rect::around(room.centre(), {room.w, canvas.height_of(words, room.w, style) + 1}), style,
                     Align::Centre);
    return;
  }

  std::vector<Vec> line;
  for (const RatingPoint& point : points) {
    const float along =
        points.size() == 1 ? 1 : static_cast<float>(line.size()) / static_cast<float>(points.size() - 1);
    line.push_back({plot.x + along * (plot.w - 6), height_of(point.rating)});
  }
  canvas.polyline(line, 3, colour::kAccent);
  canvas.circle(line.back(), 6, colour::kAccent);
  const Rect half{dates.x, dates.y - 2, dates.w / 2, 18};
  const Phrase first = day_in_words(points.front().when);
  const Phrase last = day_in_words(points.back().when);
  if (first != last) canvas.text(first, half, type::kCaption.sized(13));
  canvas.text(last, half.moved({half.w, 0}), type::kCaption.sized(13), Align::Right);
}

}  // namespace

Widget rating_graph(const Career& career) {
  return panel(picture([&career](Canvas& canvas, Rect rect) { draw_rating_graph(canvas, rect, career); }),
               {.inset = {14, 12}});
}

Phrase place_among_characters(const GameId& game, int rating) {
  const Level under = level_under(game, rating);
  if (under < kWeakest) return tr("on the way to {1}", opponent_at(kWeakest).name);
  if (under == kStrongest) return tr("above {1}", opponent_at(kStrongest).name);
  return tr("between {1} and {2}", opponent_at(under).name, opponent_at({under.value + 1}).name);
}

Phrase recent_change(const Career& career, Stamp now) {
  const std::vector<RatingPoint>& history = career.history();
  const auto recent = std::ranges::lower_bound(history, now - std::chrono::days(30), {}, &RatingPoint::when);
  if (recent == history.end()) return {};
  const int change = history.back().rating - (recent == history.begin() ? recent : recent - 1)->rating;
  if (change == 0) return {};
  return change > 0 ? tr("up {1} in 30 days", change) : tr("down {1} in 30 days", -change);
}

}  // namespace parlour::scenes
