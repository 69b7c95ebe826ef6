#include "scenes/screens/home/scoreboard_scene.hpp"

#include "base/text.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

ScoreboardScene::ScoreboardScene(House& house, const route::Scoreboard& route)
    : Scene(house.stage), house_(house), night_(route.game), in_play_(!route.game.finished()), resume_(route.resume) {
  ask_anew();
  if (night_.due()) return;
  celebration_ = timeline().after({}, motion::kCelebration);
  timeline().cue(Sound::Fanfare);
}

void ScoreboardScene::entered() {
  const auto figure = [&](std::size_t player) { return exact_text(night_.half_points(player) / 2.0); };
  stage().announce("night score " + figure(0UL) + " " + figure(1UL));
  if (night_.due()) return;
  const auto winner = night_.leader();
  stage().announce("night over " + (winner ? "player" + std::to_string(*winner + 1) : "draw"));
}

Phrase ScoreboardScene::name_of(std::size_t player) const { return listed_name(night_.night().players.at(player)); }

Phrase ScoreboardScene::headline() const {
  const auto leader = night_.leader();
  if (!night_.due()) return leader ? tr("{1} wins the night", name_of(*leader)) : tr("The night is shared");
  return leader ? tr("{1} leads", name_of(*leader)) : tr("All square");
}

Phrase ScoreboardScene::state_of(const GameId& game) const {
  const auto result = std::ranges::find(night_.played(), game, [](const Fixture& each) { return each.event.game; });
  if (result != night_.played().end()) return result->winner() ? name_of(*result->winner()) : tr("Draw");
  if (!night_.due() || night_.due()->event.game != game) return tr("To come");
  return !in_play_ ? tr("Up next") : tr("In play");
}

Phrase ScoreboardScene::spoken() const {
  Phrase all = tr("{1}.", headline());
  for (const std::size_t player : {0UL, 1UL})
    all = all.then(tr("{1}.", name_of(player) + ": " + night_.points(player)));
  for (const auto& [game, options] : night_.night().programme) {
    all = all.then(tr("{1}.", find_game(game).info->title + ": " + state_of(game)));
  }
  return all;
}

Widget ScoreboardScene::ways_onward() {
  const auto play = [this](Record record) { house_.go(route::Table{new_start(house_.library, std::move(record))}); };
  std::vector<Control> all{choice(tr("Title"), 't', [this] { house_.go(route::Title{}); })};
  if (const auto& due = night_.due()) {
    const auto next = [this, play] { play(night_.next_game(house_.next_seed())); };
    all.push_back(choice(tr("New night"), 'n', [this] { house_.go(route::NightSetup{}); }));
    all.push_back(choice(tr("Play {1}", look_of(due->event.game).title()), Key::Enter, !in_play_ ? next : resume_));
  } else {
    all.push_back(choice(tr("Another night"), Key::Enter, [this, play] {
      play(NightStanding(Night{{night_.night().players[1], night_.night().players[0]}, usual_programme()})
               .next_game(house_.next_seed()));
    }));
  }
  all.back().look = Look::Main;
  for (Control& each : all) each.decides = true;
  return centred(buttons(std::move(all)).wide(720));
}

Widget ScoreboardScene::player_panel(std::size_t player) const {
  const bool leads = night_.leader() == player;
  const float size = is_compact(area()) ? 50 : 74;
  return panel(column(0,
                      label(night_.points(player),
                            type::kFigure.sized(size).in(leads ? colour::kAccent : colour::kText), Align::Centre),
                      label(name_of(player), type::kHeading.sized(24), Align::Centre).grow()),
               {.inset = {kPadding, size / 6}, .corner = kCardCorner, .height = 6, .lit = leads});
}

Widget ScoreboardScene::game_panel(const GameId& game) const {
  const auto result = std::ranges::find(night_.played(), game, [](const Fixture& each) { return each.event.game; });
  const bool won = result != night_.played().end() && result->winner();
  const auto tile = [draw = look_of(game).draw_tile, won](Canvas& canvas, Rect rect) {
    draw(canvas, rect);
    if (won) canvas.add(Sprite{"emblems/star", rect.at(1, 0) + Vec{-6, 6}, {30, 30}});
  };
  return panel(
      column(2, square(tile).high({30, 60}).grow(), strut(4),
             label(look_of(game).title(), type::kHeading.sized(20), Align::Centre),
             label(state_of(game), won ? type::kLabel.in(colour::kAccent) : type::kCaption.sized(15), Align::Centre)
                 .steady(36)),
      {.inset = {12, 10},
       .colour = night_.due() && night_.due()->event.game == game ? colour::kAccentWash : colour::kPanel});
}

Widget ScoreboardScene::view() {
  const bool compact = is_compact(area());
  const float gap = compact ? 12 : 24;
  const bool over = !night_.due();
  const std::vector<Night::Event>& programme = night_.night().programme;
  const Phrase caption = over        ? tr("The final score")
                         : !in_play_ ? tr("{1} goes first next", name_of(night_.due()->seats[0]))
                                     : tr("Game {1} of {2}", night_.played().size() + 1, programme.size());
  const float party = timeline().progress(celebration_);
  const auto trophy = [over, party](Canvas& canvas, Rect rect) {
    const float swell = over ? 1 + 0.25F * std::sin(part(party, 0, 0.25F) * kPi) : 0.6F;
    canvas.add(Sprite{.art = "emblems/trophy",
                      .centre = rect.centre(),
                      .size = Vec{1.15F, 1.15F} * rect.w,
                      .stretch = {swell, swell},
                      .tint = colour::kWhite.faded(over ? 1 : 0.55F)});
  };
  Widgets played;
  for (const auto& [game, options] : programme) played.push_back(game_panel(game));
  const bool tall = area().h > 1.2F * area().w;
  Widget body =
      column(gap,
             label(headline(), type::kTitle.sized(compact ? 34 : 44).in(over ? colour::kAccent : colour::kText),
                   Align::Centre),
             row(gap, player_panel(0UL).wide(0).grow(), picture(trophy).wide(compact ? 92 : 134),
                 player_panel(1UL).wide(0).grow()),
             grid_of(tall ? 2 : programme.size(), {gap, gap}, std::move(played)).grow(), ways_onward());
  return layered(
      page(stage(), {tr("Games night"), caption}, centred(std::move(body).wide(1040).high(tall ? 760 : 660))),
      picture([party](Canvas& canvas, Rect rect) { draw_confetti(canvas, rect, party); }));
}

}  // namespace parlour::scenes
