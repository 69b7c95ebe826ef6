#include "base/phrase.hpp"

#include "base/text.hpp"

namespace parlour {
namespace {

/// Knows the letters of English and Vietnamese, and leaves all others alone.
std::string with_capital(std::string text) {
  constexpr std::string_view kSmall = "àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ";
  constexpr std::string_view kLarge = "ÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬĐÈÉẺẼẸÊỀẾỂỄỆÌÍỈĨỊÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢÙÚỦŨỤƯỪỨỬỮỰỲÝỶỸỴ";
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC0U) return capitalised(text);
  const std::string first = text.substr(0, lead < 0xE0U ? 2 : 3);
  const std::size_t at = kSmall.find(first);
  return at == std::string_view::npos ? text : text.replace(0, first.size(), kLarge.substr(at, first.size()));
}

/// Takes "12:" off the front.
std::optional<std::size_t> take_length(std::string_view& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const auto length = parse_number<std::size_t>(text.substr(0, colon));
  text.remove_prefix(colon + 1);
  return length && *length <= text.size() ? length : std::nullopt;
}

}  // namespace

Phrase::Phrase(Message message, std::vector<Phrase> arguments)
    : kind_(message.english.empty() ? Kind::Verbatim : Kind::Message),
      text_(message.english),
      aside_(message.context),
      parts_(std::move(arguments)) {}

Phrase::Phrase(std::string_view one, std::string_view many, long long count, std::vector<Phrase> arguments)
    : kind_(Kind::Plural), text_(one), aside_(many), parts_(std::move(arguments)) {
  parts_.insert(parts_.begin(), std::to_string(count));
}

Phrase Phrase::numeral(std::string english) {
  Phrase number(std::move(english));
  number.kind_ = Kind::Numeral;
  return number;
}

bool Phrase::operator==(const Phrase& other) const {
  return kind_ == other.kind_ && text_ == other.text_ && aside_ == other.aside_ && parts_ == other.parts_;
}

Phrase Phrase::row(Kind kind, Phrase left, Phrase right) {
  if (left.empty()) return right;
  if (right.empty()) return left;
  Phrase both;
  if (left.kind_ == kind) {
    both = std::move(left);
  } else {
    both.kind_ = kind;
    both.parts_.push_back(std::move(left));
  }
  both.parts_.push_back(std::move(right));
  return both;
}

Phrase Phrase::capitalised() const {
  if (empty()) return {};
  Phrase result;
  result.kind_ = Kind::Capital;
  result.parts_.push_back(*this);
  return result;
}

std::string Phrase::filled(std::string_view pattern, const Catalogue& catalogue) const {
  std::string result;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_place = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
    const std::size_t argument = is_place ? static_cast<std::size_t>(pattern[at + 1] - '1') : parts_.size();
    if (argument < parts_.size()) {
      result += parts_[argument].in(catalogue);
      at += 2;
    } else {
      result += pattern[at];
    }
  }
  return result;
}

std::string Phrase::in(const Catalogue& catalogue) const {
  if (kind_ == Kind::Verbatim) return text_;
  if (kind_ == Kind::Numeral) {
    std::string digits = text_;
    for (char& mark : digits) {
      if (catalogue.decimal_comma() && (mark == '.' || mark == ',')) mark = mark == '.' ? ',' : '.';
    }
    return digits;
  }
  if (kind_ == Kind::Message) {
    const char* const translated = catalogue.find(aside_, text_, std::nullopt);
    return filled(translated ? std::string_view(translated) : text_, catalogue);
  }
  if (kind_ == Kind::Plural) {
    const long long count = parse_number<long long>(parts_.front().text_).value_or(0);
    const char* const translated = catalogue.find({}, text_, count);
    return filled(translated ? std::string_view(translated) : count == 1 ? text_ : aside_, catalogue);
  }
  std::string result;
  for (const Phrase& part : parts_) {
    if (kind_ == Kind::Sentences && !result.empty() && catalogue.spaces_sentences()) result += ' ';
    result += part.in(catalogue);
  }
  return kind_ == Kind::Capital ? with_capital(std::move(result)) : result;
}

std::string Phrase::encoded() const {
  std::string result(1, static_cast<char>(kind_));
  for (const std::string* field : {&text_, &aside_}) result += std::to_string(field->size()) + ":" + *field;
  result += std::to_string(parts_.size()) + ":";
  for (const Phrase& part : parts_) result += part.encoded();
  return result;
}

std::optional<Phrase> Phrase::decode(std::string_view& text, int depth) {
  constexpr int kDeepest = 32;
  if (depth > kDeepest || text.find_first_of("vnmprsc") != 0) return std::nullopt;
  Phrase phrase;
  phrase.kind_ = static_cast<Kind>(text.front());
  text.remove_prefix(1);
  for (std::string* field : {&phrase.text_, &phrase.aside_}) {
    const auto length = take_length(text);
    if (!length) return std::nullopt;
    *field = text.substr(0, *length);
    text.remove_prefix(*length);
  }
  const auto count = take_length(text);
  if (!count || (phrase.kind_ == Kind::Plural && *count == 0)) return std::nullopt;
  while (phrase.parts_.size() < *count) {
    auto part = decode(text, depth + 1);
    if (!part) return std::nullopt;
    phrase.parts_.push_back(std::move(*part));
  }
  return phrase;
}

std::optional<Phrase> Phrase::decoded(std::string_view text) {
  auto phrase = decode(text, 0);
  return text.empty() ? phrase : std::nullopt;
}

Phrase joined(std::span<const Phrase> pieces, const Phrase& separator) {
  Phrase result;
  for (const Phrase& piece : pieces) {
    if (!result.empty() && !piece.empty()) result += separator;
    result += piece;
  }
  return result;
}

}  // namespace parlour
