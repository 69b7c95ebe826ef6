#include "scenes/overlays/rules_overlay.hpp"

#include "scenes/overlays/dialog.hpp"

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

RulesOverlay::Layout RulesOverlay::layout() const {
  const bool side_by_side = area().w >= 1000;
  Layout result;
  result.card = Rect::around(area().centre(),
                             {std::min(area().w - 32, side_by_side ? 1000.0F : 680.0F),
                              std::min(area().h - 32, std::max(500.0F, 190 + 32 * static_cast<float>(keys_.size())))});
  Rect inside = result.card.inset(side_by_side ? 32 : 24);
  result.title = inside.cut_top(36, 16);
  Rect buttons = inside.cut_bottom(kButtonHeight, 16);
  result.close = buttons.cut_right(160, kGap);
  if (side_by_side) {
    result.keys = inside.cut_right(410, 32);
    result.rules = inside;
  } else {
    result.turn = buttons.cut_right(160);
    (on_keys_ ? result.keys : result.rules) = inside;
  }
  return result;
}

std::vector<ui::Control> RulesOverlay::controls() {
  const Layout places = layout();
  const auto close = [this] { stage().pop(); };
  return {{"turn", places.turn, on_keys_ ? tr("Rules") : tr("Keys"), 'k', [this] { on_keys_ = !on_keys_; }},
          {"close", places.close, tr("Close"), Key::Escape, close, Look::Main},
          {"again", {}, "", Key::F1, close}};
}

void RulesOverlay::paint(Canvas& canvas) {
  const Layout places = layout();
  draw_overlay_card(canvas, places.card);
  canvas.text(title_, places.title, type::kTitle);
  if (!places.rules.empty()) paint_rules(canvas, places.rules);
  if (!places.keys.empty()) paint_keys(canvas, places.keys);
}

void RulesOverlay::paint_rules(Canvas& canvas, Rect rect) const {
  TextStyle style = type::kBody.sized(area().w >= 1000 ? 19 : 18);
  const auto height = [&] {
    float sum = 0;
    for (const Phrase& paragraph : paragraphs_) sum += canvas.height_of(paragraph, rect.w, style) + style.size;
    return sum - style.size;
  };
  while (height() > rect.h && style.size > 11) style.size -= 1;
  for (const Phrase& paragraph : paragraphs_) rect.cut_top(canvas.paragraph(paragraph, rect, style).h, style.size);
}

void RulesOverlay::paint_keys(Canvas& canvas, Rect rect) const {
  canvas.box(rect, kPanelCorner, colour::kWell);
  Rect inside = rect.inset(20, 12);
  const float row_height = std::min(36.0F, inside.h / static_cast<float>(keys_.size()));
  for (const KeyHelp& key : keys_) {
    Rect row = inside.cut_top(row_height);
    canvas.text(key.keys, row.cut_left(row.w * 0.37F, 8), type::kLabel.sized(14).in(colour::kAccent));
    canvas.text(key.action, row, type::kCaption.in(colour::kText));
  }
}

}  // namespace parlour::scenes
