#include "rules/gomoku/position.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace parlour::gomoku {
namespace {

constexpr std::array<Named<Opening>, 3> kOpenings{
    {{"free", Opening::Free}, {"balanced", Opening::Balanced}, {"swap2", Opening::Swap2}}};

constexpr Message kTooLong = msg("More than five in a row does not win: it takes exactly five.");
constexpr Message kShut = msg("A five that is blocked at both ends does not win in Caro.");

}  // namespace

Position::Setup Position::Setup::from(const Options& options) {
  std::vector<int> sizes{15};
  for (int side = kFive; side <= kLargestBoard; ++side) sizes.push_back(side);
  Setup setup{BoardStart::from(options, sizes, tr("a size from 5 to 20")), options.choice("rules", kRuleNames),
              options.choice("opening", kOpenings)};
  if (setup.opening == Opening::Swap2 && setup.start.diagram) {
    throw BadOption(tr("opening swap2 starts from the empty board: leave out --position, or use --opening free"));
  }
  setup.handicap = handicap_from(options, setup.opening);
  return setup;
}

Options Position::Setup::options() const {
  Options result = start.options();
  result.set("rules", name_of(rules, kRuleNames));
  result.set("opening", name_of(opening, kOpenings));
  if (handicap > 0) result.set("handicap", std::to_string(handicap));
  return result;
}

const GameInfo& Position::info() {
  static const GameInfo game{
      {"gomoku"},
      tr("Gomoku"),
      "",
      {{"size",
        tr("Board"),
        "15, or any of 5 to 20",
        {{"9", "9 × 9"}, {"13", "13 × 13"}, {"15", "15 × 15"}, {"19", "19 × 19"}}},
       {"rules",
        tr("Rules"),
        "freestyle, standard, renju, caro or caro-overline",
        {{"freestyle", tr("Freestyle")}, {"standard", tr("Standard")}, {"renju", tr("Renju")}, {"caro", tr("Caro")}}},
       {"opening",
        tr("Opening"),
        "free, balanced or swap2",
        {{"free", tr("Free")}, {"balanced", tr("Balanced")}, {"swap2", tr("Swap2")}}},
       handicap_option("1 to 4 more stones that Black places first"),
       {"position", tr("Position"), "a board to start from"}}};
  return game;
}

Position::Position(const Setup& setup)
    : grid_(setup.start),
      rules_(setup.rules),
      swap2_(setup.opening == Opening::Swap2 ? Swap2::Step::LayThree : Swap2::Step::Done),
      to_move_(setup.start.diagram ? setup.start.diagram->to_move : Side::First),
      extra_stones_(setup.handicap),
      outcome_(grid_.judge_whole([this](const Run& run, Side side) { return wins(run, side); })) {}

Phrase Position::instruction() const {
  if (extra_stones_ == 0) return swap2_.instruction();
  return trn("Black has a head start: place {1} extra stone.", "Black has a head start: place {1} extra stones.",
             extra_stones_);
}

bool Position::wins(const Run& run, Side side) const {
  const bool shut = at(run.before()) == other(side) && at(run.after()) == other(side);
  return line_rule(rules_, side).wins(run.length, shut);
}

std::optional<Refusal> Position::foul(Cell cell) const {
  return has_fouls(rules_, to_move_) ? renju_foul(grid_, cell) : std::nullopt;
}

std::vector<ForbiddenCell> Position::forbidden() const {
  std::vector<ForbiddenCell> cells;
  if (outcome_ || !has_fouls(rules_, to_move_)) return cells;
  for (const Move move : grid_.placements()) {
    if (const auto why = foul(move.cell)) cells.push_back({move.cell, *why});
  }
  return cells;
}

std::vector<Move> Position::legal_moves() const {
  if (outcome_) return {};
  if (const auto choices = swap2_.choices(); !choices.empty()) return {choices.begin(), choices.end()};
  std::vector<Move> moves = grid_.placements();
  std::erase_if(moves, [this](Move move) { return foul(move.cell).has_value(); });
  if (moves.empty()) moves.push_back(Move::pass());
  return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
  const auto choices = swap2_.choices();
  if (std::ranges::find(choices, move) != choices.end()) return std::nullopt;
  if (const auto common = common_refusal(*this, move)) return common;
  if (!choices.empty()) return kMustChoose;
  if (move.places()) return foul(move.cell);
  for (int i = 0; i < size() * size(); ++i) {
    if (const Cell cell{i % size(), i / size()}; !at(cell) && !foul(cell)) return kMustMove;
  }
  return std::nullopt;
}

BoardEvents Position::play(Move move) {
  if (!swap2_.choices().empty()) {
    const ChoiceMade made{seat_to_move(), move};
    swap2_.choose(move);
    return {made};
  }
  BoardEvents events = move.places() ? place(move.cell) : pass();
  passed_ = !move.places();
  if (extra_stones_ == 0) to_move_ = other(to_move_);
  extra_stones_ = std::max(extra_stones_ - 1, 0);
  return events;
}

BoardEvents Position::pass() {
  last_stone_.reset();
  if (!passed_) return {Passed{to_move_}};
  outcome_ = Outcome{};
  return {Passed{to_move_}, GameOver{*outcome_, {}}};
}

BoardEvents Position::place(Cell cell) {
  if (foul(cell)) outcome_ = Outcome{Side::Second};
  grid_.put(cell, to_move_);
  last_stone_ = cell;
  swap2_.stone_placed();
  BoardEvents events{PiecePlaced{to_move_, cell}};
  if (outcome_) return {events.front(), GameOver{*outcome_, {}}};
  if (const auto five = grid_.winning_run(cell, [this](const Run& run, Side side) { return wins(run, side); })) {
    outcome_ = Outcome{to_move_};
    events.emplace_back(GameOver{*outcome_, five->cells()});
    return events;
  }
  for (const Direction direction : kLineDirections) {
    const Run run = grid_.run_through(cell, direction, to_move_);
    if (run.length >= kFive) events.emplace_back(LineVoid{run.cells(), run.length > kFive ? kTooLong : kShut});
  }
  if (grid_.full()) {
    outcome_ = Outcome{};
    events.emplace_back(GameOver{*outcome_, {}});
  }
  return events;
}

}  // namespace parlour::gomoku
