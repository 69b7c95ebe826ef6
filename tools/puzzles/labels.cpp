#include "labels.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "engine/gomoku/board.hpp"
#include "proofs.hpp"

namespace parlour::puzzles {
namespace {

using enum PuzzleTheme;

PuzzleTheme tictactoe_theme(const Puzzle& puzzle, const Position& position, std::span<const Move> line) {
  if (puzzle.goal == Goal::Win) return line.size() == 1 ? ThreeInARow : line.size() == 3 ? Fork : LookAhead;
  const std::vector<Move> moves = position.legal_moves();
  const PositionPtr ignored = position.after(moves[moves.front() == line.front() ? 1 : 0]).position;
  return ignored->after(line.front()).position->outcome() == Outcome{ignored->to_move()} ? Block : LookAhead;
}

PuzzleTheme gomoku_theme(const Puzzle& puzzle, const BoardGame& game, std::span<const Move> line) {
  using gomoku::Threat;
  gomoku::Position position(gomoku::Position::Setup::from(game.record().options));
  for (const BoardGame::Ply& ply : game.plies()) position.play(ply.move);
  gomoku::Board board(position);
  const Side own = board.to_move();
  if (puzzle.goal == Goal::Defend) return board.has(other(own), Threat::Five) ? Block : StopThree;
  if (line.size() == 1) return Five;
  std::vector<Threat> threats;
  for (const Move move : line.first(line.size() - 1)) {
    if (board.to_move() == own) {
      threats.push_back(board.threat(gomoku::point_at(move.cell), own));
    } else if (board.has(own, Threat::Five) && threats.back() != Threat::OpenFour &&
               !board.is_legal(board.cells(own, Threat::Five).first())) {
      return Forbidden;
    }
    board.play(gomoku::point_at(move.cell));
  }
  if (threats.front() == Threat::OpenFour) return OpenFour;
  if (threats.front() == Threat::FourThree && threats.size() == 2) return FourThree;
  if (threats.front() == Threat::DoubleThree) return DoubleThree;
  if (std::ranges::min(threats) >= Threat::Four) return Fours;
  return std::ranges::min(threats) >= Threat::OpenThree ? Threats : LookAhead;
}

/// The empty cells that are joined to `cell`, corner to corner too.
std::set<Cell> region_of(const Position& position, Cell cell) {
  std::set<Cell> region;
  for (std::vector<Cell> open{cell}; !open.empty();) {
    const Cell next = open.back();
    open.pop_back();
    if (!on_board(next, position.size()) || position.at(next) || !region.insert(next).second) continue;
    for (int i = 0; i < 9; ++i) open.push_back({next.column + i % 3 - 1, next.row + i / 3 - 1});
  }
  return region;
}

PuzzleTheme othello_theme(const Puzzle& puzzle, const Position& position, std::span<const Move> line) {
  const Move answer = line.front();
  const std::vector<Move> moves = position.legal_moves();
  const auto corner = [&](Move move) { return is_corner(move, position.size()); };
  const auto replies = [&](Move move) { return position.after(move).position->legal_moves(); };
  const auto all_others = [&](const auto& holds) {
    return std::ranges::all_of(moves, [&](Move move) { return move == answer || holds(move); });
  };
  if (puzzle.grade == kStarter && puzzle.goal == Goal::Win) return MostDiscs;
  if (corner(answer)) return Corner;
  if (std::ranges::any_of(moves, corner)) return CornerWaits;
  const auto gives_corner = [&](Move move) { return std::ranges::any_of(replies(move), corner); };
  if (gives_corner(answer) && !all_others(gives_corner)) return Sacrifice;
  if (puzzle.goal == Goal::Best) {
    if (all_others([&](Move move) { return replies(move).size() > replies(answer).size(); })) return Squeeze;
    const int last = position.size() - 1;
    return answer.cell.column % last == 0 || answer.cell.row % last == 0 ? Edge : LookAhead;
  }
  for (std::size_t i = 1; i + 2 < line.size(); i += 2) {
    if (!line[i].places()) return Pass;
  }
  const auto odd = [&](Move move) { return region_of(position, move.cell).size() % 2 == 1; };
  return odd(answer) && !all_others(odd) ? LastMove : Count;
}

/// A move with the line that a short search expects. In an ending, and at tic-tac-toe, that is exact.
Advice glance_at(const Position& position, Move move) {
  const PositionPtr next = position.after(move).position;
  if (const auto outcome = next->outcome())
    return {{move}, 0, true, !outcome->winner ? 0.5 : outcome->winner == position.to_move() ? 1 : 0};
  const auto engine = next->make_engine();
  SearchResult reply = engine->search(*next, {.depth = 8, .nodes = 1500});
  if (reply.proved && next->legal_moves().size() <= kFewMoves) reply.line = engine->solve(*next, {}).line;
  reply.line.insert(reply.line.begin(), move);
  return {reply.line, -reply.score, reply.proved, !reply.proved || reply.score == 0 ? 0.5 : reply.score < 0 ? 1 : 0};
}

struct Temptation {
  double share = 0;           ///< Of all tries, those that go wrong.
  std::vector<Advice> wrong;  ///< The commonest first; or, where none tempts, any.
};

/// How the weaker characters begin.
Temptation temptation_in(const Position& position, const Task& task) {
  constexpr int kTries = 16;
  const auto engine = position.make_engine();
  std::map<Move, int> times;
  for (int i = 0; i < kTries; ++i)
    ++times[engine->search(position, {.level = Level{2 + i % 4}, .seed = static_cast<Seed>(i)}).move];
  std::vector<Move> moves = position.legal_moves();
  std::ranges::stable_sort(moves, std::greater{}, [&](Move move) { return times[move]; });
  Temptation temptation;
  for (const Move move : moves) {
    if (times[move] == 0 && !temptation.wrong.empty()) break;
    if (std::ranges::count(task.answers, move) > 0) continue;
    Advice advice = glance_at(position, move);
    if (task.goal == Goal::Win && advice.wins()) continue;
    temptation.share += times[move] / static_cast<double>(kTries);
    temptation.wrong.push_back(std::move(advice));
  }
  return temptation;
}

/// The coach's word on the most tempting wrong moves.
std::vector<ReasonKind> kinds_invited(const Position& position, const Advice& answer, std::span<const Advice> wrong) {
  constexpr std::size_t kMostJudged = 3;
  std::set<ReasonKind> kinds;
  for (const Advice& each : wrong.first(std::min(wrong.size(), kMostJudged))) {
    if (const auto reason = position.reason_against(each, answer)) kinds.insert(reason->kind);
  }
  return {kinds.begin(), kinds.end()};
}

int estimated_rating(const Puzzle& puzzle, std::span<const Move> line, double missed) {
  if (puzzle.grade == kStarter) return 10 * static_cast<int>((puzzle.goal == Goal::Win ? 30 : 35) + 15 * missed);
  int further = 0;
  for (std::size_t i = 2; i < line.size(); i += 2) further += line[i].places() ? 1 : 0;
  const int base = puzzle.goal == Goal::Best ? 90 : puzzle.goal == Goal::Defend ? 55 : 40;
  return 10 * static_cast<int>(base + 17 * further + (puzzle.goal == Goal::Best ? 80 : 50) * missed);
}

}  // namespace

bool is_corner(Move move, int size) {
  return move.places() && move.cell.column % (size - 1) == 0 && move.cell.row % (size - 1) == 0;
}

std::size_t discs_turned(const Position& position, Move move) {
  for (const BoardEvent& event : position.after(move).events) {
    if (const auto* flipped = std::get_if<DiscsFlipped>(&event)) return flipped->cells.size();
  }
  return 0;
}

PuzzleTheme theme_of(const Puzzle& puzzle, std::span<const Move> line) {
  const BoardGame game = puzzle.game();
  if (game.record().game == game_of(PuzzleShelf::Othello)) return othello_theme(puzzle, game.position(), line);
  if (game.record().game == game_of(PuzzleShelf::Gomoku)) return gomoku_theme(puzzle, game, line);
  return tictactoe_theme(puzzle, game.position(), line);
}

void label(Puzzle& puzzle) {
  const BoardGame game = puzzle.game();
  const Position& position = game.position();
  const std::vector<Move> line = played_out(puzzle);
  if (line.empty()) throw InputError("puzzle " + std::to_string(static_cast<int>(puzzle.id)) + " is not proved");
  const Temptation temptation = temptation_in(position, first_task(puzzle, position.notation()));
  puzzle.theme = theme_of(puzzle, line);
  puzzle.rating = estimated_rating(puzzle, line, temptation.share);
  if (puzzle.goal == Goal::Best && puzzle.grade != kStarter)
    puzzle.grade = std::min(kHardestGrade, (puzzle.rating - 500) / 200);
  Advice answer = glance_at(position, line.front());
  if (puzzle.goal == Goal::Win) answer = {line, answer.score, true, 1};
  puzzle.kinds = kinds_invited(position, answer, temptation.wrong);
}

}  // namespace parlour::puzzles
