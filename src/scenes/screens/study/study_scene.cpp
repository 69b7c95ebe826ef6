#include "scenes/screens/study/study_scene.hpp"

#include "coach/game_line.hpp"
#include "coach/study/openings.hpp"
#include "game/glyphs.hpp"
#include "game/seats.hpp"
#include "library/entries.hpp"
#include "library/settings.hpp"
#include "scenes/parts/asking/chooser.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/record_words.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/study/ways_on.hpp"
#include "session/study/engines.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::string_view kValuesHidden = "values-hidden";
constexpr Time kReplayPace{800};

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
  const std::vector<Symmetry> all = symmetries_of(study_.record());
  study_.turn(*std::ranges::find_if(all, [&](Symmetry one) { return one != Symmetry{} && one.mirrors() == mirror; }));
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
  const MoveEntry::Reading reading = board_.read(input, focused("board"));
  if (reading.submitted) submit(reading);
  return reading.used;
}

}  // namespace parlour::scenes
