#include "scenes/parts/table_scene.hpp"

#include "game/seats.hpp"
#include "library/purses.hpp"
#include "scenes/parts/rules_overlay.hpp"

namespace parlour::scenes {

using namespace ui;

void continue_game(House& house, const Resumed& game) {
  Library& library = house.library;
  if (!purses_moved_on(library, game.record)) return house.go(route::Table{{game.key, game.record}});
  house.go(route::Table{new_start(library, with_purses(library, fresh_game(game.record, house.next_seed())))});
}

void copy_game(Stage& stage, const Record& record) {
  if (holds_secrets(record)) return stage.notify(why_not_copied(record));
  stage.host().copy(clipboard_text(record));
  stage.notify(tr("The game is on the clipboard."));
}

Phrase why_not_copied(const Record& record) {
  return holds_secrets(record) ? tr("That would show the cards to come. Finish the night's rounds first.") : "";
}

void TableScene::start_anew(const Record& like, const std::function<void()>& then) {
  // A finished game holds no place on the title screen, so the one that does may be another.
  const auto other = record().finished() ? house_.library.in_place_of(like) : std::nullopt;
  const auto begin = [this, like, then, other] {
    Start start = session().start_anew(like, house_.next_seed());
    if (other) house_.library.give_up(*(start.displaced = other->key));
    seat(start);
    stage().announce("new " + name());
    if (then) then();
  };
  other || session().in_progress() ? confirm_giving_up(stage(), true, begin) : begin();
}

void TableScene::bring_back() {
  const auto earlier = session().bring_back();
  if (!earlier) return;
  seat(*earlier);
  stage().announce("undo");
}

void TableScene::review(bool at_turning_point) {
  if (record().moves.empty()) return stage().notify(tr("There is no move to review yet."));
  session().take_help();
  house_.go(route::Review{{session().key(), record()}, at_turning_point});
}

void TableScene::show_scoreboard() {
  house_.go(route::Scoreboard{record(), [this] { stage().pop(); }});
}

Control TableScene::new_game_control() {
  if (record().night) return {"new", tr("Scoreboard"), Shortcut::control('b'), [this] { show_scoreboard(); }};
  return {"new", tr("New game"), Shortcut::control('n'), [this] { start_anew(record()); }};
}

Control TableScene::menu_control() {
  return {"menu", tr("Menu"), Key::Escape, [this] { show_menu(); }};
}

void TableScene::show_rules() {
  std::vector<KeyHelp> keys = look_.keys;
  std::erase_if(keys, [&](const KeyHelp& key) { return key.betting == !has_bets(record()); });
  keys.insert(keys.end(),
              {{"Ctrl+N, Ctrl+T", tr("New game, settings")}, {"Ctrl+S, Ctrl+C", tr("Save as a file, copy the game")}});
  stage().push(std::make_unique<RulesOverlay>(stage(), look_.title(), look_.rules(record().options), std::move(keys)));
}

std::vector<Control> TableScene::game_commands() {
  std::vector<Control> all{new_game_control(), choice(tr("Review"), Shortcut::control('r'), [this] { review(); }),
                           choice(tr("Rules and keys"), Key::F1, [this] { show_rules(); })};
  if (const std::vector<Control> own = menu_choices(); !own.empty()) all.push_back(own.front());
  return all;
}

std::vector<Control> TableScene::further_commands() {
  std::vector<Control> all = menu_choices();
  if (!all.empty()) all.erase(all.begin());
  all.push_back(choice(tr("Change setup"), Shortcut::control('e'), [this] {
    house_.go(route::Setup{look_.game, record()});
  }));
  all.push_back(choice(tr("Settings"), Shortcut::control('t'), [this] { house_.go(route::Settings{}); }));
  return all;
}

std::vector<Control> TableScene::file_commands() {
  return {choice(tr("Save to a file"), Shortcut::control('s'), [this] { house_.go(route::SaveFile{record()}); }),
          choice(tr("Open a file"), Shortcut::control('o'), [this] { house_.go(route::OpenFile{}); }),
          choice(tr("Copy the game"), Shortcut::control('c'), [this] { copy_game(stage(), record()); }),
          choice(tr("Paste a game"), Shortcut::control('v'), [this] { house_.go(route::Paste{record()}); })};
}

void TableScene::show_submenu(Dialog::Content menu) {
  menu.choices.push_back(choice(tr("Back"), Key::Escape, [this] { show_menu(); }));
  ask(stage(), std::move(menu));
}

void TableScene::show_menu() {
  const auto files = [this] { show_submenu(Dialog::Content{"files", tr("Files and clipboard"), "", file_commands()}); };
  const auto more = [this, files] {
    std::vector<Control> choices = further_commands();
    choices.push_back(choice(tr("Files and clipboard"), 'f', files));
    choices.push_back(choice(tr("Quit"), Shortcut::control('q'), [this] { stage().ask_to_quit(); }));
    show_submenu(Dialog::Content{"more", tr("More"), "", std::move(choices)});
  };
  auto menu = Dialog::Content{"pause", tr("Paused"), "", game_commands()};
  menu.choices.insert(menu.choices.begin(), choice(tr("Resume"), Key::Escape));
  menu.choices.push_back(choice(tr("More"), 'm', more));
  menu.choices.push_back(choice(tr("Back to title"), 't', [this] { go_to_title(); }));
  menu.keys = further_commands();
  std::ranges::move(file_commands(), std::back_inserter(menu.keys));
  ask(stage(), std::move(menu));
}

Widget TableScene::table_page(Phrase caption, Widget body, Widget beside_caption) {
  std::vector<Control> keys = game_commands();
  for (const auto& more : {further_commands(), file_commands()}) keys.insert(keys.end(), more.begin(), more.end());
  keys.insert(keys.end(), {menu_control(), on_key(Shortcut::control('z'), [this] { bring_back(); }),
                           on_key(Key::F2, [this] { stage().announce("table " + description()); })});
  return with_keys(page(stage(),
                        {look_.title(), std::move(caption), house_.library.trouble(), std::nullopt,
                         [this] { go_to_title(); }, std::move(beside_caption)},
                        std::move(body)),
                   std::move(keys));
}

}  // namespace parlour::scenes
