#include "scenes/library/library_scene.hpp"

#include "library/library.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/library/board_viewer.hpp"
#include "scenes/library/statistics_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::string_view kCards = "games";
constexpr Vec kSmallestCard{360, 120};
constexpr float kTallestCard = 140;
constexpr float kCardGap = 12;
/// The next card slides under the pointer, and must not go with the second half of a double click.
constexpr Time kDeleteClickPause{400};

}  // namespace

LibraryScene::LibraryScene(House& house) : Scene(house.stage), house_(house), bar_(house.stage) {
  focus(std::string(kCards));
}

LibraryScene::Layout LibraryScene::layout() const {
  Layout places{page_layout(area())};
  Rect body = places.page.body;
  places.filter = FilterBar::cut_from(body);
  const Rect footer = body.cut_bottom(kButtonHeight, 14);
  places.buttons = grid(Rect::around(footer.centre(), {std::min(footer.w, 900.0F), footer.h}), 5, 1, kGap);
  const auto fitting = [](float room, float least) {
    return static_cast<std::size_t>(std::max(1.0F, (room + kCardGap) / (least + kCardGap)));
  };
  places.columns = fitting(body.w, kSmallestCard.x);
  const std::size_t rows = fitting(body.h, kSmallestCard.y);
  body.h = std::min(body.h, static_cast<float>(rows) * (kTallestCard + kCardGap) - kCardGap);
  places.games = body;
  places.cards = grid(body, places.columns, rows, kCardGap);
  return places;
}

void LibraryScene::entered() {
  read_when_written();
  keep_current();
}

void LibraryScene::update() {
  keep_current();
  if (std::exchange(writes_->done, false)) read_cards();
  if (!writes_->news.empty()) stage().notify(tr("{1}.", std::exchange(writes_->news, {})));
}

void LibraryScene::read_when_written() {
  ++writes_->pending;
  house_.library.after_saved([writes = writes_] {
    --writes->pending;
    writes->done = true;
  });
}

void LibraryScene::import(const std::filesystem::path& file) {
  writes_->importing = true;
  house_.library.import(file, [writes = writes_](const Phrase& summary) {
    writes->importing = false;
    writes->news = summary;
  });
  read_when_written();
}

void LibraryScene::keep_current() {
  if (bar_.filter() != read_with_) first_ = selected_ = 0;
  if (bar_.filter() != read_with_ || layout().cards.size() != read_for_) read_cards();
}

void LibraryScene::read_cards() {
  const Layout places = layout();
  read_with_ = bar_.filter();
  read_for_ = places.cards.size();
  first_ -= first_ % places.columns;
  std::vector<store::StoredGame> games = house_.library.list(read_with_, {first_, read_for_ + 1});
  if (games.empty() && first_ > 0) {
    first_ -= std::min(first_, read_for_);
    games = house_.library.list(read_with_, {first_, read_for_ + 1});
  }
  has_older_ = games.size() > read_for_;
  if (has_older_) games.pop_back();
  const Options view = house_.library.remembered(kViewSection);
  cards_.clear();
  for (store::StoredGame& game : games) {
    if (game.version.number == to_select_) selected_ = cards_.size();
    cards_.push_back(card_for(std::move(game), view));
  }
  if (!working()) to_select_.reset();
  selected_ = std::min(selected_, cards_.empty() ? 0 : cards_.size() - 1);
  writes_->done = false;
}

void LibraryScene::scroll(int rows) {
  const std::size_t distance = static_cast<std::size_t>(std::abs(rows)) * layout().columns;
  if (rows > 0 ? !has_older_ : first_ == 0) return;
  first_ = rows > 0 ? first_ + distance : first_ - std::min(first_, distance);
  read_cards();
}

void LibraryScene::turn_page(int pages) { scroll(pages * static_cast<int>(read_for_ / layout().columns)); }

void LibraryScene::open_selected() {
  if (cards_.empty()) return;
  const GameCard& card = cards_[selected_];
  if (!card.readable) return stage().notify(tr("This game's moves cannot be replayed by this release's rules."));
  const auto make_viewer = scene_entry(card.stored.entry.record.game).make_viewer;
  stage().push(make_viewer ? make_viewer(house_, card.stored) : std::make_unique<BoardViewer>(house_, card.stored));
}

void LibraryScene::delete_selected() {
  deleted_.push_back(cards_[selected_].stored);
  house_.library.remove(deleted_.back());
  cards_.erase(cards_.begin() + static_cast<long>(selected_));
  if (selected_ > 0 && selected_ == cards_.size()) --selected_;
  last_deletion_ = stage().now();
  read_when_written();
  const bool lasts = !house_.library.cannot_save();
  stage().notify(lasts ? tr("The game was deleted. Ctrl+Z brings it back.")
                       : tr("Nothing can be deleted while games are not being saved."));
}

void LibraryScene::undo_delete() {
  house_.library.restore(deleted_.back());
  to_select_ = deleted_.back().version.number;
  deleted_.pop_back();
  read_when_written();
  stage().announce("undo");
}

std::vector<ui::Control> LibraryScene::controls() {
  keep_current();
  const Layout places = layout();
  std::vector<ui::Control> all = bar_.controls(places.filter);
  if (!cards_.empty()) {
    all.push_back(
        {std::string(kCards), places.cards[selected_], "", Key::Enter, [this] { open_selected(); }, Look::Custom});
    all.back().spoken = card_in_words(cards_[selected_]);
    all.push_back({.shortcut = Key::Delete, .act = [this] { delete_selected(); }});
  }
  const auto show_statistics = [this] { stage().push(std::make_unique<StatisticsScene>(house_, bar_)); };
  all.push_back({"statistics", places.buttons[0], tr("Statistics"), Shortcut::control('t'), show_statistics});
  all.push_back(
      {"open", places.buttons[1], tr("Open a file"), Shortcut::control('o'), [this] { open_a_file(house_); }});
  all.push_back({"undo", places.buttons[2], trc("deletion", "Undo"), Shortcut::control('z'), [this] { undo_delete(); },
                 Look::Button, deleted_.empty() ? tr("No game has been deleted.") : ""});
  all.push_back({"newer", places.buttons[3], tr("Newer"), Key::PageUp, [this] { turn_page(-1); }, Look::Button,
                 first_ == 0 ? tr("These are the newest.") : "", true, true});
  all.push_back({"older", places.buttons[4], tr("Older"), Key::PageDown, [this] { turn_page(1); }, Look::Button,
                 has_older_ ? "" : tr("These are the oldest."), true, true});
  all.push_back(back_control(places.page, Key::Escape, [this] { stage().pop(); }));
  return all;
}

/// False at the edge of the list, where the arrow goes on to the next control.
bool LibraryScene::move_selection(const KeyPress& key) {
  const auto direction = arrow_direction(key);
  if (!direction || cards_.empty()) return false;
  const auto columns = static_cast<long>(layout().columns);
  const auto count = static_cast<long>(cards_.size());
  const long target =
      static_cast<long>(selected_) + static_cast<long>(direction->x) + columns * static_cast<long>(direction->y);
  const int rows = target < 0 ? -1 : target >= count ? 1 : 0;
  const bool row_below = static_cast<long>(selected_) / columns < (count - 1) / columns;
  if ((rows < 0 && first_ == 0) || (rows > 0 && !has_older_ && !row_below)) return direction->y == 0;
  const bool scrolls = rows < 0 || (rows > 0 && has_older_);
  if (scrolls) scroll(rows);
  const long last = static_cast<long>(std::max<std::size_t>(cards_.size(), 1)) - 1;
  selected_ = std::clamp(scrolls ? target - rows * columns : target, 0L, last);
  return true;
}

bool LibraryScene::intercept(const Input& input) {
  keep_current();
  if (const auto* key = std::get_if<KeyPress>(&input)) {
    if (focused(kCards) && move_selection(*key)) return true;
    if (key->key == Key::Home) scroll(-static_cast<int>(first_));
    if (!bar_.type(*key)) return false;
    keep_current();
    if (!focused(FilterBar::kField)) focus(std::string(cards_.empty() ? FilterBar::kField : kCards));
    return true;
  }
  if (const auto* wheel = std::get_if<Scrolled>(&input)) scroll(std::clamp(wheel->steps, -1, 1));
  const bool click = std::holds_alternative<PointerPressed>(input);
  if (!click && !std::holds_alternative<PointerMoved>(input)) return false;
  const Layout places = layout();
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    if (!hovering(places.cards[i])) continue;
    selected_ = i;
    focus(std::string(kCards));
    if (!click || !hovering(delete_rect(places.cards[i]))) return false;
    if (stage().now() - last_deletion_ >= kDeleteClickPause) delete_selected();
    return true;
  }
  return false;
}

void LibraryScene::paint_nothing(Canvas& canvas, Rect rect) const {
  const bool filtered = read_with_ != store::Filter{};
  const Phrase title = writes_->importing ? tr("Adding games…") : filtered ? tr("No such games") : tr("No games yet");
  const Phrase text =
      filtered ? tr("None of your games is of this kind and has this player.")
               : tr("Every game that you play is kept here, move by move. You can also open a file of games.");
  Rect words = Rect::around(rect.centre(), {std::min(rect.w, 420.0F), 100});
  canvas.text(title, words.cut_top(36, 8), type::kTitle, Align::Centre);
  if (!writes_->importing) canvas.paragraph(text, words, type::kBody.in(colour::kDimText), Align::Centre);
}

void LibraryScene::paint(Canvas& canvas) {
  const Layout places = layout();
  const auto trouble = house_.library.trouble();
  Phrase caption = trn("{1} game", "{1} games", cards_.size());
  if (first_ > 0 || has_older_) caption = tr("{1} to {2}, newest first", first_ + 1, first_ + cards_.size());
  if (cards_.empty()) caption = {};
  if (writes_->importing) caption = tr("Adding games…");
  draw_heading(
      canvas, places.page,
      {tr("Your games"), trouble.value_or(caption), trouble.has_value(), hovering(places.page.back), focused(kBack)});
  bar_.draw(canvas, places.filter, pointer(), [this](std::string_view id) { return focused(id); });
  if (cards_.empty()) return paint_nothing(canvas, places.games);
  for (std::size_t i = 0; i < cards_.size(); ++i) draw_game_card(canvas, places.cards[i], cards_[i], i == selected_);
  const Rect chosen = places.cards[selected_];
  if (focused(kCards)) canvas.outline(chosen, kPanelCorner, 2, colour::kAccent);
  const Rect button = delete_rect(chosen);
  draw_button(canvas, {.rect = button, .label = tr("Delete"), .shortcut = Key::Delete, .look = Look::Quiet},
              hovering(button), false);
}

}  // namespace parlour::scenes
