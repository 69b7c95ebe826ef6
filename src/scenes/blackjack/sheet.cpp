#include "scenes/blackjack/sheet.hpp"

#include "scenes/overlays/dialog.hpp"

namespace parlour::blackjack {

using namespace ui;

std::optional<Shortcut> key_of(Action action) {
  constexpr std::string_view kLetters = "hsdprin";
  const auto place = static_cast<std::size_t>(action);
  return place < kLetters.size() ? std::optional<Shortcut>(kLetters[place]) : std::nullopt;
}

Sheet::Parts Sheet::parts() const {
  const Rect room = area().inset(12);
  const Vec largest = frame_.turns && room.h > room.w ? Vec{frame_.largest.y, frame_.largest.x} : frame_.largest;
  Parts places{.card = Rect::around(room.centre(), {std::min(room.w, largest.x), std::min(room.h, largest.y)})};
  places.body = places.card.inset(20);
  places.title = places.body.cut_top(36, 6);
  places.close = places.title.cut_right(120, 12);
  places.subtitle = places.body.cut_top(40, 4);
  return places;
}

std::vector<ui::Control> Sheet::controls() {
  std::vector<ui::Control> all = sheet_controls();
  const auto close = [this] { stage().pop(); };
  all.push_back({"close", parts().close, tr("Close"), Key::Escape, close});
  all.push_back({.shortcut = frame_.toggle, .act = close});
  all.push_back({.shortcut = Key::F2, .act = [this] { stage().announce("table " + subtitle().then(contents())); }});
  return all;
}

void Sheet::paint(Canvas& canvas) {
  const Parts places = parts();
  scenes::draw_overlay_card(canvas, places.card);
  canvas.text(frame_.title, places.title, type::kTitle);
  canvas.paragraph(subtitle(), places.subtitle, type::kCaption);
  paint_sheet(canvas);
}

}  // namespace parlour::blackjack
