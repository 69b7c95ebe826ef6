#include "formats/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "base/text.hpp"

namespace parlour::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kByteOrderMark = 0xFEFF;

struct Character {
  char32_t code;
  std::size_t length;
};

/// None unless `text` begins with a well-formed UTF-8 sequence.
std::optional<Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return Character{lead, 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80U) return std::nullopt;
    code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  if (code < kLeast[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return std::nullopt;
  return Character{code, length};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const auto character = first_character(text);
    if (!character) return false;
    text.remove_prefix(character->length);
  }
  return true;
}

/// None if the system does not know `charset`. A sequence that the charset lacks becomes '?'.
std::optional<std::string> converted(std::string bytes, const std::string& charset, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text;
  std::array<char, 4096> buffer{};
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool stuck = iconv(converter, &in, &in_left, &out, &out_left) == std::string::npos && errno != E2BIG;
    text.append(buffer.data(), out);
    if (stuck) {
      const std::size_t skipped = std::min(unit, in_left);
      in += skipped;
      in_left -= skipped;
      if (in_left > 0) text += '?';
    }
  }
  iconv_close(converter);
  return text;
}

std::optional<std::string> from_wide(std::string_view bytes) {
  const auto from = [&](const char* charset, std::size_t unit) { return converted(std::string(bytes), charset, unit); };
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return from("UTF-32LE", 4);
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return from("UTF-32BE", 4);
  if (bytes.starts_with("\xFF\xFE")) return from("UTF-16LE", 2);
  if (bytes.starts_with("\xFE\xFF")) return from("UTF-16BE", 2);
  // Without a mark, UTF-16 shows by the zero in every other byte.
  const std::string_view start = bytes.substr(0, 256);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == '\0' ? 1 : 0;
  if (zeros[1] * 4 > start.size() && zeros[0] * 8 < start.size()) return from("UTF-16LE", 2);
  if (zeros[0] * 4 > start.size() && zeros[1] * 8 < start.size()) return from("UTF-16BE", 2);
  return std::nullopt;
}

/// Files that name a charset are often UTF-8 all the same, so the name counts only where they are not.
std::optional<std::string> from_named_charset(std::string_view bytes) {
  const std::size_t property = bytes.find("CA[");
  if (property == std::string_view::npos || is_utf8(bytes)) return std::nullopt;
  const std::string_view value = bytes.substr(property + 3, 24);
  const std::string name = lower(trimmed(value.substr(0, value.find(']'))));
  // Each name stands for the wider charset that Windows programs really write under it.
  constexpr std::array<std::pair<std::string_view, const char*>, 11> kCharsets{{{"gb", "GB18030"},
                                                                                {"shift", "CP932"},
                                                                                {"sjis", "CP932"},
                                                                                {"euc-jp", "EUC-JP"},
                                                                                {"euc-kr", "CP949"},
                                                                                {"big5", "BIG5"},
                                                                                {"koi8", "KOI8-R"},
                                                                                {"iso-8859-2", "ISO-8859-2"},
                                                                                {"windows-1250", "CP1250"},
                                                                                {"windows-1251", "CP1251"},
                                                                                {"windows-1258", "CP1258"}}};
  for (const auto& [prefix, charset] : kCharsets) {
    if (name.starts_with(prefix)) return converted(std::string(bytes), charset, 1);
  }
  return std::nullopt;
}

void append_windows_1252(std::string& text, char byte) {
  constexpr std::u16string_view kFrom128 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  const auto value = static_cast<unsigned char>(byte);
  const unsigned code = value < 0xA0 ? kFrom128[value - 0x80] : value;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  if (code >= 0x800) text += static_cast<char>(0xE0U | code >> 12U);
  text += static_cast<char>(code >= 0x800 ? 0x80U | (code >> 6U & 0x3FU) : 0xC0U | code >> 6U);
  text += static_cast<char>(0x80U | (code & 0x3FU));
}

std::optional<char> ascii_twin(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
  if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x2192) return '-';
  if (code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x202F || code == 0x3000) return ' ';
  if (code == 0x2018 || code == 0x2019 || code == 0x201C || code == 0x201D) return '"';
  if (code == 0x3001) return ',';
  if (code == 0x2026 || code == 0x3002 || code == 0xB7) return '.';
  return std::nullopt;
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    std::size_t sound = 0;
    std::optional<Character> character;
    while (sound < bytes.size() && (character = first_character(bytes.substr(sound))) &&
           character->code != kByteOrderMark) {
      sound += character->length;
    }
    text += bytes.substr(0, sound);
    bytes.remove_prefix(sound);
    if (bytes.empty()) break;
    if (!character) append_windows_1252(text, bytes.front());
    bytes.remove_prefix(character ? character->length : 1);
  }
  return text;
}

std::string decode_text(std::string_view bytes) {
  std::optional<std::string> other = from_wide(bytes);
  if (!other) other = from_named_charset(bytes);
  std::string text = as_utf8(other ? *other : bytes);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
    text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  while (kept > 0 && (text[kept - 1] == '\0' || text[kept - 1] == '\x1A')) --kept;  // Padding, and DOS's end mark.
  text.resize(kept);
  return text;
}

std::string plain_punctuation(std::string_view utf8) {
  std::string text;
  text.reserve(utf8.size());
  while (!utf8.empty()) {
    const Character character = first_character(utf8).value_or(Character{'?', 1});
    if (const auto twin = ascii_twin(character.code)) {
      text += *twin;
    } else {
      text += utf8.substr(0, character.length);
    }
    utf8.remove_prefix(character.length);
  }
  return text;
}

}  // namespace parlour::formats
