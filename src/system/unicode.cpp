#include "system/unicode.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/text.hpp"
#include "system/native.hpp"

namespace parlour {
namespace {

using GlibText = std::unique_ptr<gchar, void (*)(gpointer)>;

std::string taken(gchar* text) { return GlibText(text, g_free).get(); }

std::string normalised(const std::string& text, GNormalizeMode form) {
  return taken(g_utf8_normalize(text.c_str(), -1, form));
}

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool is_control_code(char32_t code) { return g_unichar_iscntrl(code) != FALSE || code == 0x2028 || code == 0x2029; }

/// Unicode's property Bidi_Control, which GLib does not have.
bool is_direction_code(char32_t code) {
  return code == 0x61C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// Under some names, Windows programs write a wider charset. And iconv's own Shift JIS has no backslash.
std::string as_written(std::string_view charset) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kWider{{{"shift_jis", "CP932"},
                                                                                 {"shift-jis", "CP932"},
                                                                                 {"sjis", "CP932"},
                                                                                 {"euc-kr", "CP949"},
                                                                                 {"ks_c_5601-1987", "CP949"}}};
  const std::string name = lower(charset);
  if (name == "gb2312" || name == "gbk") return native::widest_chinese_charset();
  const auto* const wider = std::ranges::find(kWider, name, [](const auto& names) { return names.first; });
  return wider == kWider.end() ? name : std::string(wider->second);
}

}  // namespace

std::string valid_utf8(std::string_view text) {
  return text.empty() ? "" : taken(g_utf8_make_valid(text.data(), std::ssize(text)));
}

std::u32string to_utf32(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::u32string characters;
  for (const gchar* at = valid.c_str(); *at != '\0'; at = g_utf8_find_next_char(at, nullptr)) {
    characters += static_cast<char32_t>(g_utf8_get_char(at));
  }
  return characters;
}

std::string to_utf8(char32_t character) {
  std::array<gchar, 6> bytes{};
  return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(character, bytes.data()))};
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) text += to_utf8(character);
  return text;
}

std::string clean_line(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::u32string characters = to_utf32(text);
  std::erase_if(characters, is_direction_code);
  std::ranges::replace_if(characters, is_control_code, U' ');
  return normalised(to_utf8(characters), G_NORMALIZE_NFC);
}

std::string codes_spelled_out(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string spelled;
  for (const char32_t code : to_utf32(text)) {
    const bool unsafe = is_direction_code(code) || (is_control_code(code) && code != U'\n' && code != U'\t');
    spelled += unsafe ? taken(g_strdup_printf("\\u%04x", static_cast<unsigned>(code))) : to_utf8(code);
  }
  return spelled;
}

std::string search_key(std::string_view text) {
  if (is_plain_ascii(text)) return lower(text);
  const std::string apart = normalised(clean_line(text), G_NORMALIZE_NFKD);
  std::u32string letters = to_utf32(taken(g_utf8_casefold(apart.c_str(), -1)));
  std::erase_if(letters, [](char32_t code) { return g_unichar_type(code) == G_UNICODE_NON_SPACING_MARK; });
  std::ranges::replace(letters, U'đ', U'd');             // Its stroke is no mark.
  return normalised(to_utf8(letters), G_NORMALIZE_NFC);  // Korean syllables are whole again.
}

bool is_charset(std::string_view name) { return decoded("", name).has_value(); }

std::optional<std::string> decoded(std::string_view bytes, std::string_view charset) {
  // To iconv, a name with no letter or figure is the locale's charset, and a slash begins an option such as //IGNORE.
  const bool named = std::ranges::any_of(charset, [](char c) { return is_letter(c) || is_digit(c); });
  if (!named || !is_plain_ascii(charset) || charset.find('/') != std::string_view::npos) return std::nullopt;
  gsize length = 0;
  const GlibText text(g_convert(bytes.empty() ? "" : bytes.data(), std::ssize(bytes), "UTF-8",
                                as_written(charset).c_str(), nullptr, &length, nullptr),
                      g_free);
  if (!text) return std::nullopt;
  // iconv lets codes beyond Unicode through, and GLib's check stops at each zero byte.
  const gchar* const end = text.get() + length;
  for (const gchar* at = text.get(); at < end && g_utf8_validate(at, end - at, &at) == FALSE; ++at) {
    if (*at != '\0') return std::nullopt;
  }
  return std::string(text.get(), length);
}

}  // namespace parlour
