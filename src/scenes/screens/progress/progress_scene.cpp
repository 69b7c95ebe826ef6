#include "scenes/screens/progress/progress_scene.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "library/reviews.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

void draw_picture_frame(Canvas& canvas, Rect rect, ControlState state) {
  const float side = std::min(rect.w, rect.h);
  const Rect board = Rect::around(rect.centre(), {side, side});
  if (state.focused) draw_focus(canvas, board, 4);
  if (state.hovered) canvas.outline(board.inset(-3), 6, 2, colour::kEdge);
}

Widget work_card(const WorkCard& card, std::size_t place, bool upright) {
  const std::string number = std::to_string(place + 1);
  Widget image = square(card.picture);
  if (card.explain) {
    image = worked({.id = "lesson" + number, .act = card.explain, .spoken = tr("Lesson: {1}", card.title)},
                   std::move(image), draw_picture_frame);
  }
  Widget words = column(
      upright ? 0 : 4, label(card.title, type::kLabel.sized(upright ? 14 : 16)),
      label(card.figure, type::kLabel.sized(upright ? 15 : 20).in(colour::kBad)),
      label(card.remark, type::kCaption.sized(upright ? 13 : 14)), space().high(4),
      button({.id = "practise" + number,
              .label = tr("Practise"),
              .shortcut = static_cast<char>('a' + place),
              .act = card.practise,
              .look = place == 0 ? Look::Main : Look::Button,
              .spoken = tr("Practise") + ": " + joined(std::array{card.title, card.figure, card.remark}, " · ")}));
  return panel(upright ? column(6, std::move(image).high(0).grow(), std::move(words).steady(106))
                       : row(14, std::move(image).wide(0).high(0).grow(0.85F, 170), std::move(words).wide(0).grow()),
               {.inset = upright ? Vec{10, 10} : Vec{14, 14}});
}

}  // namespace

ProgressScene::ProgressScene(House& house, const route::Progress& route)
    : Scene(house.stage), house_(house), player_(house.library.household().playing()), medals_(house, player_) {
  const auto is_duel = [](const Game& game) { return game.seating == Seating::Duel; };
  show(route.game.value_or(std::ranges::find_if(games(), is_duel)->info->id));
}

ProgressScene::~ProgressScene() { house_.library.reviews().cancel(); }

void ProgressScene::show(const GameId& game) {
  Reviews& reviews = house_.library.reviews();
  const bool duel = find_game(game).seating == Seating::Duel;
  game_ = game;
  sheet_ = (duel ? board_sheet : blackjack_sheet)(house_, player_, game);
  reviews.cancel();
  if (duel) reviews.review_all(player_, game);
  unreviewed_ = 0;
  read_at_ = house_.library.revision();
}

void ProgressScene::entered() {
  if (std::exchange(has_entered_, true)) sheet_->refresh();
}

void ProgressScene::update() {
  medals_.update();
  sheet_->update();
  if (std::exchange(read_at_, house_.library.revision()) != house_.library.revision()) sheet_->refresh();
  const auto progress = house_.library.reviews().progress();
  if (std::exchange(reviewing_, progress.has_value()) && !progress && unreviewed_ == 0)
    stage().announce("progress reviewed");
}

Phrase ProgressScene::spoken() const {
  const ProgressSheet::Standing standing = sheet_->standing();
  const Phrase who = look_of(game_).title() + ": " + shown_name(player_);
  return tr("{1}.", joined(std::array{who, sheet_->activity(), standing.figure, standing.news}, " · "))
      .then(as_sentence(standing.remark.capitalised()))
      .then(sheet_->spoken());
}

Widget ProgressScene::tabs() {
  const auto turn = [this](const GameId& id) {
    show(id);
    stage().announce("text " + spoken());
  };
  return grid_of(games().size(), {8, 0}, game_tabs(game_, turn)).high(40);
}

Widget ProgressScene::player_panel(bool upright) const {
  const ProgressSheet::Standing standing = sheet_->standing();
  const Avatar avatar = house_.library.household().profile(player_).avatar;
  const float side = upright ? 92 : 64;
  Widget who =
      row(upright ? 18 : 12,
          square([avatar](Canvas& canvas, Rect rect) { draw_avatar(canvas, rect, avatar); }).wide(side).high(side),
          middle(column(0, label(shown_name(player_), type::kTitle.sized(upright ? 30 : 22)),
                        label(sheet_->activity(), type::kCaption)))
              .wide(0)
              .grow());
  const bool is_number = standing.stars != nullptr;
  Widget figure = label(standing.figure, type::kFigure.sized(upright && is_number ? 44 : 28));
  Widget remarks = middle(column(0, label(standing.news, type::kLabel.sized(14).in(colour::kGood)),
                                 prose(standing.remark, type::kCaption)));
  Widget figures = is_number ? row(14, std::move(figure), std::move(remarks).wide(0).grow())
                             : column(0, std::move(figure), std::move(remarks));
  Widget stars = standing.stars ? picture(standing.stars).high(upright ? 26 : 18) : Widget();
  if (upright)
    return panel(column(0, std::move(who), space(), std::move(figures), space(), std::move(stars)),
                 {.inset = {24, 22}});
  return panel(
      row(12, std::move(who).wide(0).grow(), middle(column(4, std::move(figures), std::move(stars))).wide(0).grow()),
      {.inset = {14, 10}});
}

Widget ProgressScene::work_heading(bool small) {
  Widget title = label(sheet_->work_title(), type::kHeading.sized(small ? 18 : 24));
  Reviews& reviews = house_.library.reviews();
  const auto progress = reviews.progress();
  const auto caption = [](Phrase words) {
    return label(std::move(words), type::kCaption, Align::Right).wide(0).grow();
  };
  if (!progress && unreviewed_ == 0) return row(12, std::move(title), caption(sheet_->work_caption())).high(40);
  if (!progress) {
    const auto go_on = [this, &reviews] {
      reviews.review_all(player_, game_);
      unreviewed_ = 0;
    };
    return row(12, std::move(title),
               caption(trn("{1} game is not reviewed", "{1} games are not reviewed", unreviewed_)),
               button({"reviewing", tr("Review"), 'v', go_on}))
        .high(40);
  }
  const auto bar = [share = static_cast<float>(progress->done) / static_cast<float>(progress->total)](Canvas& canvas,
                                                                                                      Rect rect) {
    canvas.box(rect, 3, colour::kRaised);
    canvas.box(rect.cut_left(std::max(6.0F, rect.w * share)), 3, colour::kGood);
  };
  const auto stop = [this, &reviews] {
    reviews.cancel();
    unreviewed_ = reviews.unreviewed(player_, game_);
  };
  return row(12, std::move(title), caption(tr("Reviewing your games: {1} of {2}", progress->done, progress->total)),
             small ? Widget() : middle(picture(bar).high(6)).wide(160), button({"reviewing", tr("Stop"), 'v', stop}))
      .high(40);
}

Widget ProgressScene::work_cards(bool upright, float gap) const {
  Widgets cards;
  for (const WorkCard& card : sheet_->work()) cards.push_back(work_card(card, cards.size(), upright));
  return grid_of(kWorkCards, {gap, gap}, std::move(cards));
}

Widget ProgressScene::view() {
  const Rect window = area();
  Heading heading{tr("Your progress")};
  if (window.w >= 1000 && window.h >= 740) {
    heading.extra = tabs().wide(540);
    Widget accuracy = sheet_->accuracy(true);
    Widget top = row(16, player_panel(true).wide(std::min(350.0F, window.w * 0.3F)), sheet_->story().wide(0).grow(),
                     accuracy ? std::move(accuracy).wide(window.w / 5) : Widget());
    return page(stage(), std::move(heading),
                column(6, std::move(top).high(0).grow(1.45F), work_heading(false), work_cards(false, 16).high(0).grow(),
                       strut(2), medals_.view(game_)));
  }
  const bool whole = window.h >= 1000;
  Widgets parts = gathered(tabs());
  if (!whole) {
    const auto half = [this](std::string id, Phrase title, char key, Half which) {
      return button({std::move(id),
                     std::move(title),
                     key,
                     [this, which] { half_ = which; },
                     {},
                     half_ == which ? Look::Chosen : Look::Choice});
    };
    heading.extra = grid_of(2, {6, 0},
                            gathered(half("rating", trc("progress page", "Summary"), 's', Half::Rating),
                                     half("habits", trc("progress page", "Habits"), 'h', Half::Habits)))
                        .wide(230)
                        .high(40);
  }
  const bool rating = whole || half_ == Half::Rating;
  if (rating) {
    parts.push_back(player_panel(false).steady(96));
    parts.push_back(sheet_->story().high(0).grow());
  }
  if (whole || half_ == Half::Habits) {
    parts.push_back(sheet_->accuracy(false));
    parts.push_back(work_heading(true));
    parts.push_back(work_cards(true, 8).high(0).grow(1.2F));
  }
  if (rating) parts.push_back(medals_.view(game_));
  return page(stage(), std::move(heading), column(8, std::move(parts)));
}

}  // namespace parlour::scenes
