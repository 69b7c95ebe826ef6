#include "scenes/screens/library/filter_bar.hpp"

#include "base/text.hpp"
#include "scenes/parts/record_words.hpp"
#include "system/unicode.hpp"

namespace parlour::scenes {

using namespace ui;

GameFilter FilterBar::filter() const {
  const std::string typed(trimmed(search_.player));
  for (const Phrase& name : given_names_like(typed)) {
    if (search_key(stage_.say(name)) == search_key(typed)) return {search_.game, name.english()};
  }
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    const Player character{"", Character{level}};
    if (search_key(stage_.say(shown_name(character))) == search_key(typed))
      return {search_.game, typed, listed_name(character).english()};
  }
  return {search_.game, typed};
}

bool FilterBar::type(const KeyPress& key) {
  TextField field(kLongestSearch, search_.player);
  if (Shortcut::control('v').matches(key)) {
    field.append(trimmed(stage_.host().paste()));
  } else if (key.key == Key::Escape && !search_.player.empty()) {
    field.clear();
  } else if ((search_.player.empty() && Shortcut(' ').matches(key)) || !field.edit(key)) {
    return false;
  }
  search_.player = field.text();
  return true;
}

Widget FilterBar::view() {
  const auto tab = [this](std::string id, Phrase title, const std::optional<GameId>& game) {
    return button({std::move(id),
                   std::move(title),
                   {},
                   [this, game] { search_.game = game; },
                   {},
                   search_.game == game ? Look::Chosen : Look::Choice});
  };
  Widgets tabs = gathered(tab("all", trc("games", "All"), std::nullopt));
  for (const Game& game : games())
    tabs.push_back(tab(game.info->id.name, game.info->title, game.info->id).grow(1, 136));
  field_ = TextField(kLongestSearch, search_.player);
  Widget field = field_.view({.id = std::string(kField), .spoken = hint_}, hint_);
  if (stage_.area().w < 780) return column(8, row(8, std::move(tabs)).high(42), std::move(field));
  return row(8, std::move(tabs), space().grow(0.01F), std::move(field).wide({190, 300})).high(42);
}

}  // namespace parlour::scenes
