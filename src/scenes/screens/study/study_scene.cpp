#include "scenes/screens/study/study_scene.hpp"

#include "coach/study/openings.hpp"
#include "game/glyphs.hpp"
#include "game/seats.hpp"
#include "library/entries.hpp"
#include "library/settings.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/study/head_panel.hpp"
#include "scenes/screens/study/overlay.hpp"
#include "scenes/screens/study/step_bar.hpp"
#include "scenes/screens/study/ways_on.hpp"
#include "session/study/engines.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::string_view kValuesHidden = "values-hidden";
constexpr Time kReplayPace{800};
constexpr std::size_t kLongestNote = 2000;

}  // namespace

StudyScene::StudyScene(House& house, const GameLook& look, const route::Study& route)
    : Scene(house.stage),
      house_(house),
      look_(look),
      study_(house.library, route.subject),
      is_viewer_(route.viewer),
      board_(house, timeline(), look, study_.line(), study_.ply()),
      explorer_(house, study_),
      analysis_(house.stage.host().wake),
      values_shown_(!house.library.settings().of(Section::View).has(kValuesHidden)) {
  if (study_.game() && is_unfinished_own(*study_.game()) && !study_.record().assistance.hints) spared_ = study_.game();
  focus(study_.position()->outcome() || (study_.record().finished() && !route.subject.after) ? "replay" : "play");
}

void StudyScene::leaving() {
  next_step_.reset();
  analysis_.look_at(nullptr);
}

void StudyScene::update() {
  if (next_step_ && stage().now() >= *next_step_) {
    step_to(static_cast<long>(study_.ply()) + 1);
    const Time motion = stage().speed() > 0 ? timeline().remaining() / stage().speed() : Time{};
    if (study_.node() != study_.path().back())
      next_step_ = stage().now() + std::max(kReplayPace, motion + motion::kComputerPause);
  }
  if (next_step_) stage().wake_at(*next_step_);
  const Notation notation = study_.position()->notation();
  if (analysis_.look_at(analysed() && !stage().hidden() ? study_.position() : nullptr) && analysis())
    stage().announce("values " + notation.text(analysis()->moves.front().move()));
  if (!spared_) explorer_.keep_current();
  try {
    if (!opinion_ || stage().hidden() || !opinion_->look_at(study_)) return;
    const MoveOrEnding answer = *opinion_->of(study_.position());
    stage().announce("opinion " +
                     (std::holds_alternative<Move>(answer) ? notation.text(std::get<Move>(answer)) : "resign"));
  } catch (const InputError& error) {
    opinion_.reset();
    stage().notify(tr("{1}.", error.phrase().capitalised()));
  }
}

void StudyScene::present(const BoardEvents* events) {
  const std::size_t ply = study_.ply();
  next_step_.reset();
  noting_.reset();
  complaint_ = {};
  timeline().finish();
  tree_.follow();
  events ? board_.show(study_.line(), ply, *events) : board_.jump_to(study_.line(), ply);
  stage().announce("view " + std::to_string(ply) + " " + (ply == 0 ? "start" : study_.tree().move(study_.node())));
  if (const Phrase name = opening_at(look_.game, *study_.position()); !name.empty())
    stage().announce("opening " + name);
  if (const std::string& said = study_.tree().notes(study_.node()).comment; !said.empty())
    stage().announce("note " + clean_line(said));
  if (focused("play") || focused("replay") || focused("note")) focus(study_.position()->outcome() ? "replay" : "play");
}

void StudyScene::go_to(NodeId node) {
  next_step_.reset();
  if (node == study_.node()) return;
  const bool one_forward = node != NodeId::Root && study_.tree().parent(node) == study_.node();
  study_.go_to(node);
  present(one_forward ? &study_.line().plies()[study_.ply() - 1].events : nullptr);
}

void StudyScene::step_to(long ply) {
  go_to(study_.path()[std::clamp<std::ptrdiff_t>(ply, 0, std::ssize(study_.path()) - 1)]);
}

void StudyScene::go_aside(int steps) {
  // At the last fork on the way here.
  for (std::size_t ply = study_.ply(); ply > 0; --ply) {
    const std::vector<NodeId> choices = study_.tree().children(study_.path()[ply - 1]);
    const auto place = std::ranges::find(choices, study_.path()[ply]) - choices.begin() + steps;
    if (place >= 0 && place < std::ssize(choices)) return go_to(choices[place]);
  }
}

void StudyScene::toggle_replay() {
  if (std::exchange(next_step_, std::nullopt)) return;
  if (study_.node() == study_.path().back()) go_to(NodeId::Root);
  next_step_ = stage().now() + kReplayPace / 2;
}

void StudyScene::take_help() {
  const auto game = std::exchange(spared_, std::nullopt);
  if (const auto held = game ? house_.library.resume(*game) : std::nullopt) house_.library.mark_helped(held->key);
}

void StudyScene::change(const std::function<void()>& edit) {
  const bool was_a_game = study_.game() && !study_.is_study();
  next_step_.reset();
  edit();
  if (was_a_game && study_.is_study()) stage().notify(tr("This is now a study of its own. The game stays as it was."));
}

void StudyScene::submit(const MoveEntry::Reading& tried) {
  const Notation notation = study_.position()->notation();
  const auto& move = tried.move;
  if (marking_ && move && move->places() && on_board(move->cell, notation.size)) {
    change([&] { study_.annotate(with_next_mark(study_.tree().notes(study_.node()), notation.text(*move))); });
    return stage().announce("mark " + notation.text(*move));
  }
  std::variant<BoardEvents, Refusal> played = kNotAMove;
  if (move) change([&] { played = study_.play(*move); });
  if (const auto* events = std::get_if<BoardEvents>(&played)) {
    take_help();
    return present(events);
  }
  const Refusal refusal = std::get<Refusal>(played);
  stage().announce(board_.refused_line(tried, refusal));
  complaint_ = board_.refuse(tried, refusal);
}

void StudyScene::toggle_glyph(std::string_view sign) {
  const Notes& notes = study_.tree().notes(study_.node());
  change([&] { study_.annotate(with_glyph(notes, glyph_of(notes) == sign ? "" : sign)); });
}

void StudyScene::turn(bool mirror) {
  std::vector<Symmetry> all = symmetries_of(study_.record());
  std::erase(all, Symmetry{});
  if (all.empty()) return;
  // A handicap of one corner or three leaves only a mirror.
  const auto wanted = std::ranges::find(all, mirror, &Symmetry::mirrors);
  study_.turn(wanted != all.end() ? *wanted : all.front());
  present();
}

void StudyScene::toggle_values() {
  values_shown_ = !values_shown_ || spared_;
  take_help();
  house_.library.settings().set(Section::View, kValuesHidden,
                                values_shown_ ? std::nullopt : std::optional<std::string_view>("on"));
}

bool StudyScene::continues() const {
  return study_.game() && is_unfinished_own(*study_.game()) && study_.node() == study_.tree().end();
}

void StudyScene::play_on() {
  const auto& game = study_.game();
  if (const auto resumed = continues() ? house_.library.resume(*game) : std::nullopt)
    return house_.go(route::Offer{{resumed->key, resumed->record}});
  Record copy = study_.record();
  copy.moves = study_.line().record().moves;
  copy = played_on(std::move(copy), study_.ply());
  const auto helped = [this] { take_help(); };
  // Other people's names stay with the game that they played.
  if (!game || is_imported(*game)) return offer_opponents(house_, copy, helped);
  copy.seed = house_.next_seed();
  house_.go(route::Offer{new_start(house_.library, std::move(copy)), helped});
}

void StudyScene::review() {
  take_help();
  const auto& game = study_.game();
  const auto held = game ? house_.library.resume(*game) : std::nullopt;
  house_.go(route::Review{held.value_or(Resumed{house_.library.new_key(), study_.record()})});
}

void StudyScene::ask_engine() {
  Chooser::Items items;
  for (const Player& engine : engines_for(house_.library, study_.record())) {
    const auto consult = [this, engine] {
      take_help();
      opinion_.emplace(engine, stage().host().wake);
    };
    items.push_back({engine.name, "", consult, opinion_ && opinion_->name() == engine.name});
  }
  if (opinion_) items.push_back({tr("No second opinion"), "", [this] { opinion_.reset(); }});
  items.push_back({tr("Add an engine"), "", [this] { house_.go(route::Engines{}); }});
  stage().push(std::make_unique<Chooser>(stage(), tr("Second opinion"), std::move(items)));
}

std::vector<Control> StudyScene::commands() {
  const auto entitle = [this] {
    stage().push(std::make_unique<Prompt>(stage(), tr("Name this study"), tr("A title"),
                                          study_.game() ? "" : study_.record().details.event,
                                          [this](const std::string& title) {
                                            change([&] { study_.entitle(title); });
                                            return Phrase();
                                          }));
  };
  const auto edit = [this] {
    take_help();
    house_.go(route::Editor{study_.until_here()});
  };
  return {{"edit", tr("Edit board"), Shortcut::control('e'), edit},
          {"review", tr("Review"), Shortcut::control('r'), [this] { review(); },
           study_.tree().empty() ? tr("This game has no moves.") : ""},
          choice(tr("Second opinion"), Shortcut::control('o'), [this] { ask_engine(); }),
          choice(tr("Name this study"), Shortcut::control('w'), entitle)};
}

void StudyScene::show_more() {
  std::vector<Control> choices = commands();
  if (study_.position()->may_pass())
    choices.push_back(
        choice(trc("a turn", "Pass"), Shortcut::control('p'), [this] { submit({.move = Move::pass()}); }));
  const auto list_keys = [this] {
    Chooser::Items keys{{tr("Play a move"), tr("Type a move, then Enter")},
                        {tr("The next variation"), "↑ ↓"},
                        {tr("Add a note"), "Ctrl+N"},
                        {tr("Masters or my games"), "Ctrl+B"},
                        {tr("Filter by player"), "Ctrl+K"},
                        {tr("Filter by years"), "Ctrl+J"},
                        {tr("The games that came here"), "Ctrl+G"},
                        {tr("Copy the line"), "Ctrl+C"},
                        {tr("Save with all variations"), "Ctrl+S"}};
    for (const Control& control : controls()) {
      if (control.shortcut && !control.label.empty() && control.id != "back")
        keys.push_back({control.label, control.shortcut->label()});
    }
    stage().push(std::make_unique<Chooser>(stage(), tr("Keys"), std::move(keys)));
  };
  choices.insert(choices.end(), {choice(tr("Keys"), 'k', list_keys), choice(tr("Close"), Key::Escape)});
  ask(stage(), Dialog::Content{"more", tr("Study"), "", std::move(choices)});
}

/// Only a note's last line is edited, since the field holds one.
bool StudyScene::write_note(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  Notes notes = study_.tree().notes(study_.node());
  if (key && (key->key == Key::Enter || key->key == Key::Escape)) {
    stage().announce("note " + clean_line(notes.comment));
    focus("play");
    return true;
  }
  if (!type_into(note_, input, stage())) return false;
  notes.comment = notes.comment.substr(0, notes.comment.rfind('\n') + 1) + note_.text();
  change([&] { study_.annotate(std::move(notes), std::exchange(noting_, study_.node()) == study_.node()); });
  return true;
}

bool StudyScene::intercept(const Input& input) {
  if (focused("note") && write_note(input)) return true;
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key && (key->key == Key::PageUp || key->key == Key::PageDown)) explorer_.scroll(key->key == Key::PageUp ? -3 : 3);
  if (key && !board_.typing() && (key->character == '!' || key->character == '?')) return false;
  if (key && key->key == Key::Escape && !board_.typing() && std::exchange(marking_, false)) return true;
  if (key && !marking_ && !board_.typing() && !board_.choices().empty()) return false;
  const MoveEntry::Reading reading = board_.read(input, focused("board"));
  if (reading.submitted) submit(reading);
  return reading.used;
}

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

Widget StudyScene::head_view() {
  const Phrase no_values = spared_          ? tr("This game is not finished. The values would count as a hint.")
                           : !values_shown_ ? tr("The values are hidden.")
                           : study_.position()->outcome() ? tr("The game is over.")
                                                          : "…";
  const Advice* const advice = pointed_at() ? pointed_at() : analysis() ? &analysis()->moves.front() : nullptr;
  return head_panel(study_, board_,
                    {advice, advice ? analysis()->depth : 0, analysis_.thinking(), no_values,
                     opinion_ ? &*opinion_ : nullptr, marking_, complaint_},
                    is_compact(area()));
}

Widget StudyScene::steps_view() {
  return step_bar(tools_,
                  {static_cast<long>(study_.ply()), static_cast<long>(study_.path().size()) - 1, next_step_.has_value(),
                   [this](long ply) { step_to(ply); }, [this] { toggle_replay(); }},
                  is_compact(area()));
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
  Widget choices = board_.choice_buttons([this](Move move) { submit({.move = move}); }, 6);
  const bool roomy = !below && room.h >= 600;
  if (choices && (roomy || !explorer_in_front_))
    choices = column(6, prose(study_.position()->instruction(), type::kCaption), std::move(choices));
  if (roomy) {
    return column(gap, head_view(), tree_view().high(120).grow(), explorer_view().high({160, 230}).grow(),
                  std::move(choices), steps_view(), actions_view());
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
             with_keys(std::move(front), std::move(keys)).high(0).grow(), std::move(choices));
  if (!below) return column(6, head_view(), std::move(either).high(0).grow(), steps_view(), actions_view());
  return grid_of(
      2, {gap, gap},
      gathered(std::move(either), column(6, head_view(), space().grow(0.01F), steps_view(), actions_view())));
}

Widget StudyScene::view() {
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
  return tools_.over(with_keys(page(stage(),
                                    {.title = tr("Study"),
                                     .caption = study_caption(study_, is_compact(area())),
                                     .warning = house_.library.trouble(),
                                     .extra = std::move(switches)},
                                    std::move(body)),
                               std::move(keys)));
}

}  // namespace parlour::scenes
