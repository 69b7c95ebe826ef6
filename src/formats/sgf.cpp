#include "formats/sgf.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

std::string sgf_name(std::string_view value) {
  std::string name;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && i + 1 < value.size() && value[++i] == '\n') continue;  // A soft line break.
    name += value[i];
  }
  return tidy_name(name);
}

std::optional<int> sgf_size(const GameTree& tree, const Overrule& overrule) {
  if (const auto size = overrule.options.number("size", {2, kLargestBoard})) return size;
  const auto written = tree.find("SZ");
  if (!written) return std::nullopt;
  const std::vector<std::string> sides = split(written->substr(0, 20), ": ");
  const int size = sides.empty() ? 0 : parse_number<int>(sides.front()).value_or(0);
  if (size < 2 || size > kLargestBoard || sides.front() != sides.back()) {
    throw InputError(tr("its board size is {1}: only square boards of up to 20 can be read", in_quotes(*written)));
  }
  return size;
}

/// Gomoku programs borrow the numbers of Go (1), Othello (2), nine men's morris (5) and Hex (11).
GameId sgf_game(const GameTree& tree, std::optional<int> size, Found& found) {
  const std::string written = lower(tree.find("GM").value_or(""));
  if (written == "4" || written == kGomoku || written == "renju") return {std::string(kGomoku)};
  const bool othello_named = written == "2" || written == kOthello || written == "reversi";
  if (othello_named && size.value_or(8) <= 10) return {std::string(kOthello)};
  if (written.empty()) return {std::string(size == 8 ? kOthello : kGomoku)};
  if (written != "1" && written != "2" && written != "5" && written != "11") {
    throw InputError(
        tr("its game is {1}: only Othello, GM[2], and Gomoku, GM[4], can be read", in_quotes("GM[" + written + "]")));
  }
  found.notes.push_back(tr("GM[{1}] was read as Gomoku", written));
  return {std::string(kGomoku)};
}

/// Two letters from the top left, or a cell as players write it.
std::optional<Cell> sgf_cell(std::string_view value, const Notation& notation) {
  if (value.size() == 2 && is_letter(value[0]) && is_letter(value[1])) {
    return Cell{lower(value[0]) - 'a', lower(value[1]) - 'a'};
  }
  const auto move = notation.parse(value);
  return move && move->places() ? std::optional(move->cell) : std::nullopt;
}

std::string sgf_move(std::string_view value, const Notation& notation) {
  const std::string word = lower(value);
  const bool spelled_pass = word == "pass" || (word == "pa" && notation.size < 16);
  if (word.empty() || spelled_pass || (word == "tt" && notation.size < 20)) return "pass";
  const auto cell = sgf_cell(word, notation);
  if (cell && notation.row_number(cell->row) < 0) throw InputError(kOffBoard.said_of(in_quotes(value)));
  return cell ? notation.text(*cell) : word;
}

/// One cell, or the rectangle "aa:cc".
void set_up(Diagram& start, const Property& property, const Notation& notation) {
  const std::string_view value = trimmed(property.value);
  if (value.empty()) return;
  const std::size_t colon = value.find(':');
  const auto first = sgf_cell(value.substr(0, colon), notation);
  const auto last = colon == std::string_view::npos ? first : sgf_cell(value.substr(colon + 1), notation);
  if (!first || !last || !on_board(*first, start.size) || !on_board(*last, start.size)) {
    throw InputError(tr("its set-up cell {1} is not on the board", in_quotes(value)));
  }
  std::optional<Side> piece;
  if (property.name != "AE") piece = property.name == "AB" ? Side::First : Side::Second;
  for (int row = first->row; row <= last->row; ++row) {
    for (int column = first->column; column <= last->column; ++column) start.cells[row * start.size + column] = piece;
  }
}

bool is_move(const Property& property) { return property.name == "B" || property.name == "W"; }
bool is_set_up(const Property& property) {
  return property.name == "AB" || property.name == "AW" || property.name == "AE";
}
Side mover_of(const Property& property) { return property.name == "B" ? Side::First : Side::Second; }

Diagram sgf_start(const GameTree& tree, const GameId& game, const Notation& notation) {
  const Diagram usual = usual_start(game, notation.size);
  Diagram start = usual;
  const auto first_move = std::ranges::find_if(tree.properties, is_move);
  std::optional<Side> named;
  for (auto property = tree.properties.begin(); property != first_move; ++property) {
    if (is_set_up(*property)) set_up(start, *property, notation);
    if (property->name != "PL") continue;
    const std::string side = lower(trimmed(property->value));
    named = side == "w" || side == "2" ? Side::Second : Side::First;
  }
  const bool plain_othello = game.name == kOthello && start == usual;
  if (first_move != tree.properties.end() && !plain_othello && !(named && game.name == kOthello)) {
    named = mover_of(*first_move);
  }
  const bool black_is_ahead = game.name != kOthello && start.count(Side::First) > start.count(Side::Second);
  start.to_move = named.value_or(black_is_ahead ? Side::Second : Side::First);
  return start;
}

/// Gomoku Quest keeps a drawn opening in properties of its own: QPR lists the first stones, and QSLW and QSLB the next.
GameTree with_opening_as_moves(const GameTree& tree) {
  GameTree plain{{}, tree.has_variations, tree.complete};
  for (const Property& property : tree.properties) {
    if (property.name == "QPR") {
      for (std::size_t at = 0; at < std::min(property.value.size(), kMostMoves); at += 3) {
        plain.properties.push_back({at % 2 == 0 ? "B" : "W", property.value.substr(at, 2)});
      }
    } else {
      const bool chosen = property.name == "QSLW" || property.name == "QSLB";
      plain.properties.push_back({chosen ? property.name.substr(3) : property.name, property.value});
    }
  }
  return plain;
}

/// Other programs' games stay open to be played on, as their moves leave them.
std::optional<Ending> sgf_forfeit(const GameTree& tree) {
  const std::string_view result = tree.find("RE").value_or("");
  const bool ours = tree.find("AP").value_or("").starts_with("Parlour:");
  if (!ours || !(result.ends_with("+R") || result.ends_with("+T"))) return std::nullopt;
  return Ending{result.ends_with('R') ? Ending::Cause::Resigned : Ending::Cause::Time, result.starts_with('W') ? 1 : 0};
}

std::string sgf_point(Cell cell) { return {Notation::column_letter(cell.column), Notation::column_letter(cell.row)}; }

/// The whole board, since readers differ on whether Othello's first four discs are implied.
std::string set_up_text(const Diagram& start, const Diagram& usual) {
  std::array<std::string, 3> lists{"AB", "AW", "AE"};
  for (int i = 0; i < start.size * start.size; ++i) {
    if (!start.cells[i] && !usual.cells[i]) continue;
    lists[start.cells[i] ? index(*start.cells[i]) : 2] += "[" + sgf_point({i % start.size, i / start.size}) + "]";
  }
  std::string text;
  for (const std::string& list : lists) text += list.size() > 2 ? list : "";
  return text + (start.to_move == Side::First ? "PL[B]" : "PL[W]");
}

}  // namespace

void read_sgf(const GameTree& tree, const Overrule& overrule, Found& found) {
  if (tree.find("QPR")) return read_sgf(with_opening_as_moves(tree), overrule, found);
  Record& record = found.record;
  const std::optional<int> size = sgf_size(tree, overrule);
  record.game = overrule.game ? *overrule.game : sgf_game(tree, size, found);
  const Notation notation = notation_of(record.game, size ? *size : start_of(record).size);
  const Diagram start = sgf_start(tree, record.game, notation);
  set_start(record, start);
  if (record.game.name == kGomoku) set_gomoku_rules(found, tree.find("RU").value_or(""));
  record.players = {{sgf_name(tree.find("PB").value_or(""))}, {sgf_name(tree.find("PW").value_or(""))}};
  record.date = tidy_date(tree.find("DT").value_or(""));
  record.ending = sgf_forfeit(tree);
  if (tree.has_variations) found.notes.push_back(tr("only the main line was read: variations were left out"));

  Side to_move = start.to_move;
  for (const Property& property : tree.properties) {
    if (is_set_up(property) && !record.moves.empty()) {
      refuse_next_move(record, tr("pieces are set up by hand in the middle of the game"));
    }
    if (!is_move(property)) continue;
    const std::string_view value = trimmed(property.value);
    if (lower(value) == "resign") break;
    std::string move;
    try {
      move = sgf_move(value, notation);
    } catch (const InputError& error) {
      refuse_next_move(record, error.phrase());
    }
    add_move(record, to_move, mover_of(property), std::move(move));
  }
  drop_closing_passes(record);
}

std::string write_sgf(const Record& record) {
  const bool othello = record.game.name == kOthello;
  const Diagram start = start_of(record);
  const Diagram usual = usual_start(record.game, start.size);
  std::string text = std::string("(;FF[4]GM[") + (othello ? "2" : "4") + "]CA[UTF-8]AP[Parlour:1]";
  text += property_text("SZ", std::to_string(start.size));
  if (!othello) text += property_text("RU", capitalised(record.options.text("rules").value_or("freestyle")));
  for (const Side side : {Side::First, Side::Second}) {
    const std::string name = name_at(record, side);
    if (!name.empty()) text += property_text(side == Side::First ? "PB" : "PW", name);
  }
  if (!record.date.empty()) text += property_text("DT", record.date);
  if (const auto& forfeit = record.ending; forfeit && !forfeit->by_the_rules()) {
    const std::string winner = forfeit->winner == 1U ? "W+" : "B+";
    text += property_text("RE", winner + (forfeit->cause == Ending::Cause::Resigned ? "R" : "T"));
  } else if (const Replayed end = replayed(record); end.outcome) {
    const std::string margin = othello ? std::to_string(std::abs(end.margin)) : "";
    const std::optional<Side> winner = end.outcome->winner;
    text += property_text("RE", winner ? (winner == Side::First ? "B+" : "W+") + margin : "0");
  }
  if (start != usual) text += "\n" + set_up_text(start, usual);

  constexpr std::size_t kMovesALine = 12;
  const Notation notation = notation_of(record.game, start.size);
  Side mover = start.to_move;
  for (std::size_t i = 0; i < record.moves.size(); ++i, mover = other(mover)) {
    const Move move = notation.parse(record.moves[i]).value();
    text += i % kMovesALine == 0 ? "\n;" : ";";
    text += property_text(mover == Side::First ? "B" : "W", move.places() ? sgf_point(move.cell) : "");
  }
  return text + ")";
}

}  // namespace parlour::formats
