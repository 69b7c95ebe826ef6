#include "platform/input_method.hpp"

#include <poll.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <deque>
#include <utility>

// Xlib comes last: it defines everyday words as macros.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/keysym.h>

namespace parlour::platform {
namespace {

/// Xlib's own method, which knows dead keys and Compose sequences.
constexpr const char* kBuiltIn = "@im=none";

/// Whether this key or click may take the focus out of a field.
bool may_leave(XEvent& event) {
  if (event.type != KeyPress) return event.type == ButtonPress && event.xbutton.button == Button1;
  const KeySym key = XLookupKeysym(&event.xkey, 0);
  return key == XK_Return || key == XK_KP_Enter || key == XK_Tab || key == XK_Up || key == XK_Down;
}

void select_input(Display* display, ::Window window, long events, bool on) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display, window, &attributes);
  XSelectInput(display, window, on ? attributes.your_event_mask | events : attributes.your_event_mask & ~events);
  XSync(display, False);
}

}  // namespace

struct InputMethod::State {
  std::string modifiers{};  ///< The desktop's XMODIFIERS.
  Display* sfml = nullptr;
  ::Window window = 0;
  std::unique_ptr<Display, int (*)(Display*)> own{nullptr, XCloseDisplay};
  XIC context = nullptr;  ///< Null until it is first needed, and once its server has gone.
  bool composing = false;
  int keys_kept = 0;  ///< Sent to the input method and not let through: a word may be unfinished.

  struct Typed {
    std::string text;
    std::optional<XEvent> passed{};
  };
  std::deque<Typed> typed{};

  void connect() {
    if (!own) own.reset(XOpenDisplay(nullptr));
    if (!own) return;
    XkbSetDetectableAutoRepeat(own.get(), True, nullptr);
    XSetLocaleModifiers(modifiers.c_str());
    XIM method = XOpenIM(own.get(), nullptr, nullptr, nullptr);
    if (method == nullptr) return;
    XIMCallback gone{reinterpret_cast<XPointer>(this),
                     [](XIM, XPointer state, XPointer) { reinterpret_cast<State*>(state)->context = nullptr; }};
    XSetIMValues(method, XNDestroyCallback, &gone, nullptr);
    // In this style the input method shows unfinished text in a window of its own.
    context = XCreateIC(method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window,
                        XNFocusWindow, window, nullptr);
  }

  /// The pointer comes the same way, to stay in order with the keys. SFML still hears of every key's release: an input
  /// method may swallow one, and the key would seem to be held.
  void take_input(bool on) const {
    constexpr long kInput = KeyPressMask | ButtonPressMask | ButtonReleaseMask | PointerMotionMask;
    if (on) select_input(sfml, window, kInput, false);  // Only one connection at a time can have the clicks.
    select_input(own.get(), window, kInput | KeyReleaseMask | FocusChangeMask, on);
    if (!on) select_input(sfml, window, kInput, true);
  }

  [[nodiscard]] std::string committed(XKeyEvent& key) const {
    Status status = 0;
    std::string text(Xutf8LookupString(context, &key, nullptr, 0, nullptr, &status), '\0');
    Xutf8LookupString(context, &key, text.data(), static_cast<int>(text.size()), nullptr, &status);
    return text;
  }

  /// The next event that the input method has not kept to itself; none if there is none by `deadline`.
  std::optional<Typed> read(std::chrono::steady_clock::time_point deadline) {
    for (;;) {
      if (XPending(own.get()) == 0) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        if (left.count() <= 0) return std::nullopt;
        pollfd socket{XConnectionNumber(own.get()), POLLIN, 0};
        poll(&socket, 1, static_cast<int>(left.count()));
        continue;
      }
      XEvent event{};
      XNextEvent(own.get(), &event);
      const bool was_there = context != nullptr;
      const bool kept = XFilterEvent(&event, None) != False;
      if (was_there && context == nullptr) take_input(false);
      if (event.type == KeyPress && event.xkey.keycode != 0) keys_kept = std::max(0, keys_kept + (kept ? 1 : -1));
      if (kept) continue;
      // What was left unfinished in a field must not reach the game behind it.
      const bool wanted = context != nullptr && composing;
      if (event.type == KeyPress && event.xkey.keycode == 0) {
        if (std::string text = context != nullptr ? committed(event.xkey) : ""; wanted) return Typed{text};
      } else if (event.type >= KeyPress && event.type <= MotionNotify) {
        return Typed{"", event};
      } else if (wanted && (event.type == FocusIn || event.type == FocusOut)) {
        (event.type == FocusIn ? XSetICFocus : XUnsetICFocus)(context);
      }
    }
  }

  /// Puts the next text before all that has been let through. False if none comes in a moment.
  bool await_word() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
    while (const auto later = read(deadline)) {
      if (!later->passed) {
        typed.push_front(*later);
        return true;
      }
      typed.push_back(*later);
    }
    return false;
  }

  /// A word that is still being composed belongs in its field. IBus sends it after the key that ends it. A click is
  /// not heard at all: some methods then end a word at a key that types nothing, and others on losing the focus.
  void put_last_word_first() {
    keys_kept = 0;
    const bool click = typed.front().passed->type == ButtonPress;
    XEvent idle{.xkey = {.type = KeyPress, .display = own.get(), .window = window}};
    idle.xkey.keycode = XKeysymToKeycode(own.get(), XK_Insert);
    if (click) XFilterEvent(&idle, None);
    if (await_word() || !click || context == nullptr) return;
    XUnsetICFocus(context);
    XSetICFocus(context);
    await_word();
  }
};

InputMethod::InputMethod() : state_(std::make_unique<State>()) {
  const char* const modifiers = std::getenv("XMODIFIERS");
  state_->modifiers = modifiers != nullptr ? modifiers : "";
  setenv("XMODIFIERS", kBuiltIn, 1);  // SFML 2.6 and 3 read it again.
  XSetLocaleModifiers("");
}

InputMethod::~InputMethod() = default;

void InputMethod::attach(std::uintptr_t window, void* sfml_display) {
  state_->window = window;
  state_->sfml = static_cast<Display*>(sfml_display);
}

void InputMethod::compose(bool on) {
  State& state = *state_;
  if (state.modifiers.empty() || state.sfml == nullptr || std::exchange(state.composing, on) == on) return;
  if (on && state.context == nullptr) state.connect();
  if (state.context == nullptr) return;
  state.take_input(on);
  if (!on) XFree(Xutf8ResetIC(state.context));
  (on ? XSetICFocus : XUnsetICFocus)(state.context);
}

std::optional<std::string> InputMethod::next() {
  State& state = *state_;
  if (state.typed.empty()) {
    auto first = state.own ? state.read({}) : std::nullopt;
    if (!first) return std::nullopt;
    state.typed.push_back(*first);
    if (state.keys_kept > 0 && state.context != nullptr && first->passed && may_leave(*first->passed)) {
      state.put_last_word_first();
    }
  }
  auto [text, passed] = std::move(state.typed.front());
  state.typed.pop_front();
  if (passed) {
    passed->xany.display = state.sfml;
    XPutBackEvent(state.sfml, &*passed);
  }
  return text;
}

int InputMethod::descriptor() const { return state_->own ? XConnectionNumber(state_->own.get()) : -1; }

bool InputMethod::has_unread() const { return state_->own && XEventsQueued(state_->own.get(), QueuedAfterFlush) > 0; }

}  // namespace parlour::platform
