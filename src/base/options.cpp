#include "base/options.hpp"

#include "base/errors.hpp"

namespace parlour {

Phrase one_of(std::span<const std::string> words) {
  if (words.size() < 2) return joined(words, "");
  return tr("{1} or {2}", joined(words.first(words.size() - 1), ", "), words.back());
}

void Options::set(std::string_view name, std::string_view value) {
  values_.insert_or_assign(std::string(name), std::string(value));
}

void Options::erase(std::string_view name) { values_.erase(std::string(name)); }

std::optional<std::string> Options::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

void Options::refuse(std::string_view name, const Phrase& allowed) const {
  // TRANSLATORS: {1} is the name of an option, such as size, and must come first.
  throw BadOption(tr("{1} cannot be {2}: use {3}", name, in_quotes(text(name).value_or("")), allowed));
}

std::optional<long long> Options::whole_number(std::string_view name, Bounds bounds) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = parse_number<long long>(trimmed(*given));
  if (!value || *value < bounds.least || *value > bounds.most) {
    if (bounds.least == bounds.most) refuse(name, std::to_string(bounds.least));
    refuse(name, tr("a whole number from {1} to {2}", bounds.least, bounds.most));
  }
  return value;
}

}  // namespace parlour
