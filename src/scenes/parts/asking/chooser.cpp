#include "scenes/parts/asking/chooser.hpp"

#include "base/text.hpp"
#include "scenes/parts/dialog.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Widget asking_card(const Phrase& title, Widgets body) {
  return padded({12, 12},
                centred(overlay_card(20, column(kGap, label(title, type::kHeading), std::move(body)).wide(440))));
}

Widget chip_with(Control control, bool lit, Widget sign) {
  Widget words = label(control.label, type::kCaption.in(lit ? colour::kAccent : colour::kText), Align::Centre);
  const auto paint = [lit](Canvas& canvas, Rect rect, ControlState state) {
    canvas.panel(rect, 8, lit ? colour::kAccentWash : state.hovered ? colour::kRaisedHover : colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(2), 6);
  };
  return worked(std::move(control), padded({8, 0}, row(4, std::move(words).grow(), std::move(sign))).high(30), paint);
}

}  // namespace

bool type_into(TextField& field, const Input& input, const Stage& stage) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key || !Shortcut::control('v').matches(*key)) return key && field.edit(*key);
  field.append(trimmed(stage.host().paste()));
  return true;
}

Widget chip(Control control, bool lit) { return chip_with(std::move(control), lit, {}); }

Widget list_chip(Control control, bool lit) {
  const auto arrow = [lit](Canvas& canvas, Rect rect) {
    const Vec tip = rect.centre() + Vec{0, 3};
    canvas.polyline(std::array{tip + Vec{-4, -4}, tip, tip + Vec{4, -4}}, 1.5F,
                    lit ? colour::kAccent : colour::kDimText);
  };
  return chip_with(std::move(control), lit, picture(arrow).wide(10));
}

Chooser::Chooser(Stage& stage, Phrase title, Items items) : Scene(stage), title_(std::move(title)) {
  list(std::move(items));
}

Chooser::Chooser(Stage& stage, Phrase title, Phrase hint, std::function<Items(const std::string&)> find)
    : Scene(stage), title_(std::move(title)), hint_(std::move(hint)), find_(std::move(find)) {
  list(find_(""));
}

void Chooser::list(Items items) {
  items_ = std::move(items);
  const auto chosen = std::ranges::find(items_, true, &Item::chosen);
  selected_ = chosen == items_.end() ? 0 : chosen - items_.begin();
  rows_.reveal(selected_);
}

void Chooser::take(std::size_t place) {
  if (place >= items_.size()) return;
  stage().pop();
  if (items_[place].act) items_[place].act();
}

bool Chooser::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (const auto row = key ? rows_.step(selected_, items_.size(), key->key) : std::nullopt) {
    rows_.reveal(selected_ = *row);
  } else if (find_ && type_into(field_, input, stage())) {
    list(find_(std::string(trimmed(field_.text()))));
  } else {
    return false;
  }
  focus("list");
  return true;
}

Widget Chooser::view() {
  constexpr std::size_t kMostInView = 10;
  const auto make_row = [this](std::size_t place) {
    const Item& item = items_[place];
    return list_row(row(kGap, label(item.label, item.chosen ? type::kLabel : type::kBody).wide(0).grow(),
                        label(item.detail, type::kCaption)),
                    place == selected_, [this, place] { take(place); });
  };
  const auto rows = static_cast<float>(find_ ? kMostInView : std::clamp<std::size_t>(items_.size(), 1, kMostInView));
  const Phrase nothing = tr("Nothing was found");
  Widget all =
      worked({.id = "list",
              .act = [this] { take(selected_); },
              .spoken = items_.empty() ? nothing
                                       : joined(std::array{items_[selected_].label, items_[selected_].detail}, " · ")},
             space());
  // The rows lie over the list's own control, which only keys work.
  Widget shown = items_.empty() ? label(nothing, type::kCaption, Align::Centre) : rows_.view(items_.size(), make_row);
  const auto field = [this](Canvas& canvas, Rect rect) { field_.draw(canvas, rect, hint_, true); };
  return asking_card(
      title_,
      gathered(find_ ? picture(field).high(40) : Widget(),
               layered(std::move(all), layered(worked({.act = [] {}, .takes_focus = false}, space()), std::move(shown)))
                   .high({76, 38 * rows}),
               button(choice(tr("Cancel"), Key::Escape, [this] { stage().pop(); }))));
}

Prompt::Prompt(Stage& stage, Phrase title, Phrase hint, std::string_view text, Accept accept)
    : Scene(stage), title_(std::move(title)), hint_(std::move(hint)), field_(120, text), accept_(std::move(accept)) {
  focus("text");
}

bool Prompt::intercept(const Input& input) {
  if (!focused("text") || !type_into(field_, input, stage())) return false;
  complaint_ = {};
  return true;
}

void Prompt::finish() {
  complaint_ = accept_(std::string(trimmed(field_.text())));
  complaint_.empty() ? stage().pop() : stage().announce("notice " + complaint_);
}

Widget Prompt::view() {
  return asking_card(
      title_, gathered(field_.view({.id = "text", .spoken = field_.text().empty() ? hint_ : field_.text()}, hint_),
                       prose(complaint_, type::kCaption.in(colour::kBad)),
                       buttons({choice(tr("Cancel"), Key::Escape, [this] { stage().pop(); }),
                                {"done", tr("Done"), Key::Enter, [this] { finish(); }, {}, Look::Main}})));
}

}  // namespace parlour::scenes
