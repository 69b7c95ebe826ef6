#include "scenes/screens/board/puzzle_scene.hpp"

#include "base/errors.hpp"
#include "library/practice.hpp"
#include "platform/resources.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kOwnShelf = 0;

std::chrono::sys_seconds wall_clock() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

PuzzleScene::PuzzleScene(House& house) : TrialScene(house) {
  shelves_.push_back({"own", trc("puzzles", "Yours"), 'y', house.library.practice().mistakes_due(wall_clock())});
  for (const Game& game : games()) {
    const std::string& id = game.info->id.name;
    Shelf shelf{id, game.info->title, id.front(),
                read_puzzles(platform::resource_folder() / "assets/puzzles" / (id + ".tsv"))};
    if (shelf.puzzles.empty()) continue;
    const PuzzleProgress progress = house.library.practice().puzzle_progress(game.info->id);
    for (const Puzzle& each : shelf.puzzles) {
      if (each.id == progress.open) shelf.at = shelf.solved.size();
      shelf.solved.push_back(progress.solved.contains(each.id));
    }
    shelves_.push_back(std::move(shelf));
  }
  shelves_[kOwnShelf].solved.resize(shelves_[kOwnShelf].puzzles.size());
  const std::size_t first = shelves_[kOwnShelf].puzzles.empty() ? 1 : kOwnShelf;
  if (first == shelves_.size()) throw InputError(tr("the puzzles are missing from assets/puzzles"));
  open(first, shelves_[first].at);
}

void PuzzleScene::open(std::size_t shelf, std::size_t at) {
  shelf_ = shelf;
  shelves_[shelf].at = at % shelves_[shelf].puzzles.size();
  if (shelf != kOwnShelf) house().library.practice().open_puzzle(puzzle().record.game, puzzle().id);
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
  const bool counted_already = shelves_[shelf_].solved[shelves_[shelf_].at];
  if (puzzle().is_own() && !counted_already) house().library.practice().mark_mistake(puzzle(), solved, wall_clock());
}

void PuzzleScene::give_up() {
  note_first_try(false);
  set_out();
  reveal();
}

void PuzzleScene::tried(const PositionPtr& from, Move move) { judge(from, move); }

void PuzzleScene::judged(const Judgement& judgement) {
  constexpr std::size_t kLongestProof = 15;
  const bool solved = solves(puzzle(), shown().position().notation().text(judgement.played.move()), judgement);
  const std::vector<Move>& line = judgement.played.line;
  note_first_try(solved);
  progress_ = solved ? Progress::Solved : Progress::Failed;
  // TRANSLATORS: {1} is a cell, and {2} an outlook, such as "a proved draw".
  const Phrase result =
      tr("{1} leaves {2}.", move_in_words(judgement.played.move(), notation()), judgement.played.outlook);
  outcome_ = solved || judgement.best.wins() || !judgement.reason ? result : judgement.reason->sentence.then(result);
  play_line(
      std::span(line).subspan(1, std::min(line.size() - 1, solved && judgement.played.wins() ? kLongestProof : 1)));
  if (solved) shelves_[shelf_].solved[shelves_[shelf_].at] = true;
  if (solved && !puzzle().is_own()) house().library.practice().solve_puzzle(puzzle().record.game, puzzle().id);
  focus("main");
  stage().announce(solved ? "puzzle solved" : "puzzle failed");
}

void PuzzleScene::update() {
  TrialScene::update();
  announce_note(note());
}

TrialScene::Note PuzzleScene::note() const {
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
Widget PuzzleScene::progress_panel() const {
  const Shelf& shelf = shelves_[shelf_];
  const auto dots = [&shelf](Canvas& canvas, Rect room) {
    const float step = std::min(
        26.0F, std::floor(std::sqrt(room.w * (room.h - 8) / static_cast<float>(shelf.puzzles.size())) * 0.92F));
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room.w / step));
    for (std::size_t i = 0; i < shelf.puzzles.size(); ++i) {
      const std::size_t line = i / columns;
      const Vec centre =
          room.corner() + Vec{static_cast<float>(i % columns) + 0.5F, static_cast<float>(line) + 0.5F} * step;
      canvas.circle(centre, step * (shelf.solved[i] ? 0.32F : 0.16F), shelf.solved[i] ? colour::kGood : colour::kEdge);
      if (i == shelf.at) canvas.ring(centre, step * 0.5F, 2, colour::kAccent);
    }
  };
  const Phrase solved =
      tr("{1} of {2} solved", std::count(shelf.solved.begin(), shelf.solved.end(), true), shelf.puzzles.size());
  return panel(column(4, label(solved, type::kCaption).grow(0.01F), picture(dots).high(30).grow().optional()))
      .grow()
      .optional();
}

TrialScene::Panel PuzzleScene::trial_panel(bool below) {
  const bool failed = progress_ == Progress::Failed;
  const bool open_now = progress_ == Progress::Open;
  std::vector<Control> tabs;
  for (std::size_t i = 0; i < shelves_.size(); ++i) {
    const Shelf& shelf = shelves_[i];
    tabs.push_back({shelf.name, shelf.label, Shortcut::control(shelf.letter), [this, i] { open(i, shelves_[i].at); },
                    shelf.puzzles.empty() ? tr("None is due. Review a game, and its mistakes come back here.") : ""});
  }
  const auto go_back = [this] { open(shelf_, shelves_[shelf_].at + shelves_[shelf_].puzzles.size() - 1); };
  Widget actions = column(8,
                          button({"main",
                                  failed     ? tr("Try again")
                                  : open_now ? tr("Skip")
                                             : tr("Next puzzle"),
                                  open_now ? Key::PageDown : Key::Enter,
                                  [this, failed] { failed ? set_out() : go_on(); },
                                  {},
                                  open_now ? Look::Button : Look::Main}),
                          buttons({{"answer", tr("Answer"), Shortcut::control('h'), [this] { give_up(); }},
                                   {"previous", tr("Previous"), Key::PageUp, go_back}},
                                  8),
                          buttons(std::move(tabs), 8));
  const Side solver = shown().position_after(puzzle().record.moves.size())->to_move();
  const bool compact = is_compact(area());
  Widget cards =
      player_cards(board().art(), {board().card(solver, tr("You")), board().card(other(solver), tr("Your opponent"))},
                   compact, below);
  Widget words = note_panel(note(), compact || below);
  if (below)
    return {std::move(cards), column(8, std::move(words).grow(0.01F), progress_panel()), space(), std::move(actions)};
  return {std::move(cards), std::move(words), progress_panel(), std::move(actions)};
}

Widget PuzzleScene::view() {
  const std::size_t number = shelves_[shelf_].at + 1;
  return trial_page(puzzle().is_own() ? tr("Puzzles · your own mistake {1}", number)
                                      : tr("Puzzle {1} · grade {2} of 5", number, puzzle().grade),
                    {}, {on_key(Key::PageDown, [this] { go_on(); })});
}

}  // namespace parlour::scenes
