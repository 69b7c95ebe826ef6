#include "rules/options.hpp"

#include "rules/errors.hpp"

namespace parlour {

void Options::set(std::string_view name, std::string_view value) {
  values_.insert_or_assign(std::string(name), std::string(value));
}

void Options::erase(std::string_view name) { values_.erase(std::string(name)); }

std::optional<std::string> Options::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

void Options::refuse(std::string_view name, std::string_view allowed) const {
  throw OptionError("--" + std::string(name) + " cannot be " + in_quotes(text(name).value_or("")) + ": use " +
                    std::string(allowed));
}

std::optional<long long> Options::whole_number(std::string_view name, Bounds bounds) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  const auto value = parse_number<long long>(trimmed(*given));
  if (!value || *value < bounds.least || *value > bounds.most) {
    if (bounds.least == bounds.most) refuse(name, std::to_string(bounds.least));
    refuse(name, "a whole number from " + std::to_string(bounds.least) + " to " + std::to_string(bounds.most));
  }
  return value;
}

}  // namespace parlour
