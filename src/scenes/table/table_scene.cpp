#include "scenes/table/table_scene.hpp"

#include "formats/files.hpp"
#include "game/seats.hpp"
#include "library/library.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/night/scoreboard_scene.hpp"
#include "scenes/overlays/rules_overlay.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/settings/settings_scene.hpp"
#include "scenes/setup/setup_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

void TableScene::open(GameKey key, const Record& record, std::optional<GameKey> given_up) {
  key_ = key;
  begin(record);
  keep();
  given_up_ = given_up;
}

void TableScene::keep() {
  house_.library.save(key_, checked());
  if (in_progress()) given_up_.reset();
}

void TableScene::start_anew(const Record& like) {
  std::optional<GameKey> given_up = given_up_;
  if (in_progress()) given_up = key_;
  house_.library.give_up(key_);
  open(house_.library.new_key(), fresh_game(like, house_.next_seed()), given_up);
  stage().announce("new " + name());
}

void TableScene::bring_back() {
  const auto earlier = given_up_ ? house_.library.bring_back(*given_up_) : std::nullopt;
  if (!earlier) return;
  house_.library.give_up(key_);
  open(earlier->key, earlier->game.record, std::nullopt);
  stage().announce("undo");
}

void TableScene::go_to_title() { show_title(house_, record().game); }

void TableScene::review() {
  if (record().moves.empty()) return stage().notify(tr("There is no move to review yet."));
  before_review();
  review_game(house_, record());
}

void TableScene::show_scoreboard() {
  stage().push(std::make_unique<ScoreboardScene>(house_, checked(), [this] { stage().pop(); }));
}

Dialog::Choice TableScene::new_game_choice() {
  if (record().night) return {tr("Scoreboard"), Shortcut::control('b'), [this] { show_scoreboard(); }};
  return {tr("New game"), Shortcut::control('n'), [this] { ask_for_new_game(); }};
}

void TableScene::ask_for_new_game() {
  if (!in_progress()) return start_anew(record());
  confirm_new_game(stage(), [this] { start_anew(record()); });
}

void TableScene::show_rules() {
  std::vector<KeyHelp> keys = entry().keys;
  keys.insert(keys.end(),
              {{"Ctrl+N, Ctrl+T", tr("New game, settings")}, {"Ctrl+S, Ctrl+C", tr("Save as a file, copy the game")}});
  stage().push(std::make_unique<RulesOverlay>(stage(), find_game(record().game).info->title,
                                              entry().rules(record().options), std::move(keys)));
}

std::vector<Dialog::Choice> TableScene::commands() {
  const auto copy = [this] {
    stage().host().copy(clipboard_text(record()));
    stage().notify(tr("The game is on the clipboard."));
  };
  std::vector<Dialog::Choice> all{
      {tr("Rules and keys"), Key::F1, [this] { show_rules(); }},
      {tr("Review"), Shortcut::control('r'), [this] { review(); }},
      new_game_choice(),
      {tr("Change setup"), Shortcut::control('e'),
       [this] { stage().push(std::make_unique<SetupScene>(house_, record().game)); }},
      {tr("Save to a file"), Shortcut::control('s'), [this] { save_to_a_file(house_, record()); }},
      {tr("Open a file"), Shortcut::control('o'), [this] { open_a_file(house_); }},
      {tr("Copy the game"), Shortcut::control('c'), copy},
      {tr("Paste a game"), Shortcut::control('v'), [this] { paste_game(house_, record()); }}};
  for (Dialog::Choice& choice : menu_choices()) all.push_back(std::move(choice));
  all.push_back(
      {tr("Settings"), Shortcut::control('t'), [this] { stage().push(std::make_unique<SettingsScene>(house_)); }});
  return all;
}

void TableScene::show_menu() {
  std::vector<Dialog::Choice> choices = commands();
  choices.insert(choices.begin(), {tr("Resume"), Key::Escape});
  choices.push_back({tr("Back to title"), 't', [this] { go_to_title(); }});
  choices.push_back({tr("Quit"), Shortcut::control('q'), [this] { stage().quit(); }});
  stage().push(std::make_unique<Dialog>(stage(), Dialog::Content{"pause", tr("Paused"), "", std::move(choices)}));
}

ui::Control TableScene::new_game_control(Rect rect) {
  Dialog::Choice choice = new_game_choice();
  return {"new", rect, std::move(choice.label), choice.shortcut, std::move(choice.act)};
}

ui::Control TableScene::menu_control(Rect rect) {
  return {"menu", rect, tr("Menu"), Key::Escape, [this] { show_menu(); }};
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
  const auto trouble = house_.library.trouble();
  const auto& night = record().night;
  const Phrase occasion = night && !caption().empty()
                              ? tr("Games night {1} of {2}", night->earlier.size() + 1, games().size()) + " · "
                              : "";
  draw_heading(canvas, places,
               {find_game(record().game).info->title, trouble ? *trouble : occasion + caption(), trouble.has_value(),
                hovering(places.back), focused(kBack)});
  paint_table(canvas);
}

}  // namespace parlour::scenes
