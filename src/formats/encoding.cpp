#include "formats/encoding.hpp"

#include <algorithm>

#include "base/options.hpp"
#include "system/unicode.hpp"

namespace parlour::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kMark = "\uFEFF";

char32_t plain_twin(char32_t code) {
  if (code >= U'！' && code <= U'～') return code - U'！' + U'!';
  if ((code >= U'‐' && code <= U'―') || code == U'−') return U'-';
  if (code >= U'‘' && code <= U'”') return U'"';
  if (code == U'、') return U',';
  if (code == U'…' || code == U'。' || code == U'·') return U'.';
  const bool sign = (code >= 0x2000 && code <= 0x2BFF) || (code >= 0x3000 && code <= 0x303F) ||
                    (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0x1F000 && code <= 0x1FAFF);
  return sign || code == 0xA0 || code == U'«' || code == U'»' ? U' ' : code;
}

}  // namespace

std::optional<std::string> marked_charset(std::string_view bytes) {
  constexpr std::array<Named<std::string_view>, 5> kMarks{{{"UTF-8", kMark},
                                                           {"UTF-32LE", "\xFF\xFE\0\0"sv},
                                                           {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                                           {"UTF-16LE", "\xFF\xFE"},
                                                           {"UTF-16BE", "\xFE\xFF"}}};
  for (const auto& [charset, mark] : kMarks) {
    if (bytes.starts_with(mark)) return std::string(charset);
  }
  return std::nullopt;
}

std::string decode_text(std::string_view bytes, std::string_view charset) {
  std::optional<std::string> read = decoded(bytes, charset);
  if (!read) {
    throw WrongCharset(tr("its text is not {1}: name its charset with --encoding, such as {2}", charset,
                          "shift_jis, gbk, windows-1251, windows-1252"));
  }
  std::string text = std::move(*read);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == kMark[0] && text.compare(i, kMark.size(), kMark) == 0) {  // Joined files have one each.
      i += kMark.size() - 1;
    } else if (text[i] != '\r' || text[i + 1] != '\n') {
      text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
  }
  while (kept > 0 && (text[kept - 1] == '\0' || text[kept - 1] == '\x1A')) --kept;  // Padding, and DOS's end mark.
  text.resize(kept);
  return text;
}

std::string plain_punctuation(std::string_view utf8) {
  if (std::ranges::all_of(utf8, [](char c) { return static_cast<unsigned char>(c) < 0x80; })) return std::string(utf8);
  constexpr std::size_t kLongest = 1U << 16U;  // Far more than any move, number or line of them.
  std::u32string text;
  for (const char32_t code : to_utf32(utf8.substr(0, kLongest))) text.append(code == U'—' ? 2 : 1, plain_twin(code));
  return to_utf8(text);
}

}  // namespace parlour::formats
