#include "scenes/screens/review/review_scene.hpp"

#include <algorithm>

#include "coach/game_line.hpp"
#include "game/seats.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr int kReviewThreads = 2;
constexpr std::size_t kGamesRemembered = 20;

/// The moves played once that one is, with any pass that it forces.
std::size_t count_with(const BoardGame& game, std::size_t ply) {
  const std::size_t count = std::min(ply + 1, game.plies().size());
  return count < game.plies().size() && game.position_after(count)->must_pass() ? count + 1 : count;
}

/// The letter of a key that could begin a cell's name on this board.
std::optional<char> column_typed(const Input& input, int size) {
  const auto* const key = std::get_if<KeyPress>(&input);
  for (int column = 0; key && column < size; ++column) {
    if (Shortcut(Notation::column_letter(column)).matches(*key)) return Notation::column_letter(column);
  }
  return std::nullopt;
}

}  // namespace

ReviewScene::ReviewScene(House& house, const GameLook& look, const Resumed& stored)
    : ReviewScene(house, look, stored.key, BoardGame(stored.record)) {}

ReviewScene::ReviewScene(House& house, const GameLook& look, GameKey key, const BoardGame& game)
    : TrialScene(house),
      look_(look),
      key_(key),
      review_(game, house.library.reviews().judgements(key_, game), kReviewThreads, house.stage.host().wake),
      judgements_(review_.so_far()),
      tries_(game.record()) {
  for (std::size_t seat = 0; seat < game.record().players.size(); ++seat) {
    if (!std::holds_alternative<Member>(game.record().players[seat].role)) continue;
    histories_[seat] = house.library.reviews().graded(game.record().players[seat], look.game, kGamesRemembered);
  }
  show_summary();
}

ReviewScene::~ReviewScene() {
  if (!complete_) house().library.reviews().keep_judgements(key_, game(), review_.so_far());
}

void ReviewScene::update() {
  TrialScene::update();
  if (mode_ == Mode::Trying) tries_.keep(shown());
  if (!complete_) collect_judgements();
  announce_note(note());
}

void ReviewScene::collect_judgements() {
  judgements_ = review_.so_far();
  complete_ = count_judged(judgements_) == judgements_.size();
  if (!complete_) return;
  house().library.reviews().keep_judgements(key_, game(), judgements_);
  stage().announce("review done");
  const auto turning = turning_point(game(), judgements_);
  if (seeks_turning_point_ && turning && tab_ == Tab::Summary) open(*turning);
}

const Judgement* ReviewScene::judgement() const {
  return at_ < length() && judgements_[at_] && is_decision(game(), at_) ? &*judgements_[at_] : nullptr;
}

bool ReviewScene::compares() const { return judgement() && (judgement()->is_error() || judgement()->reason); }

std::optional<Example> ReviewScene::example(Mode of) const {
  if (!judgement()) return std::nullopt;
  return (of == Mode::Better ? Example::better : Example::played)(game().position_after(at_), *judgement());
}

/// Against the computer they are the player's own, and inaccuracies count only where there is nothing worse.
std::vector<std::size_t> ReviewScene::walk() const {
  for (const std::optional<Seat> seat : {lone_human(game().record()), std::optional<Seat>()}) {
    for (const Verdict least : {Verdict::Mistake, Verdict::Inaccuracy}) {
      std::vector<std::size_t> stops;
      for (std::size_t ply = 0; ply < length(); ++ply) {
        const bool theirs = !seat || game().position_after(ply)->seat_to_move() == seat;
        if (theirs && judgements_[ply] && judgements_[ply]->verdict >= least && is_decision(game(), ply))
          stops.push_back(ply);
      }
      if (!stops.empty()) return stops;
    }
  }
  return {};
}

/// The review never rests on a forced pass.
std::optional<std::size_t> ReviewScene::neighbour(int way) const {
  const auto further = [&](std::size_t ply) { return way < 0 ? ply - 1 : ply + 1; };
  std::size_t ply = further(at_);
  while (ply < length() && game().position_after(ply)->must_pass()) ply = further(ply);
  return ply < length() ? std::optional(ply) : std::nullopt;
}

void ReviewScene::put_game(std::size_t count) {
  BoardGame then = game();
  if (count < length()) then.rewind(count);
  put(std::move(then));
  branch_.reset();
  attempt_.reset();
}

void ReviewScene::show_summary() {
  put_game(length());
  tab_ = Tab::Summary;
  mode_ = Mode::Played;
  focus("onward");
}

void ReviewScene::go_to(Place place) {
  if (place.ply >= length()) return;
  if (tab_ == Tab::Summary) tab_ = Tab::Move;
  seeks_turning_point_ = false;
  at_ = place.ply > 0 && game().position_after(place.ply)->must_pass() ? place.ply - 1 : place.ply;
  rows_.follow();
  focus("retry");
  if (place.tried) {
    put_game(at_);
    mode_ = Mode::Trying;
    attempt_ = branch_ = place.tried;
    return play_move(*game().position().notation().parse(tries_.move(*branch_)));
  }
  show_example(Mode::Played);
  if (!judgements_[at_]) return;
  stage().announce("review " + std::to_string(at_ + 1) + " " + game().record().moves[at_] + " " +
                   std::string(name_of(judgements_[at_]->verdict, kVerdicts)));
}

void ReviewScene::open(std::size_t ply) {
  tab_ = Tab::Move;
  go_to({ply});
}

void ReviewScene::step(int way) {
  if (mode_ == Mode::Trying) return step_in_line(way);
  go_to({tab_ == Tab::Summary || !browsing() ? at_ : neighbour(way).value_or(at_)});
}

void ReviewScene::step_in_line(int way) {
  const NodeId here = tries_.keep(shown());
  if (way > 0) {
    const auto next = tries_.next(here);
    if (next && !judging() && !playing_line()) play_move(*game().position().notation().parse(tries_.move(*next)));
    if (next && tries_.verdict(*next)) attempt_ = next;
    return;
  }
  BoardGame then = shown();
  std::size_t count = then.plies().size() - 1;
  if (then.position_after(count)->must_pass()) --count;
  if (count <= at_) return go_to({at_});
  then.rewind(count);
  put(std::move(then));
  if (const NodeId node = tries_.keep(shown()); tries_.verdict(node) || attempt_ == here) attempt_ = node;
}

void ReviewScene::show_example(Mode of) {
  put_game(of == Mode::Played ? count_with(game(), at_) : at_);
  mode_ = of;
  if (of == Mode::Better) play_move(judgement()->best.move());
}

void ReviewScene::play_example(Mode of) {
  const bool is_up = mode_ == of && shown().placements(shown().plies().size()) <= game().placements(at_) + 1;
  show_example(of);
  const Example one = *example(of);
  if (is_up)
    play_line(std::span(one.line).first(one.exhibit.moves > 1 ? one.exhibit.moves : one.line.size()).subspan(1));
}

void ReviewScene::reveal_better() {
  revealed_.insert(at_);
  tab_ = Tab::Move;
  const auto& reason = judgement()->reason;
  const bool was_missed = !reason || reason->played.cells.empty() || reason->played.cells == reason->better.cells;
  show_example(was_missed ? Mode::Better : Mode::Played);
  focus("retry");
}

void ReviewScene::retry() {
  if (at_ >= length()) return;
  put_game(at_);
  tab_ = Tab::Move;
  mode_ = Mode::Seeking;
  focus("board");
  stage().announce("retry");
}

void ReviewScene::show_values() {
  if (answer() && answer()->hint()) {
    const std::span<const Move> line = telling_part(answer()->hint()->moves.front());
    watched_ = line_in_words(line, notation());
    if (mode_ == Mode::Seeking) mode_ = Mode::Watching;
    return play_line(line);
  }
  if (mode_ != Mode::Trying || shown().position().outcome()) {
    if (at_ >= length()) return;
    put_game(at_);
    mode_ = Mode::Seeking;
    revealed_.insert(at_);
  }
  tab_ = Tab::Move;
  if (!judging() && !playing_line()) reveal();
}

void ReviewScene::next_error() {
  for (std::size_t step = tab_ == Tab::Summary ? 0 : 1; step <= length() && length() > 0; ++step) {
    const std::size_t ply = (at_ + step) % length();
    if (judgements_[ply] && judgements_[ply]->is_error() && is_decision(game(), ply)) return open(ply);
  }
  stage().notify(complete_ ? tr("The coach found no mistake in this game.") : tr("The coach has found none so far."));
}

void ReviewScene::tried(const PositionPtr& from, Move move) {
  BoardGame made = shown();
  if (made.plies().back().move != move) made.rewind(made.plies().size() - 1);  // The pass that it forced.
  attempt_ = tries_.keep(made);
  if (mode_ == Mode::Seeking) branch_ = attempt_;
  mode_ = Mode::Trying;
  judge(from, move);
}

void ReviewScene::judged(const Judgement& judgement) {
  tries_.keep_verdict(*attempt_, judgement);
  const bool found = attempt_ == branch_ && !judgement.is_error();
  if (found) revealed_.insert(at_);
  focus(found ? "onward" : "retry");
  const std::vector<Move>& line = judgement.played.line;
  if (line.size() > 1) play_line(std::span(line).subspan(1, 1));
}

bool ReviewScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (const auto place = key && tab_ == Tab::Moves ? rows_.step({at_, branch_}, key->key) : std::nullopt) {
    go_to(*place);
    return true;
  }
  const auto* const click = std::get_if<PointerPressed>(&input);
  const auto letter = column_typed(input, game().position().size());
  // On a large board M and T are columns too, once a move is asked for.
  const bool types = letter && (takes_moves() || (*letter != 'm' && *letter != 't'));
  const bool clicks = click && tab_ != Tab::Summary && geometry().cell_at(click->at);
  if ((types || clicks) && !takes_moves()) retry();
  if (types) focus("board");
  if (types || clicks) tab_ = Tab::Move;
  return TrialScene::intercept(input);
}

}  // namespace parlour::scenes
