// All that needs Unicode's tables. Text is UTF-8, and a byte that is not counts as U+FFFD.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour {

[[nodiscard]] std::string valid_utf8(std::string_view text);
/// One element for each character, to count, drop or look at them.
[[nodiscard]] std::u32string to_utf32(std::string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view characters);
[[nodiscard]] std::string to_utf8(char32_t character);

/// One line that is safe to show: composed (NFC), with a space for each control code, and no direction codes.
[[nodiscard]] std::string clean_line(std::string_view text);
/// The same text with control and direction codes, bar tabs and line feeds, spelled as JSON spells them: \u009b.
[[nodiscard]] std::string codes_spelled_out(std::string_view text);

/// What a search compares: without case or marks, so that "Đức" and "duc" have one key.
[[nodiscard]] std::string search_key(std::string_view text);

/// By any name that iconv knows, such as shift_jis, GBK, windows-1251 or UTF-16.
[[nodiscard]] bool is_charset(std::string_view name);
/// As UTF-8; none if the bytes are not text in `charset`, or that is no charset.
[[nodiscard]] std::optional<std::string> decoded(std::string_view bytes, std::string_view charset);

}  // namespace parlour
