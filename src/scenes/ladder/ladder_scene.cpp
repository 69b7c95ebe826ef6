#include "scenes/ladder/ladder_scene.hpp"

#include "game/seats.hpp"
#include "library/library.hpp"
#include "scenes/chip.hpp"
#include "scenes/ladder/stars.hpp"
#include "scenes/library/listed_name.hpp"
#include "scenes/setup/setup_scene.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

std::string level_id(Level level) { return "level" + std::to_string(level.value); }

}  // namespace

Career current_career(House& house, const GameId& game, std::span<const Career> careers) {
  const auto found = std::ranges::find_if(careers, &Career::has_met_the_computer);
  return found != careers.end() ? *found : career_of(game, careers, remembered_choices(house, game).name(0));
}

LadderScene::LadderScene(House& house, const GameId& game) : Scene(house.stage), house_(house) {
  for (const Game& entry : games()) {
    if (entry.has_board()) games_.push_back(entry.info->id);
  }
  show(std::ranges::count(games_, game) > 0 ? game : games_.front());
  focus(level_id(career().next_opponent().value_or(kStrongest)));
}

void LadderScene::show(const GameId& game) {
  const std::optional<std::string> wanted = careers_.empty() ? std::nullopt : std::optional(career().player());
  game_ = game;
  careers_ = house_.library.careers(game);
  const Career shown = wanted ? career_of(game, careers_, *wanted) : current_career(house_, game, careers_);
  player_ = static_cast<std::size_t>(std::ranges::find(careers_, shown.player(), &Career::player) - careers_.begin());
  if (player_ == careers_.size()) careers_.push_back(shown);
}

void LadderScene::challenge(Level level) {
  Choices choices = remembered_choices(house_, game_);
  choices.choose("opponent", "computer");
  choices.choose("level", std::to_string(level.value));
  choices.set_name(0, career().player() == kUnnamedPlayer ? "" : career().player());
  start_as_chosen(house_, choices);
}

std::vector<std::pair<Phrase, Phrase>> LadderScene::figures() const {
  const auto quickest = career().quickest_win();
  return {{tr("Stars"), as_phrase(career().stars()) + " / " + as_phrase(kStrongest.value)},
          {tr("Streak"), as_phrase(career().streak())},
          {tr("Best streak"), as_phrase(career().longest_streak())},
          {tr("Quickest win"), quickest ? trn("{1} move", "{1} moves", *quickest) : "–"}};
}

Phrase LadderScene::spoken() const {
  Phrase all = tr("{1}.", find_game(game_).info->title + ": " + shown_name(career().player()));
  for (const auto& [label, value] : figures()) all = all.then(tr("{1}.", label + ": " + value));
  return all;
}

LadderScene::Layout LadderScene::layout() const {
  const Page page = page_layout(area());
  const bool tall = page.body.w < 700;
  const float gap = page.compact ? 10 : 16;
  Rect body =
      Rect::around(page.body.centre(), {std::min(page.body.w, 1120.0F), std::min(page.body.h, tall ? 820.0F : 700.0F)});
  Layout result;
  Rect tabs = body.cut_top(40, gap);
  if (careers_.size() > 1) result.next_player = tabs.cut_right(tall ? 150 : 190, gap);
  result.games = grid(tabs.cut_left(std::min(tabs.w, 170 * static_cast<float>(games_.size()))), games_.size(), 1, 8);
  result.record = body.cut_top(tall ? 116 : page.compact ? 68 : 84, gap);
  result.figures = result.record.inset(kPadding + 4, 8);
  result.player = tall ? result.figures.cut_top(40, 4) : result.figures.cut_left(result.figures.w * 0.34F, gap);
  result.opponents = grid(body, tall ? 2 : 4, tall ? 4 : 2, gap);
  return result;
}

std::vector<ui::Control> LadderScene::controls() {
  const Layout places = layout();
  const auto tell = [this] { stage().announce("text " + spoken()); };
  const auto turn_to = [this, tell](const GameId& game) {
    return [this, tell, game] {
      show(game);
      tell();
    };
  };
  std::vector<ui::Control> all;
  for (const GameId& game : games_) {
    all.push_back(
        {game.name, places.games[all.size()], find_game(game).info->title, std::nullopt, turn_to(game), Look::Custom});
  }
  const auto place = static_cast<std::size_t>(std::ranges::find(games_, game_) - games_.begin());
  all.push_back({.shortcut = 'g', .act = turn_to(games_[(place + 1) % games_.size()])});
  all.push_back({"player", places.next_player, tr("Next player"), 'p', [this, tell] {
                   player_ = (player_ + 1) % careers_.size();
                   tell();
                 }});
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    const Opponent& opponent = opponent_at(level);
    const Phrase words =
        tr("{1}.", opponent.name).then(opponent.style).then(career().has_star(level) ? tr("Star earned.") : "");
    all.push_back({.id = level_id(level),
                   .rect = places.opponents[level.value - 1],
                   .shortcut = static_cast<char>('0' + level.value),
                   .act = [this, level] { challenge(level); },
                   .look = Look::Custom,
                   .spoken = words});
  }
  all.push_back(back_control(page_layout(area()), Key::Escape, [this] { stage().pop(); }));
  return all;
}

void LadderScene::paint_record(Canvas& canvas, const Layout& places) const {
  canvas.panel(places.record);
  canvas.fitted(shown_name(career().player()), places.player, type::kTitle);
  const auto all = figures();
  const std::vector<Rect> cells = grid(places.figures, all.size(), 1, 8);
  for (std::size_t i = 0; i < all.size(); ++i) {
    Rect cell = Rect::around(cells[i].centre(), {cells[i].w, 48});
    canvas.text(all[i].second, cell.cut_top(28, 2), type::kFigure.sized(22), Align::Centre);
    canvas.text(all[i].first, cell, type::kCaption, Align::Centre);
  }
}

void LadderScene::paint_opponent(Canvas& canvas, Rect card, Level level) const {
  const Opponent& opponent = opponent_at(level);
  const bool next = career().next_opponent() == level;
  canvas.shadow(card, kPanelCorner, 4, 0.3F);
  canvas.panel(card, kPanelCorner, hovering(card) ? colour::kRaised : colour::kPanel);
  if (focused(level_id(level))) canvas.outline(card, kPanelCorner, 2, colour::kAccent);

  Rect inside = card.inset(12);
  const bool upright = card.w < 1.5F * card.h;
  const float size = std::floor(upright ? inside.h - 84 : std::min(inside.h, inside.w * 0.34F));
  const Align align = upright ? Align::Centre : Align::Left;
  draw_emblem(canvas, (upright ? inside.cut_top(size, 6) : inside.cut_left(size, 12)).centre(), size, level);
  if (!upright) inside = Rect::around(inside.centre(), {inside.w, 84}).moved({0, 8});
  canvas.text(opponent.name, inside.cut_top(28, 2), type::kHeading.in(next ? colour::kAccent : colour::kText), align);
  canvas.paragraph(opponent.style, inside, type::kCaption, align);

  canvas.text_at(as_phrase(level.value), card.corner() + Vec{18, 20}, type::kKey.sized(14));
  draw_star(canvas, {card.right() - 24, card.y + 24}, 26, career().has_star(level));
}

void LadderScene::paint(Canvas& canvas) {
  const Page page = page_layout(area());
  const Layout places = layout();
  const bool draw_will_do = find_game(game_).info->strongest_never_loses && focused(level_id(kStrongest));
  draw_heading(
      canvas, page,
      {tr("The ladder"),
       draw_will_do ? tr("It never loses, so a draw earns its star") : tr("Win without hints or undo to earn a star"),
       false, hovering(page.back), focused(kBack)});
  for (std::size_t i = 0; i < games_.size(); ++i) {
    draw_chip(canvas, places.games[i], find_game(games_[i]).info->title,
              {games_[i] == game_, hovering(places.games[i]), focused(games_[i].name)});
  }
  paint_record(canvas, places);
  for (Level level = kWeakest; level <= kStrongest; ++level.value)
    paint_opponent(canvas, places.opponents[level.value - 1], level);
}

}  // namespace parlour::scenes
