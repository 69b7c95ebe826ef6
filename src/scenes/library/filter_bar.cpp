#include "scenes/library/filter_bar.hpp"

#include "game/games.hpp"
#include "scenes/chip.hpp"
#include "scenes/library/listed_name.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr float kFilterRow = 42;
constexpr float kOneRowFrom = 740;
constexpr std::size_t kLongestSearch = 60;
constexpr std::string_view kEveryGame = "all";

}  // namespace

FilterBar::FilterBar(const Stage& stage) : stage_(stage), player_(kLongestSearch) {}

store::Filter FilterBar::filter() const { return {game_, name_to_find(stage_, std::string(trimmed(player_.text())))}; }

void FilterBar::set_player(const std::string& listed_name) {
  player_ = TextField(kLongestSearch, stage_.say(shown_name(listed_name)));
}

Rect FilterBar::cut_from(Rect& body) {
  return body.cut_top(body.w >= kOneRowFrom ? kFilterRow : 2 * kFilterRow + 8, 14);
}

std::vector<ui::Control> FilterBar::controls(Rect rect) {
  const bool one_row = rect.w >= kOneRowFrom;
  const Rect field =
      one_row ? rect.cut_right(std::min(rect.w * 0.25F, 340.0F), kPadding) : rect.cut_bottom(kFilterRow, 8);
  if (one_row) rect.w = std::min(rect.w, 640.0F);
  const Rect every_game = rect.cut_left(72, 8);
  const std::vector<Rect> places = grid(rect, games().size(), 1, 8);
  std::vector<ui::Control> all{{std::string(kEveryGame), every_game, trc("games", "All"), std::nullopt,
                                [this] { game_.reset(); }, Look::Custom}};
  for (const Game& game : games()) {
    all.push_back({game.info->id.name, places[all.size() - 1], game.info->title, std::nullopt,
                   [this, &game] { game_ = game.info->id; }, Look::Custom});
  }
  all.push_back({.id = std::string(kField), .rect = field, .look = Look::Custom, .spoken = tr("Type a player's name")});
  return all;
}

bool FilterBar::type(const KeyPress& key) {
  if (Shortcut(Key::Escape).matches(key) && !player_.text().empty()) {
    player_.clear();
    return true;
  }
  return !(player_.text().empty() && Shortcut(' ').matches(key)) && player_.edit(key);
}

void FilterBar::draw(Canvas& canvas, Rect rect, std::optional<Vec> pointer,
                     const std::function<bool(std::string_view)>& focused) {
  for (const ui::Control& control : controls(rect)) {
    if (control.id == kField) {
      player_.draw(canvas, control.rect, tr("Type a player's name"), focused(kField));
      continue;
    }
    const bool chosen = control.id == (game_ ? game_->name : kEveryGame);
    draw_chip(canvas, control.rect, control.label,
              {chosen, pointer && control.rect.contains(*pointer), focused(control.id)});
  }
}

}  // namespace parlour::scenes
