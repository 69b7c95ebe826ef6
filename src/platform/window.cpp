#include "platform/window.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>
#include <set>
#include <utility>

#include "platform/graphics.hpp"
#include "platform/joysticks.hpp"
#include "platform/sfml.hpp"
#include "system/unicode.hpp"

namespace parlour::platform {
namespace {

using Code = sf::Keyboard::Key;

constexpr std::array<std::pair<Code, Key>, 16> kNamedKeys{{{Code::Enter, Key::Enter},
                                                           {Code::Escape, Key::Escape},
                                                           {Code::Tab, Key::Tab},
                                                           {Code::Backspace, Key::Backspace},
                                                           {Code::Delete, Key::Delete},
                                                           {Code::Left, Key::Left},
                                                           {Code::Right, Key::Right},
                                                           {Code::Up, Key::Up},
                                                           {Code::Down, Key::Down},
                                                           {Code::Home, Key::Home},
                                                           {Code::End, Key::End},
                                                           {Code::PageUp, Key::PageUp},
                                                           {Code::PageDown, Key::PageDown},
                                                           {Code::F1, Key::F1},
                                                           {Code::F2, Key::F2},
                                                           {Code::F11, Key::F11}}};

}  // namespace

/// Turns SFML's pairs of a key event and a text event into one KeyPress, and tells a held key from a new stroke.
class Keyboard {
 public:
  void press(Code code, bool control, bool shift, std::vector<Input>& inputs) {
    repeating_ = code != Code::Unknown && !held_.insert(code).second;
    const auto offset_from = [&](Code first) { return static_cast<char32_t>(code) - static_cast<char32_t>(first); };
    const auto* const named = std::ranges::find(kNamedKeys, code, &std::pair<Code, Key>::first);
    spoken_for_ = true;
    if (named != kNamedKeys.end()) {
      inputs.emplace_back(KeyPress{named->second, 0, control, shift, repeating_});
    } else if (control && code >= Code::A && code <= Code::Z) {
      inputs.emplace_back(KeyPress{Key::Character, U'a' + offset_from(Code::A), true, shift, repeating_});
    } else if (code >= Code::Numpad0 && code <= Code::Numpad9) {  // These type nothing while Num Lock is off.
      inputs.emplace_back(KeyPress{Key::Character, U'0' + offset_from(Code::Numpad0), false, false, repeating_});
    } else {
      spoken_for_ = false;
    }
  }

  void type(char32_t character, std::vector<Input>& inputs) {
    constexpr char32_t kDelete = 0x7F;
    const bool digit_again = std::exchange(spoken_for_, false) && character < kDelete;
    if (digit_again || character < U' ' || character == kDelete) return;
    inputs.emplace_back(KeyPress{.character = character, .repeat = repeating_});
  }

  void release(Code code) {
    held_.erase(code);
    repeating_ = spoken_for_ = false;
  }

  void release_all() { held_.clear(); }

 private:
  std::set<Code> held_;
  bool repeating_ = false;
  bool spoken_for_ = false;  ///< The last key has been sent already, so the text that it types must not be.
};

namespace {

Point point_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

int wheel_steps(float delta) { return delta > 0 ? -1 : 1; }

#if SFML_VERSION_MAJOR >= 3
void read_events(sf::Window& window, Keyboard& keyboard, Window::Happenings& found) {
  using Event = sf::Event;
  while (const auto event = window.pollEvent()) {
    if (event->is<Event::Closed>()) found.closed = true;
    if (event->is<Event::Resized>()) found.resized = true;
    if (event->is<Event::FocusLost>()) keyboard.release_all();
    if (event->is<Event::MouseLeft>()) found.inputs.emplace_back(PointerLeft{});
    if (const auto* key = event->getIf<Event::KeyPressed>()) {
      keyboard.press(key->code, key->control && !key->alt, key->shift, found.inputs);
    }
    if (const auto* key = event->getIf<Event::KeyReleased>()) keyboard.release(key->code);
    if (const auto* text = event->getIf<Event::TextEntered>()) keyboard.type(text->unicode, found.inputs);
    if (const auto* move = event->getIf<Event::MouseMoved>()) {
      found.inputs.emplace_back(PointerMoved{point_at(move->position.x, move->position.y)});
    }
    if (const auto* down = event->getIf<Event::MouseButtonPressed>(); down && down->button == sf::Mouse::Button::Left) {
      found.inputs.emplace_back(PointerPressed{point_at(down->position.x, down->position.y)});
    }
    if (const auto* up = event->getIf<Event::MouseButtonReleased>(); up && up->button == sf::Mouse::Button::Left) {
      found.inputs.emplace_back(PointerReleased{point_at(up->position.x, up->position.y)});
    }
    if (const auto* turn = event->getIf<Event::MouseWheelScrolled>()) {
      found.inputs.emplace_back(Scrolled{point_at(turn->position.x, turn->position.y), wheel_steps(turn->delta)});
    }
  }
}
#else
void read_events(sf::Window& window, Keyboard& keyboard, Window::Happenings& found) {
  using Event = sf::Event;
  for (Event event{}; window.pollEvent(event);) {
    switch (event.type) {
      case Event::Closed: found.closed = true; break;
      case Event::Resized: found.resized = true; break;
      case Event::LostFocus: keyboard.release_all(); break;
      case Event::MouseLeft: found.inputs.emplace_back(PointerLeft{}); break;
      case Event::KeyPressed:  // Windows reports AltGr as Ctrl and Alt.
        keyboard.press(event.key.code, event.key.control && !event.key.alt, event.key.shift, found.inputs);
        break;
      case Event::KeyReleased: keyboard.release(event.key.code); break;
      case Event::TextEntered: keyboard.type(event.text.unicode, found.inputs); break;
      case Event::MouseMoved:
        found.inputs.emplace_back(PointerMoved{point_at(event.mouseMove.x, event.mouseMove.y)});
        break;
      case Event::MouseButtonPressed:
      case Event::MouseButtonReleased:
        if (event.mouseButton.button == sf::Mouse::Left) {
          const Point at = point_at(event.mouseButton.x, event.mouseButton.y);
          found.inputs.push_back(event.type == Event::MouseButtonPressed ? Input(PointerPressed{at})
                                                                         : PointerReleased{at});
        }
        break;
      case Event::MouseWheelScrolled:
        found.inputs.emplace_back(Scrolled{point_at(event.mouseWheelScroll.x, event.mouseWheelScroll.y),
                                           wheel_steps(event.mouseWheelScroll.delta)});
        break;
      default: break;
    }
  }
}
#endif

}  // namespace

struct Window::State {
  Desktop& desktop;
  sf::RenderWindow window{};
  Keyboard keyboard{};
  Joysticks joysticks{};
  std::optional<PixelSize> before_fullscreen{};
  bool keeps_picture = false;
  bool has_shown = false;
};

Window::Window(Desktop& desktop, PixelSize size) : state_(new State{desktop}) {
  open(state_->window, size, "parlour");  // SFML makes the first title the WM_CLASS, which the desktop entry names.
  state_->window.setTitle("Parlour");
  desktop.adopt(native_handle(state_->window), current_display(), size, kSmallestWindow);
  state_->keeps_picture = shows_parts_in_software();
  state_->window.clear();  // A software driver's other threads then fetch the memory while this one compiles.
}

Window::~Window() = default;

Window::Happenings Window::poll() {
  const Desktop::News news = state_->desktop.news();
  Happenings found{.destroyed = news.destroyed, .uncovered = news.uncovered};
  const PixelSize before = size();
  read_events(state_->window, state_->keyboard, found);
  while (const auto text = state_->desktop.input_method().next()) {
    for (const char32_t character : to_utf32(*text)) found.inputs.emplace_back(KeyPress{.character = character});
    read_events(state_->window, state_->keyboard, found);
  }
  // Mesa learns of a new size only at a swap, which showing parts never makes.
  if (state_->keeps_picture && found.resized && (state_->has_shown || size() != before)) state_->window.display();
  // Every program hears a gamepad, so it counts only while the keyboard would.
  const std::vector<KeyPress> keys = state_->joysticks.read(std::chrono::steady_clock::now());
  if (!keys.empty() && state_->window.hasFocus()) found.inputs.insert(found.inputs.end(), keys.begin(), keys.end());
  return found;
}

void Window::wait(const Bell& bell, std::optional<std::chrono::milliseconds> longest) {
  if (const auto reading = state_->joysticks.next_reading()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*reading - std::chrono::steady_clock::now());
    longest = std::min(left, longest.value_or(left));
  }
  std::vector<int> watched = state_->joysticks.descriptors();
  watched.push_back(bell.descriptor());
  state_->desktop.wait(watched, longest);
  bell.silence();
}

void Window::compose(bool on) { state_->desktop.input_method().compose(on); }

bool Window::hidden() const { return state_->desktop.window_hidden(); }

PixelSize Window::size() const {
  const sf::Vector2u size = state_->window.getSize();
  return {std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))};
}

PixelSize Window::windowed_size() const { return state_->before_fullscreen.value_or(size()); }

void Window::toggle_fullscreen() {
  const bool on = !state_->before_fullscreen;
  const PixelSize windowed = windowed_size();
  state_->desktop.set_fullscreen(on, windowed);
  state_->before_fullscreen = on ? std::optional(windowed) : std::nullopt;
}

void Window::set_icon(const std::vector<std::uint8_t>& pixels, PixelSize size) {
  platform::set_icon(state_->window, pixels.data(), size);
}

sf::RenderTarget& Window::target() { return state_->window; }

bool Window::keeps_picture() const { return state_->keeps_picture; }

void Window::show(PixelRect part) {
  state_->has_shown = true;
  if (!state_->keeps_picture) return state_->window.display();
  show_part(part, size());
}

void silence_sfml() { sf::err().rdbuf(nullptr); }

}  // namespace parlour::platform
