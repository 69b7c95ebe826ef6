#include "scenes/screens/review/move_rows.hpp"

#include <algorithm>

#include "scenes/parts/board_words.hpp"
#include "scenes/parts/chance_graph.hpp"
#include "scenes/screens/review/summary.hpp"

namespace parlour::scenes {

using namespace ui;

std::vector<Place> MoveRows::places() const {
  std::vector<Place> all;
  for (std::size_t ply = 0; ply < game_.plies().size(); ++ply) {
    if (game_.position_after(ply)->must_pass()) continue;
    all.push_back({ply});
    for (const NodeId node : tries_.instead_of(ply)) all.push_back({ply, node});
  }
  return all;
}

std::optional<Place> MoveRows::step(Place from, Key key) const {
  const std::vector<Place> all = places();
  const auto row = list_.step(static_cast<std::size_t>(std::ranges::find(all, from) - all.begin()), all.size(), key);
  return row && *row < all.size() ? std::optional(all[*row]) : std::nullopt;
}

Widget MoveRows::move_row(const BoardArt& art, const Notation& notation, std::size_t ply, bool tight) const {
  const Judgement* const judged = judgements_[ply] && is_decision(game_, ply) ? &*judgements_[ply] : nullptr;
  const bool erred = judged && judged->is_error();
  const Side side = game_.position_after(ply)->to_move();
  const Phrase remark = !erred ? "" : judged->reason ? Phrase(deed_of(judged->reason->kind)) : judged->cost;
  const auto token = [&art, side](Canvas& canvas, Rect rect) { draw_token(canvas, art, rect, side); };
  const Phrase badge = erred ? verdict_badge(judged->verdict) : "";
  return row(6, square(token).wide(16), label(numbered_move(game_, ply, notation), type::kBody.sized(15)).wide(64),
             erred ? label(badge, type::kLabel.sized(15).in(verdict_colour(judged->verdict))).wide(20) : Widget(),
             (remark.empty() ? space() : label(remark, type::kCaption)).wide(0).grow(),
             judged && (remark.empty() || !tight)
                 ? label(judged->played.label, type::kCaption, Align::Right).wide(36).optional()
                 : Widget());
}

Widget MoveRows::tried_row(const Notation& notation, NodeId node) const {
  constexpr std::size_t kMostListed = 5;
  const std::vector<std::string> line = tries_.line_from(node);
  std::vector<Phrase> words;
  for (const std::string& move : std::span(line).first(std::min(line.size(), kMostListed)))
    words.push_back(move_in_words(game_.position().notation().parse(move).value_or(Move::pass()), notation));
  if (const Judgement* const judged = tries_.verdict(node)) words.front() += verdict_badge(judged->verdict);
  if (line.size() > kMostListed) words.emplace_back("…");
  return row(0, strut(22), label("(" + joined(words, " ") + ")", type::kCaption.in(colour::kGood)).grow());
}

Widget MoveRows::view(const BoardArt& art, const Notation& notation, Place chosen, bool tight,
                      const std::function<void(Place)>& pick) {
  const std::vector<Place> all = places();
  if (std::exchange(following_, false))
    list_.reveal(static_cast<std::size_t>(std::ranges::find(all, chosen) - all.begin()));
  const auto make_row = [this, &art, notation, all, chosen, tight, pick](std::size_t number) {
    const Place place = all[number];
    return list_row(place.tried ? tried_row(notation, *place.tried) : move_row(art, notation, place.ply, tight),
                    place == chosen, [pick, place] { pick(place); });
  };
  return panel(list_.view(all.size(), make_row), {.inset = {8, 6}});
}

}  // namespace parlour::scenes
