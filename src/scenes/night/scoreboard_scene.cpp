#include "scenes/night/scoreboard_scene.hpp"

#include "scenes/catalogue.hpp"
#include "scenes/night/confetti.hpp"
#include "scenes/night/night_setup_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

ScoreboardScene::ScoreboardScene(House& house, Record game, std::function<void()> resume)
    : Scene(house.stage), house_(house), night_(std::move(game)), resume_(std::move(resume)) {
  if (night_.due()) return;
  celebration_ = timeline().after({}, motion::kCelebration);
  timeline().cue(Sound::Fanfare);
}

void ScoreboardScene::entered() {
  const auto figure = [&](Seat player) { return exact_text(night_.half_points(player) / 2.0); };
  stage().announce("night score " + figure(Seat::One) + " " + figure(Seat::Two));
  if (night_.due()) return;
  const auto winner = night_.leader();
  stage().announce("night over " + (winner ? "player" + std::to_string(index(*winner) + 1) : "draw"));
}

Phrase ScoreboardScene::headline() const {
  const auto leader = night_.leader();
  if (!night_.due()) return leader ? tr("{1} wins the night", night_.name(*leader)) : tr("The night is shared");
  return leader ? tr("{1} leads", night_.name(*leader)) : tr("All square");
}

Phrase ScoreboardScene::state_of(const GameId& game) const {
  const auto result = std::ranges::find(night_.results(), game, &Night::Result::game);
  if (result != night_.results().end()) return result->winner ? night_.name(*result->winner) : tr("Draw");
  if (night_.due() != game) return tr("To come");
  return night_.game().over ? tr("Up next") : tr("In play");
}

Phrase ScoreboardScene::spoken() const {
  Phrase all = tr("{1}.", headline());
  for (const Seat player : {Seat::One, Seat::Two})
    all = all.then(tr("{1}.", night_.name(player) + ": " + night_.points(player)));
  for (const GameId& game : night_programme()) {
    all = all.then(tr("{1}.", find_game(game).info->title + ": " + state_of(game)));
  }
  return all;
}

ScoreboardScene::Layout ScoreboardScene::layout() const {
  const Page page = page_layout(area());
  const bool tall = page.body.w < 700;
  const float gap = page.compact ? 12 : 24;
  const std::size_t games = night_programme().size();
  Rect body =
      Rect::around(page.body.centre(), {std::min(page.body.w, 1040.0F), std::min(page.body.h, tall ? 700.0F : 660.0F)});
  Layout result{body.cut_top(page.compact ? 52 : 64, gap / 2)};
  Rect players = body.cut_top(page.compact ? 116 : 168, gap);
  const float side = (players.w - players.h * 0.8F) / 2 - gap;
  result.players = {players.cut_left(side, gap), players.cut_right(side, gap)};
  result.trophy = players;
  result.buttons =
      Rect::around(body.cut_bottom(kButtonHeight, gap).centre(), {std::min(body.w, 720.0F), kButtonHeight});
  result.games = tall ? grid(body, 2, (games + 1) / 2, gap) : grid(body, games, 1, gap);
  return result;
}

std::vector<Dialog::Choice> ScoreboardScene::choices() {
  const Dialog::Choice title{tr("Title"), 't', [this] { show_title(house_); }};
  const auto due = night_.due();
  if (!due) {
    const auto again = [this] { start_night(house_, {night_.given_name(Seat::Two), night_.given_name(Seat::One)}); };
    return {title, {tr("Another night"), Key::Enter, again}};
  }
  const Phrase game = find_game(*due).info->title;
  const auto next = [this] { start_game(house_, night_.next_game(house_.next_seed())); };
  return {title,
          {tr("New night"), 'n', [this] { stage().push(std::make_unique<NightSetupScene>(house_)); }},
          {tr("Play {1}", game), Key::Enter, night_.game().over ? next : resume_}};
}

std::vector<ui::Control> ScoreboardScene::controls() {
  std::vector<Dialog::Choice> offered = choices();
  const std::vector<Rect> places = grid(layout().buttons, offered.size(), 1, kGap);
  std::vector<ui::Control> all;
  all.reserve(offered.size() + 1);
  for (Dialog::Choice& choice : offered) {
    all.push_back({choice.label.english(), places[all.size()], choice.label, choice.shortcut, std::move(choice.act),
                   &choice == &offered.back() ? Look::Main : Look::Button});
  }
  all.push_back(back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }));
  return all;
}

bool ScoreboardScene::intercept(const Input& /*input*/) {
  return !seen_;  // It was meant for the table.
}

void ScoreboardScene::paint_player(Canvas& canvas, Rect rect, Seat player) const {
  const bool leads = night_.leader() == player;
  canvas.shadow(rect, kCardCorner, 6, 0.35F);
  canvas.panel(rect, kCardCorner);
  if (leads) canvas.outline(rect, kCardCorner, 2, colour::kAccent);
  Rect inside = rect.inset(kPadding, rect.h * 0.08F);
  const float size = std::round(rect.h * 0.44F);
  canvas.fitted(night_.name(player), inside.cut_bottom(40), type::kHeading.sized(24), Align::Centre);
  canvas.text(night_.points(player), inside, type::kFigure.sized(size).in(leads ? colour::kAccent : colour::kText),
              Align::Centre);
}

void ScoreboardScene::paint_game(Canvas& canvas, Rect card, const GameId& game) const {
  const bool due = night_.due() == game;
  const auto result = std::ranges::find(night_.results(), game, &Night::Result::game);
  const bool won = result != night_.results().end() && result->winner;
  canvas.panel(card, kPanelCorner, due ? colour::kAccentWash : colour::kPanel);
  Rect inside = card.inset(12);
  Rect words = inside.cut_bottom(68, 8);
  const float side = std::floor(std::min(inside.w, inside.h));
  const Rect picture = Rect::around(inside.centre(), {side, side});
  scene_entry(game).draw_tile(canvas, picture);
  if (won) canvas.add(Sprite{"emblems/star", picture.at(1, 0) + Vec{-6, 6}, {30, 30}});
  canvas.text(find_game(game).info->title, words.cut_top(28), type::kHeading.sized(20), Align::Centre);
  canvas.fitted(state_of(game), words, won ? type::kLabel.in(colour::kAccent) : type::kCaption.sized(15),
                Align::Centre);
}

void ScoreboardScene::paint(Canvas& canvas) {
  const Page page = page_layout(area());
  const Layout places = layout();
  const bool over = !night_.due();
  const std::vector<GameId> programme = night_programme();
  const Phrase caption = over                 ? tr("The final score")
                         : night_.game().over ? tr("{1} goes first next", night_.name(night_.first_to_move()))
                                              : tr("Game {1} of {2}", night_.results().size() + 1, programme.size());
  draw_heading(canvas, page, {tr("Games night"), caption, false, hovering(page.back), focused(kBack)});
  canvas.fitted(headline(), places.headline,
                type::kTitle.sized(page.compact ? 34 : 44).in(over ? colour::kAccent : colour::kText), Align::Centre);
  for (const Seat player : {Seat::One, Seat::Two}) paint_player(canvas, places.players[index(player)], player);
  for (std::size_t i = 0; i < programme.size(); ++i) paint_game(canvas, places.games[i], programme[i]);

  const float party = timeline().progress(celebration_);
  const float swell = over ? 1 + 0.25F * std::sin(part(party, 0, 0.25F) * kPi) : 0.6F;
  canvas.add(Sprite{.art = "emblems/trophy",
                    .centre = places.trophy.centre(),
                    .size = Vec{1.15F, 1.15F} * places.trophy.w,
                    .stretch = {swell, swell},
                    .tint = colour::kWhite.faded(over ? 1 : 0.55F)});
  draw_confetti(canvas, area(), party);
}

}  // namespace parlour::scenes
