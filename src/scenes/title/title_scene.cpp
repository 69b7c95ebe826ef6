#include "scenes/title/title_scene.hpp"

#include "game/board_game.hpp"
#include "game/seats.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/ladder/ladder_scene.hpp"
#include "scenes/ladder/stars.hpp"
#include "scenes/library/library_scene.hpp"
#include "scenes/night/night_setup_scene.hpp"
#include "scenes/overlays/rules_overlay.hpp"
#include "scenes/review/opening.hpp"
#include "scenes/settings/settings_scene.hpp"
#include "scenes/setup/setup_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Phrase standing_of(const Record& record) {
  if (const auto standing = scene_entry(record.game).standing) return standing(record);
  const BoardGame game(record);
  const bool yours = count_humans(record) == 1 && is_human(record.players[index(game.position().seat_to_move())]);
  const std::size_t move = game.plies().size() + 1;
  return yours ? tr("move {1}, your turn", move) : tr("move {1}", move);
}

}  // namespace

TitleScene::TitleScene(House& house, const std::optional<GameId>& focus_on) : Scene(house.stage), house_(house) {
  for (const Game& game : games()) tiles_.push_back({&game});
  if (focus_on) focus(focus_on->name);
}

void TitleScene::entered() {
  house_.library.after_saved([stale = stale_] { *stale = true; });
  read_tiles();
}

void TitleScene::update() {
  if (*stale_) read_tiles();
}

void TitleScene::read_tiles() {
  *stale_ = false;
  night_in_progress_ = house_.library.night_to_continue().has_value();
  for (Tile& tile : tiles_) {
    const GameId& id = tile.game->info->id;
    const auto unfinished = house_.library.to_continue(id);
    tile.can_continue = unfinished.has_value();
    if (tile.game->has_board()) tile.career = current_career(house_, id, house_.library.careers(id));
    if (unfinished) {
      tile.line = tr("Continue · {1}", standing_of(unfinished->game.record));
      continue;
    }
    const store::Tally tally = house_.library.tally(id, tile.career ? tile.career->player() : "");
    tile.line = tally.played() == 0 ? scene_entry(id).tagline : tr("Won {1} of {2}", tally.won, tally.played());
  }
}

void TitleScene::open(const Tile& tile) {
  const auto unfinished = house_.library.to_continue(tile.game->info->id);
  if (!unfinished) return set_up(tile);
  resume_game(house_, unfinished->key, unfinished->game.record);
}

void TitleScene::set_up(const Tile& tile) {
  focus(tile.game->info->id.name);
  stage().push(std::make_unique<SetupScene>(house_, tile.game->info->id));
}

void TitleScene::show_help() {
  std::vector<Phrase> paragraphs{
      tr("Choose a game to set it up, or to go on where you left off. Every move is saved as you make it."),
      tr("Play against the computer, or with friends taking turns at this seat. All of it works with the mouse alone, "
         "or with the keyboard alone: each button shows its key."),
      tr("The ladder has eight opponents, each with a star to earn. A games night is a match for two across all the "
         "games."),
      tr("At a table, F1 shows that game's rules and keys.")};
  std::vector<KeyHelp> keys{{tr("1 to {1}", tiles_.size()), tr("Choose a game")},
                            {tr("Arrows, Enter"), tr("Move the focus, and choose")},
                            {"N", tr("A new game of the one in focus")}};
  stage().push(std::make_unique<RulesOverlay>(stage(), "Parlour", std::move(paragraphs), std::move(keys)));
}

std::array<Dialog::Choice, TitleScene::kButtons> TitleScene::buttons() {
  return {
      {{night_in_progress_ ? tr("Continue the night") : tr("Games night"), 'm', [this] { open_games_night(house_); }},
       {tr("Ladder"), 'l', [this] { stage().push(std::make_unique<LadderScene>(house_, last_chosen_)); }},
       {tr("Puzzles"), 'p', [this] { open_puzzles(house_); }},
       {tr("Your games"), 'g', [this] { stage().push(std::make_unique<LibraryScene>(house_)); }},
       {tr("Open"), Shortcut::control('o'), [this] { open_a_file(house_); }},
       {tr("Settings"), 's', [this] { stage().push(std::make_unique<SettingsScene>(house_)); }},
       {tr("Help"), Key::F1, [this] { show_help(); }},
       {tr("Quit"), 'q', [this] { stage().quit(); }}}};
}

std::vector<ui::Control> TitleScene::controls() {
  const TitleLayout places = layout();
  std::vector<ui::Control> all;
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    const Tile& tile = tiles_[i];
    const std::string& id = tile.game->info->id.name;
    Phrase spoken = tile.game->info->title + ": " + tile.line;
    if (tile.career) spoken += " · " + trn("{1} star", "{1} stars", tile.career->stars());
    all.push_back({.id = id,
                   .rect = places.tiles[i].card,
                   .shortcut = static_cast<char>('1' + i),
                   .act = [this, &tile] { open(tile); },
                   .look = Look::Custom,
                   .spoken = std::move(spoken)});
    if (!focused(id)) continue;
    last_chosen_ = tile.game->info->id;
    const auto new_game = [this, &tile] { set_up(tile); };
    all.push_back({.id = "new",
                   .rect = tile.can_continue ? places.tiles[i].new_game : Rect{},
                   .label = tr("New game"),
                   .shortcut = 'n',
                   .act = new_game,
                   .takes_focus = false});
    all.push_back({.shortcut = Shortcut::control('n'), .act = new_game});
  }
  std::size_t place = 0;
  for (Dialog::Choice& button : buttons()) {
    all.push_back({button.label.english(), places.buttons[place], button.label, button.shortcut, std::move(button.act),
                   place < kButtons / 2 ? Look::Button : Look::Quiet});
    ++place;
  }
  all.push_back({.shortcut = Shortcut::control('v'), .act = [this] { paste_game(house_, std::nullopt); }});
  return all;
}

bool TitleScene::intercept(const Input& input) {
  const auto* const moved = std::get_if<PointerMoved>(&input);
  if (!moved) return false;
  const TitleLayout places = layout();
  for (std::size_t i = 0; i < tiles_.size(); ++i) {
    if (places.tiles[i].card.contains(moved->at)) focus(tiles_[i].game->info->id.name);
  }
  return false;
}

void TitleScene::paint_tile(Canvas& canvas, std::size_t place, const TitleLayout::Tile& rects) const {
  const Tile& tile = tiles_[place];
  const bool chosen = focused(tile.game->info->id.name);
  const bool small = rects.card.w < 220;
  canvas.group(1, {0, chosen ? -6.0F : 0}, [&] {
    canvas.shadow(rects.card, kCardCorner, chosen ? 14 : 5, chosen ? 0.55F : 0.35F);
    canvas.panel(rects.card, kCardCorner);
    if (chosen) canvas.outline(rects.card, kCardCorner, 2, colour::kAccent);
    scene_entry(tile.game->info->id).draw_tile(canvas, rects.picture);
    Rect name = rects.name;
    canvas.text(std::to_string(place + 1), name.cut_right(12, 2), type::kKey.sized(14), Align::Right);
    canvas.fitted(tile.game->info->title, name, type::kTitle.sized(small ? 22 : 28));
    canvas.paragraph(tile.line, rects.line, type::kCaption.in(tile.can_continue ? colour::kAccent : colour::kDimText));
    if (tile.career) draw_stars(canvas, rects.stars, *tile.career);
  });
}

void TitleScene::paint(Canvas& canvas) {
  const TitleLayout places = layout();
  canvas.text("Parlour", places.heading.moved({0, -4}), type::kDisplay.sized(places.heading.h * 0.87F), Align::Centre);
  const Rect words = canvas.text(tr("The classics, at one table"), places.tagline,
                                 type::kBody.sized(17).in(colour::kDimText), Align::Centre);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec near = places.tagline.centre() + Vec{side * (words.w / 2 + 20), 1};
    canvas.box(Rect::around(near + Vec{side * 36, 0}, {56, 1}), 0, colour::kAccent.faded(0.5F));
    canvas.circle(near, 2, colour::kAccent);
  }
  for (std::size_t i = 0; i < tiles_.size(); ++i) paint_tile(canvas, i, places.tiles[i]);
  canvas.paragraph(house_.library.trouble().value_or(""), places.footnote, type::kCaption.in(colour::kBad),
                   Align::Centre);
}

}  // namespace parlour::scenes
