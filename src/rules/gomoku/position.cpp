#include "rules/gomoku/position.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace parlour::gomoku {
namespace {

constexpr std::array<Named<Opening>, 8> kOpenings{{{"free", Opening::Free},
                                                   {"balanced", Opening::Balanced},
                                                   {"swap2", Opening::Swap2},
                                                   {"swap", Opening::Swap},
                                                   {"pro", Opening::Pro},
                                                   {"long-pro", Opening::LongPro},
                                                   {"taraguchi10", Opening::Taraguchi10},
                                                   {"soosyrv8", Opening::Soosyrv8}}};

constexpr Message kTooLong = msg("More than five in a row does not win: it takes exactly five.");
constexpr Message kShut = msg("A five that is blocked at both ends does not win in Caro.");

}  // namespace

Position::Setup Position::Setup::from(const Options& options) {
  std::vector<int> sizes{15};
  for (int side = kFive; side <= kLargestBoard; ++side) sizes.push_back(side);
  Setup setup{BoardStart::from(options, sizes, tr("a size from 5 to 20")), options.choice("rules", kRuleNames),
              options.choice("opening", kOpenings)};
  const std::string_view name = name_of(setup.opening, kOpenings);
  if (setup.opening >= Opening::Swap2 && setup.start.diagram)
    throw BadOption(tr("opening {1} starts from the empty board: leave out --position, or use --opening free", name));
  if (setup.opening >= Opening::Pro && (setup.start.size < 9 || setup.start.size % 2 == 0))
    throw BadOption(tr("opening {1} needs a centre with room round it: use an odd size from 9 to 19", name));
  if (setup.opening >= Opening::Taraguchi10) {
    if (options.has("rules") && setup.rules != Rules::Renju)
      throw BadOption(tr("opening {1} is Renju's: use --rules renju", name));
    setup.rules = Rules::Renju;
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
        "free, balanced, swap2, swap, pro, long-pro, taraguchi10 or soosyrv8",
        {{"free", tr("Free")},
         {"balanced", tr("Balanced")},
         {"pro", tr("Pro")},
         {"long-pro", tr("Long Pro")},
         {"swap", trc("opening rule", "Swap")},
         {"swap2", tr("Swap2")},
         {"taraguchi10", tr("Taraguchi-10")},
         {"soosyrv8", tr("Soosyrv-8")}}},
       handicap_option("1 to 4 more stones that Black places first"),
       {"position", tr("Position"), "a board to start from"}}};
  return game;
}

Position::Position(const Setup& setup)
    : grid_(setup.start),
      rules_(setup.rules),
      opening_(setup.opening),
      to_move_(setup.start.diagram ? setup.start.diagram->to_move : Side::First),
      extra_stones_(setup.handicap),
      outcome_(grid_.judge_whole([this](const Run& run, Side side) { return wins(run, side); })) {}

Phrase Position::instruction() const {
  if (extra_stones_ == 0) return opening_.instruction();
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
  if (auto choices = opening_.choices(); !choices.empty()) return choices;
  std::vector<Move> moves = grid_.placements();
  for (Move& move : moves) move.kind = opening_.step() == OpeningRule::Step::Offer ? Move::Kind::Offer : move.kind;
  std::erase_if(moves, [this](Move move) { return opening_.refusal(grid_, move) || foul(move.cell); });
  if (moves.empty()) moves.push_back(Move::pass());
  return moves;
}

std::optional<Refusal> Position::refusal(Move move) const {
  const auto choices = opening_.choices();
  if (std::ranges::find(choices, move) != choices.end()) return std::nullopt;
  if (const auto common = common_refusal(*this, move.offers() ? Move::at(move.cell) : move)) return common;
  if (move.places() || move.offers()) {
    const auto by_opening = opening_.refusal(grid_, move);
    return by_opening ? by_opening : foul(move.cell);
  }
  if (!choices.empty()) return kMustChoose;
  for (int i = 0; i < size() * size(); ++i) {
    if (const Cell cell{i % size(), i / size()}; !at(cell) && !foul(cell)) return kMustMove;
  }
  return std::nullopt;
}

BoardEvents Position::play(Move move) {
  if (!move.places() && move != Move::pass()) {
    const ChoiceMade made{seat_to_move(), move};
    opening_.choose(move);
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
  opening_.stone_placed();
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
