#include "scenes/screens/home/title_scene.hpp"

#include "game/seats.hpp"
#include "library/household.hpp"
#include "library/practice.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/rules_overlay.hpp"
#include "scenes/parts/stars.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/home/player_scene.hpp"
#include "scenes/screens/setup/choices.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

void draw_plus(Canvas& canvas, Rect rect) {
  const float radius = rect.w * 0.41F - 3;
  for (int dash = 0; dash < 18; ++dash) {
    const auto at = [&](float share) {
      return rect.centre() + rotated({radius, 0}, (static_cast<float>(dash) + share) * 20);
    };
    canvas.line(at(0), at(0.45F), 1.5F, colour::kDimText);
  }
  for (const Vec arm : {Vec{7, 0}, Vec{0, 7}})
    canvas.line(rect.centre() - arm, rect.centre() + arm, 2, colour::kDimText);
}

/// Says that a click on this face changes it.
Paint with_pencil(Paint face) {
  return [face = std::move(face)](Canvas& canvas, Rect rect) {
    face(canvas, rect);
    const Vec centre = rect.at(0.92F, 0.9F);
    canvas.circle(centre, 10, colour::kAccent);
    canvas.line(centre + Vec{3.5F, -3.5F}, centre + Vec{-1.5F, 1.5F}, 3.5F, colour::kOnAccent);
    canvas.line(centre + Vec{-2, 2}, centre + Vec{-4.5F, 4.5F}, 1.5F, colour::kOnAccent);
  };
}

struct Way {
  std::string_view art;
  Phrase title;
  Phrase line;
  char key;
  std::function<void()> act;
  bool calls = false;  ///< Something is waiting there.
};

Widget way_card(const Way& way, bool small) {
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    canvas.panel(rect, kPanelCorner, state.hovered ? colour::kRaisedHover : colour::kRaised);
    if (state.focused) draw_focus(canvas, rect, kPanelCorner);
  };
  Widget words = column(0, label(way.title, type::kLabel.sized(small ? 16 : 18)),
                        label(way.line, type::kCaption.in(way.calls ? colour::kAccent : colour::kDimText)));
  return worked({.id = way.title.english(), .label = way.title, .shortcut = way.key, .act = way.act},
                padded({small ? 10.0F : 16, 4}, row(small ? 8 : 14, icon(way.art, small ? 34 : 52).high(0),
                                                    middle(std::move(words)).wide(0).grow())),
                behind)
      .steady(small ? 52 : 88);
}

}  // namespace

TitleScene::TitleScene(House& house, const route::Title& route) : Scene(house.stage), house_(house) {
  for (const Game& game : games()) tiles_.push_back({&look_of(game.info->id)});
  last_chosen_ = route.focus.value_or(tiles_.front().look->game);
  focus(last_chosen_.name);
}

void TitleScene::update() {
  if (house_.library.revision() != read_at_) read_tiles();
}

std::function<void()> TitleScene::to(Route route) {
  return [this, route = std::move(route)] { house_.go(route); };
}

std::optional<Resumed> TitleScene::to_continue(const GameId& game) const {
  const auto unfinished = house_.library.to_continue(game);
  return unfinished && (house_.library.household().may_bet(unfinished->record.players) || !has_bets(unfinished->record))
             ? unfinished
             : std::nullopt;
}

void TitleScene::read_tiles() {
  Library& library = house_.library;
  read_at_ = library.revision();
  night_in_progress_ = library.night_to_continue().has_value();
  daily_waits_ = library.practice().daily_waits();
  const Player playing = library.household().playing();
  betting_ = library.household().profile(playing).betting;
  const std::vector<Career> careers = careers_of(library, playing);
  progress_ = tr("Ratings and medals");
  last_rated_.reset();
  Stamp latest{};
  for (Tile& tile : tiles_) {
    tile = {tile.look, tile.look->tagline};
    const GameId& id = tile.look->game;
    const auto career = std::ranges::find(careers, id, &Career::game);
    if (tile.look->stars) tile.stars = tile.look->stars(house_, playing);
    tile.opponent = tile.look->draw_host;
    if (career != careers.end()) {
      tile.stars = stars_of(*career);
      const Player rival = Choices(library, id, &*career).players().back();
      const bool fair = rival.character() && rival.character()->fair;
      tile.opponent = face_of(library, fair ? Player{"", Character::fair_at(career->fair_strength())} : rival);
      tile.line = tr("Next up: {1}", fair ? tr("Fair match") : short_name(rival));
      if (career->rating() && career->history().back().when > latest) {
        latest = career->history().back().when;
        last_rated_ = id;
        progress_ = tile.look->title() + " " + as_phrase(*career->rating());
      }
    }
    const auto unfinished = to_continue(id);
    if (!unfinished) continue;
    tile.can_continue = true;
    tile.line = tr("Continue · {1}", tile.look->standing(unfinished->record));
    tile.opponent = tile.look->draw_host;
    for (const Player& player : unfinished->record.players) {
      if (career != careers.end() && player != playing) tile.opponent = face_of(library, player);
    }
  }
}

void TitleScene::play_as(const Player& member) {
  choose_player(house_, member);
  read_tiles();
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
      tr("Click your face to play as yourself: stars, ratings, medals and games in progress are each player's own. "
         "Click it again to change your name or picture."),
      tr("Play against the eight characters, who each have a star to win, or with friends taking turns at this seat."),
      tr("All of it works with the mouse alone, or with the keyboard alone. At a table, F1 shows that game's rules and "
         "keys.")};
  std::vector<KeyHelp> keys{{tr("1 to {1}", tiles_.size()), tr("Choose a game")},
                            {tr("Arrows, Enter"), tr("Move the focus, and choose")},
                            {"N, L", tr("A new game of the one in focus; its ladder")},
                            {"W, A, E", tr("Next player, add a player, change this one")},
                            {"M, P", tr("Games night, puzzles")},
                            {"R, G", tr("Your progress, study and library")}};
  stage().push(std::make_unique<RulesOverlay>(stage(), "Parlour", std::move(paragraphs), std::move(keys)));
}

Widget TitleScene::household_view(float side) {
  Household& household = house_.library.household();
  const std::vector<Profile> members = household.members();
  const auto edit = [this](const std::optional<Player>& member) {
    return [this, member] { stage().push(std::make_unique<PlayerScene>(house_, member)); };
  };
  std::vector<FaceStrip::Face> faces;
  Player next = members.front().player;
  for (const Profile& member : members) {
    const Player& player = member.player;
    if (!faces.empty() && faces.back().chosen) next = player;
    const Paint face = face_of(house_.library, player);
    faces.push_back(player == household.playing()
                        ? FaceStrip::Face{short_name(player), with_pencil(face), true, edit(player), shown_name(player)}
                        : FaceStrip::Face{short_name(player), face, false, [this, player] { play_as(player); },
                                          shown_name(player)});
  }
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(3), kButtonCorner - 3);
  };
  const Control add{"add", tr("Add a player"), 'a', edit(std::nullopt)};
  return with_keys(
      row(0,
          household_.view({.id = "household", .label = tr("Who is playing"), .act = edit(household.playing())},
                          std::move(faces), side),
          worked(add,
                 column(0, square(draw_plus).high({0, side}),
                        label(trc("a player", "Add"), type::kCaption, Align::Centre).high(28)),
                 behind)
              .wide({52, side + 12})),
      {on_key('e', edit(household.playing())), on_key('w', [this, next] { play_as(next); })});
}

Widget TitleScene::masthead(bool small) {
  const Player playing = house_.library.household().playing();
  const bool alone = house_.library.household().members().size() == 1;
  const Phrase greeting = playing.name.empty()
                              ? (alone ? tr("What shall we play?") : tr("Click your picture to add your name."))
                              : tr("Hello, {1}.", playing.name.size() > 24 ? short_name(playing) : playing.name);
  Widget words = column(0, label("Parlour", type::kDisplay.sized(small ? 44 : 76)).high(small ? 50 : 84),
                        label(greeting, type::kBody.sized(small ? 15 : 18).in(colour::kDimText)).high(28));
  return row(16, middle(std::move(words)).wide(small ? 170 : 300).grow(), middle(household_view(small ? 54 : 84)));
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
    const auto unfinished = to_continue(id);
    unfinished ? continue_game(house_, *unfinished) : set_up();
  };

  Widget image = square([this, &tile](Canvas& canvas, Rect rect) {
    tile.look->tile_for(betting_)(canvas, rect);
    const float side = std::round(rect.w * 0.29F);
    if (tile.opponent) tile.opponent(canvas, Rect::around(rect.at(0.89F, 0.92F), {side, side}));
  });
  if (chosen && tile.can_continue) {
    Widget anew = button({.id = "new", .label = tr("New game"), .shortcut = 'n', .act = set_up, .takes_focus = false});
    image = layered(std::move(image), padded({6, 6}, aligned({0, 0}, std::move(anew).high(34))));
  }
  const auto stars = [&tile](Canvas& canvas, Rect rect) { draw_stars(canvas, rect, tile.stars); };
  Widget words =
      column(2,
             row(2, label(tile.look->title(), type::kTitle.sized(small ? 21 : 28)).wide(0).grow(),
                 label(stage().keyboard_in_use() ? std::to_string(place + 1) : "", type::kKey.sized(14)))
                 .high(small ? 28 : 34),
             prose(tile.line, type::kCaption.in(tile.can_continue ? colour::kAccent : colour::kDimText)).grow(),
             picture(stars).high(small ? 14 : 20));
  const float inset = small ? 8 : 14;
  Widget card = panel(
      column(small ? 8 : 14, std::move(image), padded({small ? 2.0F : 6, 0}, std::move(words)).high(small ? 82 : 92)),
      {.inset = {inset, inset}, .corner = kCardCorner, .height = chosen ? 14.0F : 5, .lit = chosen});

  const Phrase spoken = tile.look->title() + ": " + tile.line + " · " +
                        trn("{1} star", "{1} stars", std::ranges::count(tile.stars, true));
  Widget whole = worked({.id = id.name, .act = open, .spoken = spoken, .hover = [this, &id] { focus(id.name); }},
                        shifted({0, chosen ? -6.0F : 0}, std::move(card)));
  std::vector<Control> keys{on_key(static_cast<char>('1' + place), open)};
  if (chosen) keys.insert(keys.end(), {on_key('n', set_up), on_key(Shortcut::control('n'), set_up)});
  return with_keys(std::move(whole), std::move(keys));
}

Widget TitleScene::ways_onward(std::size_t columns, float gap, bool small) {
  const std::array<Way, 4> ways{
      {{"emblems/night", tr("Games night"), night_in_progress_ ? tr("Continue the night") : tr("For two to six"), 'm',
        [this] { open_night(); }, night_in_progress_},
       {"emblems/puzzles", tr("Puzzles"), daily_waits_ ? tr("Today's is waiting") : tr("Find the winning move"), 'z',
        to(route::Puzzles{}), daily_waits_},
       {"emblems/progress", tr("Your progress"), progress_, 'r', to(route::Progress{last_rated_})},
       {"emblems/study", tr("Study"), tr("Board and library"), 'g', to(route::Games{})}}};
  Widgets cards;
  for (const Way& way : ways) cards.push_back(way_card(way, small));
  return with_keys(grid_of(columns, {gap, std::min(gap, 10.0F)}, std::move(cards)),
                   {on_key('p', to(route::Puzzles{.resume = true}))});
}

Widget TitleScene::footer() {
  Widgets all;
  for (Control each :
       {choice(tr("Ladder"), 'l', to(route::Ladder{last_chosen_})),
        choice(tr("Open"), Shortcut::control('o'), to(route::OpenFile{})),
        choice(tr("Settings"), 's', to(route::Settings{})), choice(tr("Help"), Key::F1, [this] { show_help(); }),
        choice(tr("Quit"), 'q', [this] { stage().ask_to_quit(); })}) {
    each.look = Look::Quiet;
    all.push_back(button(std::move(each)));
  }
  return with_keys(centred(row(8, std::move(all))), {on_key(Shortcut::control('v'), to(route::Paste{}))});
}

Widget TitleScene::view() {
  const Rect window = area();
  const bool small = window.h < 760 || window.w < 960;
  const bool one_row = window.w > window.h * 0.8F;
  const std::size_t columns = one_row ? tiles_.size() : (tiles_.size() + 1) / 2;
  const float gap = small ? 10 : 24;
  const bool two_by_two = !one_row || window.w < 760;
  const auto share = [&](float length, std::size_t parts) { return (length + gap) / static_cast<float>(parts) - gap; };
  // A tile's picture is square, so the height that is left for the tiles limits their width.
  const float rest = (small ? 240.0F : 400.0F) + (two_by_two ? 64.0F : 0);
  const float width = std::floor(std::min({share(window.w - (small ? 32 : 128), columns),
                                           share(window.h - rest, one_row ? 1 : 2) - (small ? 90 : 106), 320.0F}));
  const float block = std::max((width + gap) * static_cast<float>(columns) - gap, std::min(window.w - 32, 568.0F));

  Widgets tiles;
  for (std::size_t place = 0; place < tiles_.size(); ++place) tiles.push_back(tile_view(place, width < 220));
  const auto breath = [] { return space().high({4, 10}).grow(1, 28); };
  Widget all = column(
      0, space(), masthead(small), breath(),
      centred(grid_of(columns, {gap, gap}, std::move(tiles)).wide((width + gap) * static_cast<float>(columns) - gap)),
      breath(), ways_onward(two_by_two ? 2 : 4, gap, small), breath(), footer(),
      prose(house_.library.trouble().value_or(""), type::kCaption.in(colour::kBad), Align::Centre), space());
  return padded({16, 8}, row(0, space(), std::move(all).wide(block), space()));
}

}  // namespace parlour::scenes
