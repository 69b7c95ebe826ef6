#include "scenes/overlays/dialog.hpp"

namespace parlour::scenes {

using namespace ui;

Dialog::Layout Dialog::layout() const {
  constexpr float kInset = 24;
  constexpr std::size_t kLongestColumn = 6;
  constexpr std::size_t kLettersToALine = 44;
  const std::size_t columns = content_.choices.size() > kLongestColumn ? 2 : 1;
  const std::size_t rows = (content_.choices.size() + columns - 1) / columns;
  const std::size_t lines =
      std::min<std::size_t>(8, (stage().say(content_.text).size() + kLettersToALine - 1) / kLettersToALine);
  const float text_height = lines == 0 ? 0 : static_cast<float>(lines) * 23 + 12;
  const float room = area().h - 16 - 2 * kInset - 48 - text_height;
  const float choices_height = std::min(room, static_cast<float>(rows) * (kButtonHeight + kGap) - kGap);

  Layout result;
  result.card = Rect::around(area().centre(), {columns == 1 ? 440.0F : std::min(640.0F, area().w - 24),
                                               2 * kInset + 48 + text_height + choices_height});
  Rect inside = result.card.inset(kInset);
  result.title = inside.cut_top(36, 12);
  result.text = inside.cut_top(text_height);
  result.choices = grid(inside, columns, rows, choices_height < room ? kGap : 6);
  return result;
}

std::vector<ui::Control> choice_controls(Stage& stage, const std::vector<Dialog::Choice>& choices,
                                         const std::vector<Rect>& places) {
  std::vector<ui::Control> all;
  for (const Dialog::Choice& choice : choices) {
    const auto act = [&stage, &choice] {
      stage.pop();
      if (choice.act) choice.act();
    };
    all.push_back({choice.label.english(), places[all.size()], choice.label, choice.shortcut, act,
                   all.empty() ? Look::Main : Look::Button});
  }
  return all;
}

std::vector<ui::Control> Dialog::controls() { return choice_controls(stage(), content_.choices, layout().choices); }

void Dialog::paint(Canvas& canvas) {
  const Layout places = layout();
  draw_overlay_card(canvas, places.card);
  canvas.fitted(content_.title, places.title, type::kTitle);
  canvas.paragraph(content_.text, places.text, type::kBody.in(colour::kDimText));
}

void confirm(Stage& stage, Phrase title, Phrase text, Dialog::Choice yes, Phrase no) {
  stage.push(std::make_unique<Dialog>(
      stage,
      Dialog::Content{"confirm", std::move(title), std::move(text), {std::move(yes), {std::move(no), Key::Escape}}}));
}

void draw_overlay_card(Canvas& canvas, Rect card) {
  canvas.shadow(card, kCardCorner, 16, 0.6F);
  canvas.box(card, kCardCorner, colour::kPanel);
  canvas.outline(card, kCardCorner, 1, colour::kEdge);
}

}  // namespace parlour::scenes
