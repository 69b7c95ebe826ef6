#include "scenes/screens/night/scoreboard_scene.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/screens/night/podium.hpp"

namespace parlour::scenes {

using namespace ui;

ScoreboardScene::ScoreboardScene(House& house, const route::Scoreboard& route)
    : Scene(house.stage), house_(house), night_(route.game), to_come_(night_.to_come()) {
  if (!route.game.finished()) resume_ = route.resume;
  ask_anew();
  if (night_.due()) return;
  celebration_ = timeline().after({}, motion::kCelebration);
  timeline().cue(Sound::Fanfare);
}

void ScoreboardScene::entered() {
  std::string line = "night score";
  for (std::size_t player = 0; player < night_.night().players.size(); ++player)
    line += " " + exact_text(night_.half_points(player) / 2.0);
  stage().announce(line);
  if (night_.due()) return;
  const auto winner = night_.leader();
  stage().announce("night over " + (winner ? "player" + std::to_string(*winner + 1) : "draw"));
}

Phrase ScoreboardScene::fixture_words(const Fixture& game) const {
  std::vector<Phrase> names;
  names.reserve(game.seats.size());
  for (const std::size_t player : game.seats) names.push_back(brief_entrant_name(night_.night().players[player]));
  return look_of(game.event.game).title() + ": " + joined(names, " – ");
}

Phrase ScoreboardScene::stage_words() const {
  switch (night_.due()->stage) {
    case Fixture::Stage::Seeding: return tr("Playing for the best places in the draw");
    case Fixture::Stage::Knockout: return tr("Knockout: win to stay in");
    case Fixture::Stage::Final: return tr("The final");
    case Fixture::Stage::PlayOff: return tr("A play-off, to break the tie");
    case Fixture::Stage::AllMeetAll: break;
  }
  return resume_ ? tr("In play") : tr("Up next");
}

Phrase ScoreboardScene::last_result() const {
  if (night_.played().empty()) return {};
  const Fixture& game = night_.played().back();
  const Phrase& title = look_of(game.event.game).title();
  const auto winner = game.winner();
  return winner ? tr("{1} won at {2}.", brief_entrant_name(night_.night().players[*winner]), title)
                : tr("{1} ended level.", title);
}

Phrase ScoreboardScene::spoken() const {
  Phrase all = tr("{1}.", night_headline(night_));
  for (const Phrase& line : night_table(night_)) all = all.then(tr("{1}.", line));
  return night_.due() ? all.then(tr("{1}.", stage_words())).then(tr("{1}.", fixture_words(*night_.due()))) : all;
}

void ScoreboardScene::another_night() {
  Night next{night_.night().players, night_.night().programme, night_.night().laps};
  const auto has_left = [](const Player& player) { return std::holds_alternative<Stranger>(player.role); };
  if (next.players.size() < 2 || std::ranges::any_of(next.players, has_left)) return house_.go(route::NightSetup{});
  std::rotate(next.players.begin(), next.players.begin() + 1, next.players.end());
  play_next_game(house_, std::move(next));
}

Widget ScoreboardScene::ways_onward() {
  std::vector<Control> all{choice(tr("Title"), 't', [this] { house_.go(route::Title{}); }),
                           choice(tr("New night"), 'n', [this] { house_.go(route::NightSetup{}); })};
  const auto& due = night_.due();
  const auto next = [this] { play_next_game(house_, night_.night()); };
  all.push_back(due ? choice(tr("Play {1}", look_of(due->event.game).title()), Key::Enter, resume_ ? resume_ : next)
                    : choice(tr("Same again"), Key::Enter, [this] { another_night(); }));
  all.back().id = "onward";
  all.back().look = Look::Main;
  for (Control& each : all) each.decides = true;
  return centred(buttons(std::move(all)).wide({480, 720}));
}

Widget ScoreboardScene::standing_row(std::size_t player) const {
  const bool leads = night_.place(player) == 1 && night_.half_points(player) > 0;
  const bool compact = is_compact(area());
  const auto wins = std::ranges::count(night_.played(), player, &Fixture::winner);
  const auto plays_in = [&](const Fixture& game) { return std::ranges::count(game.seats, player) > 0; };
  const auto played = std::ranges::count_if(night_.played(), plays_in);
  const Phrase record = night_.is_out(player) ? tr("Knocked out")
                        : played > 0          ? tr("Won {1} of {2}", wins, played)
                                              : tr("Yet to play");
  const Colour ink = leads ? colour::kAccent : colour::kText;
  const float side = compact ? 40 : 62;
  return panel(row(compact ? 10 : 16,
                   label(as_phrase(night_.place(player)), type::kHeading.in(colour::kDimText), Align::Centre).wide(20),
                   entrant_face(house_.library, night_, player).wide(side).high({28, side}),
                   label(entrant_name(night_, player), type::kHeading.sized(compact ? 20 : 26).in(ink)).wide(0).grow(),
                   label(record, type::kCaption, Align::Right),
                   label(night_.points(player), type::kFigure.sized(compact ? 26 : 36).in(ink), Align::Right)
                       .wide(compact ? 58 : 80)),
               {.inset = {kPadding, compact ? 3.0F : 8}, .height = 3, .lit = leads});
}

Widget ScoreboardScene::standings() const {
  Widgets rows;
  for (const std::size_t player : night_.order())
    rows.push_back(standing_row(player).grow(1, is_compact(area()) ? 72 : 104));
  return column(is_compact(area()) ? 4 : 10, std::move(rows));
}

Widget ScoreboardScene::up_next(bool beside) const {
  const Fixture& game = *night_.due();
  const GameLook& look = look_of(game.event.game);
  const float side = beside ? (game.seats.size() > 2 ? 72.0F : 104) : 46;
  Widgets faces;
  for (const std::size_t player : game.seats) {
    if (game.seats.size() == 2 && !faces.empty() && beside)
      faces.push_back(label(trc("versus", "v"), type::kTitle.in(colour::kDimText), Align::Centre));
    faces.push_back(column(2, entrant_face(house_.library, night_, player).high({30, side}),
                           label(brief_entrant_name(night_.night().players[player]),
                                 type::kLabel.sized(beside ? 18 : 14), Align::Centre))
                        .wide(0)
                        .grow());
  }
  const Align align = beside ? Align::Centre : Align::Left;
  Widget heading = column(0, label(stage_words(), type::kCaption.sized(beside ? 16 : 14), align),
                          label(look.title(), beside ? type::kTitle : type::kHeading, align));
  const PanelStyle style{.inset = {kPadding, beside ? 20.0F : 8}, .corner = kCardCorner, .height = 8};
  if (!beside) {
    return panel(row(12, square(look.draw_tile).wide(60).high(60), middle(std::move(heading)).wide(0).grow(2),
                     row(4, std::move(faces)).wide(0).grow(3)),
                 style);
  }
  // Who meets whom later in a knockout is not yet known.
  const bool foreseen = to_come_.size() > 1 && game.stage == Fixture::Stage::AllMeetAll;
  return panel(
      column(12, std::move(heading), square(look.draw_tile).high({60, 170}).grow(), row(4, std::move(faces)),
             label(foreseen ? tr("Then {1}", fixture_words(to_come_[1])) : Phrase(), type::kCaption, Align::Centre)),
      style);
}

Widget ScoreboardScene::view() {
  const bool compact = is_compact(area());
  const bool beside = !compact && area().w > area().h;
  const float gap = compact ? 10 : 24;
  const bool over = !night_.due();
  const float party = timeline().progress(celebration_);
  const std::size_t played = night_.played().size();
  const Phrase caption = over ? tr("The final score") : tr("Game {1} of {2}", played + 1, played + to_come_.size());
  Widget heading =
      column(0,
             label(night_headline(night_),
                   type::kTitle.sized(compact ? 28 : 44).in(over ? colour::kAccent : colour::kText), Align::Centre),
             label(over ? Phrase() : last_result(), type::kCaption.sized(16), Align::Centre).optional());
  Widget middle_part = over     ? podium(house_.library, night_, party).high({240, 520})
                       : beside ? row(gap, middle(standings()).wide(0).grow(3), up_next(true).wide(0).grow(2))
                                : column(gap, standings().grow(), up_next(false));
  Widget body = column(gap, std::move(heading), std::move(middle_part).grow(), ways_onward());
  return layered(
      page(stage(), {tr("Games night"), caption}, centred(std::move(body).wide({500, 1040}).high({500, 690}))),
      picture([party](Canvas& canvas, Rect rect) { draw_confetti(canvas, rect, party); }));
}

}  // namespace parlour::scenes
