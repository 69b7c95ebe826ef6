#include "formats/json_value.hpp"

#include <cstring>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/encoding.hpp"

namespace parlour::formats {
namespace {

// A packed value begins with one of these bytes, which UTF-8 never has. Text runs up to the next of them. A list or an
// object goes on with its length in bytes, and then its values, each of an object's after its key.
constexpr std::string_view kTags = "\xFC\xFD\xFE\xFF";
constexpr char kNull = kTags[0];
constexpr char kText = kTags[1];
constexpr char kList = kTags[2];
constexpr char kObject = kTags[3];
using PackedLength = std::uint32_t;
constexpr std::size_t kOpening = 1 + sizeof(PackedLength);

std::string_view take_packed(std::string_view& rest) {
  PackedLength length = 1;
  if (rest[0] == kList || rest[0] == kObject) {
    std::memcpy(&length, rest.data() + 1, sizeof length);
  } else {
    while (length < rest.size() && static_cast<unsigned char>(rest[length]) < static_cast<unsigned char>(kNull))
      ++length;
  }
  return std::exchange(rest, rest.substr(length)).substr(0, length);
}

struct Packer final : nlohmann::json::json_sax_t {
  std::string_view source;
  std::string packed;
  std::vector<std::size_t> open;

  bool put(char tag, std::string_view text = "") {
    (packed += tag) += text;
    return true;
  }
  bool begin(char tag) {
    open.push_back(packed.size());
    return put(tag, "size");
  }

  bool null() override { return put(kNull); }
  bool boolean(bool value) override { return put(kText, value ? "on" : "off"); }
  bool number_integer(number_integer_t value) override { return put(kText, std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return put(kText, std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& text) override {
    const std::string digits =
        std::min(nlohmann::json(value).dump(), text, [](const auto& a, const auto& b) { return a.size() < b.size(); });
    return put(kText, digits.substr(0, digits.size() - (digits.ends_with(".0") ? 2 : 0)));
  }
  bool string(string_t& value) override { return put(kText, value); }
  bool key(string_t& value) override { return put(kText, trimmed(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*count*/) override { return begin(kObject); }
  bool start_array(std::size_t /*count*/) override { return begin(kList); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    const auto length = static_cast<PackedLength>(packed.size() - open.back());
    std::memcpy(&packed[open.back() + 1], &length, sizeof length);
    open.pop_back();
    return true;
  }
  bool parse_error(std::size_t at, const std::string& /*token*/, const nlohmann::json::exception& /*why*/) override {
    throw InputError(at > source.size() ? tr("its JSON is cut short")
                                        : tr("its JSON is broken near {1}", in_quotes(source.substr(at - 1, 20))));
  }
};

}  // namespace

bool JsonValue::is_null() const { return packed_[0] == kNull; }
bool JsonValue::is_object() const { return packed_[0] == kObject; }

JsonValue JsonValue::operator[](std::string_view key) const {
  for (std::string_view rest = is_object() ? packed_.substr(kOpening) : ""; !rest.empty();) {
    const std::string_view name = take_packed(rest).substr(1);
    const std::string_view value = take_packed(rest);
    if (name.size() == key.size() && lower(name) == key) return JsonValue(value, key);
  }
  return JsonValue(kTags.substr(0, 1), key);
}

void JsonValue::each(const std::function<void(JsonValue)>& visit) const {
  if (is_null()) return;
  if (packed_[0] != kList) throw InputError(tr("{1} must be a list", in_quotes(key_)));
  for (std::string_view rest = packed_.substr(kOpening); !rest.empty();) visit(JsonValue(take_packed(rest), key_));
}

void JsonValue::each_member(const std::function<void(JsonValue)>& visit) const {
  if (is_null()) return;
  if (!is_object()) throw InputError(tr("{1} must be an object", in_quotes(key_)));
  for (std::string_view rest = packed_.substr(kOpening); !rest.empty();) {
    const std::string_view name = take_packed(rest).substr(1);
    visit(JsonValue(take_packed(rest), name));
  }
}

std::string_view JsonValue::text() const {
  if (packed_[0] != kText && !is_null()) throw InputError(tr("{1} must be text or a number", in_quotes(key_)));
  return packed_.substr(1);
}

std::string JsonValue::word() const {
  constexpr std::size_t kLongest = 1U << 16U;
  if (text().size() > kLongest) refuse();
  std::string word(trimmed(plain_punctuation(text())));
  if (word.size() > 1 && word.back() == '.') word.pop_back();
  return word;
}

std::uint64_t JsonValue::number() const {
  const auto number = text().empty() ? 0 : parse_number<std::uint64_t>(word());
  if (!number) throw InputError(tr("{1} cannot be {2}: use a whole number", in_quotes(key_), in_quotes(word())));
  return *number;
}

void JsonValue::refuse() const { throw InputError(tr("{1} cannot be {2}", in_quotes(key_), in_quotes(text()))); }

std::string parse_json(std::string_view text) {
  Packer packer;
  packer.source = text;
  packer.packed.reserve(text.size() / 4 * 7);
  nlohmann::json::sax_parse(text, &packer, nlohmann::json::input_format_t::json, true, true);
  return std::move(packer.packed);
}

std::string json_string(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace parlour::formats
