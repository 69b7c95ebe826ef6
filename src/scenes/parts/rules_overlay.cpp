#include "scenes/parts/rules_overlay.hpp"

#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

RulesOverlay::RulesOverlay(Stage& stage, Phrase title, std::vector<Phrase> paragraphs, std::vector<KeyHelp> keys)
    : Scene(stage), title_(std::move(title)), paragraphs_(std::move(paragraphs)), keys_(std::move(keys)) {
  keys_.insert(keys_.end(), {{"Ctrl+O, Ctrl+V", tr("Open a file, paste a game")},
                             {"Tab", tr("Move the focus")},
                             {"Esc", tr("Menu, or back")},
                             {"F11, Ctrl+Q", tr("Full screen, quit")}});
}

Phrase RulesOverlay::spoken() const {
  Phrase all;
  for (const Phrase& paragraph : paragraphs_) all = all.then(paragraph);
  for (const KeyHelp& key : keys_) all = all.then(tr("{1}.", key.keys + ": " + key.action));
  return all;
}

Widget RulesOverlay::rules() const {
  // All paragraphs share one size: the largest that fits.
  return fitting([this](Rect room, const Ruler& ruler) {
    for (float size = area().w >= 1000 ? 19 : 18;; size -= 1) {
      Widgets paragraphs;
      for (const Phrase& paragraph : paragraphs_) paragraphs.push_back(prose(paragraph, type::kBody.sized(size)));
      Widget all = column(size, std::move(paragraphs));
      if (size <= kSmallestType || all.down(ruler, room.w).wanted <= room.h) return all;
    }
  });
}

Widget RulesOverlay::keys() const {
  Widgets rows;
  for (const KeyHelp& key : keys_) {
    rows.push_back(row(8, label(key.keys, type::kLabel.sized(14).in(colour::kAccent)).wide(0).grow(37),
                       label(key.action, type::kCaption.in(colour::kText)).wide(0).grow(63))
                       .steady(32)
                       .grow(1, 36));
  }
  return panel(column(0, std::move(rows)), {.inset = {20, 12}, .colour = colour::kWell});
}

Widget RulesOverlay::view() {
  const bool both = area().w >= 1000;
  const auto close = [this] { stage().pop(); };
  Widget body = both ? row(32, rules().grow(), keys().wide(410)) : on_keys_ ? keys() : rules();
  const Control turn{"turn", on_keys_ ? tr("Rules") : tr("Keys"), 'k', [this] { on_keys_ = !on_keys_; }};
  Widget card =
      overlay_card(both ? 32 : 24,
                   column(16, label(title_, type::kTitle),
                          std::move(body).high({0, 24 + 32 * std::max(10.0F, static_cast<float>(keys_.size()))}).grow(),
                          row(kGap, space(), both ? Widget() : button(turn).wide(160),
                              button({"close", tr("Close"), Key::Escape, close, {}, Look::Main}).wide(160))));
  return with_keys(padded({16, 16}, centred(std::move(card).wide(both ? 1000 : 680))), {on_key(Key::F1, close)});
}

}  // namespace parlour::scenes
