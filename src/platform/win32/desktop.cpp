#include "platform/desktop.hpp"

#include <windows.h>
// These need the one above.
#include <commctrl.h>
#include <timeapi.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace parlour::platform {
namespace {

std::function<void()> last_wish;
std::atomic<bool> quit_asked = false;
std::atomic<const Bell*> waiting_bell = nullptr;

BOOL WINAPI ask_to_quit(DWORD /*event*/) {
  quit_asked = true;
  waiting_bell.load()->ring();
  return TRUE;
}

MONITORINFO monitor_of(HWND window) {
  MONITORINFO monitor{.cbSize = sizeof monitor};
  GetMonitorInfo(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
  return monitor;
}

PixelSize size_of(const RECT& rect) { return {rect.right - rect.left, rect.bottom - rect.top}; }

PixelSize with_frame(PixelSize inside) {
  RECT rect{0, 0, inside.width, inside.height};
  AdjustWindowRect(&rect, WS_OVERLAPPEDWINDOW, FALSE);
  return size_of(rect);
}

}  // namespace

LastWish::LastWish(std::function<void()> act) { last_wish = std::move(act); }
LastWish::~LastWish() { last_wish = nullptr; }

// A handle fits in 32 bits, so that programs of both widths can share it.
Bell::Bell() : descriptor_(HandleToLong(CreateEvent(nullptr, TRUE, FALSE, nullptr))) {}
Bell::~Bell() { CloseHandle(LongToHandle(descriptor_)); }
void Bell::ring() const { SetEvent(LongToHandle(descriptor_)); }
void Bell::silence() const { ResetEvent(LongToHandle(descriptor_)); }

QuitSignals::QuitSignals(const Bell& bell) {
  waiting_bell = &bell;
  SetConsoleCtrlHandler(ask_to_quit, TRUE);
}

QuitSignals::~QuitSignals() { SetConsoleCtrlHandler(ask_to_quit, FALSE); }

bool QuitSignals::received() { return quit_asked; }

struct Desktop::Connection {
  /// Hears the window's messages along with SFML.
  static LRESULT CALLBACK listen(HWND window, UINT message, WPARAM word, LPARAM detail, UINT_PTR, DWORD_PTR address) {
    Connection& self = *std::bit_cast<Connection*>(address);
    const LRESULT answer = DefSubclassProc(window, message, word, detail);
    if (message == WM_PAINT) self.news.uncovered = true;
    if (message == WM_DESTROY) self.news.destroyed = true;
    if (message == WM_ENDSESSION && word != FALSE && last_wish) last_wish();
    if (message == WM_GETMINMAXINFO) {
      std::bit_cast<MINMAXINFO*>(detail)->ptMinTrackSize = {self.smallest.width, self.smallest.height};
    }
    return answer;
  }

  HWND window = nullptr;
  PixelSize smallest;  ///< With its frame.
  WINDOWPLACEMENT windowed{.length = sizeof(WINDOWPLACEMENT)};
  News news;
};

Desktop::Desktop() : connection_(std::make_unique<Connection>()), input_method_(std::in_place) {}
Desktop::~Desktop() = default;

PixelSize Desktop::screen_size() const { return {GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)}; }

float Desktop::scale() const { return static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI; }

void Desktop::prepare() {}

void Desktop::adopt(std::uintptr_t window, void* sfml_display, PixelSize size, PixelSize smallest) {
  connection_->window = std::bit_cast<HWND>(window);
  connection_->smallest = with_frame(smallest);
  input_method_->attach(window, sfml_display);
  SetWindowSubclass(connection_->window, Connection::listen, 0, std::bit_cast<DWORD_PTR>(connection_.get()));
  // Left to SFML, a window as large as the screen has its title above it, and its buttons under the taskbar.
  const RECT free = monitor_of(connection_->window).rcWork;
  const PixelSize room = size_of(free);
  const int width = std::min(with_frame(size).width, room.width);
  const int height = std::min(with_frame(size).height, room.height);
  MoveWindow(connection_->window, free.left + (room.width - width) / 2, free.top + (room.height - height) / 2, width,
             height, TRUE);
}

void Desktop::set_fullscreen(bool on, PixelSize /*windowed*/) {
  const HWND window = connection_->window;
  if (on) GetWindowPlacement(window, &connection_->windowed);
  const LONG style = GetWindowLong(window, GWL_STYLE);
  SetWindowLong(window, GWL_STYLE, on ? style & ~WS_OVERLAPPEDWINDOW : style | WS_OVERLAPPEDWINDOW);
  if (!on) SetWindowPlacement(window, &connection_->windowed);
  const RECT screen = monitor_of(window).rcMonitor;
  SetWindowPos(window, HWND_TOP, screen.left, screen.top, size_of(screen).width, size_of(screen).height,
               SWP_FRAMECHANGED | (on ? 0 : SWP_NOMOVE | SWP_NOSIZE));
}

Desktop::News Desktop::news() { return std::exchange(connection_->news, {}); }

bool Desktop::window_hidden() const { return IsIconic(connection_->window) != FALSE; }

void Desktop::wait(const std::vector<int>& others, std::optional<std::chrono::milliseconds> longest) {
  using std::chrono::milliseconds;
  if (connection_->news.uncovered || connection_->news.destroyed) return;  // They came with SFML's last poll.
  constexpr milliseconds kPatience(1000);
  const milliseconds time = std::clamp(longest.value_or(kPatience), milliseconds(0), kPatience);
  std::vector<HANDLE> watched(others.size());
  std::ranges::transform(others, watched.begin(), [](int descriptor) { return LongToHandle(descriptor); });
  // The usual tick, of 16 ms, would make every other frame late. A finer one costs power, so rest goes without.
  const bool moving = time < milliseconds(50);
  if (moving) timeBeginPeriod(1);
  MsgWaitForMultipleObjectsEx(static_cast<DWORD>(watched.size()), watched.data(), static_cast<DWORD>(time.count()),
                              QS_ALLINPUT, MWMO_INPUTAVAILABLE);
  if (moving) timeEndPeriod(1);
}

}  // namespace parlour::platform
