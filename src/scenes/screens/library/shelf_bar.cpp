#include "scenes/screens/library/shelf_bar.hpp"

#include "library/imports.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/dialog.hpp"
#include "system/files.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::array kOrderNames{msg("Newest first"), msg("By date"), msg("By event"), msg("By opening"),
                                 msg("By result")};
constexpr std::array kWinnerNames{msg("Won by the first side"), msg("Drawn games"), msg("Won by the second side"),
                                  msg("Unfinished")};

}  // namespace

ShelfBar::ShelfBar(House& house, std::string awaited, std::function<void(Shelf)> deleted)
    : house_(house), awaited_(std::move(awaited)), deleted_(std::move(deleted)) {
  keep_current();
  if (games() > 0) return;
  const auto filled = std::ranges::find_if(shelves_, [](const GameCollection& one) { return one.games > 0; });
  if (filled != shelves_.end()) selection_.shelf = filled->shelf;
}

void ShelfBar::keep_current() {
  if (std::exchange(read_at_, house_.library.revision()) == house_.library.revision()) return;
  shelves_ = house_.library.collections().all();
  if (shelves_.empty()) shelves_ = {{Shelf::Own}, {Shelf::Studies}};
  const auto arrived = std::ranges::find(shelves_, awaited_, &GameCollection::name);
  if (!awaited_.empty() && arrived != shelves_.end()) show(arrived->shelf);
  if (selection_.shelf && !shown() && !house_.library.writing()) selection_.shelf = Shelf::Own;
}

void ShelfBar::show(Shelf shelf) {
  awaited_.clear();
  selection_.shelf = shelf;
}

const GameCollection* ShelfBar::shown() const {
  const auto found = std::ranges::find(shelves_, selection_.shelf, &GameCollection::shelf);
  return found == shelves_.end() ? nullptr : &*found;
}

Phrase ShelfBar::title() const { return shown() ? shelf_name(*shown()) : tr("Everything"); }

std::size_t ShelfBar::games() const {
  std::size_t count = 0;
  for (const GameCollection& one : shelves_) count += selection_.shelf.value_or(one.shelf) == one.shelf ? one.games : 0;
  return count;
}

void ShelfBar::choose_shelf() {
  Chooser::Items items;
  for (const GameCollection& one : shelves_)
    items.push_back({shelf_name(one), grouped(one.games), [this, shelf = one.shelf] { show(shelf); }, &one == shown()});
  items.push_back({tr("Everything"), "", [this] { selection_.shelf.reset(); }, !selection_.shelf});
  const auto explain = [this] {
    confirm(house_.stage, tr("The masters' games"),
            where_masters_are({}).then(tr("Unpack them into one folder, and add it whole.")),
            tr("Import a file or a folder"), [this] { house_.go(route::OpenFile{}); });
  };
  items.push_back({tr("Get the masters' games"), "", explain});
  house_.stage.push(std::make_unique<Chooser>(house_.stage, tr("Collections"), std::move(items)));
}

void ShelfBar::choose_order() {
  Chooser::Items items;
  for (const Message& name : kOrderNames) {
    const auto order = static_cast<Order>(items.size());
    items.push_back({name, "", [this, order] { selection_.order = order; }, selection_.order == order});
  }
  house_.stage.push(std::make_unique<Chooser>(house_.stage, tr("Order"), std::move(items)));
}

void ShelfBar::choose_result() {
  Chooser::Items items{{tr("Any result"), "", [this] { selection_.winner.reset(); }, !selection_.winner}};
  for (const Message& name : kWinnerNames) {
    const auto winner = static_cast<Winner>(items.size() - 1);
    items.push_back({name, "", [this, winner] { selection_.winner = winner; }, selection_.winner == winner});
  }
  house_.stage.push(std::make_unique<Chooser>(house_.stage, tr("Result"), std::move(items)));
}

void ShelfBar::ask_for_name() {
  const auto accept = [this, shelf = *selection_.shelf](const std::string& name) -> Phrase {
    if (name.empty()) return tr("Type a name.");
    const auto namesake = std::ranges::find(shelves_, name, &GameCollection::name);
    if (namesake != shelves_.end() && namesake->shelf != shelf) return tr("Another collection has that name.");
    house_.library.collections().rename(shelf, name);
    return {};
  };
  house_.stage.push(std::make_unique<Prompt>(house_.stage, tr("Rename the collection"), tr("A title"),
                                             house_.stage.say(title()), accept));
}

void ShelfBar::manage() {
  const Shelf shelf = shown()->shelf;
  const auto write_out = [this, shelf] {
    std::string name = house_.stage.say(title());
    // No system refuses what is left.
    std::ranges::replace_if(
        name, [](char c) { return std::string_view("/\\:*?\"<>|").find(c) != std::string_view::npos; }, '-');
    const auto take = [&imports = house_.library.imports(), shelf](const std::filesystem::path& file) {
      imports.write_out(shelf, file);
      return imports.busy() ? tr("Writing {1}…", quoted_name(file.filename())) : Phrase();
    };
    house_.go(route::ChooseFile{tr("Export"), name, {".json", ".pgn", ".sgf", ".ggf", ".txt"}, take});
  };
  const auto remove = [this, shelf] {
    house_.library.collections().hide(shelf, true);
    show(Shelf::Own);
    deleted_(shelf);
  };
  std::vector<Control> choices{choice(tr("Export"), 'e', write_out)};
  if (shelf > Shelf::Own) {
    choices.push_back(choice(tr("Rename the collection"), 'r', [this] { ask_for_name(); }));
    choices.push_back(choice(tr("Delete the collection"), Key::Delete, remove));
  }
  choices.push_back(choice(tr("Cancel"), Key::Escape));
  ask(house_.stage, Dialog::Content{"collection", title(), count_of_games(games()), std::move(choices)});
}

Widget ShelfBar::view() {
  constexpr std::size_t kMostTabs = 4;
  const bool wide = house_.stage.area().w >= 1100;
  Widgets chips;
  for (const GameCollection& one : std::span(shelves_).first(wide ? std::min(shelves_.size(), kMostTabs) : 0)) {
    chips.push_back(
        chip({"shelf" + std::to_string(chips.size()), shelf_name(one), {}, [this, shelf = one.shelf] { show(shelf); }},
             &one == shown()));
  }
  const bool has_tab = shown() && static_cast<std::size_t>(shown() - shelves_.data()) < chips.size();
  const Phrase nothing = !shown() ? tr("Choose a collection first.") : games() == 0 ? tr("No games yet") : "";
  Widgets all = gathered(
      std::move(chips),
      list_chip({"shelves", has_tab ? tr("Collections") : title(), Shortcut::control('l'), [this] { choose_shelf(); }},
                !has_tab),
      space().grow(0.01F),
      list_chip({"order", kOrderNames[static_cast<std::size_t>(selection_.order)], Shortcut::control('k'),
                 [this] { choose_order(); }},
                selection_.order != Order::Latest),
      list_chip(
          {"result", selection_.winner ? kWinnerNames[static_cast<std::size_t>(*selection_.winner)] : tr("Any result"),
           Shortcut::control('j'), [this] { choose_result(); }},
          selection_.winner.has_value()),
      list_chip({"manage", tr("Manage"), Shortcut::control('e'), [this] { manage(); }, nothing}));
  return row(6, std::move(all));
}

}  // namespace parlour::scenes
