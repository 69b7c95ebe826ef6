#include "formats/ggf.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "formats/encoding.hpp"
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

/// Black's lead in discs. A forfeit gives away the whole board, and is marked ":r" or ":t".
std::string ggf_result(const Record& record, int size) {
  if (const auto& forfeit = record.ending; forfeit && !forfeit->by_the_rules()) {
    return (forfeit->winner == 1U ? "-" : "+") + std::to_string(size * size) +
           (forfeit->cause == Ending::Cause::Resigned ? ".000:r" : ".000:t");
  }
  const Replayed end = replayed(record);
  return end.outcome ? (end.margin < 0 ? "-" : "+") + std::to_string(std::abs(end.margin)) + ".000" : "?";
}

/// Other programs' games stay open to be played on, as their moves leave them.
std::optional<Ending> ggf_forfeit(const GameTree& tree) {
  const std::string_view result = tree.find("RE").value_or("");
  if (tree.find("PC") != "Parlour" || !(result.ends_with(":r") || result.ends_with(":t"))) return std::nullopt;
  return Ending{result.ends_with('r') ? Ending::Cause::Resigned : Ending::Cause::Time, result.starts_with('-') ? 1 : 0};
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
  if (lower(game) != kOthello && lower(game) != "reversi") throw InputError(tr("it is a game of {1}", in_quotes(game)));
  Record& record = found.record;
  record.game = {std::string(kOthello)};
  const Diagram start = ggf_start(tree, record.game);
  set_start(record, start);
  record.players = {{ggf_name(tree.find("PB").value_or(""))}, {ggf_name(tree.find("PW").value_or(""))}};
  record.date = tidy_date(tree.find("DT").value_or(""));
  record.ending = ggf_forfeit(tree);
  Side to_move = start.to_move;
  for (const Property& property : tree.properties) {
    if (property.name.size() != 1 || (property.name[0] != 'B' && property.name[0] != 'W')) continue;
    std::string move = lower(trimmed(property.value.substr(0, property.value.find('/'))));
    if (move == "resign") break;
    if (move.empty() || move == "pa" || move == "--") move = "pass";
    add_move(record, to_move, property.name[0] == 'B' ? Side::First : Side::Second, std::move(move));
  }
  drop_closing_passes(record);
}

Record read_ggf(std::string_view text) {
  std::optional<Found> first;
  for_each_game_tree(as_utf8(text), [&](const GameTree& tree) {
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
