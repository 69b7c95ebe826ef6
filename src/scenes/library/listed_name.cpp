#include "scenes/library/listed_name.hpp"

#include <algorithm>

namespace parlour::scenes {
namespace {

/// Those of our names that a text may be, by the number that it holds.
std::array<Phrase, 5> given_names_like(const std::string& text) {
  std::string number = text;
  std::erase_if(number, std::not_fn(is_digit));
  return {tr("You"), tr("Outside engine"), tr("Player {1}", number), tr("Computer, level {1}", number),
          tr("WTHOR player {1}", number)};
}

}  // namespace

Phrase shown_name(const std::string& listed) {
  const auto names = given_names_like(listed);
  const auto* const given = std::ranges::find(names, listed, &Phrase::english);
  return given == names.end() ? listed : *given;
}

std::string name_to_find(const ui::Stage& stage, const std::string& typed) {
  for (const Phrase& name : given_names_like(typed)) {
    if (lower(stage.say(name)) == lower(typed)) return name.english();
  }
  return typed;
}

}  // namespace parlour::scenes
