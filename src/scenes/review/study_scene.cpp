#include "scenes/review/study_scene.hpp"

#include "library/library.hpp"
#include "rules/board_position.hpp"
#include "scenes/board/board_words.hpp"

namespace parlour::scenes {

using namespace ui;

StudyLayout study_layout(const Page& page) {
  const BoardLayout frame = board_layout(page);
  const bool tight = frame.stacked || page.compact;
  StudyLayout layout{.players = frame.players, .gap = tight ? 8 : kGap};
  Rect rest = frame.panel;
  Rect side = frame.stacked ? rest.cut_right(frame.players[1].w, layout.gap) : Rect{};
  Rect& buttons = frame.stacked ? side : rest;
  const float row = frame.stacked && side.h < 230 ? (side.h - 2 * layout.gap) / 3 : tight ? 42 : kButtonHeight;
  for (std::size_t i = layout.rows.size(); i-- > 0;) layout.rows[i] = buttons.cut_bottom(row, layout.gap);
  if (frame.stacked) {
    layout.moves = side;
    layout.graph = rest.cut_top(std::clamp(rest.h - 140, 36.0F, 150.0F), layout.gap);
  } else {
    layout.graph = rest.cut_top(tight ? 88 : 112, layout.gap);
    if (rest.h > 200) layout.moves = rest.cut_bottom(rest.h - 134, layout.gap);
  }
  layout.note = rest;
  return layout;
}

BoardGeometry StudyScene::geometry() const {
  return board_geometry(art(), board_layout(page()).board, game_->position().size());
}

void StudyScene::put(BoardGame game) {
  const Diagram diagram = diagram_of(game.position());
  timeline().finish();
  if (game_ && game_->record().game == game.record().game && game_->position().size() == diagram.size) {
    view_->jump_to(diagram);
  } else {
    view_.emplace(timeline(), diagram);
    entry_.emplace(diagram.size);
    view_options_ = house_.library.remembered(kViewSection);
  }
  if (!game.plies().empty()) view_->recall(game.plies().back().events);
  game_ = std::move(game);
  line_.clear();
  judging_.reset();
  answer_.reset();
  complaint_ = {};
}

void StudyScene::play_move(Move move) {
  constexpr Time kLinePace{700};
  timeline().finish();
  const auto played = game_->play(move);
  if (const auto* events = std::get_if<BoardEvents>(&played)) {
    view_->show(*events, art());
    for (const Phrase& line : announcements(*events, game_->position().notation())) stage().announce("board " + line);
  }
  answer_.reset();
  complaint_ = {};
  line_resumes_ = stage().now() + kLinePace / std::max(1.0, stage().speed());
}

void StudyScene::play_line(std::span<const Move> line) {
  line_.assign(line.begin(), line.end());
  std::erase(line_, Move::pass());  // The game makes those by itself.
}

void StudyScene::judge(const PositionPtr& from, Move move, Scrutiny scrutiny) {
  judging_ = ask_for_judgement(from, move, scrutiny, stage().host().wake);
}

void StudyScene::reveal() {
  answer_.emplace(game_->position_after(game_->plies().size()), stage().host().wake);
  answer_->show(HintDisplay::Detail::AllMoves);
}

StudyScene::Note StudyScene::answer_note() const {
  if (!answer_->hint()) return {tr("The coach is thinking…")};
  return {tr("The best move is {1}", move_in_words(answer_->hint()->moves.front().move(), notation())),
          answer_->status(notation()).detail, colour::kGood};
}

void StudyScene::announce_note(const Note& note) {
  if (note.text.empty()) return;
  const Phrase line = "note " + tr("{1}.", note.headline).then(note.text);
  if (std::exchange(announced_note_, line) != line) stage().announce(line);
}

void StudyScene::announce_verdict(const Judgement& judgement) {
  stage().announce("verdict " + game_->position().notation().text(judgement.played.move()) + " " +
                   std::string(name_of(judgement.verdict, kVerdicts)));
}

void StudyScene::update() {
  if (answer_ && answer_->collect()) stage().announce(answer_->announcement());
  if (judging_ && judging_->done()) {
    const Judgement judgement = judging_->take();
    judging_.reset();
    announce_verdict(judgement);
    judged(judgement);
  }
  if (!line_.empty() && stage().now() >= line_resumes_) {
    const Move move = line_.front();
    line_.pop_front();
    play_move(move);
  }
  if (!line_.empty()) stage().wake_at(line_resumes_);
}

bool StudyScene::open_to_moves() const {
  return takes_moves() && !judging_ && line_.empty() && !game_->position().outcome();
}

bool StudyScene::intercept(const Input& input) {
  if (const auto* key = std::get_if<KeyPress>(&input); key && key->key == Key::F2) {
    stage().announce("table " + described(*game_, notation()));
    return true;
  }
  if (!open_to_moves() || (std::holds_alternative<KeyPress>(input) && !focused("board"))) return false;
  const MoveEntry::Reading reading = entry_->read(input, geometry(), notation(), art().traits().keypad, true);
  if (reading.moved) stage().announce(cursor_line(game_->position(), *entry_->cursor(), notation()));
  if (reading.submitted) submit(reading.move_in(game_->position()), reading.typed);
  return reading.used;
}

void StudyScene::submit(std::optional<Move> move, const std::string& typed) {
  const PositionPtr from = game_->position_after(game_->plies().size());
  if (const auto refusal = move ? from->refusal(*move) : kNotAMove) {
    complaint_ = refusal_sentence(move, typed, *refusal, notation());
    stage().announce("notice " + complaint_);
    timeline().cue(Sound::Refusal);
    if (move && move->places() && on_board(move->cell, from->size())) view_->shake({move->cell, from->to_move()});
    return;
  }
  play_move(*move);
  tried(from, *move);
}

ui::Control StudyScene::board_control() const {
  return {.id = "board",
          .rect = takes_moves() ? board_layout(page()).board : Rect{},
          .look = Look::Custom,
          .spoken = tr("Board")};
}

void StudyScene::draw_board(Canvas& canvas, const Phrase& caption, BoardMarks marks) const {
  const Page places = page();
  const Position& position = game_->position();
  draw_heading(canvas, places,
               {find_game(game_->record().game).info->title, caption, false, hovering(places.back), focused(kBack)});
  marks.last = last_placed(*game_, game_->plies().size());
  if (answer_) marks.values = answer_->values();
  for (const ForbiddenCell& forbidden : position.forbidden()) marks.forbidden.push_back(forbidden.cell);
  if (open_to_moves()) {
    if (focused("board")) marks.cursor = entry_->cursor();
    add_aim(marks, position, art(), pointer() ? geometry().cell_at(*pointer()) : std::nullopt);
  }
  view_->draw(canvas, art(), board_layout(places).board, notation(), marks);
}

void StudyScene::draw_note(Canvas& canvas, Rect rect, const Note& note) const {
  const bool small = rect.w < 340;
  canvas.panel(rect);
  Rect inside = rect.inset(small ? 12 : 20, small ? 8 : 14);
  canvas.fitted(note.headline, inside.cut_top(24, 4), type::kLabel.sized(small ? 16 : 18).in(note.colour));
  if (entry_->typing()) return entry_->draw(canvas, inside.cut_top(42), false);
  const TextStyle style = type::kBody.sized(inside.h > 180 && !small ? 20 : inside.h > 90 ? 16 : small ? 14 : 15);
  canvas.paragraph(complaint_.empty() ? note.text : complaint_, inside,
                   complaint_.empty() ? style : style.in(colour::kBad));
}

}  // namespace parlour::scenes
