#include "scenes/table/opening.hpp"

#include "base/errors.hpp"
#include "formats/files.hpp"
#include "library/library.hpp"
#include "scenes/board/board_scene.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/title/title_scene.hpp"

namespace parlour::scenes {
namespace {

void seat_at_table(House& house, GameKey key, const Record& record, std::optional<GameKey> given_up) {
  const SceneEntry& entry = scene_entry(record.game);
  std::unique_ptr<TableScene> table = entry.make_table ? entry.make_table(house) : std::make_unique<BoardScene>(house);
  table->open(key, record, given_up);
  house.stage.replace(std::move(table));
}

}  // namespace

void start_game(House& house, const Record& record) { seat_at_table(house, house.library.new_key(), record, {}); }

void resume_game(House& house, GameKey key, const Record& record) { seat_at_table(house, key, record, {}); }

void start_asking_first(House& house, const Record& record) {
  const auto unfinished = house.library.to_continue(record.game);
  if (!unfinished) return start_game(house, record);
  confirm_new_game(house.stage, [&house, record, key = unfinished->key] {
    house.library.give_up(key);
    seat_at_table(house, house.library.new_key(), record, key);
  });
}

void paste_game(House& house, const std::optional<Record>& current) {
  try {
    open_at_table(house, open_text(house.stage.host().paste(), {.current = current}));
  } catch (const InputError& error) {
    house.stage.notify(tr("Nothing was pasted: {1}.", error.phrase()));
  }
}

void show_title(House& house, const std::optional<GameId>& focus) {
  house.stage.replace(std::make_unique<TitleScene>(house, focus));
}

void confirm_new_game(ui::Stage& stage, std::function<void()> yes) {
  confirm(stage, tr("Start a new game?"), tr("The game in progress stays among your games, and Ctrl+Z brings it back."),
          {tr("New game"), ui::Key::Enter, std::move(yes)}, tr("Cancel"));
}

}  // namespace parlour::scenes
