#include "game/board_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace parlour {
namespace {

std::optional<Refusal> refusal_of(const Position& position, Move move) {
  return move == Move::pass() && position.may_pass() ? std::nullopt : position.refusal(move);
}

bool is_foul(const Position& position, Move move) {
  const std::vector<ForbiddenCell> cells = position.forbidden();
  return move.places() && std::ranges::find(cells, move.cell, &ForbiddenCell::cell) != cells.end();
}

/// The move that `written` names, as move `number` of its line.
Move legal_move(const Position& position, const std::string& written, std::size_t number, bool may_foul) {
  const Notation notation = position.notation();
  const auto move = notation.parse(written);
  const auto refusal = move ? refusal_of(position, *move) : kNotAMove;
  if (!refusal || (move && may_foul && is_foul(position, *move))) return *move;
  throw InputError(tr("move {1}: {2}", number, refusal->said_of(move ? notation.text(*move) : in_quotes(written))));
}

bool pass_is_left_out(const Position& position, const std::string& written) {
  return position.must_pass() && position.notation().parse(written) != Move::pass();
}

}  // namespace

BoardGame::BoardGame(Record record, std::vector<Phrase>* cuts) : record_(std::move(record)) {
  const Game& game = find_game(record_.game);
  if (!game.start) throw OptionError(tr("{1} has no board: choose a board game", game.info->title));
  record_.game = game.info->id;
  record_.options = game.complete(record_.options);
  record_.players.resize(2);
  const MoveTree written = std::exchange(record_.moves, {});
  plies_.reserve(written.size());
  positions_.reserve(written.size() + 1);
  positions_.push_back(game.start(record_.options));
  record_.moves.annotate(NodeId::Root, written.notes(NodeId::Root));
  std::size_t closing = written.size();  // From here on there are only passes.
  while (cuts && closing > 0 && written[closing - 1] == "pass") --closing;

  std::vector<Fork> forks;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const NodeId node = written.after(i + 1);
    if (const auto other = written.sibling(node))
      forks.push_back({*other, record_.moves.end(), positions_.back(), i + 1});
    if (i >= closing && refusal_of(position(), Move::pass())) {
      if (const std::string& said = written.notes(node).comment; !said.empty()) {
        std::string& comment = record_.moves.open_notes(record_.moves.end()).comment;
        comment += (comment.empty() ? "" : "\n") + said;
      }
      continue;
    }
    if (pass_is_left_out(position(), written[i])) append(Move::pass());
    // Taraguchi's ten offers need not be announced.
    if (written[i].starts_with("offer:") && !position().refusal(Move::naming(10))) append(Move::naming(10));
    append(legal_move(position(), written[i], i + 1, (cuts || record_.ending) && i + 1 == closing));
    record_.moves.annotate(record_.moves.end(), written.notes(node));
  }
  if (!plies_.empty() && position().must_pass()) append(Move::pass());
  replay_variations(written, std::move(forks), cuts);
  if (!record_.ending || record_.ending->by_the_rules()) record_.ending = ending_on_the_board();
  record_.given_moves = std::clamp(record_.given_moves, 0, static_cast<int>(plies_.size()));
}

void BoardGame::replay_variations(const MoveTree& written, std::vector<Fork> forks, std::vector<Phrase>* cuts) {
  constexpr std::size_t kMostCutsTold = 3;
  MoveTree& tree = record_.moves;
  while (!forks.empty()) {
    Fork fork = std::move(forks.back());
    forks.pop_back();
    if (const auto other = written.sibling(fork.written))
      forks.push_back({*other, fork.parent, fork.position, fork.number});
    try {
      const std::string text = written.move(fork.written);
      const bool passes = pass_is_left_out(*fork.position, text);
      if (passes) fork.position = fork.position->after(Move::pass()).position;
      const Move move = legal_move(*fork.position, text, fork.number, true);
      if (passes) {
        const std::vector<NodeId> made = tree.children(fork.parent);
        fork.parent = made.empty() ? tree.add(fork.parent, "pass") : made.front();
      }
      if (fork.parent == tree.end()) throw InputError(tr("move {1}: {2}", fork.number, kGameOver.said_of(text)));
      const NodeId node = tree.add(fork.parent, fork.position->notation().text(move));
      tree.annotate(node, written.notes(fork.written));
      const std::vector<NodeId> next = written.children(fork.written);
      if (!next.empty()) forks.push_back({next.front(), node, fork.position->after(move).position, fork.number + 1});
    } catch (const InputError& error) {
      if (!cuts) throw;
      if (cuts->size() < kMostCutsTold) cuts->push_back(error.phrase());
    }
  }
}

std::optional<Ending> BoardGame::ending_on_the_board() const {
  const auto end = position().outcome();
  if (!end) return std::nullopt;
  if (!end->winner) return Ending{};
  const bool fouled = !plies_.empty() && refusal_of(*positions_[plies_.size() - 1], plies_.back().move);
  return Ending{fouled ? Ending::Cause::Foul : Ending::Cause::Board, index(position().seat_of(*end->winner))};
}

void BoardGame::append(Move move) {
  Position::Step step = position().after(move);
  record_.moves.play(position().notation().text(move));
  positions_.push_back(std::move(step.position));
  plies_.push_back({move, std::move(step.events)});
}

std::variant<BoardEvents, Refusal> BoardGame::play(Move move) {
  if (record_.ending) return kGameOver;
  if (const auto refusal = refusal_of(position(), move)) return *refusal;
  append(move);
  BoardEvents events = plies_.back().events;
  if (position().must_pass()) {
    append(Move::pass());
    events.insert(events.end(), plies_.back().events.begin(), plies_.back().events.end());
  }
  record_.ending = ending_on_the_board();
  return events;
}

void BoardGame::rewind(std::size_t count) {
  record_.moves.rewind(count);
  positions_.resize(count + 1);
  plies_.resize(count);
  record_.ending = ending_on_the_board();
}

void BoardGame::draw_opening() {
  if (record_.options.text("opening") != "balanced" || !plies_.empty() || position().outcome()) return;
  for (const Move move : position().make_engine()->balanced_opening(position(), record_.seed)) append(move);
  record_.given_moves = static_cast<int>(plies_.size());
}

std::optional<Outcome> BoardGame::outcome() const {
  if (!record_.ending) return std::nullopt;
  const auto winner = record_.ending->winner;
  return winner ? Outcome{position().side_of(*winner == 0 ? Seat::One : Seat::Two)} : Outcome{};
}

std::size_t BoardGame::placements(std::size_t count) const {
  return std::ranges::count_if(plies().first(count), [](const Ply& ply) { return ply.move.places(); });
}

Record check_board_game(Record record) { return BoardGame(std::move(record)).record(); }

Record open_board_game(Record record) {
  BoardGame game(std::move(record));
  game.draw_opening();
  return game.record();
}

Night::Scores duel_scores(const Record& record) {
  return {record.ending->winner == 0U ? 1 : 0, record.ending->winner == 1U ? 1 : 0};
}

}  // namespace parlour
