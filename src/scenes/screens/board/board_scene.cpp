#include "scenes/screens/board/board_scene.hpp"

#include <cmath>

#include "base/text.hpp"
#include "game/characters.hpp"
#include "game/seats.hpp"
#include "library/ladder_news.hpp"
#include "library/settings.hpp"

namespace parlour::scenes {

using namespace ui;

BoardScene::BoardScene(House& house, const GameLook& look, const Start& start) : TableScene(house, look) {
  seat(start);
}

void BoardScene::seat(const Start& start) {
  if (session_) score_ = score_.with(game());
  session_ = std::make_unique<BoardSession>(house().library, start, stage().host().wake);
  timeline().skip();
  board_.emplace(house(), timeline(), look(), game(), game().plies().size());
  focus("board");
  game_changed();
}

void BoardScene::game_changed() {
  complaint_ = {};
  hint_.reset();
  list_.follow();
  last_change_ = stage().now();
  result_due_ = record().finished();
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
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key && (key->key == Key::PageUp || key->key == Key::PageDown)) list_.scroll(key->key == Key::PageUp ? -4 : 4);
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    list_.scroll(wheel->steps);
    return true;
  }
  if ((key && !key->repeat) || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  if (key && !choices().empty()) return false;

  const MoveEntry::Reading reading = board_->read(input, focused("board"));
  if (reading.used) focus("board");
  if (reading.submitted) submit(reading);
  return reading.used;
}

void BoardScene::submit(const MoveEntry::Reading& tried) {
  if (session_->computer_to_move() || !seen()) return;
  const auto& move = tried.move;
  const auto played = move ? session_->play(*move) : record().finished() ? kGameOver : kNotAMove;
  if (const auto* events = std::get_if<BoardEvents>(&played)) return show(*events);

  const Refusal refusal = std::get<Refusal>(played);
  std::string word = lower(tried.typed);
  std::erase(word, ' ');
  const bool on_a_cell = move && move->places() && on_board(move->cell, game().position().size());
  if (move) word = (on_a_cell ? game().position().notation() : board_->notation()).text(*move);
  stage().announce("refused " + word + " " + std::string(refusal.code));
  complaint_ = board_->refuse(tried, refusal);
}

void BoardScene::show(const BoardEvents& events) {
  game_changed();
  const Notation notation = game().position().notation();
  board_->show(game(), game().plies().size(), events);
  for (const Phrase& line : events.empty() ? ending_lines(game()) : announcements(events, notation))
    stage().announce(line);
  if (record().finished()) {
    const auto winner = record().ending->winner;
    const auto human = lone_human(record());
    timeline().cue(!winner                            ? Sound::Draw
                   : human && index(*human) != winner ? Sound::Loss
                                                      : Sound::Win,
                   events.empty() ? timeline().then(motion::kComputerPause) : board_->ending());
  } else if (board_->art().traits().counts_pieces) {
    for (const Side side : {Side::First, Side::Second})
      stage().announce("total " + notation.side(side) + " " + std::to_string(score_of(game().position(), side)));
  }
}

void BoardScene::show_jump(const std::string& announcement) {
  game_changed();
  board_->jump_to(game(), game().plies().size());
  stage().announce(announcement);
}

void BoardScene::ask_for_hint() {
  complaint_ = {};
  if (hint_) return hint_->show(HintDisplay::Detail::GoodMoves);
  if (!session_->may_hint()) return stage().notify(tr("In this game the hints are for the other player."));
  session_->take_help();
  hint_.emplace(game().position_after(game().plies().size()), stage().host().wake);
}

void BoardScene::undo() {
  if (!session_->can_undo()) return bring_back();
  const auto go_back = [this] {
    score_ = score_.with(game());
    session_->undo();
    show_jump("undo");
  };
  session_->in_the_way_of_undo() ? confirm_giving_up(stage(), false, go_back) : go_back();
}

void BoardScene::redo() {
  session_->redo();
  show_jump("redo");
  if (record().finished()) stage().announce(ending_lines(game()).back());
}

void BoardScene::run_clock() {
  if (stage().hidden()) return session_->stop_clock();
  const bool was_over = record().finished();
  session_->run_clock(std::chrono::floor<std::chrono::milliseconds>(stage().now()));
  if (record().finished() && !was_over) show({});
  if (const auto tick = session_->next_tick()) stage().wake_at(stage().now() + *tick);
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
    show(session_->play_answer());
    ask_anew();
    stage().wake_at(stage().now());  // The next turn may be a computer's too.
  } catch (const InputError& error) {
    report_fault(error.phrase());
  }
}

void BoardScene::report_fault(const Phrase& fault) {
  stalled_ = true;
  stage().announce("notice " + fault);
  const auto hand_to = [this](const parlour::Role& role) {
    return [this, role] {
      session_->replace_mover(role);
      game_changed();
    };
  };
  ask(stage(), Dialog::Content{"fault",
                               tr("The engine has stopped"),
                               tr("{1}.", fault.capitalised()).then(tr("The game is kept as it stands.")),
                               {choice(tr("Let Parlour play on"), Key::Enter, hand_to(Character{kUsualLevel})),
                                choice(tr("Start the engine again"), 'a',
                                       hand_to(record().players[index(game().position().seat_to_move())].role)),
                                choice(tr("Close"), Key::Escape)}});
}

void BoardScene::ask_to_resign() {
  if (record().finished()) return stage().notify(tr("The game is over."));
  confirm(stage(), tr("Resign?"),
          tr("The game will count as a win for {1}.", seat_name(record(), index(other(session_->resigner())))),
          tr("Resign"), [this] {
            session_->resign();
            show({});
          });
}

void BoardScene::show_result() {
  result_due_ = false;
  const LadderNews news = record().night ? LadderNews{} : ladder_news(house().library, session_->key(), record());
  const Score score = news.words.empty() ? score_.with(game()) : Score{};
  const Phrase text = result_text(game(), board_->notation(), score, board_->art().traits().counts_pieces);
  result_ = Dialog::Content{"result", result_title(game()), text.then(news.words), {}, news.star ? "emblems/star" : ""};
  if (news.star) stage().announce("star " + name() + " " + std::to_string(news.star->value));

  const auto swap_sides = [this] {
    start_anew(seats_exchanged(record()), [this] { std::swap(score_.wins[0], score_.wins[1]); });
  };
  const auto meet_next = [this, news] {
    Record like = record();
    like.players[index(other(*lone_human(like)))] = {"", Character{*news.next}};
    start_anew(like, [this] { score_ = {}; });
  };
  const auto look_back = [this] {
    result_due_ = true;
    review();
  };
  std::vector<Control>& all = result_.choices;
  all.push_back(record().night ? choice(tr("Scoreboard"), Key::Enter, [this] { show_scoreboard(); })
                               : choice(tr("Play again"), Key::Enter, [this] { start_anew(record()); }));
  if (news.next) all.push_back(choice(trc("an opponent", "Play {1}", opponent_at(*news.next).name), 'n', meet_next));
  all.push_back(choice(tr("Review"), Shortcut::control('r'), look_back));
  if (!record().night)
    all.insert(all.end(),
               {choice(tr("Swap sides"), 's', swap_sides), choice(tr("Title"), 't', [this] { go_to_title(); })});
  all.push_back(choice(tr("Close"), Key::Escape));
  stage().push(std::make_unique<ResultOverlay>(stage(), result_, result_place_, *this));
}

std::vector<Control> BoardScene::menu_choices() {
  std::vector<Control> all;
  if (count_humans(record()) > 0)
    all.push_back(choice(tr("Resign"), Shortcut::control('g'), [this] { ask_to_resign(); }));
  for (const ViewSwitch& option : look().switches ? look().switches(record().options) : std::vector<ViewSwitch>{}) {
    const bool on = board_->view_options().has(option.name);
    all.push_back(choice(on ? option.turn_off : option.turn_on, Shortcut::control(option.letter), [this, option, on] {
      house().library.settings().set(Section::View, option.name,
                                     on ? std::nullopt : std::optional<std::string_view>("on"));
      board_->restyle();
    }));
  }
  return all;
}

PlayerCard BoardScene::card(Seat seat) const {
  const Player& player = record().players[index(seat)];
  PlayerCard card = board_->card(game().position().side_of(seat), seat_name(record(), index(seat)), &player);
  card.to_move = card.to_move && !record().finished();
  const Phrase side = card.line;
  if (record().clocks) card.clock = record().clocks->time_left(seat);
  if (card.level) card.line += " · " + tr("level {1}", card.level->value);
  if (card.to_move && player.is_human()) card.line = tr("Your turn");
  if (card.to_move && !player.is_human()) {
    const auto beats = static_cast<std::size_t>((stage().now() - last_change_) / motion::kThinkingBeat);
    card.line = stalled_ ? tr("Stopped") : tr("Thinking") + std::string(1 + (beats + 2) % 3, '.');
  }
  if (score_.games() == 0) return card;
  const int wins = (timeline().busy() ? score_ : score_.with(game())).wins[index(seat)];
  if (card.figure.empty()) {
    card.figure = std::to_string(wins);
  } else if (!card.to_move) {
    card.line = side + " · " + tr("won {1}", wins);
  }
  return card;
}

Widget BoardScene::board_view() {
  const BoardArt::Traits traits = board_->art().traits();
  BoardMarks marks;
  if (traits.solid_pieces && !traits.counts_pieces && board_->view_options().has("numbers")) {
    for (const BoardGame::Ply& ply : game().plies()) {
      if (ply.move.places()) marks.numbered.push_back(ply.move.cell);
    }
  }
  if (hint_) marks.values = hint_->values();
  const bool has_cursor = focused("board") && stage().top() == this && !record().finished();
  return board_->view(std::move(marks), {session_->human_to_move(), has_cursor, pointer()}, choices().empty());
}

Widget BoardScene::entry_view() {
  const auto play = [this](Move move) { return [this, move] { submit({.move = move}); }; };
  std::vector<Control> offered;
  for (const Move move : choices()) {
    const Phrase words = choice_label(move, board_->notation());
    offered.push_back(choice(words, lower(words.english().front()), play(move)));
  }
  if (!offered.empty()) return buttons(std::move(offered), 8);
  const Control pass{"pass", trc("a turn", "Pass"), Shortcut::control('p'), play(Move::pass()),
                     session_->human_to_move() ? "" : tr("It is not your turn.")};
  return row(8, board_->entry_field().wide(120).grow(),
             game().position().may_pass() ? button(pass).wide(76) : Widget());
}

Widget BoardScene::panel_view(bool below) {
  const float gap = gap_in(area());
  Widget cards = player_cards(board_->art(), {card(Seat::One), card(Seat::Two)}, is_compact(area()), below);
  Widget moves = list_.view(game(), board_->notation(), game().plies().size());
  const Control take_back{
      "undo", tr("Undo"), Shortcut::control('z'), [this] { undo(); },
      session_->can_undo() || session_->can_bring_back() ? "" : tr("There is no move to take back.")};
  if (stage().shows("result")) {
    result_place_.wide = below;
    Widget result = reserved(result_place_.room, ResultOverlay::card(stage(), result_, below));
    return with_keys(
        column(gap, std::move(cards), below ? Widget() : std::move(moves), std::move(result).grow(below ? 1 : 0)),
        {take_back});
  }

  Status status = hint_ ? hint_->status(board_->notation()) : status_of(game(), board_->notation());
  if (!complaint_.empty()) status = {status.headline, complaint_, colour::kBad};
  Widget actions = column(
      gap, entry_view(),
      grid_of(3, {gap, gap},
              gathered(
                  button(take_back),
                  button({"redo", tr("Redo"), Shortcut::control('y'), [this] { redo(); },
                          session_->can_redo() ? "" : tr("There is no move to play again.")}),
                  button({"hint", hint_ ? tr("Values") : tr("Hint"), Shortcut::control('h'), [this] { ask_for_hint(); },
                          session_->human_to_move() ? "" : tr("A hint is for your own turn.")}))),
      grid_of(2, {gap, gap}, gathered(button(new_game_control()), button(menu_control()))));
  if (!below)
    return column(gap, std::move(cards), status_panel(status).grow(0.01F), std::move(moves), std::move(actions));
  return column(gap, std::move(cards),
                grid_of(2, {gap, gap},
                        gathered(column(gap, status_panel(status).grow(0.01F), std::move(moves)),
                                 column(0, space(), std::move(actions))))
                    .grow());
}

Widget BoardScene::view() {
  const auto& night = record().night;
  const Phrase occasion = night ? tr("Games night") + " · " : "";
  return table_page(occasion + caption_of(record()), beside_board(
                                                         is_compact(area()), [this] { return board_view(); },
                                                         [this](bool below) { return panel_view(below); }));
}

}  // namespace parlour::scenes
