#include "formats/ggf.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

/// GGF defines no escapes, so a backslash stands for itself unless `property_text` could have put it there.
std::string ggf_name(std::string_view value) {
  std::string name;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == '\\' && i + 1 < value.size() && (value[i + 1] == ']' || value[i + 1] == '\\')) ++i;
    name += value[i];
  }
  return tidy_name(name);
}

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

Diagram ggf_start(const GameTree& tree, const GameId& game) {
  std::string_view type = tree.find("TY").value_or("");
  if (lower(type).find('a') != std::string::npos)
    throw InputError(tr("it is anti-Othello, in which the fewest discs win"));
  if (const auto board = tree.find("BO")) {
    try {
      return parse_diagram(board->substr(leading_digits(*board)));
    } catch (const OptionError&) {
      throw InputError(tr("its board {1} is not a square of *, O and -, then the side to move", in_quotes(*board)));
    }
  }
  while (!type.empty() && is_letter(type.front())) type.remove_prefix(1);
  const int size = parse_number<int>(type.substr(0, leading_digits(type))).value_or(8);
  if (size > kLargestBoard) throw InputError(tr("its type {1} is not a square board", in_quotes(type)));
  return usual_start(game, size);
}

/// Black's lead in discs. An early end gives away the whole board, and is marked ":r", ":t" or, if settled, ":s".
std::string ggf_result(const Record& record, int size) {
  if (const auto& end = record.ending; end && !end->by_the_rules()) {
    const bool given_up = end->cause == Ending::Cause::Resigned || end->cause == Ending::Cause::Foul;
    return (end->winner == 1U ? "-" : "+") + std::to_string(end->winner ? size * size : 0) + ".000:" +
           (given_up                            ? "r"
            : end->cause == Ending::Cause::Time ? "t"
                                                : "s");
  }
  const Replayed end = replayed(record);
  return end.outcome ? (end.margin < 0 ? "-" : "+") + std::to_string(std::abs(end.margin)) + ".000" : "?";
}

std::optional<Ending> ggf_ending(const std::string& result) {
  const std::size_t sign = result.starts_with('+') ? 1 : 0;
  const auto lead = parse_number<double>(trimmed(result.substr(sign, result.find(':') - sign)));
  if (!lead) return std::nullopt;
  Ending ending = stated_lead(*lead);
  if (ending.winner && result.ends_with(":r")) ending.cause = Ending::Cause::Resigned;
  if (ending.winner && result.ends_with(":t")) ending.cause = Ending::Cause::Time;
  return ending;
}

/// "d3", "d3//seconds" or "d3/evaluation/seconds". Returns false for a resignation.
bool read_ggf_move(std::string_view value, Side& to_move, Side mover, Found& found) {
  std::array<std::string, 3> parts;
  for (std::string& part : parts) {
    const std::size_t end = std::min(value.find('/'), value.size());
    part = lower(trimmed(value.substr(0, end)));
    value.remove_prefix(std::min(end + 1, value.size()));
  }
  const auto& [move, worth, time] = parts;
  if (move == "resign") return false;
  const bool passes = move.empty() || move == "pa" || move == "--";
  const NodeId node = add_move(found, found.record.moves.end(), to_move, mover, passes ? "pass" : move);
  // SGF's value is Black's, and GGF's the mover's.
  if (const auto lead = parse_number<double>(worth))
    found.carry(node, "V", exact_text(mover == Side::First ? *lead : 0 - *lead));
  found.carry_time(parse_seconds(time).value_or(0));
  return true;
}

}  // namespace

bool is_ggf(const GameTree& tree) {
  const auto game = tree.find("GM");
  if (game && !game->empty() && is_digit(game->front())) return false;
  if (tree.find("SZ")) return false;
  return tree.find("BO") || (game && (lower(*game) == kOthello || lower(*game) == "reversi"));
}

void read_ggf(const GameTree& tree, Found& found) {
  const std::string_view game = tree.find("GM").value_or(kOthello);
  if (lower(game) != kOthello && lower(game) != "reversi") refuse_game(in_quotes(game));
  Record& record = found.record;
  record.game = {std::string(kOthello)};
  const Diagram start = ggf_start(tree, record.game);
  set_start(record, start);
  const auto fact = [&](std::string_view name) { return ggf_name(tree.find(name).value_or("")); };
  record.players = {{fact("PB")}, {fact("PW")}};
  set_date(found, fact("DT"));
  set_ranks(record, fact("RB"), fact("RW"));
  if (fact("PC") != "Parlour") record.details.place = fact("PC");
  record.ending = ggf_ending(lower(fact("RE")));
  // The main time, then perhaps "/increment/extension".
  const std::string clock = fact("TI");
  if (const double main = parse_seconds(clock.substr(0, clock.find('/'))).value_or(0); main > 0) {
    found.carry(NodeId::Root, "TM", seconds_text(main));
    if (clock.find('/') != std::string::npos) found.carry(NodeId::Root, "OT", clock);
  }
  constexpr std::array<std::string_view, 12> kRead{"GM", "TY", "BO", "PB", "PW", "DT",
                                                   "RB", "RW", "PC", "RE", "TI", ""};
  Side to_move = start.to_move;
  for (const auto& [name, value] : tree.properties) {
    if (name == "B" || name == "W") {
      const Side mover = name == "B" ? Side::First : Side::Second;
      if (record.moves.size() >= kMostMoves) break;
      if (read_ggf_move(value, to_move, mover, found)) continue;
      record.ending = Ending{Ending::Cause::Resigned, index(other(mover))};
      break;
    }
    if (name == "C") {
      found.comment(record.moves.end(), ggf_name(value));
    } else if (std::ranges::find(kRead, name) == kRead.end()) {
      found.carry(record.moves.end(), name, ggf_name(value));
    }
  }
}

Record read_ggf(std::string_view text) {
  std::optional<Found> first;
  for_each_game_tree(text, [&](const GameTree& tree) {
    if (first) return;
    if (!tree.complete) throw InputError("the GGF game is cut short: it has no closing ';)'");
    read_ggf(tree, first.emplace());
  });
  if (!first) throw InputError(in_quotes(text) + " is not a GGF game: one begins with '(;GM[Othello]'");
  return std::move(first->record);
}

std::string write_ggf(const Record& record) {
  const Diagram start = start_of(record);
  std::string date = record.date;
  std::ranges::replace(date, '-', '.');
  std::string board = std::to_string(start.size);
  for (const std::string& row : rows_of(start)) board += ' ' + row;
  board += start.to_move == Side::First ? " *" : " O";
  std::ranges::replace(board, 'X', '*');
  std::ranges::replace(board, '.', '-');
  std::string text = "(;GM[Othello]PC[Parlour]";
  if (!date.empty()) text += property_text("DT", date);
  text += property_text("PB", name_at(record, Side::First)) + property_text("PW", name_at(record, Side::Second));
  text +=
      property_text("RE", ggf_result(record, start.size)) + "TI[0]" + property_text("TY", std::to_string(start.size));
  text += property_text("BO", board);
  Side mover = start.to_move;
  for (const std::string& move : record.moves.line()) {
    text += property_text(mover == Side::First ? "B" : "W", move == "pass" ? "PA" : capitalised(move));
    mover = other(mover);
  }
  return text + ";)";
}

}  // namespace parlour::formats
