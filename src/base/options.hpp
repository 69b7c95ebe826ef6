// Named values as text: the form that a setup has on the command line, in a file and in the database.
// Each game reads its own typed setup from them, so all of those places share one set of checks.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace parlour {

/// A value of an enum with the word that stands for it.
template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

template <class Value, std::size_t Count>
[[nodiscard]] constexpr std::string_view name_of(Value value, const std::array<Named<Value>, Count>& names) {
  for (const auto& named : names) {
    if (named.value == value) return named.name;
  }
  return {};
}

/// The whole numbers from `least` to `most`.
struct Bounds {
  long long least;
  long long most;
};

/// "a", "a or b", "a, b or c".
[[nodiscard]] Phrase one_of(std::span<const std::string> words);

/// A fault in one option, which reads "--size cannot be 7" for a flag and "its size cannot be 7" for a file.
class BadOption : public OptionError {
 public:
  /// `fault` begins with the option's name, in every language.
  explicit BadOption(const Phrase& fault) : OptionError("--" + fault), in_file_(tr("its {1}", fault)) {}
  [[nodiscard]] const Phrase& in_file() const { return in_file_.phrase(); }

 private:
  InputError in_file_;
};

class Options {
 public:
  using Map = std::map<std::string, std::string, std::less<>>;

  Options() = default;
  Options(std::initializer_list<Map::value_type> values) : values_(values) {}

  void set(std::string_view name, std::string_view value);
  void erase(std::string_view name);
  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] const Map& all() const { return values_; }

  /// Throws OptionError unless the value is absent or a whole number within `bounds`.
  template <class Number = int>
  [[nodiscard]] std::optional<Number> number(std::string_view name, Bounds bounds) const {
    const auto value = whole_number(name, bounds);
    return value ? std::optional(static_cast<Number>(*value)) : std::nullopt;
  }

  /// The first of `names` is the default. Throws OptionError for a word that is not among them.
  template <class Value, std::size_t Count>
  [[nodiscard]] Value choice(std::string_view name, const std::array<Named<Value>, Count>& names) const {
    const auto given = text(name);
    if (!given) return names.front().value;
    std::vector<std::string> allowed;
    for (const auto& named : names) {
      if (named.name == lower(trimmed(*given))) return named.value;
      allowed.emplace_back(named.name);
    }
    refuse(name, one_of(allowed));
  }

  /// Throws the OptionError "--name cannot be 'value': use ALLOWED".
  [[noreturn]] void refuse(std::string_view name, const Phrase& allowed) const;

  bool operator==(const Options&) const = default;

 private:
  [[nodiscard]] std::optional<long long> whole_number(std::string_view name, Bounds bounds) const;

  Map values_;
};

}  // namespace parlour
