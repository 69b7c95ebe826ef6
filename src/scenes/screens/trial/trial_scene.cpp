#include "scenes/screens/trial/trial_scene.hpp"

#include "scenes/games/catalogue.hpp"

namespace parlour::scenes {

using namespace ui;

void TrialScene::put(BoardGame game) {
  timeline().finish();
  const std::size_t count = game.plies().size();
  if (game_ && game_->record().game == game.record().game && game_->position().size() == game.position().size()) {
    board_->jump_to(game, count);
  } else {
    board_.emplace(house_, timeline(), look_of(game.record().game), game, count);
  }
  game_ = std::move(game);
  line_.clear();
  judging_.reset();
  answer_.reset();
  complaint_ = {};
}

void TrialScene::play_move(Move move) {
  constexpr Time kLinePace{700};
  timeline().finish();
  const auto played = game_->play(move);
  if (const auto* events = std::get_if<BoardEvents>(&played)) {
    board_->show(*game_, game_->plies().size(), *events);
    for (const Phrase& line : announcements(*events, game_->position().notation())) stage().announce("board " + line);
  }
  answer_.reset();
  complaint_ = {};
  line_resumes_ = stage().now() + kLinePace / std::max(1.0, stage().speed());
}

void TrialScene::play_line(std::span<const Move> line) {
  line_.assign(line.begin(), line.end());
  std::erase(line_, Move::pass());  // The game makes those by itself.
}

void TrialScene::judge(const PositionPtr& from, Move move) {
  judging_ = ask_for_judgement(from, move, stage().host().wake);
}

void TrialScene::reveal() {
  answer_.emplace(game_->position_after(game_->plies().size()), stage().host().wake);
  answer_->show(HintDisplay::Detail::AllMoves);
}

TrialScene::Note TrialScene::answer_note() const {
  if (!answer_->hint()) return {tr("The coach is thinking…")};
  return {tr("The best move is {1}", move_in_words(answer_->hint()->moves.front().move(), notation())),
          answer_->status(notation()).detail, colour::kGood};
}

void TrialScene::announce_note(const Note& note) {
  if (note.text.empty()) return;
  const Phrase line = "note " + as_sentence(note.headline).then(note.text);
  if (std::exchange(announced_note_, line) != line) stage().announce(line);
}

void TrialScene::announce_verdict(const Judgement& judgement) {
  stage().announce("verdict " + game_->position().notation().text(judgement.played.move()) + " " +
                   std::string(name_of(judgement.verdict, kVerdicts)));
}

void TrialScene::entered() {
  if (board_) board_->restyle();
}

void TrialScene::update() {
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

bool TrialScene::open_to_moves() const {
  return takes_moves() && !judging_ && line_.empty() && !game_->position().outcome();
}

bool TrialScene::intercept(const Input& input) {
  if (!open_to_moves() || (std::holds_alternative<KeyPress>(input) && !focused("board"))) return false;
  const MoveEntry::Reading reading = board_->read(input, true);
  if (reading.submitted) submit(reading);
  return reading.used;
}

void TrialScene::submit(const MoveEntry::Reading& attempt) {
  const PositionPtr from = game_->position_after(game_->plies().size());
  if (const auto refusal = attempt.move ? from->refusal(*attempt.move) : kNotAMove) {
    complaint_ = board_->refuse(attempt, *refusal);
    return stage().announce("notice " + complaint_);
  }
  play_move(*attempt.move);
  tried(from, *attempt.move);
}

Widget TrialScene::note_panel(const Note& note, bool small) const {
  const TextStyle style = type::kBody.sized(small ? 14 : 16);
  return panel(column(4, label(note.headline, type::kLabel.sized(small ? 16 : 18).in(note.colour)),
                      board_->typing()     ? board_->entry_field()
                      : complaint_.empty() ? prose(note.text, style)
                                           : prose(complaint_, style.in(colour::kBad))),
               {.inset = small ? Vec{12, 8} : Vec{20, 14}})
      .steady(small ? 110 : 134);
}

Widget TrialScene::trial_page(Phrase caption, BoardMarks marks, std::vector<Control> keys, Widget beside_caption) {
  if (answer_) marks.values = answer_->values();
  const auto board = [this, marks = std::move(marks)] {
    return board_->view(marks, {open_to_moves(), open_to_moves() && focused("board"), pointer()}, takes_moves());
  };
  const auto beside = [this](bool below) {
    const float gap = below ? 8 : gap_in(area());
    Panel parts = trial_panel(below);
    if (!below)
      return column(gap, std::move(parts.top), std::move(parts.words).grow(0.01F), std::move(parts.list),
                    std::move(parts.actions));
    return column(gap, std::move(parts.top),
                  grid_of(2, {gap, gap},
                          gathered(std::move(parts.words),
                                   column(gap, std::move(parts.list), std::move(parts.actions).grow(0.01F))))
                      .grow());
  };
  keys.insert(keys.end(), {on_key(Key::Escape, [this] { stage().pop(); }),
                           on_key(Key::F2, [this] { stage().announce("table " + described(*game_, notation())); })});
  return with_keys(
      page(stage(),
           {look_of(game_->record().game).title(), std::move(caption), {}, std::nullopt, {}, std::move(beside_caption)},
           beside_board(is_compact(area()), board, beside)),
      std::move(keys));
}

}  // namespace parlour::scenes
