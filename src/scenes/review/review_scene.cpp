// What happens in a review. What it looks like and says is in review_scene_paint.cpp.
#include "scenes/review/review_scene.hpp"

#include "coach/game_line.hpp"
#include "coach/puzzles.hpp"
#include "game/seats.hpp"
#include "library/mistake_book.hpp"
#include "library/stored_review.hpp"
#include "scenes/review/chance_graph.hpp"
#include "scenes/setup/setup_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr int kReviewThreads = 2;

/// In an imported game between two strangers, the mistakes are not the player's own.
bool is_own_seat(House& house, const Record& record, Seat seat) {
  const Player& player = record.players[index(seat)];
  const Choices usual = remembered_choices(house, record.game);
  return is_human(player) && (count_humans(record) == 1 || player.name.empty() || player.name == usual.name(0) ||
                              player.name == usual.name(1));
}

}  // namespace

ReviewScene::ReviewScene(House& house, const BoardGame& game)
    : StudyScene(house),
      review_(game, stored_judgements(house.library, game), kReviewThreads, house.stage.host().wake),
      judgements_(review_.so_far()) {
  BoardGame start = game;
  start.rewind(0);
  put(std::move(start));
  focus("main");
}

ReviewScene::~ReviewScene() {
  if (!complete_) store_judgements(house().library, game(), review_.so_far());
}

void ReviewScene::update() {
  StudyScene::update();
  if (!complete_) collect_judgements();
  announce_note(note());
}

void ReviewScene::collect_judgements() {
  judgements_ = review_.so_far();
  complete_ = count_judged(judgements_) == judgements_.size();
  if (!complete_) return;
  keep_lessons();
  stage().announce("review done");
}

void ReviewScene::keep_lessons() {
  store_judgements(house().library, game(), judgements_);
  for (const Seat seat : {Seat::One, Seat::Two}) {
    if (is_own_seat(house(), game().record(), seat)) MistakeBook(house().library).collect(game(), judgements_, seat);
  }
}

const Judgement* ReviewScene::next_judgement() const {
  return at_ < judgements_.size() && judgements_[at_] ? &*judgements_[at_] : nullptr;
}

std::optional<std::size_t> ReviewScene::next_error() const {
  for (std::size_t step = 1; step <= judgements_.size() + 1; ++step) {
    const std::size_t ply = (at_ + step) % (judgements_.size() + 1);
    if (ply < judgements_.size() && judgements_[ply] && judgements_[ply]->is_error() && is_decision(game(), ply))
      return ply;
  }
  return std::nullopt;
}

void ReviewScene::go_to(std::size_t count) {
  // The game never rests on a forced pass.
  while (count > 0 && count < game().plies().size() && game().plies()[count].move == Move::pass())
    count < at_ ? --count : ++count;
  BoardGame then = game();
  then.rewind(count);
  put(std::move(then));
  at_ = count;
  announce_place();
}

void ReviewScene::step_forward() {
  if (mode_ == Mode::Trying || mode_ == Mode::Watching) return go_to(at_ + 1);
  play_move(game().plies()[at_].move);
  at_ = shown().plies().size();
  announce_place();
}

void ReviewScene::announce_place() {
  mode_ = Mode::Browsing;
  attempt_.reset();
  list_.follow();
  focus("main");
  if (const Judgement* judgement = next_judgement()) {
    stage().announce("review " + std::to_string(at_ + 1) + " " + game().record().moves[at_] + " " +
                     std::string(name_of(judgement->verdict, kVerdicts)));
  }
}

void ReviewScene::retry() {
  if (mode_ != Mode::Browsing || answer()) go_to(at_);
  mode_ = Mode::Seeking;
  focus("board");
  stage().announce("retry");
}

void ReviewScene::show_answer() {
  go_to(at_);
  reveal();
}

void ReviewScene::watch_line() {
  constexpr std::size_t kLongestWatched = 13;
  std::vector<Move> line = answer()->hint()->moves.front().line;
  line.resize(std::min(line.size(), kLongestWatched));
  watched_ = line_in_words(line, notation());
  mode_ = Mode::Watching;
  play_line(line);
}

void ReviewScene::tried(const PositionPtr& from, Move move) {
  const bool as_in_the_game = mode_ != Mode::Trying && next_judgement() && next_judgement()->played.move() == move;
  mode_ = Mode::Trying;
  attempt_.reset();
  if (!as_in_the_game) return judge(from, move, Scrutiny::Quick);
  announce_verdict(*next_judgement());
  judged(*next_judgement());
}

void ReviewScene::judged(const Judgement& judgement) {
  attempt_ = judgement;
  focus("main");
  const std::vector<Move>& line = judgement.played.line;
  if (line.size() > 1) play_line(std::span(line).subspan(1, 1));
}

bool ReviewScene::intercept(const Input& input) {
  const StudyLayout places = study_layout(page());
  if (const auto* scrolled = std::get_if<Scrolled>(&input)) list_.scroll(scrolled->steps);
  if (const auto* click = std::get_if<PointerPressed>(&input)) {
    if (const auto count = list_.move_at(click->at)) go_to(*count - 1);
    if (places.graph.contains(click->at)) go_to(graph_move_at(places.graph, judgements_.size(), click->at.x));
  }
  return StudyScene::intercept(input);
}

/// The top row of buttons: what can be done about the move in view.
std::vector<ui::Control> ReviewScene::board_actions(Rect row, float gap) {
  const Rect second = row.cut_right(row.w * 0.4F, gap);
  const Phrase at_the_end = game().position_after(at_)->outcome() ? tr("The game is over here.") : "";
  const bool revealed = answer() && answer()->hint();
  ui::Control main{"main", row, tr("Try again"), Key::Enter, [this] { retry(); }, Look::Main, at_the_end};
  if (mode_ == Mode::Browsing) {
    const bool erred = next_judgement() && next_judgement()->is_error();
    main.label = page().compact ? tr("Try a move") : erred ? tr("Find a better move") : tr("Try another move");
  }
  if (mode_ == Mode::Seeking || mode_ == Mode::Watching || (attempt_ && !attempt_->is_error())) {
    main = {"main",
            row,
            page().compact ? tr("Return") : tr("Back to the game"),
            Key::Escape,
            [this] { go_to(at_); },
            mode_ == Mode::Seeking ? Look::Button : Look::Main};
  }
  const auto advance = [this, revealed] { revealed ? watch_line() : show_answer(); };
  return {main,
          {"answer", second, revealed ? tr("Play line") : tr("Answer"), Shortcut::control('h'), advance, Look::Button,
           at_the_end}};
}

std::vector<ui::Control> ReviewScene::controls() {
  const StudyLayout places = study_layout(page());
  const std::vector<Rect> steps = grid(places.rows[1], 2, 1, places.gap);
  const std::vector<Rect> leaps = grid(places.rows[2], 2, 1, places.gap);
  const auto turning = turning_point(game(), judgements_);
  const auto error = next_error();
  const Phrase none =
      complete_ ? tr("The coach found no mistake in this game.") : tr("The coach has found none so far.");
  const std::size_t last = game().plies().size();

  std::vector<ui::Control> all = board_actions(places.rows[0], places.gap);
  all.insert(all.begin(), board_control());
  all.push_back({"earlier", steps[0], trc("step", "Back"), Key::Left, [this] { go_to(at_ - 1); }, Look::Button,
                 at_ == 0 ? tr("This is the start.") : "", true, true});
  all.push_back({"later", steps[1], trc("step", "Next"), Key::Right, [this] { step_forward(); }, Look::Button,
                 at_ == last ? tr("This is the end.") : "", true, true});
  all.push_back({"turning", leaps[0], tr("Turning point"), 't', [this, turning] { go_to(*turning); }, Look::Button,
                 turning ? "" : none});
  all.push_back({"mistake", leaps[1], tr("Next mistake"), 'm', [this, error] { go_to(*error); }, Look::Button,
                 error ? "" : none});
  all.push_back(back_control(page(), std::nullopt, [this] { stage().pop(); }));
  all.push_back({.shortcut = Key::Escape, .act = [this] { mode_ == Mode::Browsing ? stage().pop() : go_to(at_); }});
  all.push_back({.shortcut = Key::Home, .act = [this] { go_to(0); }});
  all.push_back({.shortcut = Key::End, .act = [this, last] { go_to(last); }});
  return all;
}

}  // namespace parlour::scenes
