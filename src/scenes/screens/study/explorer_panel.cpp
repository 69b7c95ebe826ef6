#include "scenes/screens/study/explorer_panel.hpp"

#include "coach/study/openings.hpp"
#include "library/entries.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The first side's wins from the left, then the draws. The figure is the first side's share of the points.
void draw_results(Canvas& canvas, Rect rect, const std::array<int, 3>& results) {
  const int decided = results[0] + results[1] + results[2];
  rect = Rect::around(rect.centre(), {rect.w, 22});
  if (decided == 0) return canvas.outline(rect, 5, 1, colour::kEdge);
  const auto reach = [&](int games) { return rect.w * static_cast<float>(games) / static_cast<float>(decided); };
  const float dark = reach(results[0]);
  const float grey = reach(results[0] + results[1]);
  canvas.box(rect, 5, colour::kPaperLight);
  if (grey > 0) canvas.box({rect.x, rect.y, std::max(grey, 4.0F), rect.h}, 5, rgb(0x8b8d88));
  if (dark > 0) canvas.box({rect.x, rect.y, std::max(dark, 4.0F), rect.h}, 5, rgb(0x0a0a0a));
  canvas.outline(rect, 5, 1, colour::kEdge);
  const std::string share = std::to_string((100 * results[0] + 50 * results[1] + decided / 2) / decided) + "%";
  const TextStyle style{Face::Body, 12.5F, colour::kPaperLight};
  const float width = canvas.width_of(share, style) + 10;
  if (dark >= width) canvas.text(share, rect.inset(6, 0), style);
  if (dark < width && rect.w - grey >= width)
    canvas.text(share, {rect.x + grey + 6, rect.y, width, rect.h}, style.in(colour::kRoomDark));
}

Phrase years_in_words(const ExplorerFilter& filter) {
  const auto year = [](std::optional<int> one) { return one ? std::to_string(*one) : ""; };
  if (!filter.from && !filter.until) return "";
  return filter.from == filter.until ? year(filter.from) : year(filter.from) + "–" + year(filter.until);
}

}  // namespace

ExplorerPanel::ExplorerPanel(House& house, const StudySession& study) : house_(house), study_(study) {
  read_collections();
  const bool has_own = has_this_game(Shelf::Own);
  filter_.source = collections_.empty() && has_own ? Source::Own : Source::Imported;
}

bool ExplorerPanel::has_this_game(Shelf shelf) const {
  return house_.library.collections().holds(shelf, study_.record().game);
}

void ExplorerPanel::read_collections() {
  std::vector<GameCollection> all = house_.library.collections().all();
  std::erase_if(all, [](const GameCollection& one) { return one.shelf <= Shelf::Own; });
  if (std::exchange(imported_, all) == all) return;
  std::erase_if(all, [this](const GameCollection& one) { return !has_this_game(one.shelf); });
  collections_ = std::move(all);
}

Exploration ExplorerPanel::ask(const ExplorerFilter& filter, const std::optional<std::string>& regulars) {
  return house_.library.collections().explore(study_.record(), *study_.position(), filter, regulars);
}

void ExplorerPanel::keep_current() {
  const Question question{study_.position(), filter_, house_.library.revision()};
  if (question == asked_) return;
  const bool moved = question.position != asked_.position || question.filter != asked_.filter;
  if (asked_.position && question.revision != asked_.revision) read_collections();
  asked_ = question;
  const std::size_t before = std::exchange(found_, ask(filter_, {})).games.size();
  if (moved) rows_.reveal(0);
  if (!moved && before == found_.games.size()) return;
  std::string line = "explorer " + std::to_string(found_.games.size());
  for (const auto& branch : found_.branches)
    line += " " + study_.position()->notation().text(branch.move) + ":" + std::to_string(branch.games);
  house_.stage.announce(line);
}

void ExplorerPanel::show_source(Source source) {
  filter_.source = source;
  filter_.shelf.reset();
}

void ExplorerPanel::choose_player() {
  const auto find = [this](const std::string& typed) {
    ExplorerFilter anyone = filter_;
    anyone.player.reset();
    anyone.side = study_.position()->to_move();
    const auto take = [this, side = anyone.side](const std::optional<Player>& player) {
      return [this, side, player] {
        filter_.player = player;
        filter_.side = player ? side : std::nullopt;
      };
    };
    Chooser::Items items;
    if (typed.empty()) items.push_back({tr("Anyone"), "", take({}), !filter_.player});
    for (const auto& [player, games] : ask(anyone, typed).regulars)
      items.push_back({shown_name(player), count_of_games(games), take(player), player == filter_.player});
    return items;
  };
  house_.stage.push(
      std::make_unique<Chooser>(house_.stage, tr("Who was to move here?"), tr("Type a player's name"), find));
}

void ExplorerPanel::choose_years() {
  const auto accept = [this](const std::string& typed) -> Phrase {
    std::string text = typed;
    std::ranges::replace_if(text, std::not_fn(is_digit), ' ');
    std::vector<int> years;
    for (const std::string& word : split(text)) years.push_back(word.size() == 4 ? *parse_number<int>(word) : 0);
    if (years.size() > 2 || std::ranges::count(years, 0) > 0 || years.empty() != typed.empty())
      return tr("Give a year, such as 2022, or two, such as 2015-2022.");
    std::ranges::sort(years);
    const bool open_start = years.size() == 1 && !is_digit(typed.front());
    const bool open_end = years.size() == 1 && !is_digit(typed.back());
    filter_.from = years.empty() || open_start ? std::nullopt : std::optional(years.front());
    filter_.until = years.empty() || open_end ? std::nullopt : std::optional(years.back());
    return {};
  };
  house_.stage.push(std::make_unique<Prompt>(house_.stage, tr("Which years?"), "2022, 2015-2022, 2015-",
                                             years_in_words(filter_).english(), accept));
}

void ExplorerPanel::choose_collection() {
  Chooser::Items items{{tr("Every collection"), "", [this] { show_source(Source::Imported); }, !filter_.shelf}};
  for (const GameCollection& one : collections_) {
    items.push_back({shelf_name(one), count_of_games(one.games), [this, shelf = one.shelf] { filter_.shelf = shelf; },
                     filter_.shelf == one.shelf});
  }
  house_.stage.push(std::make_unique<Chooser>(house_.stage, tr("Collections"), std::move(items)));
}

void ExplorerPanel::open(const StoredGame& game) {
  Subject subject{.record = game.entry.record, .stored = game};
  const PositionKey here(*study_.position());
  try {
    const BoardGame replay(subject.record);
    for (std::size_t ply = 0; ply <= replay.plies().size() && !subject.after; ++ply) {
      const PositionKey there(*replay.position_after(ply));
      if (there.value() != here.value()) continue;
      subject.after = ply;
      // So that it lies as this board does.
      for (const Symmetry symmetry : there.to_standard()) {
        const Symmetry turn = symmetry.then(here.to_standard().front().inverse());
        if (std::ranges::count(symmetries_of(subject.record), turn) > 0) subject.turn = turn;
      }
    }
  } catch (const InputError&) {
    return house_.stage.notify(tr("This game's moves cannot be replayed by this release's rules."));
  }
  house_.go(route::Study{std::move(subject)});
}

void ExplorerPanel::choose_game() {
  constexpr std::size_t kMostListed = 200;
  keep_current();
  Chooser::Items items;
  for (const GameNumber number : std::span(found_.games).first(std::min(found_.games.size(), kMostListed))) {
    const auto game = house_.library.collections().game(number);
    if (!game) continue;
    const Record& record = game->entry.record;
    const auto winner = record.finished() ? record.ending->winner : std::nullopt;
    const char* const score = !record.finished() ? "…" : !winner ? "½–½" : winner == 0U ? "1–0" : "0–1";
    items.push_back({players_in_words(record),
                     joined(std::array<Phrase, 2>{shown_date(*game).substr(0, 4), score}, " · "),
                     [this, game] { open(*game); }});
  }
  const Phrase title = found_.games.size() > kMostListed ? tr("The latest {1} of these games", kMostListed)
                                                         : tr("The games that came here");
  house_.stage.push(std::make_unique<Chooser>(house_.stage, title, std::move(items)));
}

std::vector<Control> ExplorerPanel::keys() {
  return {on_key(Shortcut::control('b'),
                 [this] { show_source(filter_.source == Source::Own ? Source::Imported : Source::Own); }),
          on_key(Shortcut::control('k'), [this] { choose_player(); }),
          on_key(Shortcut::control('j'), [this] { choose_years(); }),
          on_key(Shortcut::control('g'), [this] { choose_game(); })};
}

Widget ExplorerPanel::filters(const Notation& shown) {
  const auto next_side = [this] {
    filter_.side = !filter_.side                  ? std::optional(Side::First)
                   : *filter_.side == Side::First ? std::optional(Side::Second)
                                                  : std::nullopt;
  };
  constexpr std::size_t kLongestWhole = 22;
  Phrase who = filter_.player ? shown_name(*filter_.player) : tr("Anyone");
  if (filter_.player && filter_.player->name.size() > kLongestWhole) who = short_name(*filter_.player);
  const Phrase years = years_in_words(filter_);
  const auto collection = std::ranges::find(collections_, filter_.shelf, &GameCollection::shelf);
  Widgets chips = gathered(
      list_chip({"player", who, {}, [this] { choose_player(); }}, filter_.player.has_value()),
      filter_.player
          ? chip({"side", filter_.side ? side_title(*filter_.side, shown) : tr("Either side"), {}, next_side},
                 filter_.side.has_value())
          : Widget(),
      list_chip({"years", years.empty() ? tr("Any year") : years, {}, [this] { choose_years(); }}, !years.empty()));
  if (filter_.source == Source::Imported && collections_.size() > 1) {
    chips.push_back(list_chip({"collection",
                               collection == collections_.end() ? tr("Every collection") : shelf_name(*collection),
                               {},
                               [this] { choose_collection(); }},
                              filter_.shelf.has_value()));
  }
  return flow(6, std::move(chips));
}

Widget ExplorerPanel::branch_row(const Exploration::Branch& branch, const Notation& shown, bool wide) const {
  const Position& position = *study_.position();
  const bool named = wide && !position.refusal(branch.move);
  const Phrase name = named ? opening_at(study_.record().game, *position.after(branch.move).position) : Phrase();
  return row(6, label(move_in_words(branch.move, shown), type::kLabel).wide(branch.move.places() ? 32 : 56),
             name.empty() ? space() : label(name, type::kCaption).wide(0).grow(),
             label(grouped(branch.games), type::kBody, Align::Right), strut(4),
             picture([results = branch.results](Canvas& canvas, Rect rect) {
               draw_results(canvas, rect, results);
             }).wide(wide ? 150 : 104));
}

Widget ExplorerPanel::view(const Notation& shown, const std::function<void(Move)>& play) {
  keep_current();
  const auto tab = [this](std::string id, Phrase title, Source source) {
    return chip({std::move(id), std::move(title), {}, [this, source] { show_source(source); }},
                filter_.source == source);
  };
  const bool no_masters = filter_.source == Source::Imported && collections_.empty();
  Widget tabs = row(
      6, tab("masters", tr("Masters"), Source::Imported), tab("mine", tr("My games"), Source::Own), space().grow(0.01F),
      found_.games.empty() ? Widget()
                           : list_chip({"games", count_of_games(found_.games.size()), {}, [this] { choose_game(); }}));
  if (no_masters) {
    return column(6, std::move(tabs),
                  padded({6, 0}, middle(prose(where_masters_are(study_.record().game), type::kCaption))).high(0).grow(),
                  chip({"import", tr("Import a file or a folder"), {}, [this] { house_.go(route::OpenFile{}); }}));
  }
  Widget body = fitting([this, shown, play](Rect room, const Ruler& /*ruler*/) {
    if (found_.branches.empty()) {
      return label(found_.games.empty() ? tr("No game has come here.") : tr("No game went on from here."),
                   type::kCaption, Align::Centre);
    }
    return rows_.view(found_.branches.size(), [this, shown, play, wide = room.w > 340](std::size_t place) {
      const auto& branch = found_.branches[place];
      return list_row(branch_row(branch, shown, wide), false, [play, move = branch.move] { play(move); });
    });
  });
  return column(6, std::move(tabs), std::move(body).high(34).grow(), filters(shown));
}

}  // namespace parlour::scenes
