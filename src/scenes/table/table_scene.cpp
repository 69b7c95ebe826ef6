#include "scenes/table/table_scene.hpp"

#include "play/archive.hpp"
#include "play/files.hpp"
#include "play/seats.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/overlays/rules_overlay.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/setup/setup_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

void TableScene::open(play::GameKey key, const Record& record, std::optional<play::GameKey> given_up) {
  key_ = key;
  begin(record);
  keep();
  given_up_ = given_up;
}

void TableScene::keep() {
  house_.archive.save(key_, checked());
  if (in_progress()) given_up_.reset();
}

void TableScene::start_anew(const Record& like) {
  std::optional<play::GameKey> given_up = given_up_;
  if (in_progress()) given_up = key_;
  house_.archive.give_up(key_);
  Record fresh = play::fresh_game(like, house_.next_seed());
  fresh.date = play::today();
  open(house_.archive.new_key(), fresh, given_up);
  stage().announce("new " + name());
}

void TableScene::bring_back() {
  const auto earlier = given_up_ ? house_.archive.bring_back(*given_up_) : std::nullopt;
  if (!earlier) return;
  house_.archive.give_up(key_);
  open(earlier->key, earlier->game.record, std::nullopt);
  stage().announce("undo");
}

void TableScene::go_to_title() { show_title(house_, record().game); }

void TableScene::review() {
  if (record().moves.empty()) return stage().notify("There is no move to review yet.");
  before_review();
  review_game(house_, record());
}

void TableScene::ask_for_new_game() {
  if (!in_progress()) return start_anew(record());
  confirm_new_game(stage(), [this] { start_anew(record()); });
}

void TableScene::show_rules() {
  std::vector<KeyHelp> keys = entry().keys;
  keys.insert(keys.end(), {{"Ctrl+N", "New game"}, {"Ctrl+S, Ctrl+C", "Save as a file, copy the game"}});
  stage().push(std::make_unique<RulesOverlay>(stage(), play::find_game(record().game).info->title,
                                              entry().rules(record().options), std::move(keys)));
}

std::vector<Dialog::Choice> TableScene::commands() {
  const auto copy = [this] {
    stage().host().copy(play::clipboard_text(record()));
    stage().notify("The game is on the clipboard.");
  };
  std::vector<Dialog::Choice> all{
      {"Rules and keys", Key::F1, [this] { show_rules(); }},
      {"Review", Shortcut::control('r'), [this] { review(); }},
      {"New game", Shortcut::control('n'), [this] { ask_for_new_game(); }},
      {"Change setup", Shortcut::control('e'),
       [this] { stage().push(std::make_unique<SetupScene>(house_, record().game)); }},
      {"Save to a file", Shortcut::control('s'), [this] { save_to_a_file(house_, record()); }},
      {"Open a file", Shortcut::control('o'), [this] { open_a_file(house_); }},
      {"Copy the game", Shortcut::control('c'), copy},
      {"Paste a game", Shortcut::control('v'), [this] { paste_game(house_, record()); }}};
  for (Dialog::Choice& choice : menu_choices()) all.push_back(std::move(choice));
  return all;
}

void TableScene::show_menu() {
  std::vector<Dialog::Choice> choices = commands();
  choices.insert(choices.begin(), {"Resume", Key::Escape});
  choices.push_back({"Back to title", 't', [this] { go_to_title(); }});
  choices.push_back({"Quit", Shortcut::control('q'), [this] { stage().quit(); }});
  stage().push(std::make_unique<Dialog>(stage(), Dialog::Content{"pause", "Paused", "", std::move(choices)}));
}

ui::Control TableScene::new_game_control(Rect rect) {
  return {"new", rect, "New game", Shortcut::control('n'), [this] { ask_for_new_game(); }};
}

ui::Control TableScene::menu_control(Rect rect) {
  return {"menu", rect, "Menu", Key::Escape, [this] { show_menu(); }};
}

std::vector<ui::Control> TableScene::controls() {
  std::vector<ui::Control> all = table_controls();
  all.push_back(back_control(page(), std::nullopt, [this] { go_to_title(); }));
  const auto add_key = [&](std::optional<Shortcut> shortcut, std::function<void()> act) {
    all.push_back({.shortcut = shortcut, .act = std::move(act)});
  };
  for (Dialog::Choice& choice : commands()) add_key(choice.shortcut, std::move(choice.act));
  add_key(Key::Escape, [this] { show_menu(); });
  add_key(Shortcut::control('z'), [this] { bring_back(); });
  add_key(Key::F2, [this] { stage().announce("table " + description()); });
  return all;
}

void TableScene::paint(Canvas& canvas) {
  const Page places = page();
  const auto trouble = house_.archive.trouble();
  draw_heading(canvas, places,
               {play::find_game(record().game).info->title, trouble ? *trouble : caption(), trouble.has_value(),
                hovering(places.back), focused(kBack)});
  paint_table(canvas);
}

}  // namespace parlour::scenes
