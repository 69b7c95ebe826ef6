#include "formats/sgf.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/errors.hpp"
#include "formats/fields.hpp"
#include "game/seats.hpp"

namespace parlour::formats {
namespace {

/// Those that make the game and its start, wherever they stand, and so are never carried along.
constexpr std::array<std::string_view, 13> kFrame{"B",  "W",  "AB", "AW",  "AE",   "GM",  "FF",
                                                  "CA", "AP", "SZ", "QPR", "QSLB", "QSLW"};
/// Those that have a field in the record.
constexpr std::array<std::string_view, 10> kFacts{"PB", "PW", "BR", "WR", "DT", "EV", "RO", "PC", "RE", "RU"};
constexpr std::array<Named<Mark::Shape>, 5> kMarkProperties{{{"CR", Mark::Shape::Circle},
                                                             {"SQ", Mark::Shape::Square},
                                                             {"TR", Mark::Shape::Triangle},
                                                             {"MA", Mark::Shape::Cross},
                                                             {"LB", Mark::Shape::Label}}};
constexpr std::array<Named<Ending::Cause>, 3> kResultLetters{
    {{"R", Ending::Cause::Resigned}, {"T", Ending::Cause::Time}, {"F", Ending::Cause::Foul}}};

bool is_among(std::span<const std::string_view> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

std::string sgf_text(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && i + 1 < value.size() && value[++i] == '\n') continue;  // A soft line break.
    text += value[i];
  }
  return text;
}

std::optional<int> sgf_size(const GameTree& tree, const Overrule& overrule) {
  if (const auto size = overrule.options.number("size", {2, kLargestBoard})) return size;
  const auto written = tree.find("SZ");
  if (!written) return std::nullopt;
  const std::vector<std::string> sides = split(written->substr(0, 20), ": ");
  const int size = sides.empty() ? 0 : parse_number<int>(sides.front()).value_or(0);
  if (size < 2 || size > kLargestBoard || sides.front() != sides.back()) refuse_size(*written);
  return size;
}

/// Renju's programs write GM[1] too, but no komi, no handicap and none of Go's rules.
bool is_go(const GameTree& tree) {
  const std::string rules = lower(tree.find("RU").value_or(""));
  if (rules_named(rules)) return false;
  const auto given = [&](std::string_view name) {
    return tree.find(name).value_or("").find_first_of("123456789") != std::string::npos;
  };
  constexpr std::array<std::string_view, 11> kGoRules{"jap", "jp",    "chin", "cn",  "kor",  "aga",
                                                      "nz",  "new z", "ing",  "goe", "tromp"};
  return given("KM") || given("HA") ||
         std::ranges::any_of(kGoRules, [&](std::string_view name) { return rules.starts_with(name); });
}

/// Gomoku programs borrow the numbers of Go (1), Othello (2), nine men's morris (5) and Hex (11).
GameId sgf_game(const GameTree& tree, const Overrule& overrule, Found& found) {
  const std::string written = lower(tree.find("GM").value_or(""));
  if (written == "4" || written == kGomoku || written == "renju") return {std::string(kGomoku)};
  if ((written == "1" || written.empty()) && is_go(tree)) refuse_game(trc("game", "Go"));
  const bool othello_named = written == "2" || written == kOthello || written == "reversi";
  const bool borrowed = written.empty() || written == "1" || written == "5" || written == "11";
  const std::optional<int> size = othello_named || borrowed ? sgf_size(tree, overrule) : std::nullopt;
  if (othello_named && size.value_or(8) <= 10) return {std::string(kOthello)};
  if (written.empty()) return {std::string(size == 8 ? kOthello : kGomoku)};
  if (written == "11" && size < 15 && size) refuse_game("Hex");
  constexpr std::array<Named<Message>, 4> kOthers{
      {{"3", msg("chess")}, {"6", msg("backgammon")}, {"7", msg("Chinese chess")}, {"8", msg("shogi")}}};
  for (const auto& [number, name] : kOthers) {
    if (written == number) refuse_game(name);
  }
  if (!othello_named && !borrowed) {
    throw InputError(
        tr("its game is {1}: only Othello, GM[2], and Gomoku, GM[4], can be read", in_quotes("GM[" + written + "]")));
  }
  found.notes.push_back(tr("GM[{1}] was read as Gomoku", written));
  return {std::string(kGomoku)};
}

/// "B+R", "W+Time", "B+12", "0" or "Draw".
std::optional<Ending> sgf_ending(const std::string& result) {
  if (result == "0" || result == "d" || result == "jigo" || result.starts_with("draw")) return stated_draw();
  const std::size_t plus = result.find('+');
  const std::string_view winner = trimmed(std::string_view(result).substr(0, plus));
  if (winner != "b" && winner != "w" && winner != "black" && winner != "white") return std::nullopt;
  const std::string why = plus == std::string::npos ? "" : capitalised(trimmed(result.substr(plus + 1)));
  const auto* const letter = std::ranges::find(kResultLetters, why, &Named<Ending::Cause>::name);
  return Ending{letter == kResultLetters.end() ? cause_named(why) : letter->value, winner[0] == 'b' ? 0 : 1};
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

/// One cell, or the rectangle "aa:cc". None if it is not on the board.
std::vector<Cell> sgf_cells(std::string_view value, const Notation& notation) {
  const std::size_t colon = value.find(':');
  const auto first = sgf_cell(value.substr(0, colon), notation);
  const auto last = colon == std::string_view::npos ? first : sgf_cell(value.substr(colon + 1), notation);
  std::vector<Cell> cells;
  if (!first || !last || !on_board(*first, notation.size) || !on_board(*last, notation.size)) return cells;
  for (int row = first->row; row <= last->row; ++row) {
    for (int column = first->column; column <= last->column; ++column) cells.push_back({column, row});
  }
  return cells;
}

void set_up(Diagram& start, const Property& property, const Notation& notation) {
  const std::string_view value = trimmed(property.value);
  const std::vector<Cell> cells = sgf_cells(value, notation);
  if (cells.empty() && !value.empty())
    throw InputError(tr("its set-up cell {1} is not on the board", in_quotes(value)));
  std::optional<Side> piece;
  if (property.name != "AE") piece = property.name == "AB" ? Side::First : Side::Second;
  for (const Cell cell : cells) start.cells[cell.row * start.size + cell.column] = piece;
}

/// Gomoku Quest has properties of its own: QPR proposes the first stones, or fifth moves, and QSLW and QSLB choose.
bool is_move(const Property& property) {
  return property.name == "B" || property.name == "W" || property.name == "QPR" || property.name == "QSLB" ||
         property.name == "QSLW";
}
bool is_set_up(const Property& property) {
  return property.name == "AB" || property.name == "AW" || property.name == "AE";
}
Side mover_of(const Property& property) { return property.name.ends_with('W') ? Side::Second : Side::First; }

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

/// Some programs write HA whatever the game, so it counts only where White does not make the second move.
bool has_handicap(const GameTree& tree) {
  const int stones = parse_number<int>(trimmed(tree.find("HA").value_or(""))).value_or(0);
  if (stones < 1 || stones > kLargestHandicap) return false;
  int moves = 0;
  const auto second =
      std::ranges::find_if(tree.properties, [&](const Property& each) { return is_move(each) && ++moves == 2; });
  return second == tree.properties.end() || mover_of(*second) == Side::First;
}

/// The stones that Black places before the turns alternate.
int extra_stones(const Record& record) { return record.game.name == kGomoku ? handicap_of(record) : 0; }

/// Grows a record's tree from a game's nodes. A node with no move adds its notes to the move before it, or at the head
/// of a variation to the one after it.
class SgfWalker {
 public:
  SgfWalker(const Notation& notation, Side first, Found& found)
      : notation_(notation), found_(found), at_{.to_move = first} {}

  void visit(const Property& property) {
    if (property.name == "(") {
      settle();
      forks_.push_back(at_);
      heading_ = forks_.size() > 1;
    } else if (property.name == ")") {
      settle();
      at_ = forks_.back();
      forks_.pop_back();
      on_main_line_ = heading_ = false;
    } else if (property.name == ";") {
      if (!heading_) settle();
      ++nodes_;
    } else if (!at_.over) {
      read_or_cut(property);
    }
  }

 private:
  struct Place {
    NodeId node = NodeId::Root;
    Side to_move;
    std::size_t depth = 0;
    bool over = false;  ///< The rest of this line is not read.
  };

  void read_or_cut(const Property& property) {
    try {
      read(property);
    } catch (const InputError& error) {
      if (found_.room == 0) throw;
      const Phrase why = tr("move {1}: {2}", at_.depth + 1, error.phrase());
      if (on_main_line_) throw InputError(why);
      if (found_.cuts.empty()) found_.cuts.push_back(why);
      waiting_.clear();
      at_.over = true;
    }
  }

  void read(const Property& property) {
    const std::string_view value = trimmed(property.value);
    const bool starting = on_main_line_ && at_.depth == 0;
    if (is_set_up(property) && !starting && !value.empty())
      throw InputError(tr("pieces are set up by hand in the middle of the game"));
    if (!on_main_line_ && at_.depth == 0 && start_in_branch_) throw InputError(tr("it starts from another position"));
    start_in_branch_ = start_in_branch_ || (is_set_up(property) && starting && forks_.size() > 1);
    if (property.name == "QPR" && at_.depth > 0) {
      for (const std::string& point : split(value.substr(0, kMostMoves), ", "))
        add_mark(Mark::Shape::Label, point + ":A");
    } else if (property.name == "QPR") {
      for (const std::string& point : split(value.substr(0, kMostMoves), ", ")) play(at_.to_move, point);
    } else if (is_move(property)) {
      play(mover_of(property), value);
    } else if (!is_among(kFrame, property.name) && !(on_main_line_ && is_among(kFacts, property.name)) &&
               !(starting && property.name == "PL") && !property.name.empty() &&
               !(property.name == "HA" && extra_stones(found_.record) > 0)) {
      if (waiting_.size() >= found_.room) found_.refuse_more();
      waiting_.push_back(property);
    }
  }

  void play(Side mover, std::string_view value) {
    if (nodes_ <= 1) settle();  // What stands before a move in the root is said of the game.
    heading_ = false;
    at_.over = at_.depth >= kMostMoves || lower(value) == "resign";
    if (lower(value) == "resign" && on_main_line_)
      found_.record.ending = Ending{Ending::Cause::Resigned, index(other(mover))};
    if (at_.over) return;
    at_.node = add_move(found_, at_.node, at_.to_move, mover, sgf_move(value, notation_));
    if (std::cmp_less_equal(++at_.depth, extra_stones(found_.record))) at_.to_move = Side::First;
  }

  bool add_mark(Mark::Shape shape, const std::string& text) {
    const std::size_t colon = shape == Mark::Shape::Label ? text.find(':') : std::string::npos;
    const std::vector<Cell> cells = sgf_cells(trimmed(std::string_view(text).substr(0, colon)), notation_);
    for (const Cell cell : cells) {
      found_.mark(at_.node, {notation_.text(cell), shape, colon == std::string::npos ? "" : text.substr(colon + 1)});
    }
    return !cells.empty();
  }

  /// A node's notes may stand before its move, so they wait for its end.
  void settle() {
    for (const auto& [name, value] : std::exchange(waiting_, {})) {
      const std::string text = sgf_text(value);
      const auto* const shape = std::ranges::find(kMarkProperties, name, &Named<Mark::Shape>::name);
      if (name == "C") {
        found_.comment(at_.node, text);
      } else if (shape == kMarkProperties.end() || !add_mark(shape->value, text)) {
        found_.carry(at_.node, name, text);
      }
    }
  }

  const Notation& notation_;
  Found& found_;
  Place at_;
  std::vector<Place> forks_;
  std::vector<Property> waiting_;
  std::size_t nodes_ = 0;
  bool on_main_line_ = true;
  bool heading_ = false;          ///< A variation has begun, and has no move yet.
  bool start_in_branch_ = false;  ///< The set-up belongs to the first variation alone.
};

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

std::string notes_text(const Notes& notes, const Notation& notation, bool on_main_line) {
  std::string text = notes.comment.empty() ? "" : property_text("C", notes.comment);
  std::vector<ForeignProperty> properties;
  for (const Mark& mark : notes.marks) {
    const Move move = notation.parse(mark.cell).value_or(Move::pass());
    if (!move.places() || !on_board(move.cell, notation.size)) continue;
    const std::string name(name_of(mark.shape, kMarkProperties));
    auto same = std::ranges::find(properties, name, &ForeignProperty::name);
    if (same == properties.end()) same = properties.insert(same, {name});
    same->values.push_back(sgf_point(move.cell) + (mark.shape == Mark::Shape::Label ? ":" + mark.label : ""));
  }
  properties.insert(properties.end(), notes.foreign.begin(), notes.foreign.end());
  for (const auto& [name, values] : properties) {
    // Our JSON may name anything, but must not write moves or facts that the record does not have.
    const bool sound = std::ranges::all_of(name, [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); });
    if (!sound || name.empty() || is_among(kFrame, name) || (on_main_line && is_among(kFacts, name))) continue;
    text += name;
    for (const std::string& value : values) text += property_text("", value);
  }
  return text;
}

/// The line that begins with `next`, of which there are several at a fork. The mover has `extra` more turns in a row.
void write_sgf_line(const MoveTree& tree, std::vector<NodeId> next, const Notation& notation, Side mover, int extra,
                    bool on_main_line, std::string& text) {
  constexpr std::size_t kMovesALine = 12;
  for (std::size_t count = 0; next.size() == 1;
       next = tree.children(next[0]), mover = extra-- > 0 ? mover : other(mover)) {
    const Move move = notation.parse(tree.move(next[0])).value();
    text += count++ % kMovesALine == 0 && !text.ends_with('(') ? "\n;" : ";";
    text += property_text(mover == Side::First ? "B" : "W", move.places() ? sgf_point(move.cell) : "");
    text += notes_text(tree.notes(next[0]), notation, on_main_line);
  }
  for (const NodeId node : next) {
    write_sgf_line(tree, {node}, notation, mover, extra, on_main_line && node == next[0], text += "\n(");
    text += ')';
  }
}

std::string sgf_result(const Record& record) {
  const std::optional<Ending>& end = record.ending;
  if (!end || !end->winner) return end ? "0" : "";
  const bool counted = end->by_the_rules() && record.game.name == kOthello;
  return (end->winner == 0U ? "B+" : "W+") + (counted ? std::to_string(std::abs(replayed(record).margin))
                                                      : std::string(name_of(end->cause, kResultLetters)));
}

}  // namespace

void read_sgf(const GameTree& tree, const Overrule& overrule, Found& found) {
  Record& record = found.record;
  record.game = overrule.game ? *overrule.game : sgf_game(tree, overrule, found);
  const Notation notation = notation_of(record.game, sgf_size(tree, overrule).value_or(start_of(record).size));
  const Diagram start = sgf_start(tree, record.game, notation);
  set_start(record, start);
  const auto fact = [&](std::string_view name) { return tidy_name(sgf_text(tree.find(name).value_or(""))); };
  if (record.game.name == kGomoku) {
    set_gomoku_rules(found, fact("RU"));
    if (has_handicap(tree) && from_usual_start(record)) record.options.set("handicap", fact("HA"));
  } else {
    found.carry_tag("RuleSet", fact("RU"));
  }
  record.players = {{fact("PB")}, {fact("PW")}};
  set_date(found, fact("DT"));
  record.details = {fact("EV"), fact("RO"), fact("PC")};
  set_ranks(record, fact("BR"), fact("WR"));
  record.ending = sgf_ending(lower(fact("RE")));
  if (!record.ending && fact("RE") != "?") found.carry_tag("Remark", fact("RE"));
  found.result_firm = fact("AP").starts_with("Parlour:");
  SgfWalker walker(notation, start.to_move, found);
  tree.walk([&](const Property& property) { walker.visit(property); });
}

std::string write_sgf(const Record& record) {
  const bool othello = record.game.name == kOthello;
  const Diagram start = start_of(record);
  const Diagram usual = usual_start(record.game, start.size);
  std::string text = std::string("(;FF[4]GM[") + (othello ? "2" : "4") + "]CA[UTF-8]AP[Parlour:1]";
  const auto add = [&](std::string_view name, const std::string& value) {
    text += value.empty() ? "" : property_text(name, value);
  };
  add("SZ", std::to_string(start.size));
  if (!othello) add("RU", capitalised(record.options.text("rules").value_or("freestyle")));
  if (extra_stones(record) > 0) add("HA", std::to_string(extra_stones(record)));
  add("PB", name_at(record, Side::First));
  add("PW", name_at(record, Side::Second));
  for (std::size_t seat = 0; seat < record.details.ranks.size(); ++seat)
    add(seat == 0 ? "BR" : "WR", record.details.ranks[seat]);
  add("DT", record.date);
  add("EV", record.details.event);
  add("RO", record.details.round);
  add("PC", record.details.place);
  add("RE", sgf_result(record));
  if (start != usual) text += "\n" + set_up_text(start, usual);
  const Notation notation = notation_of(record.game, start.size);
  Notes root = record.moves.notes(NodeId::Root);
  std::erase_if(root.foreign, [](const ForeignProperty& property) { return property.name == "PL"; });
  text += notes_text(root, notation, true);
  write_sgf_line(record.moves, record.moves.children(NodeId::Root), notation, start.to_move, extra_stones(record), true,
                 text);
  return text + ")";
}

}  // namespace parlour::formats
