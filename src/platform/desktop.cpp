#include "platform/desktop.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "base/errors.hpp"
#include "platform/resources.hpp"

// Xlib comes last: it defines everyday words as macros.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace parlour::platform {
namespace {

thread_local std::function<void()> last_wish;

constexpr std::array kQuitSignals{SIGTERM, SIGINT, SIGHUP};
std::atomic<bool> quit_asked = false;
std::atomic<const Bell*> waiting_bell = nullptr;

int end_without_display(Display* /*display*/) {
  if (const auto act = std::exchange(last_wish, nullptr)) act();
  std::cerr << "parlour: the connection to the display was lost\n";
  std::_Exit(1);
}

bool has_window_manager(Display* display) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display, XDefaultRootWindow(display), &attributes);
  return (attributes.all_event_masks & SubstructureRedirectMask) != 0;
}

/// Xlib reads thousands of Compose sequences for each new window, unless it has a folder to keep them in, compiled.
/// Returns whether that folder is new.
bool offer_compose_cache() {
  const auto cache = cache_folder();
  if (!cache) return false;
  std::error_code error;
  const bool is_new = std::filesystem::create_directories(*cache / "compose", error);
  if (!error) setenv("XCOMPOSECACHE", (*cache / "compose").c_str(), 0);
  return is_new;
}

Display* open_display() {
  XInitThreads();  // The graphics driver is loaded on a thread of its own.
  return XOpenDisplay(nullptr);
}

}  // namespace

LastWish::LastWish(std::function<void()> act) { last_wish = std::move(act); }
LastWish::~LastWish() { last_wish = nullptr; }

Bell::Bell() : descriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}
Bell::~Bell() { close(descriptor_); }
void Bell::ring() const { eventfd_write(descriptor_, 1); }

void Bell::silence() const {
  eventfd_t rings = 0;
  eventfd_read(descriptor_, &rings);
}

QuitSignals::QuitSignals(const Bell& bell) {
  waiting_bell = &bell;
  for (const int number : kQuitSignals) {
    std::signal(number, [](int) {
      quit_asked = true;
      waiting_bell.load()->ring();
    });
  }
  std::signal(SIGPIPE, SIG_IGN);  // Whoever read --announce may go; the game goes on.
}

QuitSignals::~QuitSignals() {
  for (const int number : kQuitSignals) std::signal(number, SIG_DFL);
}

bool QuitSignals::received() { return quit_asked; }

struct Desktop::Connection {
  std::unique_ptr<Display, int (*)(Display*)> own{open_display(), XCloseDisplay};
  Display* sfml = nullptr;
  ::Window window = 0;
  bool hidden = false;
  bool compose_unread = false;
  int unread = 0;  ///< Events in SFML's queue that it had left there when we last looked.
};

Desktop::Desktop() : connection_(std::make_unique<Connection>()) {
  if (!connection_->own) {
    throw InputError(
        "there is no display to open a window on; parlour-cli works without one, and so does "
        "scripts/run --screenshot FILE");
  }
  if (int unused = 0; XQueryExtension(connection_->own.get(), "GLX", &unused, &unused, &unused) == False) {
    throw InputError("this display has no OpenGL (GLX), which the window needs; parlour-cli works without it");
  }
  std::setlocale(LC_CTYPE, "");  // For Compose sequences beyond Latin-1.
  input_method_.emplace();
  connection_->compose_unread = offer_compose_cache();
  XSetIOErrorHandler(end_without_display);
  // A refused request is no reason to end a game. SFML makes one on a display whose window manager has died.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

Desktop::~Desktop() = default;

PixelSize Desktop::screen_size() const {
  Display* const display = connection_->own.get();
  return {XDisplayWidth(display, XDefaultScreen(display)), XDisplayHeight(display, XDefaultScreen(display))};
}

float Desktop::scale() const {
  constexpr float kUsualDpi = 96;
  const char* const dpi = XGetDefault(connection_->own.get(), "Xft", "dpi");
  const float scale = dpi != nullptr ? std::strtof(dpi, nullptr) / kUsualDpi : 1;
  return scale >= 0.5F && scale <= 8 ? scale : 1;
}

void Desktop::prepare() {
  if (!std::exchange(connection_->compose_unread, false)) return;
  if (XIM method = XOpenIM(connection_->own.get(), nullptr, nullptr, nullptr)) XCloseIM(method);
}

void Desktop::adopt(std::uintptr_t window, void* sfml_display, PixelSize size, PixelSize smallest) {
  Display* const display = connection_->own.get();
  connection_->window = window;
  connection_->sfml = static_cast<Display*>(sfml_display);
  input_method_->attach(window, sfml_display);
  // Otherwise a held key is sent as releases and presses, which SFML pairs up only if both have already arrived.
  if (connection_->sfml) XkbSetDetectableAutoRepeat(connection_->sfml, True, nullptr);
  XSelectInput(display, window, ExposureMask | StructureNotifyMask);
  if (!has_window_manager(display)) {  // Left to SFML 2.5, the window would hang off the bottom of the screen.
    const PixelSize screen = screen_size();
    XMoveWindow(display, window, std::max(0, screen.width - size.width) / 2,
                std::max(0, screen.height - size.height) / 2);
  }
  XSizeHints hints{};
  hints.flags = PMinSize;
  hints.min_width = smallest.width;
  hints.min_height = smallest.height;
  XSetWMNormalHints(display, window, &hints);
  XSync(display, False);
}

void Desktop::set_fullscreen(bool on, PixelSize windowed) {
  Display* const display = connection_->own.get();
  const ::Window root = XDefaultRootWindow(display);
  if (has_window_manager(display)) {
    // The window manager does it best: it knows which monitor the window is on, and changes no video mode.
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = connection_->window;
    request.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
    request.xclient.format = 32;
    request.xclient.data.l[0] = on ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XSendEvent(display, root, False, SubstructureRedirectMask | SubstructureNotifyMask, &request);
  } else {
    const PixelSize size = on ? screen_size() : windowed;
    XMoveResizeWindow(display, connection_->window, 0, 0, size.width, size.height);
  }
  XSync(display, False);
}

Desktop::News Desktop::news() {
  News news;
  while (XPending(connection_->own.get()) > 0) {
    XEvent event{};
    XNextEvent(connection_->own.get(), &event);
    if (event.type == Expose) news.uncovered = true;
    if (event.type == DestroyNotify) news.destroyed = true;
    if (event.type == MapNotify || event.type == UnmapNotify) connection_->hidden = event.type == UnmapNotify;
  }
  return news;
}

bool Desktop::window_hidden() const { return connection_->hidden; }

void Desktop::wait(const std::vector<int>& others, std::optional<std::chrono::milliseconds> longest) {
  using std::chrono::milliseconds;
  Display* const sfml = connection_->sfml;
  // Events that Xlib has already read off a socket would never wake us.
  if (XQLength(connection_->own.get()) > 0 || input_method_->has_unread()) return;
  if (sfml != nullptr && std::exchange(connection_->unread, XQLength(sfml)) != XQLength(sfml)) return;

  // Without SFML's own socket to watch, input is found only by asking often.
  const milliseconds patience(sfml != nullptr ? 1000 : 16);
  std::vector<pollfd> watched{{XConnectionNumber(connection_->own.get()), POLLIN, 0},
                              {sfml != nullptr ? XConnectionNumber(sfml) : -1, POLLIN, 0},
                              {input_method_->descriptor(), POLLIN, 0}};
  for (const int descriptor : others) watched.push_back({descriptor, POLLIN, 0});
  poll(watched.data(), watched.size(),
       static_cast<int>(std::clamp(longest.value_or(patience), milliseconds(0), patience).count()));
}

}  // namespace parlour::platform
