#include "rules/othello/position.hpp"

namespace parlour::othello {
namespace {

constexpr std::array<Named<Opening>, 2> kOpenings{{{"free", Opening::Free}, {"balanced", Opening::Balanced}}};

}  // namespace

Position::Setup Position::Setup::from(const Options& options) {
  Setup setup{BoardStart::from(options, {8, 4, 6, 10}, tr("{1} or {2}", "4, 6, 8", 10)),
              options.choice("opening", kOpenings)};
  setup.handicap = handicap_from(options, setup.opening);
  return setup;
}

Options Position::Setup::options() const {
  Options result = start.options();
  result.set("opening", name_of(opening, kOpenings));
  if (handicap > 0) result.set("handicap", std::to_string(handicap));
  return result;
}

const GameInfo& Position::info() {
  static const GameInfo game{
      {"othello"},
      tr("Othello"),
      "reversi",
      {{"size", tr("Board"), "8, 4, 6 or 10", {{"4", "4 × 4"}, {"6", "6 × 6"}, {"8", "8 × 8"}, {"10", "10 × 10"}}},
       {"opening", tr("Opening"), "free or balanced", {{"free", tr("Free")}, {"balanced", tr("Balanced")}}},
       handicap_option("1 to 4 corners for Black, and White begins"),
       {"position", tr("Position"), "a board to start from"}}};
  return game;
}

Position::Position(const Setup& setup) : board_(whole_board(setup.start.size)), size_(setup.start.size) {
  if (const auto& diagram = setup.start.diagram) {
    for (int i = 0; i < size_ * size_; ++i) {
      if (const auto side = diagram->cells[i]) discs_[index(*side)] |= bit({i % size_, i / size_});
    }
    to_move_ = diagram->to_move;
  } else {
    const int high = size_ / 2;
    const int low = high - 1;
    discs_ = {bit({high, low}) | bit({low, high}), bit({low, low}) | bit({high, high})};
    const int last = size_ - 1;
    const std::array<Cell, kLargestHandicap> corners{{{0, 0}, {last, last}, {last, 0}, {0, last}}};
    for (int i = 0; i < setup.handicap; ++i) discs_[index(Side::First)] |= bit(corners[i]);
    if (setup.handicap > 0) to_move_ = Side::Second;
  }
  find_moves();
}

void Position::find_moves() {
  playable_ = playable_by(to_move_);
  over_ = playable_ == 0 && playable_by(other(to_move_)) == 0;
}

std::optional<Side> Position::at(Cell cell) const {
  if (!on_board(cell, size_) || (empties() & bit(cell)) != 0) return std::nullopt;
  return (discs(Side::First) & bit(cell)) != 0 ? Side::First : Side::Second;
}

int Position::final_score(Side side) const {
  const int lead = count(discs(side)) - count(discs(other(side)));
  if (lead == 0) return 0;
  return lead > 0 ? lead + count(empties()) : lead - count(empties());
}

std::optional<Outcome> Position::outcome() const {
  if (!over_) return std::nullopt;
  const int score = final_score(Side::First);
  if (score == 0) return Outcome{};
  return Outcome{score > 0 ? Side::First : Side::Second};
}

std::vector<Move> Position::legal_moves() const {
  if (over_) return {};
  if (playable_ == 0) return {Move::pass()};
  std::vector<Move> moves;
  moves.reserve(count(playable_));
  for (CellSet left = playable_; left != 0; left &= left - 1) moves.push_back(Move::at(first_cell(left)));
  return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
  if (const auto common = common_refusal(*this, move)) return common;
  if (!move.places()) return playable_ == 0 ? std::nullopt : std::optional(kMustMove);
  return (playable_ & bit(move.cell)) != 0 ? std::nullopt : std::optional(kTurnsNothing);
}

BoardEvents Position::play(Move move) {
  BoardEvents events;
  events.reserve(2);
  if (move.places()) {
    const CellSet turned = flips(discs(to_move_), discs(other(to_move_)), bit(move.cell));
    discs_[index(to_move_)] |= turned | bit(move.cell);
    discs_[index(other(to_move_))] &= ~turned;
    DiscsFlipped flipped{to_move_, move.cell, {}};
    flipped.cells.reserve(count(turned));
    for (CellSet left = turned; left != 0; left &= left - 1) flipped.cells.push_back(first_cell(left));
    events.emplace_back(PiecePlaced{to_move_, move.cell});
    events.emplace_back(std::move(flipped));
  } else {
    events.emplace_back(Passed{to_move_});
  }
  to_move_ = other(to_move_);
  find_moves();
  if (const auto result = outcome()) events.emplace_back(GameOver{*result, {}});
  return events;
}

}  // namespace parlour::othello
