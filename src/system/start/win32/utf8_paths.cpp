// GCC's library turns a path into UTF-8, but makes one from text by the C locale, which msvcrt cannot set to UTF-8.
// So the linker is told to give it this mbrtowc instead.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

extern "C" {

std::size_t usual_mbrtowc(wchar_t* out, const char* bytes, std::size_t count,
                          std::mbstate_t* state) asm("__real_mbrtowc");
std::size_t utf8_mbrtowc(wchar_t* out, const char* bytes, std::size_t count,
                         std::mbstate_t* state) asm("__wrap_mbrtowc");

/// A character beyond U+FFFF is two units. The second waits in `state`, and is given for the character's last byte.
std::size_t utf8_mbrtowc(wchar_t* out, const char* bytes, std::size_t count, std::mbstate_t* state) {
  if (out == nullptr || bytes == nullptr || count == 0 || state == nullptr ||
      std::countl_one<unsigned char>(*bytes) == 0)
    return usual_mbrtowc(out, bytes, count, state);
  if (*state != 0) {
    *out = static_cast<wchar_t>(std::exchange(*state, 0));
    return 1;
  }
  std::array<wchar_t, 8> units{};
  const auto length = std::min<std::size_t>(std::countl_one<unsigned char>(*bytes), count);
  const int made = MultiByteToWideChar(CP_UTF8, 0, bytes, static_cast<int>(length), units.data(), units.size());
  *out = units[0];
  if (!IS_HIGH_SURROGATE(units[0])) return made == 1 ? length : 1;
  *state = units[1];
  return length - 1;
}
}
