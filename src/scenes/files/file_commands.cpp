#include "scenes/files/file_commands.hpp"

#include "library/library.hpp"
#include "scenes/files/picker_scene.hpp"
#include "scenes/library/library_scene.hpp"
#include "scenes/table/opening.hpp"
#include "system/files.hpp"

namespace parlour::scenes {

void open_at_table(House& house, const OpenedGame& opened) {
  resume_game(house, house.library.key_for_copy(opened.game), opened.game.record);
  if (!opened.notes.empty()) house.stage.notify(tr("{1}.", joined(opened.notes, tr("; ")).capitalised()));
}

void open_a_file(House& house) {
  const auto use = [&house](const std::filesystem::path& file) {
    std::error_code ignored;
    if (std::filesystem::is_other(file, ignored)) {  // A pipe or a device could keep the window waiting for ever.
      throw InputError(tr("{1} is not a plain file", quoted_name(file)));
    }
    if (!holds_many_games(file)) return open_at_table(house, open_file(file));
    show_title(house);
    auto library = std::make_unique<LibraryScene>(house);
    library->import(file);
    house.stage.push(std::move(library));
  };
  house.stage.push(std::make_unique<PickerScene>(house, PickerScene::Request{.use = use}));
}

void save_to_a_file(House& house, const Record& record) {
  const auto use = [&house, record](const std::filesystem::path& file) {
    write_file(file, record);
    house.stage.pop();
    house.stage.notify(tr("Saved as {1}.", quoted_name(file.filename())));
  };
  const std::string name = record.game.name + "-" + (record.date.empty() ? today() : record.date);
  house.stage.push(std::make_unique<PickerScene>(house, PickerScene::Request{name, extensions_for(record), use}));
}

}  // namespace parlour::scenes
