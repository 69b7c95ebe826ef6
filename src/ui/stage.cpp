#include "ui/stage.hpp"

#include <utility>

namespace parlour::ui {

void Stage::close() {
  if (top()) top()->leaving();
  requests_.clear();
  toasts_.clear();
  while (!scenes_.empty()) scenes_.pop_back();  // An overlay may refer to the scene below it.
}

void Stage::push(std::unique_ptr<Scene> scene) { requests_.push_back({Request::Kind::Push, std::move(scene)}); }
void Stage::pop() { requests_.push_back({Request::Kind::Pop, nullptr}); }
void Stage::replace(std::unique_ptr<Scene> scene) { requests_.push_back({Request::Kind::Replace, std::move(scene)}); }

void Stage::set_language(Language language) {
  if (std::exchange(language_, language) != language) catalogue_ = load_catalogue(language);
}

void Stage::set_scale(std::optional<float> scale) {
  chosen_scale_ = scale;
  resize(window_);
}

void Stage::set_display_scale(float scale) {
  display_scale_ = scale;
  resize(window_);
}

void Stage::notify(Phrase text) {
  constexpr Time kReadingTimeEach{60};
  announce("notice " + text);
  notice_ends_ = now_ + std::max(motion::kNotice, kReadingTimeEach * static_cast<double>(text.english().size()));
  notice_ = std::move(text);
}

void Stage::wake_at(Time moment) { alarm_ = std::min(moment, alarm_.value_or(moment)); }

std::vector<Scene*> Stage::stack() const {
  std::vector<Scene*> all;
  all.reserve(scenes_.size());
  for (const Layer& layer : scenes_) all.push_back(layer.scene.get());
  return all;
}

bool Stage::shows(std::string_view name) const {
  return std::ranges::any_of(scenes_, [&](const Layer& layer) { return layer.scene->name() == name; });
}

void Stage::carry_out_requests() {
  while (!requests_.empty()) {
    const bool first_scene = scenes_.empty();
    if (top()) top()->leaving();
    for (Request& request : std::exchange(requests_, {})) {
      if (request.kind == Request::Kind::Pop && !scenes_.empty()) scenes_.pop_back();
      while (request.kind == Request::Kind::Replace && !scenes_.empty()) scenes_.pop_back();
      if (!request.scene) continue;
      scenes_.push_back({std::move(request.scene), first_scene ? Tween{} : timeline_.after({}, motion::kSceneChange)});
    }
    drawn_top_ = nullptr;
    spend_click();
    if (scenes_.empty()) return quit();
    announce("scene " + top()->name());
    top()->entered();
    top()->forget_announced();
    if (const Phrase words = top()->spoken(); !words.empty()) announce("text " + words);
  }
}

void Stage::resize(platform::PixelSize window) {
  window_ = window;
  scale_ = chosen_scale_ ? std::min(*chosen_scale_, largest_scale(window)) : scale_for(window, display_scale_);
  size_ = Vec{static_cast<float>(window.width), static_cast<float>(window.height)} * (1 / scale_);
}

void Stage::advance(Time now) {
  const Time elapsed = (now - now_) * speed_;
  now_ = now;
  alarm_.reset();
  timeline_.advance(elapsed);
  for (const Layer& layer : scenes_) layer.scene->timeline().advance(elapsed);
  if (now_ >= notice_ends_) notice_ = {};
}

void Stage::handle(Input input) {
  carry_out_requests();
  std::visit(
      [&](auto& event) {
        if constexpr (requires { event.at; }) pointer_ = event.at = event.at * (1 / scale_);
      },
      input);
  if (std::holds_alternative<platform::PointerLeft>(input)) pointer_.reset();
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key || std::holds_alternative<PointerPressed>(input)) keyboard_in_use_ = key != nullptr;
  if (key && Shortcut::control('q').matches(*key)) return ask_to_quit();
  if (key && key->key == Key::F11 && !key->repeat) return host_.toggle_fullscreen();
  if ((key && !key->repeat) || std::holds_alternative<PointerPressed>(input)) notice_ = {};
  if (const auto* click = std::get_if<PointerPressed>(&input)) {
    constexpr float kTremble = 8;
    const bool again = now_ < last_click_.when + motion::kDoubleClick && length(click->at - last_click_.at) < kTremble;
    if (again && last_click_.spent) return;
    last_click_ = {click->at, now_};
    clicking_ = true;
  }
  if (top() && !quitting_) top()->handle(input);
  carry_out_requests();
  clicking_ = false;
}

void Stage::update() {
  const auto skip_motion = [&] {
    if (speed_ > 0) return;
    timeline_.finish();
    for (const Layer& layer : scenes_) layer.scene->timeline().finish();
  };
  do {
    carry_out_requests();
    skip_motion();
    if (top()) top()->update();
  } while (!requests_.empty() || (speed_ == 0 && top() && top()->timeline().busy()));
  while (top() && !toasts_.empty() && !toasts_.front()->update()) toasts_.pop_front();
  play_sounds();
}

void Stage::play_sounds() {
  for (const Layer& layer : scenes_) {
    for (const Sound sound : layer.scene->timeline().take_sounds()) {
      if (volume_.percent > 0) host_.sound(sound, volume_);
    }
  }
}

std::size_t Stage::lowest_visible() const {
  std::size_t lowest = scenes_.empty() ? 0 : scenes_.size() - 1;
  while (lowest > 0 && scenes_[lowest].scene->cover() != Cover::Hides) --lowest;
  return lowest;
}

Drawing Stage::draw() {
  Canvas canvas(typesetter_, *catalogue_, theme_, keyboard_in_use_);
  canvas.add(Surface{.material = Material::Room, .rect = area(), .theme = theme_});
  for (std::size_t i = lowest_visible(); i < scenes_.size(); ++i) {
    Scene& scene = *scenes_[i].scene;
    const float arrived = ease_out(timeline_.progress(scenes_[i].arrival));
    if (scene.cover() == Cover::Dims) canvas.box(area(), 0, colour::kShadow.faded(0.62F * arrived));
    const Vec slide{0, scene.cover() == Cover::Hides ? 0 : 14 * (1 - arrived)};
    canvas.group(arrived, slide, [&] { scene.draw(canvas, &scene == top()); });
  }
  if (!toasts_.empty()) toasts_.front()->draw(canvas);
  if (!notice_.empty()) draw_tip(canvas, notice_, {size_.x / 2, 0, 0, 4}, area());
  drawn_top_ = top();
  for (std::string& line : std::exchange(lines_, {})) drawn_lines_.push_back(std::move(line));
  return canvas.take();
}

void Stage::presented() {
  if (top() && top() == drawn_top_) top()->presented();
  for (const std::string& line : std::exchange(drawn_lines_, {})) host_.announce(line);
  if (!quitting_) return;
  for (const std::string& line : std::exchange(lines_, {})) host_.announce(line);
}

std::optional<Time> Stage::next_turn() const {
  bool moving = timeline_.busy() || !requests_.empty();
  for (std::size_t i = lowest_visible(); i < scenes_.size(); ++i)
    moving = moving || scenes_[i].scene->timeline().busy();
  if (moving) return now_ + motion::kFrame;
  if (notice_.empty()) return alarm_;
  return std::min(notice_ends_, alarm_.value_or(notice_ends_));
}

}  // namespace parlour::ui
