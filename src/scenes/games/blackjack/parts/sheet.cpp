#include "scenes/games/blackjack/parts/sheet.hpp"

#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

std::optional<Shortcut> key_of(Action action) {
  constexpr std::string_view kLetters = "hsdprin";
  const auto place = static_cast<std::size_t>(action);
  return place < kLetters.size() ? std::optional<Shortcut>(kLetters[place]) : std::nullopt;
}

Vec Sheet::size() const {
  const Rect room = area().inset(12);
  const Vec largest = frame_.turns && room.h > room.w ? Vec{frame_.largest.y, frame_.largest.x} : frame_.largest;
  return {std::min(room.w, largest.x), std::min(room.h, largest.y)};
}

Widget Sheet::view() {
  const auto close = [this] { stage().pop(); };
  // Close lies at the top, but comes after the body's controls.
  Widget words = column(6, row(12, label(frame_.title, type::kTitle).grow(), strut(120)).high(36),
                        prose(subtitle(), type::kCaption).steady(38), body().high(0).grow());
  Widget card =
      overlay_card(20, layered(std::move(words),
                               aligned({1, 0}, button({"close", tr("Close"), Key::Escape, close}).wide(120).high(36))));
  return with_keys(centred(std::move(card).wide(size().x).high(size().y)),
                   {on_key(frame_.toggle, close),
                    on_key(Key::F2, [this] { stage().announce("table " + subtitle().then(contents())); })});
}

}  // namespace parlour::blackjack
