#include "game/cast/deeds.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/gomoku/rule_set.hpp"

namespace parlour {
namespace {

bool holds(const Position& position, Cell cell, std::optional<Side> piece) {
  return on_board(cell, position.size()) && position.at(cell) == piece;
}

/// Counting `cell` as `side`'s.
Run run_through(const Position& position, Cell cell, Direction direction, Side side) {
  Run run{cell, direction, 1};
  for (; holds(position, run.before(), side); ++run.length) run.first = run.before();
  while (holds(position, run.after(), side)) ++run.length;
  return run;
}

/// For a game that is won by a line: Gomoku under its `rules`, or else tic-tac-toe.
void note_lines(Deed& deed, const Position& position, Side side, std::optional<gomoku::Rules> rules) {
  const auto wins = [&](const Run& run, Side whose) {
    if (!rules) return run.length == 3;
    const bool shut = holds(position, run.before(), other(whose)) && holds(position, run.after(), other(whose));
    return gomoku::line_rule(*rules, whose).wins(run.length, shut);
  };
  for (const Direction direction : kLineDirections) {
    deed.blocks |= wins(run_through(position, deed.cell, direction, other(side)), other(side));
    const Run own = run_through(position, deed.cell, direction, side);
    for (const Cell gap : {own.before(), own.after()}) {
      if (position.outcome() || !holds(position, gap, std::nullopt)) continue;
      if (const Run line = run_through(position, gap, direction, side); wins(line, side)) {
        std::erase(deed.threats.emplace_back(line.cells()), gap);
        break;
      }
    }
    if (!rules) continue;
    deed.three |= own.length == 3;
    for (const int way : {-1, 1}) {
      const Cell next = stepped(deed.cell, direction, way);
      deed.cuts_three |=
          holds(position, next, other(side)) && run_through(position, next, direction, other(side)).length == 3;
    }
  }
  deed.four = rules && !deed.threats.empty();
}

}  // namespace

bool is_othello(const BoardGame& game) { return game.record().game.name == "othello"; }

std::optional<Deed> deed_at(const BoardGame& game, std::size_t ply) {
  const Record& record = game.record();
  const BoardGame::Ply& made = game.plies()[ply];
  const Position& before = *game.position_after(ply);
  const Position& after = *game.position_after(ply + 1);
  if (!made.move.places() || std::cmp_less(ply, record.given_moves) || !before.instruction().empty())
    return std::nullopt;

  const Cell cell = made.move.cell;
  const int last = after.size() - 1;
  const int sides_touched = (cell.column % last == 0 ? 1 : 0) + (cell.row % last == 0 ? 1 : 0);
  Deed deed{.ply = ply, .seat = before.seat_to_move(), .cell = cell};
  deed.centre = 2 * cell.column == last && 2 * cell.row == last;
  for (const BoardEvent& event : made.events) {
    if (const auto* const flips = std::get_if<DiscsFlipped>(&event)) deed.flipped = flips->cells;
  }
  if (is_othello(game)) {
    deed.corner = sides_touched == 2;
    deed.edge = sides_touched == 1;
    deed.forces_pass = after.must_pass();
  } else if (record.game.name == "gomoku") {
    note_lines(deed, after, before.to_move(), record.options.choice("rules", gomoku::kRuleNames));
  } else if (record.game.name == "tictactoe") {
    deed.corner = sides_touched == 2;
    note_lines(deed, after, before.to_move(), std::nullopt);
  }
  return deed;
}

std::vector<Deed> deeds_of(const BoardGame& game, Seat seat) {
  std::vector<Deed> deeds;
  for (std::size_t ply = 0; ply < game.plies().size(); ++ply) {
    if (game.position_after(ply)->seat_to_move() != seat) continue;
    if (auto deed = deed_at(game, ply)) deeds.push_back(std::move(*deed));
  }
  return deeds;
}

std::optional<Deed> last_deed(const BoardGame& game, std::size_t count) {
  if (count > 0 && game.position_after(count - 1)->must_pass()) --count;
  return count > 0 ? deed_at(game, count - 1) : std::nullopt;
}

int pieces_of(const Position& position, Seat seat) {
  const int size = position.size();
  const Side side = position.side_of(seat);
  int pieces = 0;
  for (int i = 0; i < size * size; ++i) pieces += position.at({i % size, i / size}) == side ? 1 : 0;
  return pieces;
}

int corners_of(const Position& position, Seat seat) {
  const int last = position.size() - 1;
  const std::array<Cell, 4> corners{{{0, 0}, {last, 0}, {0, last}, {last, last}}};
  return static_cast<int>(
      std::ranges::count_if(corners, [&](Cell cell) { return position.at(cell) == position.side_of(seat); }));
}

std::optional<Flourish> flourish_of(const BoardGame& game) {
  using Kind = Flourish::Kind;
  const auto deed = last_deed(game, game.plies().size());
  if (!deed) return std::nullopt;
  if (deed->corner && is_othello(game)) return Flourish{Kind::Corner, deed->seat, {deed->cell}};
  if (deed->flipped.size() >= kLongFlip)
    return Flourish{deed->flipped.size() >= kGreatFlip ? Kind::GreatFlip : Kind::LongFlip, deed->seat, deed->flipped};
  if (deed->four) return Flourish{Kind::Four, deed->seat, deed->threats.front()};
  return std::nullopt;
}

Phrase what_went_well(const BoardGame& game, Seat seat) {
  constexpr int kCloseFinish = 6;
  const std::vector<Deed> deeds = deeds_of(game, seat);
  const auto times = [&](bool Deed::*fact) { return std::ranges::count(deeds, true, fact); };
  std::size_t most_flipped = 0;
  for (const Deed& deed : deeds) most_flipped = std::max(most_flipped, deed.flipped.size());

  if (is_othello(game)) {
    const int gap = lead_of(game.position(), other(seat));
    if (game.position().outcome() && gap > 0 && gap <= kCloseFinish)
      return trn("It was close: only {1} disc in it.", "It was close: only {1} discs in it.", gap);
    if (const auto corners = times(&Deed::corner)) return trn("You took {1} corner.", "You took {1} corners.", corners);
    if (times(&Deed::forces_pass) > 0) return tr("You left your opponent without a move.");
    if (most_flipped >= 3) return tr("You turned {1} discs with one move.", most_flipped);
  }
  if (const auto blocks = times(&Deed::blocks))
    return trn("You blocked {1} winning move.", "You blocked {1} winning moves.", blocks);
  if (std::ranges::any_of(deeds, [](const Deed& deed) { return !deed.threats.empty(); }))
    return tr("You got within one move of a winning line.");
  if (times(&Deed::cuts_three) > 0) return tr("You spotted a three and stood in its way.");
  if (times(&Deed::three) > 0) return tr("You built three in a row.");
  if (times(&Deed::centre) > 0) return tr("You took the centre, a strong place to be.");
  return game.position().outcome() ? tr("You played on to the very end.") : tr("The next game is a fresh start.");
}

}  // namespace parlour
