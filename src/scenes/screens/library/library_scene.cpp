#include "scenes/screens/library/library_scene.hpp"

#include "library/household.hpp"
#include "library/imports.hpp"
#include "library/settings.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::string_view kCards = "games";
constexpr Vec kSmallestCard{360, 120};
constexpr float kTallestCard = 140;
constexpr float kCardGap = 12;

}  // namespace

LibraryScene::LibraryScene(House& house, const route::Games& route)
    : Scene(house.stage),
      house_(house),
      bar_(house.stage, search_, tr("Player, event, opening or year")),
      shelves_(house, route.collection, [this](Shelf shelf) {
        deleted_.emplace_back(shelf);
        stage().notify(tr("The collection was deleted. Ctrl+Z brings it back."));
      }) {
  focus(std::string(kCards));
  house_.library.collections().finish_deleting();
}

LibraryScene::~LibraryScene() {
  const auto is_collection = [](const auto& each) { return std::holds_alternative<Shelf>(each); };
  if (std::ranges::any_of(deleted_, is_collection)) house_.library.imports().purge();
}

Selection LibraryScene::selection() const {
  Selection wanted = shelves_.selection();
  wanted.filter = bar_.filter();
  wanted.betting = house_.library.household().profile(house_.library.household().playing()).betting;
  return wanted;
}

void LibraryScene::offer_studies() {
  Chooser::Items items;
  const auto offer = [&](Phrase words, const Record& record) {
    items.push_back({std::move(words), "", [this, record] { house_.go(route::Study{{checked(record)}}); }});
  };
  for (const Game& game : games()) {
    if (!game.start) continue;
    const auto rules = std::ranges::find(game.info->options, "rules", &OptionInfo::name);
    if (rules == game.info->options.end()) offer(game.info->title, {game.info->id});
    for (const Offer& each : rules == game.info->options.end() ? std::span<const Offer>() : rules->offers)
      offer(game.info->title + " · " + each.label, {game.info->id, {{"rules", std::string(each.value)}}});
  }
  stage().push(std::make_unique<Chooser>(stage(), tr("New study"), std::move(items)));
}

bool LibraryScene::working() const {
  return house_.library.writing() || house_.library.imports().busy() || house_.library.revision() != read_at_;
}

void LibraryScene::update() {
  keep_current();
  const auto read = house_.library.imports().progress();
  if (std::exchange(told_of_, read) != read && read) stage().announce("import " + std::to_string(*read));
}

void LibraryScene::keep_current() {
  shelves_.keep_current();
  if (selection() != read_with_) first_ = selected_ = 0;
  if (selection() != read_with_ || house_.library.revision() != read_at_) read_cards();
}

void LibraryScene::read_cards() {
  const std::size_t room = columns_ * rows_;
  read_with_ = selection();
  read_at_ = house_.library.revision();
  first_ -= first_ % columns_;
  std::vector<StoredGame> games = house_.library.collections().games(read_with_, {first_, room + 1});
  if (games.empty() && first_ > 0) {
    first_ -= std::min(first_, room);
    games = house_.library.collections().games(read_with_, {first_, room + 1});
  }
  has_older_ = games.size() > room;
  if (has_older_) games.pop_back();

  const Options view = house_.library.settings().of(Section::View);
  cards_.clear();
  for (StoredGame& game : games) {
    if (game.version.number == to_select_) selected_ = cards_.size();
    cards_.push_back(card_for(std::move(game), view, read_with_.order == Order::Event));
  }
  if (!working()) to_select_.reset();
  selected_ = std::min(selected_, cards_.empty() ? 0 : cards_.size() - 1);
}

void LibraryScene::scroll(int rows) {
  const std::size_t distance = static_cast<std::size_t>(std::abs(rows)) * columns_;
  if (rows > 0 ? !has_older_ : first_ == 0) return;
  first_ = rows > 0 ? first_ + distance : first_ - std::min(first_, distance);
  read_cards();
}

void LibraryScene::open_selected() {
  const GameCard& card = cards_[selected_];
  if (!card.readable) return stage().notify(tr("This game's moves cannot be replayed by this release's rules."));
  house_.go(route::Viewer{card.stored});
}

void LibraryScene::delete_selected() {
  deleted_.emplace_back(cards_[selected_].stored);
  house_.library.remove(cards_[selected_].stored);
  cards_.erase(cards_.begin() + static_cast<long>(selected_));
  if (selected_ > 0 && selected_ == cards_.size()) --selected_;
  stage().spend_click();  // The next card slides under the pointer.
  stage().notify(house_.library.cannot_save() ? tr("The game will be deleted once games can be saved. Ctrl+Z keeps it.")
                                              : tr("The game was deleted. Ctrl+Z brings it back."));
}

void LibraryScene::undo_delete() {
  if (const auto* game = std::get_if<StoredGame>(&deleted_.back())) {
    house_.library.restore(*game);
    to_select_ = game->version.number;
  } else {
    const auto shelf = std::get<Shelf>(deleted_.back());
    house_.library.collections().hide(shelf, false);
    shelves_.show(shelf);
  }
  deleted_.pop_back();
  stage().announce("undo");
}

/// False at the edge of the list, where the arrow goes on to the next control.
bool LibraryScene::move_selection(const KeyPress& key) {
  const auto direction = arrow_direction(key);
  if (!direction || cards_.empty()) return false;
  const auto columns = static_cast<long>(columns_);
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
  if (const auto* wheel = std::get_if<Scrolled>(&input)) scroll(std::clamp(wheel->steps, -1, 1));
  const auto* const key = std::get_if<KeyPress>(&input);
  if (!key) return false;
  if (focused(kCards) && move_selection(*key)) return true;
  if (key->key == Key::Home) scroll(-static_cast<int>(first_));
  if (!bar_.type(*key)) return false;
  keep_current();
  if (!focused(FilterBar::kField)) focus(std::string(cards_.empty() ? FilterBar::kField : kCards));
  return true;
}

Widget LibraryScene::nothing_view() const {
  const bool filtered = read_with_.filter != GameFilter{} || read_with_.winner;
  const bool studies = read_with_.shelf == Shelf::Studies;
  const bool importing = house_.library.imports().progress().has_value();
  const Phrase text =
      filtered ? tr("None of these games fits. Ctrl+L shows the other collections.")
      : studies
          ? tr("A study is a board with the engine's values, your variations and your notes. It is saved as you go.")
          : tr("Every game that you play is kept here, move by move. You can also open a file of games.");
  return centred(
      column(
          8,
          label(importing  ? tr("Adding games…")
                : filtered ? tr("No such games")
                : studies  ? tr("No studies yet")
                           : tr("No games yet"),
                type::kTitle, Align::Centre),
          prose(importing ? "" : text, type::kBody.in(colour::kDimText), Align::Centre),
          prose(importing || filtered || shelves_.has_collections() || is_compact(area()) ? "" : where_masters_are({}),
                type::kCaption, Align::Centre))
          .wide(460));
}

Widget LibraryScene::cards_view(Rect room) {
  const auto count = [](float length, float least) {
    return static_cast<std::size_t>(std::max(1.0F, (length + kCardGap) / (least + kCardGap)));
  };
  const std::pair fit{count(room.w, kSmallestCard.x), count(room.h, kSmallestCard.y)};
  if (fit != std::pair{columns_, rows_}) {
    std::tie(columns_, rows_) = fit;
    read_cards();
  }
  if (cards_.empty()) return nothing_view();

  const float height = std::min(kTallestCard, (room.h + kCardGap) / static_cast<float>(rows_) - kCardGap);
  Widgets cells;
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    const auto select = [this, i] {
      selected_ = i;
      focus(std::string(kCards));
    };
    const auto open = [this, select] {
      select();
      open_selected();
    };
    Control card{.act = open, .takes_focus = false, .hover = select};
    Widget remove;
    if (i == selected_) {
      card = {.id = std::string(kCards),
              .shortcut = Key::Enter,
              .act = open,
              .spoken = card_in_words(cards_[i]),
              .hover = select};
      remove = button({.label = tr("Delete"),
                       .shortcut = Key::Delete,
                       .act = [this] { delete_selected(); },
                       .look = Look::Quiet,
                       .takes_focus = false});
    }
    const auto ring = [lit = i == selected_ && focused(kCards)](Canvas& canvas, Rect rect) {
      if (lit) canvas.outline(rect, kPanelCorner, 2, colour::kAccent);
    };
    cells.push_back(
        worked(std::move(card), layered(card_view(cards_[i], height, std::move(remove)), picture(ring))).high(height));
  }
  return column(0, grid_of(columns_, {kCardGap, kCardGap}, std::move(cells)));
}

Widget LibraryScene::footer() {
  const auto turn = [this](std::string id, Phrase words, Key key, int pages, Phrase why_not) {
    return Control{.id = std::move(id),
                   .label = std::move(words),
                   .shortcut = key,
                   .act = [this, pages] { scroll(pages * static_cast<int>(rows_)); },
                   .why_not = std::move(why_not),
                   .repeats = true};
  };
  return centred(
      buttons(
          {{"study", tr("New study"), Shortcut::control('n'), [this] { offer_studies(); }, {}, Look::Main},
           {"statistics", tr("Statistics"), Shortcut::control('t'), [this] { house_.go(route::Statistics{&search_}); }},
           house_.library.imports().progress()
               ? Control{"open", tr("Stop adding"), Key::Escape, [this] { house_.library.imports().cancel(); }}
               : Control{"open", tr("Open a file"), Shortcut::control('o'), [this] { house_.go(route::OpenFile{}); }},
           {"undo", trc("deletion", "Undo"), Shortcut::control('z'), [this] { undo_delete(); },
            deleted_.empty() ? tr("No game has been deleted.") : ""},
           turn("newer", trc("page", "Previous"), Key::PageUp, -1, first_ == 0 ? tr("These are the first.") : ""),
           turn("older", trc("page", "Next"), Key::PageDown, 1, has_older_ ? "" : tr("These are the last."))})
          .wide(1100));
}

Widget LibraryScene::view() {
  keep_current();
  // The caption and the buttons speak of the cards, whose number the layout decides: a new size takes a first pass.
  if (std::exchange(laid_out_in_, area()) != area()) static_cast<void>(controls());
  const auto read = house_.library.imports().progress();
  Phrase caption = cards_.empty() ? "" : trn("{1} game", "{1} games", cards_.size());
  if (first_ > 0 || has_older_) {
    const bool whole = read_with_.filter == GameFilter{} && !read_with_.winner;
    caption = whole ? tr("{1} to {2} of {3}", first_ + 1, first_ + cards_.size(), grouped(shelves_.games()))
                    : tr("{1} to {2}", first_ + 1, first_ + cards_.size());
  }
  if (read) caption = trn("Adding games: {1} read", "Adding games: {1} read", *read);
  return page(
      stage(),
      {tr("Library"), caption, house_.library.trouble(), read ? std::nullopt : std::optional<Shortcut>(Key::Escape)},
      column(12, bar_.view(), shelves_.view(),
             fitting([this](Rect room, const Ruler& /*ruler*/) { return cards_view(room); }).grow(), footer()));
}

}  // namespace parlour::scenes
