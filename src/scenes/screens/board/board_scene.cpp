#include "scenes/screens/board/board_scene.hpp"

#include <cmath>

#include "base/text.hpp"
#include "coach/study/openings.hpp"
#include "game/characters.hpp"
#include "game/seats.hpp"
#include "library/ladder_news.hpp"
#include "library/reviews.hpp"
#include "library/settings.hpp"
#include "scenes/parts/medals.hpp"
#include "scenes/screens/board/stakes.hpp"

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
  company_.reset();
  career_.reset();
  game_changed();
  const auto human = lone_human(record());
  if (!human || !record().players[index(other(*human))].character()) return;
  company_.emplace(house(), timeline(), game(), other(*human));
  const Player& player = record().players[index(*human)];
  career_ = career_from(record().game, player, bouts_of(house().library, player, session_->key()));
}

void BoardScene::game_changed() {
  complaint_ = {};
  hint_.reset();
  sparkle_.reset();
  panel_.list().follow();
  last_change_ = stage().now();
  result_due_ = record().finished();
  just_ended_ = stalled_ = false;
}

bool BoardScene::intercept(const Input& input) {
  if (stage().top() == this) run_clock();
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key && (key->key == Key::PageUp || key->key == Key::PageDown)) {
    if (panel_.lists_moves()) panel_.list().scroll(key->key == Key::PageUp ? -4 : 4);
    panel_.list_moves(true);
  }
  if (const auto* wheel = std::get_if<Scrolled>(&input)) {
    panel_.list().scroll(wheel->steps);
    return true;
  }
  if ((key && !key->repeat) || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  if (key && choosing()) return false;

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
  stage().announce(board_->refused_line(tried, refusal));
  complaint_ = board_->refuse(tried, refusal);
}

void BoardScene::show(const BoardEvents& events, bool by_computer) {
  game_changed();
  const Notation notation = game().position().notation();
  board_->show(game(), game().plies().size(), events);
  for (const Phrase& line : events.empty() ? ending_lines(game()) : announcements(events, notation))
    stage().announce(line);
  if (!record().finished() && board_->art().traits().counts_pieces) {
    for (const Side side : {Side::First, Side::Second})
      stage().announce("total " + notation.side(side) + " " + std::to_string(score_of(game().position(), side)));
  }
  just_ended_ = record().finished();
  if (events.empty()) timeline().then(motion::kComputerPause);
  if (auto flourish = events.empty() || just_ended_ ? std::nullopt : flourish_of(game()))
    sparkle_.emplace(timeline(), std::move(*flourish));
  if (company_) company_->follow(game(), by_computer);
}

void BoardScene::show_jump(const std::string& announcement) {
  game_changed();
  board_->jump_to(game(), game().plies().size());
  stage().announce(announcement);
  if (company_) company_->follow(game(), false);
}

void BoardScene::ask_for_hint() {
  complaint_ = {};
  if (!session_->may_hint()) return stage().notify(tr("In this game the hints are for the other player."));
  if (hint_) return hint_->show(HintDisplay::Detail::GoodMoves);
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
    show(session_->play_answer(), true);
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

void BoardScene::play_again(const Record& like) {
  const std::vector<Player> before = record().players;
  start_anew(like, [this, before, after = like.players] {
    if (after == before) return;
    score_ =
        std::ranges::is_permutation(after, before) ? Score{{score_.wins[1], score_.wins[0]}, score_.draws} : Score{};
  });
}

void BoardScene::show_result() {
  result_due_ = false;
  Library& library = house().library;
  LadderNews news = ladder_news(library, session_->key(), record());
  if (record().night) news.next.reset();
  // Whoever has overreached is shown the way back to their own rung.
  if (news.next && company_ && record().ending->winner == index(company_->seat()))
    news.next = std::min(*news.next, career_->next_opponent().value_or(kStrongest));
  const auto look_back = [this](bool at_turning_point) {
    result_due_ = true;
    review(at_turning_point);
  };
  const Score score = news.words.empty() ? score_.with(game()) : Score{};
  Result result = result_of(library, game(), news,
                            result_text(game(), board_->notation(), score, board_->art().traits().counts_pieces),
                            {[this](const Record& like) { play_again(like); }, look_back, [this] { show_scoreboard(); },
                             [this] { go_to_title(); }});
  if (just_ended_) {
    if (news.star) stage().announce("star " + name() + " " + std::to_string(news.star->value));
    for (const RatingChange& change : news.ratings)
      stage().announce("rating " + name() + " " + std::to_string(change.after));
    award_medals(house(), session_->key(), record());
    library.reviews().request(session_->key(), record());
  }
  if (company_) {
    company_->last_word();
    timeline().finish();
    (result.sound == Sound::Loss ? result.face : result.speaker) = company_->face();
    result.remark = company_->remark();
    if (!record().players[index(company_->seat())].character()->fair) result.career = career_;
  }
  stage().push(std::make_unique<ResultOverlay>(house(), session_->key(), std::move(result),
                                               std::exchange(just_ended_, false), result_place_, *this));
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

TablePanel::Sitter BoardScene::sitter(Seat seat) const {
  const Player& player = record().players[index(seat)];
  const Side side = game().position().side_of(seat);
  TablePanel::Sitter shown{face_of(house().library, player), seat_name(record(), index(seat)),
                           side_title(side, board_->notation()), side};
  shown.to_move = !record().finished() && game().position().seat_to_move() == seat;
  if (record().clocks) shown.clock = record().clocks->time_left(seat);
  if (player.character()) shown.line = tr("Rated {1}", rating_of(record().game, player.character()->strength()));
  if (company_ && company_->seat() == seat) {
    shown.face = company_->face();
    shown.talks = true;
    shown.remark = company_->remark();
  }
  const int wins = (ending_shown() ? score_.with(game()) : score_).wins[index(seat)];
  if (board_->art().traits().counts_pieces) {
    shown.figure = std::to_string(board_->count(side));
    if (score_.games() > 0) shown.line += " · " + tr("won {1}", wins);
  } else if (score_.games() > 0) {
    shown.figure = std::to_string(wins);
  }
  if (!shown.to_move) return shown;
  const auto beats = static_cast<std::size_t>((stage().now() - last_change_) / motion::kThinkingBeat);
  shown.line = player.is_human() ? tr("Your turn")
               : stalled_        ? tr("Stopped")
                                 : tr("Thinking") + std::string(1 + (beats + 2) % 3, '.');
  return shown;
}

void BoardScene::tell_status(TablePanel::Content& content) const {
  Status& status = content.status = hint_ ? hint_->status(board_->notation()) : status_of(game(), board_->notation());
  if (!complaint_.empty()) status = {status.headline, complaint_, colour::kBad};
  if (record().finished() && !ending_shown())
    status = {board_->art().traits().counts_pieces ? tr("Counting the discs…") : ""};
  content.urgent = hint_ || record().finished() || status.detail_colour != colour::kDimText;
  if (content.urgent) return;
  if (company_) {
    const Stakes stakes = stakes_of(record(), *record().players[index(company_->seat())].character(), *career_);
    status = stakes.words;
    content.star = stakes.star;
  } else if (status.detail.empty()) {
    status.detail = look().aim(record().options).sentence;
  }
}

Widget BoardScene::board_view() {
  BoardMarks marks;
  marks.numbered = board_->numbered();
  if (hint_) marks.values = hint_->values();
  const bool has_cursor = focused("board") && stage().top() == this && !record().finished();
  const auto sparkle = [this](Canvas& canvas, Rect /*rect*/) {
    if (sparkle_) sparkle_->draw(canvas, timeline(), geometry());
  };
  return layered(board_->view(std::move(marks), {session_->human_to_move(), has_cursor, pointer()}, !choosing()),
                 picture(sparkle));
}

std::vector<Control> BoardScene::links() {
  std::vector<Control> all;
  if (session_->can_redo()) all.push_back({"redo", tr("Redo"), Shortcut::control('y'), [this] { redo(); }});
  all.push_back({"moves", panel_.lists_moves() ? tr("Hide moves") : tr("All moves"), Shortcut::control('l'),
                 [this] { panel_.list_moves(!panel_.lists_moves()); }});
  const auto study = [this] {
    session_->take_help();
    house().go(route::Study{subject_of(house().library, session_->key(), record())});
  };
  if (record().finished() || !record().hints_for || session_->may_hint())
    all.push_back({"study", tr("Study"), Shortcut::control('a'), study});
  return all;
}

Widget BoardScene::actions_view() {
  const auto pass = [this] { submit({.move = Move::pass()}); };
  const Phrase not_your_turn = session_->human_to_move() ? "" : tr("It is not your turn.");
  std::vector<Control> usual{
      {"undo", tr("Undo"), Shortcut::control('z'), [this] { undo(); },
       session_->can_undo() || session_->can_bring_back() ? "" : tr("There is no move to take back.")},
      {"hint", hint_ ? tr("Values") : tr("Hint"), Shortcut::control('h'), [this] { ask_for_hint(); },
       session_->human_to_move() ? "" : tr("A hint is for your own turn.")}};
  std::vector<Control> keys;
  if (!session_->can_redo())
    keys.push_back({.shortcut = Shortcut::control('y'), .why_not = tr("There is no move to play again.")});
  if (game().position().may_pass())
    usual.push_back({"pass", trc("a turn", "Pass"), Shortcut::control('p'), pass, not_your_turn});
  usual.push_back(menu_control());

  Widget offered = choosing() ? board_->choice_buttons([this](Move move) { submit({.move = move}); }, 8) : Widget();
  return with_keys(column(8, std::move(offered), buttons(std::move(usual), 8)), std::move(keys));
}

Widget BoardScene::panel_view(TablePanel::Room room) {
  if (stage().shows("result")) {
    result_place_.wide = room == TablePanel::Room::Below;
    result_place_.ample = room == TablePanel::Room::Ample;
    return with_keys(reserved(result_place_.room, space().high(232)),
                     {on_key(Shortcut::control('z'), [this] { undo(); })});
  }
  const Seat upper = company_ ? company_->seat() : Seat::One;
  TablePanel::Content content{board_->art(), game(), board_->notation(), {sitter(upper), sitter(other(upper))}};
  if (const int discs = board_->count(Side::First) + board_->count(Side::Second); board_->art().traits().counts_pieces)
    content.lead = discs == 0 ? 0.5F : static_cast<float>(board_->count(Side::First)) / static_cast<float>(discs);
  tell_status(content);
  if (board_->typing()) content.entry = board_->entry_field();
  content.links = links();
  content.actions = actions_view();
  return panel_.view(std::move(content), room);
}

Widget BoardScene::view() {
  const auto& night = record().night;
  const Phrase occasion = night ? tr("Games night") + " · " : "";
  const auto panel = [this](bool below) {
    using Room = TablePanel::Room;
    if (below) return panel_view(Room::Below);
    return fitting([this](Rect room, const Ruler& /*ruler*/) {
      return panel_view(room.w >= 400 && room.h >= 660 ? Room::Ample : Room::Narrow);
    });
  };
  const Phrase opening = is_compact(area()) ? Phrase() : opening_of(record());
  const bool says_so = opening.empty() || opening.english().ends_with("Opening");
  return table_page(
      joined(std::array{says_so ? opening : tr("Opening: {1}", opening), occasion + caption_of(record())}, " · "),
      beside_board(
          is_compact(area()), [this] { return board_view(); }, panel));
}

}  // namespace parlour::scenes
