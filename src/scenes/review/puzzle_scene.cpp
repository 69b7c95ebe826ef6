#include "scenes/review/puzzle_scene.hpp"

#include "base/errors.hpp"
#include "library/mistake_book.hpp"
#include "platform/resources.hpp"
#include "scenes/board/board_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kOwnShelf = 0;

MistakeBook::Moment wall_clock() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::string progress_section(const std::string& shelf) { return "puzzles." + shelf; }

}  // namespace

PuzzleScene::PuzzleScene(House& house) : StudyScene(house) {
  shelves_.push_back({"own", trc("puzzles", "Yours"), 'y', MistakeBook(house.library).due(wall_clock())});
  for (const Game& game : games()) {
    const std::string& id = game.info->id.name;
    Shelf shelf{id, game.info->title, id.front(),
                read_puzzles(platform::resource_folder() / "assets/puzzles" / (id + ".tsv"))};
    if (shelf.puzzles.empty()) continue;
    const Options progress = house.library.remembered(progress_section(id));
    shelf.at = parse_number<std::size_t>(progress.text("at").value_or("")).value_or(0) % shelf.puzzles.size();
    shelf.solved = progress.text("solved").value_or("");
    shelves_.push_back(std::move(shelf));
  }
  for (Shelf& shelf : shelves_) shelf.solved.resize(shelf.puzzles.size(), '0');
  const std::size_t first = shelves_[kOwnShelf].puzzles.empty() ? 1 : kOwnShelf;
  if (first == shelves_.size()) throw InputError(tr("the puzzles are missing from assets/puzzles"));
  open(first, shelves_[first].at);
}

void PuzzleScene::remember(const Shelf& shelf) {
  if (&shelf == &shelves_[kOwnShelf]) return;
  house().library.remember(progress_section(shelf.name), {{"at", std::to_string(shelf.at)}, {"solved", shelf.solved}});
}

void PuzzleScene::open(std::size_t shelf, std::size_t at) {
  shelf_ = shelf;
  shelves_[shelf].at = at % shelves_[shelf].puzzles.size();
  remember(shelves_[shelf]);
  untried_ = true;
  set_out();
  stage().announce("puzzle " + shelves_[shelf].name + " " + std::to_string(shelves_[shelf].at + 1));
}

void PuzzleScene::set_out() {
  put(BoardGame(puzzle().record));
  progress_ = Progress::Open;
  focus("board");
}

void PuzzleScene::go_on() {
  const Shelf& shelf = shelves_[shelf_];
  const bool own_are_done = shelf_ == kOwnShelf && shelf.at + 1 == shelf.puzzles.size() && shelves_.size() > 1;
  if (!own_are_done) return open(shelf_, shelf.at + 1);
  stage().notify(tr("That was the last of your own mistakes for now."));
  open(1, shelves_[1].at);
}

void PuzzleScene::note_first_try(bool solved) {
  if (!std::exchange(untried_, false)) return;
  const bool counted_already = shelves_[shelf_].solved[shelves_[shelf_].at] == '1';
  if (puzzle().is_own() && !counted_already) MistakeBook(house().library).mark(puzzle(), solved, wall_clock());
}

void PuzzleScene::give_up() {
  note_first_try(false);
  set_out();
  reveal();
}

void PuzzleScene::tried(const PositionPtr& from, Move move) { judge(from, move, Scrutiny::Deep); }

void PuzzleScene::judged(const Judgement& judgement) {
  constexpr std::size_t kLongestProof = 15;
  const bool solved = solves(puzzle(), shown().position().notation().text(judgement.played.move()), judgement);
  const std::vector<Move>& line = judgement.played.line;
  note_first_try(solved);
  progress_ = solved ? Progress::Solved : Progress::Failed;
  // TRANSLATORS: {1} is a cell, and {2} an outlook, such as "a proved draw".
  const Phrase result =
      tr("{1} leaves {2}.", move_in_words(judgement.played.move(), notation()), judgement.played.outlook);
  outcome_ = solved || judgement.best.wins() ? result : judgement.reason.then(result);
  play_line(
      std::span(line).subspan(1, std::min(line.size() - 1, solved && judgement.played.wins() ? kLongestProof : 1)));
  if (solved) shelves_[shelf_].solved[shelves_[shelf_].at] = '1';
  remember(shelves_[shelf_]);
  focus("main");
  stage().announce(solved ? "puzzle solved" : "puzzle failed");
}

void PuzzleScene::update() {
  StudyScene::update();
  announce_note(note());
}

std::vector<ui::Control> PuzzleScene::controls() {
  const StudyLayout places = study_layout(page());
  std::vector<ui::Control> all{board_control()};
  const bool failed = progress_ == Progress::Failed;
  all.push_back({"main", places.rows[0],
                 failed                          ? tr("Try again")
                 : progress_ == Progress::Solved ? tr("Next puzzle")
                                                 : tr("Skip"),
                 progress_ == Progress::Open ? Key::PageDown : Key::Enter,
                 [this, failed] { failed ? set_out() : go_on(); },
                 progress_ == Progress::Open ? Look::Button : Look::Main});
  const std::vector<Rect> help = grid(places.rows[1], 2, 1, places.gap);
  all.push_back({"answer", help[0], tr("Answer"), Shortcut::control('h'), [this] { give_up(); }});
  all.push_back({"previous", help[1], tr("Previous"), Key::PageUp,
                 [this] { open(shelf_, shelves_[shelf_].at + shelves_[shelf_].puzzles.size() - 1); }});
  const std::vector<Rect> tabs = grid(places.rows[2], shelves_.size(), 1, places.gap);
  for (std::size_t i = 0; i < shelves_.size(); ++i) {
    const Shelf& shelf = shelves_[i];
    all.push_back({shelf.name, tabs[i], shelf.label, Shortcut::control(shelf.letter),
                   [this, i] { open(i, shelves_[i].at); }, Look::Button,
                   shelf.puzzles.empty() ? tr("None is due. Review a game, and its mistakes come back here.") : ""});
  }
  all.push_back(back_control(page(), Key::Escape, [this] { stage().pop(); }));
  all.push_back({.shortcut = Key::PageDown, .act = [this] { go_on(); }});
  return all;
}

StudyScene::Note PuzzleScene::note() const {
  if (answer()) return answer_note();
  if (judging()) return {tr("The coach is thinking…")};
  if (progress_ == Progress::Solved) return {tr("Solved"), outcome_, colour::kGood};
  if (progress_ == Progress::Failed) return {tr("Not that one"), outcome_, colour::kBad};
  const Phrase side = side_title(shown().position().to_move(), notation());
  if (!puzzle().is_own())
    return {tr("{1} to play and win", side), tr("The win is proved. Any move that keeps it will do.")};
  const Move mistake = *shown().position().notation().parse(puzzle().move);
  return {tr("{1} to play", side),
          tr("In your game you played {1} here. Find a better move.", move_in_words(mistake, notation()))};
}

/// One dot for each puzzle of the shelf, filled once it is solved.
void PuzzleScene::paint_progress(Canvas& canvas, Rect rect) const {
  const Shelf& shelf = shelves_[shelf_];
  canvas.panel(rect);
  Rect inside = rect.inset(rect.w < 340 ? 12 : 20, 8);
  const Phrase solved = tr("{1} of {2} solved", std::ranges::count(shelf.solved, '1'), shelf.puzzles.size());
  canvas.text(solved, inside.h < 56 ? inside : inside.cut_top(26, 4), type::kCaption);
  if (inside.h < 56) return;
  const auto count = static_cast<float>(shelf.puzzles.size());
  const float step = std::min(26.0F, std::floor(std::sqrt(inside.w * (inside.h - 8) / count) * 0.92F));
  const auto columns = static_cast<std::size_t>(std::max(1.0F, inside.w / step));
  for (std::size_t i = 0; i < shelf.puzzles.size(); ++i) {
    const std::size_t row = i / columns;
    const Vec centre =
        inside.corner() + Vec{static_cast<float>(i % columns) + 0.5F, static_cast<float>(row) + 0.5F} * step;
    const bool done = shelf.solved[i] == '1';
    canvas.circle(centre, step * (done ? 0.32F : 0.16F), done ? colour::kGood : colour::kEdge);
    if (i == shelf.at) canvas.ring(centre, step * 0.5F, 2, colour::kAccent);
  }
}

void PuzzleScene::paint(Canvas& canvas) {
  const StudyLayout places = study_layout(page());
  const std::size_t number = shelves_[shelf_].at + 1;
  draw_board(canvas,
             puzzle().is_own() ? tr("Puzzles · your own mistake {1}", number)
                               : tr("Puzzle {1} · grade {2} of 5", number, puzzle().grade),
             {});
  const Side solver = shown().position_after(puzzle().record.moves.size())->to_move();
  for (const Side side : {solver, other(solver)}) {
    const Position& position = shown().position();
    draw_player_card(canvas, places.players[side == solver ? 0 : 1], art(),
                     {side, side == solver ? tr("You") : tr("Your opponent"), side_title(side, notation()),
                      art().traits().counts_pieces ? std::to_string(pieces(side)) : "",
                      !position.outcome() && position.to_move() == side});
  }
  Rect rest = places.graph.joined(places.note);
  if (places.moves.x == rest.x) rest = rest.joined(places.moves);
  draw_note(canvas, rest.cut_top(std::min(rest.h - 44, 124.0F), places.gap), note());
  paint_progress(canvas, rest);
}

}  // namespace parlour::scenes
