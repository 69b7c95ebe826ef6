// Parsed JSON in about as much memory as its text, where the library's own tree takes up to forty times that.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace parlour::formats {

/// A view of what `parse_json` made. It reads as people edit: a key in any case, a number for its digits.
/// All that does not fit throws InputError, naming the key.
class JsonValue {
 public:
  explicit JsonValue(std::string_view packed, std::string_view key = "") : packed_(packed), key_(key) {}

  [[nodiscard]] bool is_null() const;
  [[nodiscard]] bool is_object() const;
  [[nodiscard]] std::string_view key() const { return key_; }
  /// Null if the key, which is in lower case, is absent.
  [[nodiscard]] JsonValue operator[](std::string_view key) const;
  /// A list's elements, and an object's members. Null has none.
  void each(const std::function<void(JsonValue)>& visit) const;
  void each_member(const std::function<void(JsonValue)>& visit) const;

  /// Empty for null.
  [[nodiscard]] std::string_view text() const;
  /// One of our own words or a number, however it was typed.
  [[nodiscard]] std::string word() const;
  /// Zero for null.
  [[nodiscard]] std::uint64_t number() const;
  [[noreturn]] void refuse() const;

 private:
  std::string_view packed_;
  std::string_view key_;
};

/// For JsonValue. Throws InputError.
[[nodiscard]] std::string parse_json(std::string_view text);

/// In quotes, with its escapes.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace parlour::formats
