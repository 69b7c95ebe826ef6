#include "platform/desktop.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "rules/errors.hpp"

// Xlib comes last: it defines everyday words as macros.
#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace parlour::platform {

Bell::Bell() : descriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}
Bell::~Bell() { close(descriptor_); }
void Bell::ring() const { eventfd_write(descriptor_, 1); }

void Bell::silence() const {
  eventfd_t rings = 0;
  eventfd_read(descriptor_, &rings);
}

struct Desktop::Connection {
  std::unique_ptr<Display, int (*)(Display*)> own{XOpenDisplay(nullptr), XCloseDisplay};
  Display* sfml = nullptr;
  ::Window window = 0;
  int unread = 0;  ///< Events in SFML's queue that it had left there when we last looked.
};

Desktop::Desktop() : connection_(std::make_unique<Connection>()) {
  if (!connection_->own) {
    throw InputError(
        "there is no display to open a window on; parlour-cli works without one, and so does "
        "scripts/run --screenshot FILE");
  }
  // Compose sequences beyond Latin-1 need both, before the window is made.
  std::setlocale(LC_CTYPE, "");
  XSetLocaleModifiers("");
  // Xlib may not return from this. Every announced move is already stored.
  XSetIOErrorHandler([](Display*) -> int {
    std::cerr << "parlour: the connection to the display was lost\n";
    std::_Exit(1);
  });
}

Desktop::~Desktop() = default;

PixelSize Desktop::screen_size() const {
  Display* const display = connection_->own.get();
  return {XDisplayWidth(display, XDefaultScreen(display)), XDisplayHeight(display, XDefaultScreen(display))};
}

void Desktop::adopt(unsigned long window, void* sfml_display, PixelSize smallest) {
  Display* const display = connection_->own.get();
  connection_->window = window;
  connection_->sfml = static_cast<Display*>(sfml_display);
  // Otherwise a held key is sent as releases and presses, which SFML pairs up only if both have already arrived.
  if (connection_->sfml) XkbSetDetectableAutoRepeat(connection_->sfml, True, nullptr);
  XSelectInput(display, window, ExposureMask);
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
  XWindowAttributes attributes{};
  XGetWindowAttributes(display, root, &attributes);
  if ((attributes.all_event_masks & SubstructureRedirectMask) != 0) {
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

bool Desktop::was_uncovered() {
  bool uncovered = false;
  while (XPending(connection_->own.get()) > 0) {
    XEvent event{};
    XNextEvent(connection_->own.get(), &event);
    uncovered = uncovered || event.type == Expose;
  }
  return uncovered;
}

void Desktop::wait(const Bell& bell, std::optional<std::chrono::milliseconds> longest) {
  using std::chrono::milliseconds;
  Display* const sfml = connection_->sfml;
  // Events that Xlib has already read off a socket would never wake us.
  if (XQLength(connection_->own.get()) > 0) return;
  if (sfml != nullptr && std::exchange(connection_->unread, XQLength(sfml)) != XQLength(sfml)) return;

  // Without SFML's own socket to watch, input is found only by asking often.
  const milliseconds patience(sfml != nullptr ? 1000 : 16);
  std::array<pollfd, 3> watched{{{bell.descriptor(), POLLIN, 0},
                                 {XConnectionNumber(connection_->own.get()), POLLIN, 0},
                                 {sfml != nullptr ? XConnectionNumber(sfml) : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(),
       static_cast<int>(std::clamp(longest.value_or(patience), milliseconds(0), patience).count()));
  bell.silence();
}

}  // namespace parlour::platform
