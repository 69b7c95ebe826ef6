#include "rules/tictactoe/position.hpp"

namespace parlour::tictactoe {
namespace {

bool three_in_a_row(const Run& run, Side /*side*/) { return run.length == 3; }

}  // namespace

const GameInfo& Position::info() {
  static const GameInfo game{{"tictactoe"},
                             tr("Tic-tac-toe"),
                             "tic-tac-toe",
                             {{"size", tr("Board"), "3"}, {"position", tr("Position"), "a board to start from"}},
                             true};
  return game;
}

Position::Position(const Setup& setup)
    : grid_(setup.start),
      to_move_(setup.start.diagram ? setup.start.diagram->to_move : Side::First),
      outcome_(grid_.judge_whole(three_in_a_row)) {}

std::vector<Move> Position::legal_moves() const { return outcome_ ? std::vector<Move>{} : grid_.placements(); }

std::optional<Refusal> Position::refusal(Move move) const {
  if (const auto common = common_refusal(*this, move)) return common;
  return move.places() ? std::nullopt : std::optional(kMustMove);
}

BoardEvents Position::play(Move move) {
  grid_.put(move.cell, to_move_);
  BoardEvents events{PiecePlaced{to_move_, move.cell}};
  if (const auto run = grid_.winning_run(move.cell, three_in_a_row)) {
    outcome_ = Outcome{to_move_};
    events.emplace_back(GameOver{*outcome_, run->cells()});
  } else if (grid_.full()) {
    outcome_ = Outcome{};
    events.emplace_back(GameOver{*outcome_, {}});
  }
  to_move_ = other(to_move_);
  return events;
}

}  // namespace parlour::tictactoe
