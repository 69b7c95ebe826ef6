// What happens at a board. Its end is in board_scene_ending.cpp, and its looks in board_scene_paint.cpp.
#include "scenes/board/board_scene.hpp"

#include "base/errors.hpp"
#include "game/seats.hpp"
#include "library/library.hpp"
#include "rules/board_position.hpp"

namespace parlour::scenes {

using namespace ui;

void BoardScene::begin(const Record& record) {
  if (session_) score_ = score_.with(session_->game());
  if (score_after_ == Carry::Swapped) std::swap(score_.wins[0], score_.wins[1]);
  if (std::exchange(score_after_, Carry::Kept) == Carry::Dropped) score_ = {};
  clock_read_ = stage().now();
  session_.emplace(record, stage().host().wake);
  const BoardGame& game = session_->game();
  timeline().skip();
  view_.emplace(timeline(), diagram_of(game.position()));
  if (!game.plies().empty()) view_->recall(game.plies().back().events);
  entry_.emplace(game.position().size());
  view_options_ = house().library.remembered(kViewSection);
  focus("board");
  game_changed();
}

bool BoardScene::in_progress() const { return session_->can_undo() && !session_->game().outcome(); }

void BoardScene::game_changed() {
  complaint_ = {};
  hint_.reset();
  list_.follow();
  last_change_ = stage().now();
  result_due_ = session_->game().outcome().has_value();
  stalled_ = false;
}

std::vector<Move> BoardScene::choices() const {
  if (!session_->human_to_move() || session_->position().instruction().empty()) return {};
  std::vector<Move> moves = session_->position().legal_moves();
  std::erase_if(moves, [](Move move) { return move.places(); });
  return moves;
}

bool BoardScene::intercept(const Input& input) {
  if (stage().top() == this) run_clock();
  if (const auto* scrolled = std::get_if<Scrolled>(&input)) list_.scroll(scrolled->steps);
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key && (key->key == Key::PageUp || key->key == Key::PageDown)) list_.scroll(key->key == Key::PageUp ? -4 : 4);
  if ((key && !key->repeat) || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  if (key && !choices().empty()) return false;

  const MoveEntry::Reading reading =
      entry_->read(input, geometry(), notation(), art().traits().keypad, focused("board"));
  if (reading.used) focus("board");
  if (reading.moved) stage().announce(cursor_line(session_->position(), *entry_->cursor(), notation()));
  if (reading.submitted) submit(reading.move_in(session_->position()), reading.typed);
  return reading.used;
}

void BoardScene::submit(std::optional<Move> move, const std::string& typed) {
  // Input counts only for the decision that it was made for.
  if (session_->computer_to_move() || unseen_move_) return;
  const auto refusal = record().forfeit ? kGameOver : move ? session_->position().refusal(*move) : kNotAMove;
  if (refusal) return refuse(move, typed, *refusal);
  play(*move);
}

void BoardScene::refuse(std::optional<Move> move, const std::string& typed, Refusal refusal) {
  const Position& position = session_->position();
  const bool on_a_cell = move && move->places() && on_board(move->cell, position.size());
  std::string word = lower(typed);
  std::erase(word, ' ');
  stage().announce("refused " +
                   (on_a_cell ? position.notation().text(*move)
                    : move    ? notation().text(*move)
                              : word) +
                   " " + std::string(refusal.code));
  complaint_ = refusal_sentence(move, typed, refusal, notation());
  timeline().cue(Sound::Refusal);
  if (on_a_cell && !session_->game().outcome()) view_->shake({move->cell, position.to_move()});
}

void BoardScene::play(Move move) {
  const BoardEvents events = std::get<BoardEvents>(session_->play(move));
  keep();
  game_changed();
  view_->show(events, art());
  for (const Phrase& line : announcements(events, session_->position().notation())) stage().announce(line);
  if (session_->game().outcome()) return cue_ending(view_->ending());
  if (!art().traits().counts_pieces) return;
  const Position& position = session_->position();
  const Diagram diagram = diagram_of(position);
  for (const Side side : {Side::First, Side::Second}) {
    stage().announce("total " + position.notation().side(side) + " " + std::to_string(diagram.count(side)));
  }
}

void BoardScene::ask_for_hint() {
  complaint_ = {};
  if (hint_) return hint_->show(HintDisplay::Detail::GoodMoves);
  hint_.emplace(session_->game().position_after(session_->game().plies().size()), stage().host().wake);
  session_->note_hint();
  keep();
}

void BoardScene::before_review() {
  result_due_ = session_->game().outcome().has_value();
  if (result_due_) return;
  session_->note_hint();
  keep();
}

void BoardScene::undo() {
  if (!session_->can_undo()) return bring_back();
  session_->undo();
  show_jump("undo");
}

void BoardScene::redo() {
  session_->redo();
  show_jump("redo");
  if (!session_->game().outcome()) return;
  stage().announce(announcements(session_->game().plies().back().events, session_->position().notation()).back());
}

void BoardScene::show_jump(std::string announcement) {
  keep();
  game_changed();
  view_->jump_to(diagram_of(session_->position()));
  if (!session_->game().plies().empty()) view_->recall(session_->game().plies().back().events);
  stage().announce(std::move(announcement));
}

void BoardScene::update() {
  run_clock();
  if (hint_ && hint_->collect()) stage().announce(hint_->announcement());
  if (session_->computer_to_move() && !stalled_) let_computer_move();
  if (result_due_ && !timeline().busy()) show_result();
}

void BoardScene::let_computer_move() {
  session_->think();
  const Time waited = stage().now() - last_change_;
  const Time pause = motion::kComputerPause / std::max(1.0, stage().speed());
  stage().wake_at(last_change_ +
                  (waited < pause ? pause : motion::kThinkingBeat * (std::floor(waited / motion::kThinkingBeat) + 1)));
  if (waited < pause || timeline().busy() || !session_->has_answer()) return;
  try {
    play(session_->take_answer());
    unseen_move_ = true;
    stage().wake_at(stage().now());  // The next turn may be a computer's too.
  } catch (const InputError& error) {
    report_fault(error.phrase());
  }
}

void BoardScene::report_fault(const Phrase& fault) {
  stalled_ = true;
  stage().announce("notice " + fault);
  const auto hand_to = [this](const Role& control) {
    return [this, control] {
      session_->replace_mover(control);
      keep();
      game_changed();
    };
  };
  stage().push(std::make_unique<Dialog>(
      stage(), Dialog::Content{"fault",
                               tr("The engine has stopped"),
                               tr("{1}.", fault.capitalised()).then(tr("The game is kept as it stands.")),
                               {{tr("Let Parlour play on"), Key::Enter, hand_to(Character{kUsualLevel})},
                                {tr("Start the engine again"), 'a',
                                 hand_to(record().players[index(session_->position().seat_to_move())].role)},
                                {tr("Close"), Key::Escape}}}));
}

std::vector<Dialog::Choice> BoardScene::menu_choices() {
  std::vector<Dialog::Choice> all;
  if (count_humans(record()) > 0) all.push_back({tr("Resign"), Shortcut::control('g'), [this] { ask_to_resign(); }});
  if (!entry().switches) return all;
  for (const ViewSwitch& option : entry().switches(record().options)) {
    const bool on = view_options_.has(option.name);
    all.push_back({on ? option.turn_off : option.turn_on, Shortcut::control(option.letter), [this, option, on] {
                     on ? view_options_.erase(option.name) : view_options_.set(option.name, "on");
                     house().library.remember(kViewSection, view_options_);
                   }});
  }
  return all;
}

std::vector<ui::Control> BoardScene::table_controls() {
  const BoardLayout places = layout();
  const bool covered = result_showing();
  std::vector<ui::Control> all;
  const std::vector<Move> offered = choices();
  for (std::size_t i = 0; i < offered.size(); ++i) {
    const Phrase label = choice_label(offered[i], notation());
    all.push_back({label.english(), grid(places.entry, offered.size(), 1, 8)[i], label, lower(label.english().front()),
                   [this, move = offered[i]] { submit(move, ""); }});
  }
  if (offered.empty())
    all.push_back({.id = "board", .rect = places.board, .look = Look::Custom, .spoken = tr("Board")});

  const float gap = page().compact ? 8 : kGap;
  const std::vector<Rect> thirds = covered ? std::vector<Rect>(6) : grid(places.buttons, 3, 2, gap);
  const std::vector<Rect> halves = covered ? std::vector<Rect>(4) : grid(places.buttons, 2, 2, gap);
  all.push_back({"undo", thirds[0], tr("Undo"), Shortcut::control('z'), [this] { undo(); }, Look::Button,
                 session_->can_undo() || can_bring_back() ? "" : tr("There is no move to take back.")});
  all.push_back({"redo", thirds[1], tr("Redo"), Shortcut::control('y'), [this] { redo(); }, Look::Button,
                 session_->can_redo() ? "" : tr("There is no move to play again.")});
  all.push_back({"hint", thirds[2], hint_ ? tr("Values") : tr("Hint"), Shortcut::control('h'),
                 [this] { ask_for_hint(); }, Look::Button,
                 session_->human_to_move() ? "" : tr("A hint is for your own turn.")});
  all.push_back(new_game_control(halves[2]));
  all.push_back(menu_control(halves[3]));
  return all;
}

}  // namespace parlour::scenes
