#include "scenes/screens/setup/setup_scene.hpp"

#include "game/ratings.hpp"
#include "game/seats.hpp"
#include "game/styles.hpp"
#include "library/household.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/board_view.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/stars.hpp"
#include "scenes/screens/setup/options_scene.hpp"
#include "session/study/engines.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

const Player kAnyGuest{"", Guest{}};

Widget captioned_strip(FaceStrip& strip, std::string id, const Phrase& caption, std::vector<FaceStrip::Face> faces,
                       float side) {
  return column(2, label(caption, type::kLabel),
                strip.view({.id = std::move(id), .label = caption}, std::move(faces), side));
}

}  // namespace

SetupScene::SetupScene(House& house, const route::Setup& route)
    : Scene(house.stage),
      house_(house),
      look_(look_of(route.game)),
      choices_(house.library, route.game),
      who_(choices_.is_duel() ? FaceStrip::Choosing::One : FaceStrip::Choosing::Several) {
  if (route.like) choices_.follow(*route.like);
  if (choices_.is_duel()) career_ = career_of(house.library, route.game, choices_.players().front());
}

void SetupScene::seat(std::size_t place, const Player& player) {
  choices_.seat(place, player);
  career_ = career_of(house_.library, look_.game, choices_.players().front());
}

std::vector<FaceStrip::Face> SetupScene::people(std::size_t place) {
  const Player& seated = choices_.players()[place];
  std::vector<FaceStrip::Face> faces;
  const auto offer = [&](const Player& player, bool chosen) {
    faces.push_back({short_name(player), face_of(house_.library, player), chosen,
                     [this, place, player] { seat(place, player); }, player.name});
  };
  for (const Profile& member : house_.library.household().members()) {
    if (place == 0 || member.player != choices_.players()[0]) offer(member.player, member.player == seated);
  }
  offer(kAnyGuest, std::holds_alternative<Guest>(seated.role));
  const std::vector<Player> engines =
      place == 0 ? std::vector<Player>{} : engines_for(house_.library, choices_.record());
  for (const Player& engine : engines) offer(engine, engine == seated);
  if (seated.engine() && std::ranges::count(engines, seated) == 0) offer(seated, true);
  return faces;
}

std::vector<FaceStrip::Face> SetupScene::characters() {
  const Player& rival = choices_.players()[1];
  std::vector<FaceStrip::Face> faces;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    const Player player{"", Character{level}};
    const auto paint = [face = face_of(house_.library, player), starred = career_->has_star(level)](Canvas& canvas,
                                                                                                    Rect rect) {
      face(canvas, rect);
      if (starred) draw_star(canvas, rect.at(0.9F, 0.88F), std::round(rect.w * 0.42F), true);
    };
    faces.push_back({shown_name(player), paint, rival.role == player.role, [this, player] { seat(1, player); },
                     tr("{1}.", shown_name(player)).then(style_of(look_.game, level))});
  }
  const auto scales = [](Canvas& canvas, Rect rect) { canvas.add(Sprite{"emblems/fair", rect.centre(), rect.size()}); };
  faces.push_back({tr("Fair match"), scales, rival.character() && rival.character()->fair, [this] {
                     seat(1, {"", kFairMatch});
                   }});
  return faces;
}

Phrase SetupScene::about_the_opponent() const {
  const Character* const character = choices_.players()[1].character();
  if (const Record game = choices_.record(); handicap_of(game) > 0)
    return tr("{1} has a head start of {2}. It counts for no star or rating.", short_name(game.players.front()),
              handicap_of(game));
  if (!character)
    return choices_.players()[1].is_human() ? tr("You take turns at this seat. More can give one of you a head start.")
                                            : tr("Outside engine");
  if (character->fair) return tr("An opponent who follows your strength, so that you win about half the time.");
  return tr("{1}, rated {2}.", opponent_at(character->level).name, rating_of(look_.game, character->level))
      .then(style_of(look_.game, character->level));
}

Widget SetupScene::duel_view(float side) {
  return column(is_compact(area()) ? 2 : 10, captioned_strip(who_, "who", tr("Who plays"), people(0), side),
                captioned_strip(characters_, "level", tr("Against a character"), characters(), side),
                captioned_strip(friends_, "friend", tr("Or against a friend"), people(1), side),
                middle(prose(about_the_opponent(), type::kCaption.sized(15).in(colour::kAccent))).high({26, 40}));
}

Widget SetupScene::table_view(float side) {
  const std::vector<Player>& seated = choices_.players();
  std::vector<Player> offered;
  for (const Profile& member : house_.library.household().members()) offered.push_back(member.player);
  bool has_a_chair = seated.size() < Choices::kMostSeats;  // For one more guest.
  for (int number = 1; std::cmp_less_equal(number, Choices::kMostSeats); ++number) {
    const Player guest{"", Guest{number}};
    const bool sits = std::ranges::count(seated, guest) > 0;
    if (sits || std::exchange(has_a_chair, false)) offered.push_back(guest);
  }
  std::vector<FaceStrip::Face> faces;
  faces.reserve(offered.size());
  for (const Player& player : offered) {
    faces.push_back({short_name(player), face_of(house_.library, player), std::ranges::count(seated, player) > 0,
                     [this, player] { choices_.toggle(player); }, player.name});
  }
  const bool bets = has_bets(choices_.record());
  const Phrase stakes = bets ? tr("You bet play chips, which are worth nothing.")
                             : tr("There is no betting: you race the dealer for stars.");
  const Question rules{
      "rules",
      tr("Which game"),
      {{"simple", tr("Simple: race for stars"), "emblems/star"}, {"casino", tr("Casino: play for chips"), "chips/25"}},
      bets ? "casino" : "simple"};
  const auto choose = [this](const std::string& value) { choices_.choose("rules", value); };
  return column(12, captioned_strip(who_, "who", tr("Who plays"), std::move(faces), side * 1.25F),
                house_.library.household().may_bet(seated) ? question_field(rules, choose) : Widget(),
                prose(tr("Up to four can play, each against the dealer.").then(stakes), type::kCaption.sized(15)));
}

Widget SetupScene::aim_view(bool upright) const {
  const Options options = choices_.game_options();
  const Aim aim = look_.aim(options);
  const auto paint = [this, aim, options, upright](Canvas& canvas, Rect rect) {
    if (aim.diagram.empty()) return look_.tile_for(has_bets(choices_.record()))(canvas, rect);
    const Diagram diagram = parse_diagram(aim.diagram);
    draw_thumbnail(canvas, look_.art(options, {}), rect, diagram);
    const BoardGeometry board{rect, rect, diagram.size};
    for (const Cell cell : aim.cells)
      canvas.ring(board.centre(cell), board.pitch() * 0.49F, upright ? 4 : 2, colour::kCardRed);
  };
  if (!upright)
    return row(kPadding, square(paint).wide(72).high({56, 72}),
               middle(prose(aim.sentence, type::kBody)).wide(0).grow());
  return column(12, square(paint), label(tr("How to win"), type::kHeading), prose(aim.sentence, type::kBody));
}

Widget SetupScene::view() {
  const bool compact = is_compact(area());
  const bool upright = area().w >= 1000;
  const float side = compact ? 48 : 80;
  const auto more = [this] { stage().push(std::make_unique<OptionsScene>(house_, look_, choices_)); };
  const auto lesson = [this] { house_.go(route::Lesson{look_.game, choices_.game_options()}); };
  Widget actions =
      row(kGap, button({"lesson", tr("First steps"), Key::F1, lesson}).grow(),
          button({"more", tr("More"), 'm', more}).grow(),
          button({"start", tr("Start"), Key::Enter, [this] { choices_.start(house_); }, {}, Look::Main}).grow(1.4F));
  Widget form = column(compact ? 6 : 16, upright ? Widget() : aim_view(false),
                       middle(choices_.is_duel() ? duel_view(side) : table_view(side)).grow(), std::move(actions));
  return page(stage(), {look_.title(), choices_.is_duel() ? caption_of(choices_.record()) : ""},
              form_card(area(), row(40, upright ? middle(aim_view(true)).wide({200, 280}) : Widget(),
                                    std::move(form).wide({400, compact ? 600.0F : 790}))));
}

}  // namespace parlour::scenes
