#include "rules/gomoku/position.hpp"

namespace parlour::gomoku {
namespace {

constexpr std::array<Named<Rules>, 1> kRules{{{"freestyle", Rules::Freestyle}}};

bool five_or_more(const Run& run, Side /*side*/) { return run.length >= 5; }

}  // namespace

Position::Setup Position::Setup::from(const Options& options) {
  std::vector<int> sizes{15};
  for (int side = 5; side <= kLargestBoard; ++side) sizes.push_back(side);
  return {BoardStart::from(options, sizes, "a size from 5 to 20"), options.choice("rules", kRules)};
}

Options Position::Setup::options() const {
  Options result = start.options();
  result.set("rules", name_of(rules, kRules));
  return result;
}

const GameInfo& Position::info() {
  static const GameInfo game{{"gomoku"},
                             "Gomoku",
                             "",
                             {{"size",
                               "Board",
                               "15, or any of 5 to 20",
                               {{"9", "9 × 9"}, {"13", "13 × 13"}, {"15", "15 × 15"}, {"19", "19 × 19"}}},
                              {"rules", "Rules", "freestyle"},
                              {"position", "Position", "a board to start from"}}};
  return game;
}

Position::Position(const Setup& setup)
    : grid_(setup.start),
      to_move_(setup.start.diagram ? setup.start.diagram->to_move : Side::First),
      outcome_(grid_.judge_whole(five_or_more)) {}

std::vector<Move> Position::legal_moves() const { return outcome_ ? std::vector<Move>{} : grid_.placements(); }

std::optional<Refusal> Position::refusal(Move move) const {
  if (const auto common = common_refusal(*this, move)) return common;
  return move.places() ? std::nullopt : std::optional(kMustMove);
}

BoardEvents Position::play(Move move) {
  grid_.put(move.cell, to_move_);
  BoardEvents events{PiecePlaced{to_move_, move.cell}};
  if (const auto run = grid_.winning_run(move.cell, five_or_more)) {
    outcome_ = Outcome{to_move_};
    events.emplace_back(GameOver{*outcome_, run->cells()});
  } else if (grid_.full()) {
    outcome_ = Outcome{};
    events.emplace_back(GameOver{*outcome_, {}});
  }
  to_move_ = other(to_move_);
  return events;
}

}  // namespace parlour::gomoku
