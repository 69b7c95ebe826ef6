// How the study board is laid out.
#include "coach/study/openings.hpp"
#include "game/glyphs.hpp"
#include "library/entries.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/study/overlay.hpp"
#include "scenes/screens/study/study_scene.hpp"
#include "scenes/screens/study/ways_on.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kLongestNote = 2000;
constexpr std::size_t kLongestShown = 12;

Phrase setup_in_words(const Record& record) {
  const GameInfo& info = *find_game(record.game).info;
  const std::string rules = record.options.text("rules").value_or("");
  for (const OptionInfo& option : info.options) {
    const auto offer = std::ranges::find(option.offers, rules, &Offer::value);
    if (option.name == "rules" && offer != option.offers.end()) return info.title + " · " + offer->label;
  }
  return joined(std::array<Phrase, 2>{info.title, capitalised(rules)}, " · ");
}

}  // namespace

const Advice* StudyScene::pointed_at() const {
  const auto cell = pointer() && analysis() ? board_.geometry().cell_at(*pointer()) : std::nullopt;
  if (!cell) return nullptr;
  const auto found = std::ranges::find(analysis()->moves, Move::at(*cell), &Advice::move);
  return found == analysis()->moves.end() ? nullptr : &*found;
}

Widget StudyScene::board_view() {
  const std::vector<Mark>& marked = study_.tree().notes(study_.node()).marks;
  // Where pieces never turn, a line can be read off the board.
  const Advice* const previewed = board_.art().traits().counts_pieces || marking_ ? nullptr : pointed_at();
  StudyOverlay overlay;
  BoardMarks marks;
  Side side = study_.position()->to_move();
  for (const Move move : previewed ? std::span(previewed->line) : std::span<const Move>()) {
    if (move.places()) marks.sequence.push_back({move.cell, side});
    side = other(side);
  }
  if (analysis() && !previewed) overlay.values = analysis()->moves;
  for (const Advice& advice : overlay.values) {
    const Move move = advice.move();
    if (move.places() && std::ranges::count(marked, study_.position()->notation().text(move), &Mark::cell) == 0)
      marks.values.push_back({move.cell, advice.label, advice.score == overlay.values.front().score});
  }
  if (!previewed) marks.numbered = board_.numbered();
  if (const auto answer = opinion_ ? opinion_->of(study_.position()) : std::nullopt) {
    if (const auto* move = std::get_if<Move>(&*answer); move && move->places()) overlay.opinion = move->cell;
  }
  const auto wheel = [this](int steps) { step_to(static_cast<long>(study_.ply()) + steps); };
  Widget board =
      board_.view(std::move(marks), {!marking_ && !study_.position()->outcome(), focused("board"), pointer()}, true);
  return worked({.takes_focus = false, .scroll = wheel},
                layered(std::move(board), picture([this, overlay](Canvas& canvas, Rect /*frame*/) {
                          draw_study_overlay(canvas, board_.geometry(), study_, overlay);
                        })));
}

Phrase StudyScene::standing() const {
  const Position& position = *study_.position();
  const bool ended = study_.node() == study_.path().back() && study_.line().outcome();
  Phrase state =
      ended ? ending_in_brief(study_.line()) : tr("{1} to move", side_title(position.to_move(), board_.notation()));
  if (!board_.art().traits().counts_pieces) return state;
  return std::to_string(score_of(position, Side::First)) + "–" + std::to_string(score_of(position, Side::Second)) +
         " · " + state;
}

Widget StudyScene::head_view() {
  const BoardGame& line = study_.line();
  const std::size_t move = line.placements(study_.ply());
  const Phrase place = move == 0 ? tr("The start") : tr("Move {1} of {2}", move, line.placements(line.plies().size()));
  const Phrase opening = opening_of(line.record(), study_.ply());
  const Advice* const advice = pointed_at() ? pointed_at() : analysis() ? &analysis()->moves.front() : nullptr;

  Widget middle_line = label(spared_          ? tr("This game is not finished. The values would count as a hint.")
                             : !values_shown_ ? tr("The values are hidden.")
                             : study_.position()->outcome() ? tr("The game is over.")
                                                            : "…",
                             type::kCaption);
  Phrase depth;
  if (advice) {
    depth = advice->proved         ? advice->outlook.capitalised()
            : analysis_.thinking() ? tr("depth {1}, still thinking", analysis()->depth)
                                   : tr("depth {1}", analysis()->depth);
    const auto best_line = [advice, notation = board_.notation()](Rect room, const Ruler& ruler) {
      for (std::size_t count = std::min(advice->line.size(), kLongestShown);; --count) {
        const Phrase words =
            line_in_words(std::span(advice->line).first(count), notation) + (count < advice->line.size() ? " …" : "");
        if (count == 1 || ruler.width_of(words, type::kCaption.sized(15)) <= room.w)
          return label(words, type::kCaption.sized(15));
      }
    };
    middle_line = row(kGap, label(advice->label, type::kLabel.in(colour::kGood)), fitting(best_line).grow());
  }
  if (marking_) middle_line = label(tr("Choose cells to mark. Esc ends it."), type::kCaption.in(colour::kAccent));
  if (!complaint_.empty()) middle_line = label(complaint_, type::kCaption.in(colour::kBad));
  Widget opinion;
  if (opinion_ && !study_.position()->outcome()) {
    const auto answer = opinion_->of(study_.position());
    opinion = label(
        !answer ? tr("{1} is thinking…", opinion_->name())
        : std::holds_alternative<Move>(*answer)
            ? tr("{1} would play {2}.", opinion_->name(), move_in_words(std::get<Move>(*answer), board_.notation()))
            : tr("{1} would give up.", opinion_->name()),
        type::kCaption.in(colour::kBad));
  }
  const bool narrow = is_compact(area());
  const auto aside = [](const Phrase& words) { return label(words, type::kCaption, Align::Right); };
  Widget title = label(opening.empty() ? place : opening, type::kHeading.sized(narrow ? 20 : 24)).wide(0).grow();
  Widget foot = narrow ? row(6, label(standing(), type::kCaption).grow(), aside(depth).optional())
                       : row(6, label(opening.empty() ? "" : place, type::kCaption), space().grow(0.01F), aside(depth));
  return panel(column(0, row(8, std::move(title), narrow ? Widget() : aside(standing())).high(narrow ? 28 : 32),
                      std::move(middle_line).high(narrow ? 32 : 24), std::move(opinion), std::move(foot).high(20)));
}

std::vector<Tools::Tool> StudyScene::tree_tools() {
  const Phrase no_move = study_.ply() == 0 ? tr("This is the start.") : "";
  const auto edit = [this](void (StudySession::*what)(), const char* line) {
    return [this, what, line] {
      change([&] { (study_.*what)(); });
      stage().announce(line);
      present();
    };
  };
  const auto glyph = [&](Sign sign, const char* text, Phrase words) {
    return Tools::Tool{sign,
                       {text, std::move(words), *text, [this, text] { toggle_glyph(text); }, no_move},
                       glyph_of(study_.tree().notes(study_.node())) == text};
  };
  return {glyph(Sign::Good, "!", tr("A good move")),
          glyph(Sign::Bad, "?", tr("A bad move")),
          {Sign::Mark, {"mark", tr("Mark cells"), Shortcut::control('m'), [this] { marking_ = !marking_; }}, marking_},
          {Sign::Promote,
           {"promote", tr("Promote this variation"), Shortcut::control('u'), edit(&StudySession::promote, "promoted"),
            study_.on_main_line() ? tr("This is the main line.") : ""}},
          {Sign::Delete,
           {"delete", tr("Delete from this move on"), Key::Delete, edit(&StudySession::remove, "deleted"), no_move}},
          {Sign::Undo,
           {"undo", trc("deletion", "Undo"), Shortcut::control('z'), edit(&StudySession::undo, "undo"),
            study_.can_undo() ? "" : tr("Nothing has been changed.")}}};
}

Widget StudyScene::tree_view() {
  const Notes& notes = study_.tree().notes(study_.node());
  Widgets tools;
  for (Tools::Tool& tool : tree_tools()) tools.push_back(tools_.tool(tool.sign, std::move(tool.control), tool.lit));
  const std::string last_line = notes.comment.substr(notes.comment.rfind('\n') + 1);
  if (last_line != note_.text()) note_ = TextField(last_line.size() + kLongestNote, last_line);
  if (last_line.empty()) note_ = TextField(kLongestNote);
  const Phrase hint =
      study_.ply() == 0 ? tr("Add a note") : tr("Add a note to {1}", present_move(study_, board_.notation()));
  const auto idle_field = [hint = last_line.empty() ? hint : tr("Change the note")](Canvas& canvas, Rect rect,
                                                                                    ControlState state) {
    canvas.box(rect, 8, colour::kWell);
    if (state.hovered) canvas.outline(rect, 8, 1, colour::kEdge);
    canvas.fitted(hint, rect.inset(kGap, 0), type::kCaption);
  };
  const auto foot = [this, tools = std::make_shared<Widgets>(std::move(tools)), hint, idle_field](Rect room,
                                                                                                  const Ruler&) {
    const Control field{.id = "note", .spoken = hint};
    if (board_.typing()) return board_.entry_field();
    if (focused("note")) return note_.view(field, hint);
    for (Widget& tool : *tools) tool = std::move(tool).wide(room.w < 340 ? 27 : 32);
    return row(room.w < 340 ? 3 : 5,
               room.w < 340 ? tools_.tool(Sign::Pencil, {.id = "note", .label = hint}).wide(0).grow()
                            : worked(field, space(), idle_field).grow(),
               std::move(*tools));
  };
  return panel(column(6, tree_.view(study_, board_.notation(), [this](NodeId node) { go_to(node); }).high(28).grow(),
                      fitting(foot).high(34)),
               {.inset = {kGap, kGap}});
}

Widget StudyScene::explorer_view() {
  if (spared_) {
    return panel(
        middle(column(kGap, prose(tr("Studying a game in progress marks it as helped."), type::kCaption, Align::Centre),
                      centred(chip({"help", tr("Study it"), {}, [this] { toggle_values(); }})))));
  }
  return panel(explorer_.view(board_.notation(),
                              [this](Move move) {
                                marking_ = false;
                                submit({.move = move});
                              }),
               {.inset = {kGap, kGap}});
}

Widget StudyScene::steps_view() {
  const auto ply = static_cast<long>(study_.ply());
  const long last = std::ssize(study_.path()) - 1;
  const auto to = [this](long place) { return [this, place] { step_to(place); }; };
  const Phrase at_start = ply == 0 ? tr("This is the start.") : "";
  const Phrase at_end = ply == last ? tr("This is the last move.") : "";
  Widgets steps = gathered(tools_.tool(Sign::First, {"first", tr("The start"), Key::Home, to(0)}),
                           tools_.tool(Sign::Back, step_control("previous", Key::Left, to(ply - 1), at_start)),
                           tools_.tool(next_step_ ? Sign::Pause : Sign::Play,
                                       {"replay", next_step_ ? trc("viewer", "Pause") : trc("viewer", "Replay"), ' ',
                                        [this] { toggle_replay(); }, last == 0 ? tr("This game has no moves.") : ""}),
                           tools_.tool(Sign::Next, step_control("next", Key::Right, to(ply + 1), at_end)),
                           tools_.tool(Sign::Last, {"last", tr("The last move"), Key::End, to(last)}));
  const auto moves = static_cast<float>(last);
  const auto track = [along = last == 0 ? 0 : static_cast<float>(ply) / moves](Canvas& canvas, Rect rect,
                                                                               ControlState state) {
    const Rect line = Rect::around(rect.centre(), {rect.w, 4});
    canvas.box(line, 2, colour::kEdge);
    if (along > 0) canvas.box({line.x, line.y, line.w * along, line.h}, 2, colour::kAccent);
    canvas.circle(line.at(along, 0.5F), 6, state.hovered ? colour::kAccentHover : colour::kAccent);
  };
  const auto slide = [this, moves](float along) { step_to(std::lround(along * moves)); };
  return column(
      4, padded({6, 0}, worked({.id = "scrubber", .takes_focus = false, .slide = slide}, space(), track)).high(16),
      grid_of(5, {8, 8}, std::move(steps)).high(is_compact(area()) ? 34 : 40));
}

Widget StudyScene::actions_view() {
  const auto practise = [this] {
    take_help();
    house_.go(route::Practise{study_.record(), study_.ply() == 0 ? Side::First : other(study_.position()->to_move())});
  };
  const Phrase over = tr("The game is over. Step back to play on from an earlier move.");
  Widgets all =
      gathered(button({"play", continues() ? tr("Continue") : tr("Play on"), Key::Enter, [this] { play_on(); },
                       study_.position()->outcome() ? over : "", Look::Main}),
               button({"practise", tr("Practise"), Shortcut::control('l'), practise,
                       study_.tree().empty() ? tr("Play the lines that you want to learn, first.") : ""}),
               button({"share", tr("Share"), Shortcut::control('d'), [this] { offer_sharing(house_, study_); }}),
               button({"more", tr("More"), Key::F1, [this] { show_more(); }}));
  return grid_of(is_compact(area()) || area().h > area().w ? 2 : 4, {8, 8}, std::move(all));
}

Widget StudyScene::panel_view(Rect room, bool below) {
  const float gap = gap_in(area());
  if (!below && room.h >= 600) {
    return column(gap, head_view(), tree_view().high(120).grow(), explorer_view().high(230).grow(), steps_view(),
                  actions_view());
  }
  const auto tab = [this](std::string id, Phrase words, bool explorer) {
    return chip({std::move(id), std::move(words), {}, [this, explorer] { explorer_in_front_ = explorer; }},
                explorer_in_front_ == explorer);
  };
  if (board_.typing() || focused("note")) explorer_in_front_ = false;
  Widget front = explorer_in_front_ ? explorer_view() : tree_view();
  // The tree's tools keep their keys while it is behind.
  std::vector<Control> keys;
  if (explorer_in_front_) std::ranges::transform(tree_tools(), std::back_inserter(keys), &Tools::Tool::control);
  Widget either =
      column(6, grid_of(2, {6, 6}, gathered(tab("moves", tr("Moves"), false), tab("explorer", tr("Explorer"), true))),
             with_keys(std::move(front), std::move(keys)).high(0).grow());
  if (!below) return column(6, head_view(), std::move(either).high(0).grow(), steps_view(), actions_view());
  return grid_of(
      2, {gap, gap},
      gathered(std::move(either), column(6, head_view(), space().grow(0.01F), steps_view(), actions_view())));
}

Widget StudyScene::view() {
  const Record& record = study_.record();
  const bool titled = study_.game() || !record.details.event.empty() || !record.players.front().name.empty();
  const Phrase caption = joined(
      std::array<Phrase, 3>{titled ? players_in_words(record) : "", is_compact(area()) ? "" : setup_in_words(record),
                            is_compact(area()) || !study_.game() ? "" : spoken_date(shown_date(*study_.game()))},
      " · ");
  Widget switches =
      row(6,
          tools_.tool(Sign::Eye,
                      {"values", values_shown_ && !spared_ ? tr("Hide the values") : tr("Show the values"),
                       Shortcut::control('h'), [this] { toggle_values(); }},
                      values_shown_ && !spared_),
          tools_.tool(Sign::Turn, {"turn", tr("Turn the board"), Shortcut::control('t'), [this] { turn(false); }}),
          tools_.tool(Sign::Mirror, {"mirror", tr("Mirror the board"), Shortcut::control('f'), [this] { turn(true); }}),
          tools_.tool(Sign::Pencil, commands().front()));
  Widget body = beside_board(
      is_compact(area()), [this] { return board_view(); },
      [this](bool below) {
        return fitting([this, below](Rect room, const Ruler& /*ruler*/) { return panel_view(room, below); }).high(256);
      });

  std::vector<Control> keys = commands();
  keys.erase(keys.begin());
  const auto describe = [this] {
    BoardGame until_here = study_.line();
    if (study_.ply() < until_here.plies().size()) until_here.rewind(study_.ply());
    stage().announce("table " + described(until_here, board_.notation()));
  };
  const auto note = [this] {
    explorer_in_front_ = false;
    focus("note");
  };
  keys.insert(keys.end(), {on_key(Key::Up, [this] { go_aside(-1); }), on_key(Key::Down, [this] { go_aside(1); }),
                           on_key(Shortcut::control('n'), note), on_key(Key::F2, describe),
                           on_key(Shortcut::control('p'), [this] { submit({.move = Move::pass()}); }),
                           on_key(Shortcut::control('c'), [this] { copy_line(stage(), study_); }),
                           on_key(Shortcut::control('s'), [this] { house_.go(route::SaveFile{study_.record()}); })});
  if (!spared_) std::ranges::move(explorer_.keys(), std::back_inserter(keys));
  return tools_.over(with_keys(
      page(
          stage(),
          {.title = tr("Study"), .caption = caption, .warning = house_.library.trouble(), .extra = std::move(switches)},
          std::move(body)),
      std::move(keys)));
}

}  // namespace parlour::scenes
