#include "scenes/screens/night/night_setup_scene.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "library/nights.hpp"
#include "library/settings.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/form.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

std::string name_setting(std::size_t place) { return "name" + std::to_string(place + 1); }
std::string size_setting(const GameId& game) { return game.name + ".size"; }

std::span<const Offer> sizes_of(const GameId& game) {
  const std::vector<OptionInfo>& options = find_game(game).info->options;
  const auto size = std::ranges::find(options, "size", &OptionInfo::name);
  return size == options.end() ? std::span<const Offer>() : size->offers;
}

/// A tick in a gold disc, or an empty ring.
void draw_tick(Canvas& canvas, Vec centre, bool on) {
  canvas.circle(centre, 13, on ? colour::kAccent : colour::kWell);
  if (!on) return canvas.ring(centre, 13, 2, colour::kDimText);
  canvas.polyline(std::array{centre + Vec{-6, 0}, centre + Vec{-2, 5}, centre + Vec{6, -5}}, 2.5F, colour::kOnAccent);
}

}  // namespace

NightSetupScene::NightSetupScene(House& house)
    : Scene(house.stage), house_(house), answers_(house.library.settings().of(Section::NightSetup)) {
  Household& household = house.library.household();
  for (std::size_t place = 0; place < kMostAtANight; ++place) {
    const auto name = answers_.text(name_setting(place));
    if (name && household.has({*name}) && std::ranges::count(members_, Player{*name}) == 0) members_.push_back({*name});
  }
  for (const Profile& member : members_.empty() ? household.members() : std::vector<Profile>{}) {
    if (members_.size() < kMostAtANight) members_.push_back(member.player);
  }
  guests_ = std::clamp<std::size_t>(parse_number<std::size_t>(answers_.text("guests").value_or("")).value_or(0),
                                    members_.size() < 2 ? 1 : 0, kMostAtANight - members_.size());
  for (const Record& last : past_nights(house.library, {0, 1})) last_night_.emplace(last);
  focus("players");
}

std::vector<Player> NightSetupScene::players() const {
  std::vector<Player> all = members_;
  while (all.size() < members_.size() + guests_) all.push_back({"", Guest{static_cast<int>(all.size()) + 1}});
  return all;
}

Options NightSetupScene::options_of(const GameId& game) const {
  const std::string size = answers_.text(size_setting(game)).value_or("");
  return std::ranges::count(sizes_of(game), size, &Offer::value) > 0 ? Options{{"size", size}} : Options{};
}

std::string NightSetupScene::length() const {
  std::string minutes = answers_.text("length").value_or("");
  if (minutes == "20" || minutes == "45" || minutes == "90") return minutes;
  return players().size() > 2 ? "45" : "20";
}

Phrase NightSetupScene::obstacle() const {
  if (players().size() < 2) return tr("Pick at least two players.");
  const auto on = [&](const Game& game) { return is_on(game.info->id); };
  return std::ranges::any_of(games(), on) ? Phrase() : tr("Pick at least one game.");
}

Night NightSetupScene::plan() const {
  std::vector<Night::Event> programme;
  for (const Night::Event& event : usual_programme()) {
    if (is_on(event.game)) programme.push_back({event.game, options_of(event.game)});
  }
  return plan_night(players(), std::move(programme), std::chrono::minutes(*parse_number<int>(length())));
}

Phrase NightSetupScene::plan_words() const {
  if (!obstacle().empty()) return obstacle();
  const NightStanding night(plan());
  const int laps = night.night().laps;
  const Phrase format = laps == 0   ? tr("A knockout: win to stay in.")
                        : laps == 1 ? tr("All meet all, and a win is a point.")
                                    : tr("All meet all {1} times over, and a win is a point.", laps);
  return format.then(trn("{1} game.", "{1} games.", night.to_come().size()))
      .then(trn("About {1} minute.", "About {1} minutes.", night.time_to_come().count()));
}

Phrase NightSetupScene::spoken() const {
  return (last_night_ ? tr("{1}.", cup_words(*last_night_)) : Phrase()).then(plan_words());
}

std::function<void()> NightSetupScene::changing(std::function<void()> change) {
  return [this, change = std::move(change)] {
    change();
    stage().announce("text " + plan_words());
  };
}

void NightSetupScene::start() {
  if (!obstacle().empty()) return stage().notify(obstacle());
  Settings& settings = house_.library.settings();
  answers_.set("guests", std::to_string(guests_));
  for (const auto& [key, value] : answers_.all()) settings.set(Section::NightSetup, key, value);
  for (std::size_t place = 0; place < kMostAtANight; ++place) {
    settings.set(Section::NightSetup, name_setting(place),
                 place < members_.size() ? std::optional<std::string_view>(members_[place].name) : std::nullopt);
  }
  play_next_game(house_, plan());
}

Widget NightSetupScene::who() {
  const std::vector<Player> picked = players();
  const bool full = picked.size() == kMostAtANight;
  std::vector<FaceStrip::Face> faces;
  const auto add = [&](const Player& player, const Phrase& name, bool chosen, const std::function<void()>& change) {
    const auto refuse = [this] { stage().notify(tr("Six is the most for a games night.")); };
    const auto paint = [face = face_of(house_.library, player), chosen](Canvas& canvas, Rect rect) {
      canvas.group(chosen ? 1 : 0.55F, {}, [&] { face(canvas, rect); });
      if (chosen) draw_tick(canvas, rect.at(0.88F, 0.84F), true);
    };
    faces.push_back({name, paint, chosen, full && !chosen ? refuse : changing(change)});
  };
  for (const Profile& member : house_.library.household().members()) {
    add(member.player, short_name(member.player), std::ranges::count(members_, member.player) > 0,
        [this, player = member.player] {
          if (std::erase(members_, player) == 0) members_.push_back(player);
        });
  }
  for (const Player& guest : std::span(picked).last(guests_))
    add(guest, brief_entrant_name(guest), true, [this] { --guests_; });
  if (!full) add({"", Guest{}}, tr("Guest"), false, [this] { ++guests_; });
  const Phrase question = tr("Who is playing?");
  return column(2, label(question, type::kCaption),
                centred(faces_.view({.id = "players", .label = question, .act = [this] { start(); }}, std::move(faces),
                                    is_compact(area()) ? 56 : 84)));
}

Widget NightSetupScene::event_tile(const GameId& game) {
  const bool on = is_on(game);
  const bool compact = is_compact(area());
  const GameLook& look = look_of(game);
  const auto paint = [draw = look.tile_for(house_.library.household().may_bet(players())), on](Canvas& canvas,
                                                                                               Rect rect) {
    draw(canvas, rect);
    if (!on) canvas.box(rect, kPanelCorner, colour::kPanel.faded(0.65F));
    draw_tick(canvas, rect.at(1, 0) + Vec{-6, 6}, on);
  };
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(2), kButtonCorner - 2);
  };
  const auto toggle = changing([this, game, on] { answers_.set(game.name, on ? "off" : "on"); });
  Widget tile = worked(
      {.id = game.name,
       .label = look.title(),
       .shortcut = static_cast<char>('1' + (&find_game(game) - games().data())),
       .act = toggle,
       .look = Look::Custom,
       .spoken = look.title() + ": " + (on ? trc("night", "chosen") : trc("night", "left out"))},
      padded({6, 8}, column(4, square(paint).high({40, compact ? 84.0F : 132}),
                            label(look.title(),
                                  type::kHeading.sized(compact ? 17 : 20).in(on ? colour::kText : colour::kDimText),
                                  Align::Centre))),
      behind);

  const Options options = find_game(game).complete(options_of(game));
  Question size{size_setting(game), tr("Board"), {}, options.text("size").value_or("")};
  for (const Offer& offer : sizes_of(game))
    size.answers.push_back({std::string(offer.value), std::string(offer.value)});
  const auto resize = [this, game](const std::string& value) {
    changing([&] { answers_.set(size_setting(game), value); })();
  };
  Widget below;
  if (on && !size.answers.empty()) below = question_field(size, resize);
  if (on && find_game(game).seating == Seating::Table) {
    const bool bets = house_.library.household().may_bet(players());
    below = prose(bets ? tr("Five rounds: most chips wins") : tr("Five rounds, with no betting"), type::kCaption,
                  Align::Centre);
  }
  return column(0, std::move(tile), column(0, std::move(below)).steady(compact ? 56 : 64));
}

Widget NightSetupScene::view() {
  const bool compact = is_compact(area());
  Widgets tiles;
  for (const Night::Event& event : usual_programme()) tiles.push_back(event_tile(event.game));
  const std::size_t columns = area().h > 1.4F * area().w ? 2 : tiles.size();
  const Question how_long{"length",
                          tr("How long?"),
                          {{"20", trc("night", "Short")}, {"45", trc("night", "Medium")}, {"90", trc("night", "Long")}},
                          length()};
  const auto lengthen = [this](const std::string& value) { changing([&] { answers_.set("length", value); })(); };
  Widget timing = grid_of(
      2, {kPadding, 0},
      gathered(question_field(how_long, lengthen), middle(prose(plan_words(), type::kBody.sized(compact ? 15 : 16)))));
  Widget onward = buttons({{"past", tr("Past nights"), 'p', [this] { house_.go(route::PastNights{}); }},
                           {"start", tr("Start"), Key::Enter, [this] { start(); }, obstacle(), Look::Main}},
                          kPadding);
  Widget cup =
      last_night_ ? row(6, icon("emblems/trophy", 34), label(cup_words(*last_night_), type::kLabel.in(colour::kAccent)))
                  : Widget();
  return page(
      stage(), {.title = tr("Games night"), .extra = std::move(cup)},
      form_card(area(), column(compact ? 8 : 18, who(), grid_of(columns, {compact ? 8 : kPadding, 8}, std::move(tiles)),
                               std::move(timing).steady(64), std::move(onward))
                            .wide({500, 840})));
}

}  // namespace parlour::scenes
