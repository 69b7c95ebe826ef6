#include "scenes/screens/home/title_scene.hpp"

#include "scenes/games/catalogue.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/rules_overlay.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Widget masthead(bool small) {
  const auto rule = [](float side) {
    return picture([side](Canvas& canvas, Rect rect) {
             const Vec near = rect.at(side < 0 ? 1 : 0, 0.5F) + Vec{0, 1};
             canvas.box(Rect::around(near + Vec{side * 36, 0}, {56, 1}), 0, colour::kAccent.faded(0.5F));
             canvas.circle(near, 2, colour::kAccent);
           })
        .wide(64);
  };
  return column(
      0, label("Parlour", type::kDisplay.sized(small ? 56 : 80), Align::Centre).high(small ? 62 : 88),
      centred(row(20, rule(-1), label(tr("The classics, at one table"), type::kBody.sized(17).in(colour::kDimText)),
                  rule(1)))
          .high(30));
}

}  // namespace

TitleScene::TitleScene(House& house, const route::Title& route) : Scene(house.stage), house_(house) {
  for (const Game& game : games()) tiles_.push_back({&look_of(game.info->id)});
  if (route.focus) focus(route.focus->name);
}

void TitleScene::update() {
  if (house_.library.revision() != read_at_) read_tiles();
}

void TitleScene::read_tiles() {
  Library& library = house_.library;
  read_at_ = library.revision();
  night_in_progress_ = library.night_to_continue().has_value();
  for (Tile& tile : tiles_) {
    const GameId& id = tile.look->game;
    const auto unfinished = library.to_continue(id);
    tile.can_continue = unfinished.has_value();
    if (find_game(id).seating == Seating::Duel) tile.career = career_of(library, id, library.household().playing());
    if (unfinished) {
      tile.line = tr("Continue · {1}", tile.look->standing(unfinished->record));
      continue;
    }
    const auto tally = library.tally(id, tile.career ? tile.career->player() : Player{});
    tile.line = tally.played() == 0 ? tile.look->tagline : tr("Won {1} of {2}", tally.won, tally.played());
  }
}

void TitleScene::open_night() {
  const auto latest = house_.library.night_to_continue();
  if (!latest) return house_.go(route::NightSetup{});
  house_.go(route::Scoreboard{latest->record, [&house = house_, night = *latest] {
                                house.go(route::Table{{night.key, night.record}});
                              }});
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

Widget TitleScene::tile_view(std::size_t place, bool small) {
  const Tile& tile = tiles_[place];
  const GameId& id = tile.look->game;
  const bool chosen = focused(id.name);
  if (chosen) last_chosen_ = id;
  const auto set_up = [this, &id] {
    focus(id.name);
    house_.go(route::Setup{id});
  };
  const auto open = [this, &id, set_up] {
    const auto unfinished = house_.library.to_continue(id);
    unfinished ? house_.go(route::Table{{unfinished->key, unfinished->record}}) : set_up();
  };

  Widget image = square(tile.look->draw_tile);
  if (chosen && tile.can_continue) {
    Widget anew = button({.id = "new", .label = tr("New game"), .shortcut = 'n', .act = set_up, .takes_focus = false});
    image = layered(std::move(image), padded({6, 8}, aligned({1, 1}, std::move(anew).high(34))));
  }
  const auto stars = [&tile](Canvas& canvas, Rect rect) {
    if (tile.career) draw_stars(canvas, rect, *tile.career);
  };
  Widget words =
      column(2,
             row(2, label(tile.look->title(), type::kTitle.sized(small ? 22 : 28)).wide(0).grow(),
                 label(std::to_string(place + 1), type::kKey.sized(14)))
                 .high(32),
             prose(tile.line, type::kCaption.in(tile.can_continue ? colour::kAccent : colour::kDimText)).grow(),
             picture(stars).high(16));
  const float inset = small ? 10 : 14;
  Widget card = panel(
      column(small ? 8 : 16, std::move(image), padded({small ? 4.0F : 8, 0}, std::move(words)).high(small ? 92 : 100)),
      {.inset = {inset, inset}, .corner = kCardCorner, .height = chosen ? 14.0F : 5, .lit = chosen});

  Phrase spoken = tile.look->title() + ": " + tile.line;
  if (tile.career) spoken += " · " + trn("{1} star", "{1} stars", tile.career->stars());
  Widget whole = worked({.id = id.name,
                         .shortcut = static_cast<char>('1' + place),
                         .act = open,
                         .spoken = spoken,
                         .hover = [this, &id] { focus(id.name); }},
                        shifted({0, chosen ? -6.0F : 0}, std::move(card)));
  return chosen ? with_keys(std::move(whole), {on_key('n', set_up), on_key(Shortcut::control('n'), set_up)})
                : std::move(whole);
}

Widget TitleScene::ways_onward(float gap) {
  const auto to = [this](Route route) { return [this, route = std::move(route)] { house_.go(route); }; };
  const std::vector<Control> all{
      choice(night_in_progress_ ? tr("Continue the night") : tr("Games night"), 'm', [this] { open_night(); }),
      choice(tr("Ladder"), 'l', to(route::Ladder{last_chosen_})),
      choice(tr("Puzzles"), 'p', to(route::Puzzles{})),
      choice(tr("Your games"), 'g', to(route::Games{})),
      choice(tr("Open"), Shortcut::control('o'), to(route::OpenFile{})),
      choice(tr("Settings"), 's', to(route::Settings{})),
      choice(tr("Help"), Key::F1, [this] { show_help(); }),
      choice(tr("Quit"), 'q', [this] { stage().ask_to_quit(); })};
  Widgets cells;
  for (Control each : all) {
    if (cells.size() >= all.size() / 2) each.look = Look::Quiet;
    cells.push_back(button(std::move(each)));
  }
  return with_keys(grid_of(all.size() / 2, {gap, 6}, std::move(cells)),
                   {on_key(Shortcut::control('v'), to(route::Paste{}))});
}

Widget TitleScene::view() {
  const Rect window = area();
  const bool small = window.h < 720 || window.w < 900;
  const bool one_row = window.w > window.h * 0.9F;
  const std::size_t columns = one_row ? tiles_.size() : (tiles_.size() + 1) / 2;
  const float gap = small ? 14 : 24;
  const auto share = [&](float length, std::size_t parts) { return (length + gap) / static_cast<float>(parts) - gap; };
  // A tile's picture is square, so the height that is left for the tiles limits their width.
  const float width = std::floor(std::min({share(window.w - (small ? 32 : 128), columns),
                                           share(window.h - (small ? 260 : 320), one_row ? 1 : 2) - 116, 320.0F}));
  const float block = (width + gap) * static_cast<float>(columns) - gap;

  Widgets tiles;
  for (std::size_t place = 0; place < tiles_.size(); ++place) tiles.push_back(tile_view(place, width < 220));
  const auto breath = [] { return space().high({4, 10}).grow(1, 52); };
  return padded(
      {16, 8},
      column(0, space(), masthead(small), breath(), centred(grid_of(columns, {gap, gap}, std::move(tiles)).wide(block)),
             breath(), centred(ways_onward(one_row ? gap : 8).wide(one_row ? block : window.w)),
             prose(house_.library.trouble().value_or(""), type::kCaption.in(colour::kBad), Align::Centre), space()));
}

}  // namespace parlour::scenes
