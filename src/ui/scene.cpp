#include "ui/scene.hpp"

#include <limits>

#include "ui/stage.hpp"

namespace parlour::ui {
namespace {

bool can_focus(const Control& control) { return control.takes_focus && !control.rect.empty(); }

/// The nearest control in a direction, favouring those in line with `from`.
const Control* neighbour(const std::vector<Control>& all, const Control& from, Vec direction) {
  const Control* nearest = nullptr;
  float least = std::numeric_limits<float>::max();
  for (const Control& control : all) {
    const Vec step = control.rect.centre() - from.rect.centre();
    const Vec apart{std::abs(step.x) - (control.rect.w + from.rect.w) / 2,
                    std::abs(step.y) - (control.rect.h + from.rect.h) / 2};
    const float along = direction.x != 0 ? apart.x : apart.y;
    const float aside = std::max(0.0F, direction.x != 0 ? apart.y : apart.x);
    if (!can_focus(control) || step.x * direction.x + step.y * direction.y <= 0 || along < -1) continue;
    if (const float cost = along + 4 * aside + length(step) / 100; cost < least) {
      least = cost;
      nearest = &control;
    }
  }
  return nearest;
}

const Control* next_in_order(const std::vector<Control>& all, const Control& from, bool backwards) {
  auto at = static_cast<std::size_t>(&from - all.data());
  do {
    at = (at + (backwards ? all.size() - 1 : 1)) % all.size();
  } while (!can_focus(all[at]));
  return &all[at];
}

}  // namespace

Rect Scene::area() const { return stage_.area(); }

std::optional<Vec> Scene::pointer() const { return stage_.top() == this ? stage_.pointer() : std::nullopt; }

const Control* Scene::settle_focus(const std::vector<Control>& all) {
  auto found = std::ranges::find_if(all, [&](const Control& c) { return c.id == focus_ && can_focus(c); });
  if (found == all.end()) {
    found = std::ranges::find_if(all, [](const Control& c) { return c.look == Look::Main && can_focus(c); });
  }
  // The way back comes first in a page, but a stray Enter must not take it.
  if (found == all.end())
    found = std::ranges::find_if(all, [](const Control& c) { return c.id != "back" && can_focus(c); });
  if (found == all.end()) return nullptr;
  focus_ = found->id;
  focus_takes_text_ = found->takes_text;
  return &*found;
}

std::vector<Control> Scene::controls() {
  const Ruler ruler = stage_.ruler();
  Layout layout{ruler};
  view().place(layout, area());
  return std::move(layout.controls);
}

void Scene::ask_anew(Tween shown) {
  question_ = shown;
  seen_ = drawn_ = false;
  stage_.spend_click();
}

bool Scene::tab_by_arrows(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key || (key->key != Key::Up && key->key != Key::Down)) return false;
  handle(KeyPress{.key = Key::Tab, .shift = key->key == Key::Up});
  return true;
}

void Scene::work(const Control& control) {
  if (control.decides && !seen_) return;
  if (!control.why_not.empty() && !control.refuses_itself) {
    timeline_.cue(Sound::Refusal);
    stage_.notify(control.why_not);
  } else if (control.act) {
    control.act();
  }
}

void Scene::handle(const Input& input) {
  // Laid out before anything changes, since input is meant for what was on screen.
  const std::vector<Control> all = controls();
  const auto* const key = std::get_if<KeyPress>(&input);
  const Control* const current = key ? settle_focus(all) : nullptr;
  if (intercept(input)) return;
  key ? press(*key, all, current) : point(input, all);
}

void Scene::point(const Input& input, const std::vector<Control>& all) {
  const auto topmost = [&](Vec at, const auto& has) -> const Control* {
    const auto hit =
        std::find_if(all.rbegin(), all.rend(), [&](const Control& c) { return c.rect.contains(at) && has(c); });
    return hit == all.rend() ? nullptr : &*hit;
  };
  const auto slide = [](const Control& control, Vec at) {
    control.slide(std::clamp((at.x - control.rect.x) / control.rect.w, 0.0F, 1.0F));
  };
  if (std::holds_alternative<PointerReleased>(input)) dragged_.clear();
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    if (const Control* hit = topmost(wheel->at, [](const Control& c) { return c.scroll; })) hit->scroll(wheel->steps);
  } else if (const auto* moved = std::get_if<PointerMoved>(&input)) {
    const auto dragged = dragged_.empty() ? all.end() : std::ranges::find(all, dragged_, &Control::id);
    if (dragged != all.end()) return slide(*dragged, moved->at);
    if (const Control* hit = topmost(moved->at, [](const Control& c) { return c.hover; })) hit->hover();
  } else if (const auto* click = std::get_if<PointerPressed>(&input)) {
    const Control* const hit = topmost(click->at, [](const Control& c) { return c.act || c.slide || c.takes_focus; });
    if (!hit) return;
    // A clicked button leaves the focus alone, so that the next Enter does what it would have done anyway.
    if (hit->look == Look::Custom && hit->takes_focus) focus_ = hit->id;
    if (!hit->slide) return work(*hit);
    dragged_ = hit->id;
    slide(*hit, click->at);
  }
}

void Scene::press(const KeyPress& key, const std::vector<Control>& all, const Control* current) {
  if (current && current->edit && current->edit(key)) return;
  // Enter belongs to the focused control, if that does anything, before the one whose shortcut it is.
  if (current && current->act && key.key == Key::Enter && !key.repeat) return work(*current);
  for (const Control& control : all) {
    if (!control.shortcut || !control.shortcut->matches(key)) continue;
    if (!key.repeat || (control.repeats && control.why_not.empty())) work(control);
    return;
  }
  if (!current) return;
  if (activates(key)) return work(*current);
  const Control* next = nullptr;
  if (key.key == Key::Tab) next = next_in_order(all, *current, key.shift);
  if (const auto direction = arrow_direction(key)) next = neighbour(all, *current, *direction);
  if (next) focus_ = next->id;
}

void Scene::announce_focus(const Control* control) {
  if (!control) return;
  std::pair now{control->id, control->spoken.empty() ? control->label : control->spoken};
  if (announced_focus_ == now) return;
  if (!now.second.empty()) stage_.announce("focus " + now.second);
  announced_focus_ = std::move(now);
}

void Scene::draw(Canvas& canvas, bool on_top) {
  Widget tree = view();
  Layout layout{canvas};
  tree.place(layout, area());
  const Control* const current = settle_focus(layout.controls);
  if (on_top) announce_focus(current);
  const Attention attention{pointer(), on_top ? std::string_view(focus_) : ""};
  for (const auto& paint : layout.paints) paint(canvas, attention);
  for (const Control& control : layout.controls) {
    if (!attention.on(control).hovered) continue;
    if (!control.why_not.empty()) {
      draw_tip(canvas, control.why_not, control.rect, area(), layout.kept_in_view);
    } else if (control.shortcut && !canvas.shows_keys()) {
      draw_key_tip(canvas, control);
    }
  }
  drawn_ = timeline_.ended(question_);
}

}  // namespace parlour::ui
