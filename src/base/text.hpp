// Small helpers for the text that people type and read.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// ASCII only, so that the result never depends on the locale.
[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
[[nodiscard]] constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
[[nodiscard]] std::string lower(std::string_view text);
[[nodiscard]] std::string capitalised(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces between any of `separators`; empty pieces are dropped.
[[nodiscard]] std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r\n");
[[nodiscard]] std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// "a", "a or b", "a, b or c".
[[nodiscard]] std::string either(std::span<const std::string> pieces);

/// "1 move", "2 moves": for nouns whose plural adds an s.
[[nodiscard]] std::string counted(long long count, std::string_view noun);

/// Someone's text inside a one-line message: in quotes, without control characters, cut short when long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The shortest text that `parse_number` reads back as exactly this number.
[[nodiscard]] std::string exact_text(double number);

/// The whole of `text` as a number, or nothing.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace parlour
