// On Windows SFML's clipboard loses every character beyond U+FFFF, and some names have one.
#include <windows.h>

#include <cwchar>

#include "platform/window.hpp"

namespace parlour::platform {
namespace {

/// Whoever watches the clipboard holds it for a moment after each change.
bool open_clipboard() {
  for (int tries = 0; tries < 10; ++tries, Sleep(10)) {
    if (OpenClipboard(GetActiveWindow()) != FALSE) return true;
  }
  return false;
}

}  // namespace

std::string clipboard_text() {
  std::string text;
  if (!open_clipboard()) return text;
  const HANDLE memory = GetClipboardData(CF_UNICODETEXT);
  if (const auto* const wide = static_cast<const wchar_t*>(GlobalLock(memory))) {
    const auto length = static_cast<int>(wcsnlen(wide, GlobalSize(memory) / sizeof(wchar_t)));
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide, length, nullptr, 0, nullptr, nullptr));
    WideCharToMultiByte(CP_UTF8, 0, wide, length, text.data(), static_cast<int>(text.size()), nullptr, nullptr);
    GlobalUnlock(memory);
  }
  CloseClipboard();
  return text;
}

void set_clipboard_text(const std::string& text) {
  std::string lines;
  for (const char c : text) lines += c == '\n' ? "\r\n" : std::string{c};
  if (!open_clipboard()) return;
  const int length = MultiByteToWideChar(CP_UTF8, 0, lines.c_str(), -1, nullptr, 0);
  if (const HANDLE memory = GlobalAlloc(GMEM_MOVEABLE, length * sizeof(wchar_t))) {
    MultiByteToWideChar(CP_UTF8, 0, lines.c_str(), -1, static_cast<wchar_t*>(GlobalLock(memory)), length);
    GlobalUnlock(memory);
    EmptyClipboard();
    if (SetClipboardData(CF_UNICODETEXT, memory) == nullptr) GlobalFree(memory);
  }
  CloseClipboard();
}

}  // namespace parlour::platform
