// Words for a person that are not yet in any language. Every layer makes them as plain values, and they are put into
// a language only where they are shown, so the language can change at any moment and nothing needs a global.
// `msg`, `tr`, `trc` and `trn` mark the English text for the catalogues; {1} to {9} stand for their arguments.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace parlour {

/// The translations of one language. This base class has none, and so is English.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  /// Null where there is no translation. `count` chooses among plural forms.
  [[nodiscard]] virtual const char* find(const std::string& /*context*/, const std::string& /*english*/,
                                         std::optional<long long> /*count*/) const {
    return nullptr;
  }
  /// Whether a space parts one sentence from the next, as it does not in Japanese.
  [[nodiscard]] virtual bool spaces_sentences() const { return true; }
  /// Whether 1,234.5 is written 1.234,5, as in Vietnamese.
  [[nodiscard]] virtual bool decimal_comma() const { return false; }
};

/// A phrase with no arguments, for tables of constants.
struct Message {
  std::string_view english{};
  std::string_view context{};
  bool operator==(const Message&) const = default;
};

[[nodiscard]] constexpr Message msg(std::string_view english) { return {english}; }
[[nodiscard]] constexpr Message msg(std::string_view context, std::string_view english) { return {english, context}; }

class Phrase {
 public:
  Phrase() = default;
  /// Text converts to a phrase that is the same in every language: a name, a cell, a number.
  Phrase(std::string verbatim) : text_(std::move(verbatim)) {}
  Phrase(std::string_view verbatim) : text_(verbatim) {}
  Phrase(const char* verbatim) : text_(verbatim) {}
  Phrase(Message message, std::vector<Phrase> arguments = {});
  /// {1} is `count`, and `arguments` follow it.
  Phrase(std::string_view one, std::string_view many, long long count, std::vector<Phrase> arguments);

  /// A number with English separators, which each language replaces with its own.
  [[nodiscard]] static Phrase numeral(std::string english);

  [[nodiscard]] std::string in(const Catalogue& catalogue) const;
  [[nodiscard]] std::string english() const { return in(Catalogue()); }
  [[nodiscard]] bool empty() const { return text_.empty() && parts_.empty(); }

  /// For storing: `decoded` gives the same phrase back, and none for any other text.
  [[nodiscard]] std::string encoded() const;
  [[nodiscard]] static std::optional<Phrase> decoded(std::string_view text);

  /// One after the other. Never build a sentence this way: languages order their words differently.
  friend Phrase operator+(Phrase left, Phrase right) { return row(Kind::Row, std::move(left), std::move(right)); }
  Phrase& operator+=(Phrase more) { return *this = std::move(*this) + std::move(more); }
  /// This, and then another sentence. Either may be empty.
  [[nodiscard]] Phrase then(Phrase sentence) const { return row(Kind::Sentences, *this, std::move(sentence)); }
  /// With a capital first letter, in whatever language.
  [[nodiscard]] Phrase capitalised() const;

  bool operator==(const Phrase& other) const;

 private:
  /// The letters are stored.
  enum class Kind : char {
    Verbatim = 'v',
    Numeral = 'n',
    Message = 'm',
    Plural = 'p',
    Row = 'r',
    Sentences = 's',
    Capital = 'c'
  };

  [[nodiscard]] static Phrase row(Kind kind, Phrase left, Phrase right);
  [[nodiscard]] static std::optional<Phrase> decode(std::string_view& text, int depth);
  [[nodiscard]] std::string filled(std::string_view pattern, const Catalogue& catalogue) const;

  Kind kind_ = Kind::Verbatim;
  std::string text_;
  std::string aside_;  ///< A message's context, or the English plural.
  std::vector<Phrase> parts_;
};

/// An argument of a message: a whole number, or whatever converts to a phrase.
[[nodiscard]] inline Phrase as_phrase(Phrase phrase) { return phrase; }
template <std::integral Number>
[[nodiscard]] Phrase as_phrase(Number number) {
  return std::to_string(number);
}

template <class... Arguments>
[[nodiscard]] Phrase tr(const char* english, const Arguments&... arguments) {
  return {Message{english}, {as_phrase(arguments)...}};
}

/// `context` tells apart messages that are alike in English, such as the verb and the noun "Review".
template <class... Arguments>
[[nodiscard]] Phrase trc(const char* context, const char* english, const Arguments&... arguments) {
  return {Message{english, context}, {as_phrase(arguments)...}};
}

template <std::integral Number, class... Arguments>
[[nodiscard]] Phrase trn(const char* one, const char* many, Number count, const Arguments&... arguments) {
  return {one, many, static_cast<long long>(count), {as_phrase(arguments)...}};
}

/// Empty pieces are left out.
[[nodiscard]] Phrase joined(std::span<const Phrase> pieces, const Phrase& separator);

}  // namespace parlour
