#include "scenes/screens/board/review_scene.hpp"

#include <cmath>

#include "coach/game_line.hpp"
#include "game/seats.hpp"
#include "library/household.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "scenes/parts/chance_graph.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr int kReviewThreads = 2;

using VerdictWords = std::array<Message, kVerdicts.size()>;

// TRANSLATORS: {1} is a move of the game, such as f5.
constexpr VerdictWords kOfTheGame{msg("{1} was the best move"), msg("{1} was a good move"),
                                  msg("{1} was an inaccuracy"), msg("{1} was a mistake"), msg("{1} was a blunder")};
// TRANSLATORS: {1} is a move that the player has just tried.
constexpr VerdictWords kOfATry{msg("{1} is the best move"), msg("{1} is a good move"), msg("{1} is an inaccuracy"),
                               msg("{1} is a mistake"), msg("{1} is a blunder")};

/// Such as "?? f5 was a blunder".
Phrase verdict_headline(const Judgement& judgement, const Notation& notation, const VerdictWords& words) {
  const std::string badge = verdict_badge(judgement.verdict);
  return (badge.empty() ? "" : badge + " ") +
         Phrase(words[static_cast<std::size_t>(judgement.verdict)], {move_in_words(judgement.played.move(), notation)});
}

/// In an imported game between two strangers, the mistakes are not the player's own.
bool is_own_seat(Library& library, const Record& record, Seat seat) {
  const Player& player = record.players[index(seat)];
  if (!std::holds_alternative<Stranger>(player.role)) return player.is_human();
  const Options usual = library.household().last_setup(record.game);
  return lone_human(record) || player.name.empty() || player.name == usual.text("name1") ||
         player.name == usual.text("name2");
}

}  // namespace

ReviewScene::ReviewScene(House& house, const GameLook& /*look*/, const Resumed& stored)
    : ReviewScene(house, stored.key, BoardGame(stored.record)) {}

ReviewScene::ReviewScene(House& house, GameKey key, const BoardGame& game)
    : TrialScene(house),
      key_(key),
      review_(game, house.library.reviews().judgements(key, game), kReviewThreads, house.stage.host().wake),
      judgements_(review_.so_far()) {
  BoardGame start = game;
  start.rewind(0);
  put(std::move(start));
  focus("main");
}

ReviewScene::~ReviewScene() {
  if (!complete_) house().library.reviews().keep_judgements(key_, game(), review_.so_far());
}

void ReviewScene::update() {
  TrialScene::update();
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
  Library& library = house().library;
  library.reviews().keep_judgements(key_, game(), judgements_);
  for (const Seat seat : {Seat::One, Seat::Two}) {
    if (is_own_seat(library, game().record(), seat)) library.practice().collect_mistakes(game(), judgements_, seat);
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
  while (count > 0 && count < game().plies().size() && game().position_after(count)->must_pass())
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

TrialScene::Note ReviewScene::browsing_note() const {
  if (at_ == game().plies().size()) {
    const Phrase ending = ending_sentence(game(), notation());
    return {game().outcome() ? result_title(game()) : tr("The game so far"),
            ending.then(tr("Go to the turning point, or play any move on the board to see the engine's answer."))};
  }
  const Phrase next = tr("Next came {1}", move_in_words(game().plies()[at_].move, notation()));
  const Judgement* const judgement = next_judgement();
  if (!judgement) return {next, tr("The coach has not reached this move yet.")};
  if (!is_decision(game(), at_)) return {next, tr("It was forced, or part of the opening.")};
  return {verdict_headline(*judgement, notation(), kOfTheGame), explained(*judgement, notation()),
          verdict_colour(judgement->verdict)};
}

TrialScene::Note ReviewScene::note() const {
  if (mode_ == Mode::Watching) return {tr("The best line"), watched_, colour::kGood};
  if (answer()) return answer_note();
  if (mode_ == Mode::Browsing) return browsing_note();
  if (mode_ == Mode::Seeking) {
    return {tr("Your move, as {1}", side_title(shown().position().to_move(), notation())),
            tr("Click a cell, type one, or use the arrows and Enter. Any move that is nearly as good as the best will "
               "do.")};
  }
  if (!attempt_) return {tr("The coach is thinking…")};
  const std::vector<Move>& line = attempt_->played.line;
  const bool line_is_quoted = attempt_->is_error() && attempt_->reason.empty();
  const Phrase reply = !line_is_quoted && line.size() > 1 && line[1].places()
                           ? tr("The engine answers {1}.", notation().text(line[1]))
                           : "";
  return {verdict_headline(*attempt_, notation(), kOfATry), explained(*attempt_, notation()).then(reply),
          verdict_colour(attempt_->verdict)};
}

/// The top row of buttons: what can be done about the move in view.
Widget ReviewScene::board_actions() {
  const bool compact = is_compact(area());
  const Phrase at_the_end = game().position_after(at_)->outcome() ? tr("The game is over here.") : "";
  const bool revealed = answer() && answer()->hint();
  Control main{"main", tr("Try again"), Key::Enter, [this] { retry(); }, at_the_end, Look::Main};
  if (mode_ == Mode::Browsing) {
    const bool erred = next_judgement() && next_judgement()->is_error();
    main.label = compact ? tr("Try a move") : erred ? tr("Find a better move") : tr("Try another move");
  }
  if (mode_ == Mode::Seeking || mode_ == Mode::Watching || (attempt_ && !attempt_->is_error())) {
    main = {"main", compact ? tr("Return") : tr("Back to the game"),   Key::Escape, [this] { go_to(at_); },
            {},     mode_ == Mode::Seeking ? Look::Button : Look::Main};
  }
  const auto advance = [this, revealed] { revealed ? watch_line() : show_answer(); };
  return row(8, button(main).wide(0).grow(6),
             button({"answer", revealed ? tr("Play line") : tr("Answer"), Shortcut::control('h'), advance, at_the_end})
                 .wide(0)
                 .grow(4));
}

PlayerCard ReviewScene::card(Seat seat) const {
  const Side side = game().position().side_of(seat);
  PlayerCard card = board().card(side, seat_name(game().record(), index(seat)), &game().record().players[index(seat)]);
  if (const auto share = accuracy(game(), judgements_, side))
    card.line = tr("{1} · accuracy {2}", card.line, std::to_string(std::lround(*share)) + "%");
  return card;
}

TrialScene::Panel ReviewScene::trial_panel(bool below) {
  const bool tight = below || is_compact(area());
  const auto turning = turning_point(game(), judgements_);
  const auto error = next_error();
  const Phrase none =
      complete_ ? tr("The coach found no mistake in this game.") : tr("The coach has found none so far.");
  Widget actions = column(
      8, board_actions(),
      grid_of(
          2, {8, 8},
          gathered(
              button(step_control(
                  "earlier", Key::Left, [this] { go_to(at_ - 1); }, at_ == 0 ? tr("This is the start.") : "")),
              button(step_control(
                  "later", Key::Right, [this] { step_forward(); },
                  at_ == game().plies().size() ? tr("This is the end.") : "")),
              button({"turning", tr("Turning point"), 't', [this, turning] { go_to(*turning); }, turning ? "" : none}),
              button({"mistake", tr("Next mistake"), 'm', [this, error] { go_to(*error); }, error ? "" : none}))));
  std::vector<std::string> badges;
  for (std::size_t ply = 0; ply < judgements_.size(); ++ply)
    badges.push_back(judgements_[ply] && is_decision(game(), ply) ? verdict_badge(judgements_[ply]->verdict) : "");
  Widget graph = chance_graph(game(), judgements_, at_, [this](std::size_t count) {
    if (count != at_ || mode_ != Mode::Browsing) go_to(count);
  });
  return {player_cards(board().art(), {card(Seat::One), card(Seat::Two)}, tight, below),
          column(8, std::move(graph).high({36, tight ? 88.0F : 112}), note_panel(note(), tight).grow()),
          list_.view(game(), notation(), std::min(at_ + 1, judgements_.size()), std::move(badges),
                     [this](std::size_t count) { go_to(count - 1); }),
          std::move(actions)};
}

Widget ReviewScene::view() {
  const std::size_t last = game().plies().size();
  BoardMarks marks;
  if ((mode_ == Mode::Browsing || mode_ == Mode::Seeking) && at_ < last && game().plies()[at_].move.places()) {
    const Judgement* const judgement = is_decision(game(), at_) ? next_judgement() : nullptr;
    marks.played = {{game().plies()[at_].move.cell, shown().position().to_move()},
                    judgement ? verdict_badge(judgement->verdict) : "",
                    judgement && judgement->is_error() ? verdict_colour(judgement->verdict) : colour::kText};
  }
  const std::size_t moves = game().placements(last);
  return trial_page(complete_ ? tr("Review · move {1} of {2}", std::min(game().placements(at_) + 1, moves), moves)
                              : trn("Reviewing · {2} of {1} move", "Reviewing · {2} of {1} moves", moves,
                                    game().placements(count_judged(judgements_))),
                    std::move(marks),
                    {on_key(Key::Escape, [this] { mode_ == Mode::Browsing ? stage().pop() : go_to(at_); }),
                     on_key(Key::Home, [this] { go_to(0); }), on_key(Key::End, [this, last] { go_to(last); })});
}

}  // namespace parlour::scenes
