#include "formats/psq.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

constexpr std::string_view kNoName = "?";
constexpr std::string_view kDrawn = " draw";

bool is_number(const std::string& field) { return parse_number<long long>(field).has_value(); }

/// "x,y" or "x,y,milliseconds".
bool is_psq_move(const std::vector<std::string>& fields) {
  return fields.size() >= 2 && is_number(fields[0]) && is_number(fields[1]);
}

std::string psq_name(std::string_view line) {
  while (line.ends_with(",,") || line.ends_with(";;")) line.remove_suffix(2);  // A spreadsheet's empty cells.
  if (line.size() >= 2 && line.front() == '"' && line.back() == '"') return tidy_name(line.substr(1, line.size() - 2));
  return line == kNoName ? "" : tidy_name(line);
}

/// Quotes keep a name apart from the moves before it and the codes after it.
std::string psq_name_line(const std::string& name) {
  if (name.empty()) return std::string(kNoName);
  const std::vector<std::string> fields = fields_of(name);
  const bool plain = !fields.empty() && !is_number(fields[0]) && name != kNoName && name.find_first_of("\"#") != 0;
  return plain && !is_psq_header(name) && psq_name(name) == name ? name : "\"'" + name + "'\"";
}

/// Reads lines of "x,y,milliseconds", with cells counted from `origin`, and returns the lines that follow them.
std::vector<std::string_view> read_psq_moves(std::string_view body, int size, int origin, Found& found) {
  const Record& record = found.record;
  const Notation notation = begin_gomoku(found, size);
  std::vector<std::string_view> ending;
  while (!body.empty() && record.moves.size() + ending.size() < kMostMoves) {
    const std::string_view line = take_line(body);
    const std::vector<std::string> fields = fields_of(line);
    if (fields.empty() || (record.moves.empty() && line.starts_with('#') && !body.empty() && is_digit(body[0])))
      continue;
    const auto refuse = [&](std::string_view move) {
      refuse_next_move(record, tr("{1} is not a move: use x,y,milliseconds", in_quotes(move)));
    };
    if (!is_psq_move(fields)) {
      const bool broken_move = ending.empty() && fields.size() == 3 && is_number(fields[0]) && is_number(fields[2]);
      if (broken_move) refuse(line);
      ending.push_back(line);
      continue;
    }
    if (!ending.empty()) refuse(ending.front());
    const auto from_zero = [&](const std::string& field) {
      return parse_number<std::int16_t>(field).value_or(-1) - origin;
    };
    const Cell cell{from_zero(fields[0]), from_zero(fields[1])};
    if (!on_board(cell, size)) refuse_next_move(record, kOffBoard.said_of(in_quotes(line)));
    found.play(notation.text(cell));
    if (fields.size() > 2) found.carry_time(parse_number<double>(fields[2]).value_or(0) / 1000);
  }
  return ending;
}

/// "N,League". The referee's N counts from whichever engine moved first after an opening of unknown length, but the
/// loser of a game that stops early is always the side to move. Between people there is no such opening.
void read_psq_result(int number, const std::string& league, bool people, Found& found) {
  const bool says_draw = lower(league).ends_with(kDrawn);
  const std::string name = league.substr(0, league.size() - (says_draw ? kDrawn.size() : 0));
  const auto rules = rules_named(name);
  set_gomoku_rules(found, rules.value_or(""));
  if (lower(name) != rules) found.record.details.event = name;
  // Release 1.0 wrote a zero under every game.
  if (number == 0 && (!people || says_draw || lower(name) != rules)) found.record.ending = stated_draw();
  if (number != 1 && number != 2) return;
  found.winner_by_turn = !people;
  found.record.ending = Ending{Ending::Cause::Stated, people ? number - 1 : 1};
}

void read_psq_game(std::string_view header, std::string_view body, const Overrule& overrule, Found& found) {
  std::string digits = plain_punctuation(header.substr(0, 200));
  std::ranges::replace_if(digits, std::not_fn(is_digit), ' ');
  std::vector<std::string> numbers = split(digits);  // The width and height, two levels, and who began.
  const bool run_together = numbers.size() > 6;
  numbers.resize(5);
  if (run_together) throw InputError(tr("its lines have run together: give each move a line"));
  const int width = numbers[0] == numbers[1] ? parse_number<int>(numbers[0]).value_or(0) : 0;
  const int size = overrule.options.number("size", {2, kLargestBoard}).value_or(width);
  if (size < 2 || size > kLargestBoard) {
    throw InputError(tr("its first line is {1}: only square boards of up to 20 can be read", in_quotes(header)));
  }
  // What may follow the moves: two names, an error code, and the result.
  std::vector<Player>& players = found.record.players;
  for (const std::string_view line : read_psq_moves(body, size, 1, found)) {
    const std::vector<std::string> fields = fields_of(line);
    if (line.size() >= 4 && line.starts_with("\"'") && line.ends_with("'\"")) {
      players.push_back({tidy_name(line.substr(2, line.size() - 4))});
    } else if (!is_number(fields[0])) {
      players.push_back({psq_name(line)});
    } else if (fields.size() > 1) {
      read_psq_result(parse_number<int>(fields[0]).value_or(-1), tidy_name(joined(std::span(fields).subspan(1), " ")),
                      numbers[2] == "0" && numbers[3] == "0" && numbers[4] != "1", found);
    }
  }
  players.resize(2);
  if (numbers[4] == "1") std::swap(players[0], players[1]);
}

/// The two lines before the first move, after any title. None unless the text begins so.
std::optional<std::vector<Player>> take_rec_names(std::string_view& text) {
  constexpr std::size_t kMostLines = 5;
  std::vector<Player> names;
  for (std::string_view rest = text; !rest.empty() && names.size() <= kMostLines; text = rest) {
    const std::string_view line = take_line(rest);
    const std::vector<std::string> fields = fields_of(line);
    if (lower(line.substr(0, 100)).find("piskvo") != std::string::npos) break;
    if (is_psq_move(fields)) {
      if (names.size() < 2 || fields.size() != 3 || !is_number(fields[2])) break;
      return std::vector(names.end() - 2, names.end());
    }
    if (!fields.empty()) names.push_back({psq_name(line)});
  }
  return std::nullopt;
}

}  // namespace

bool is_psq_header(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  constexpr std::string_view kWord = "piskvorky";
  if (lower(line.substr(0, kWord.size())) != kWord) return false;
  const std::string rest = plain_punctuation(line.substr(kWord.size(), 16));
  const std::size_t size = rest.find_first_not_of(" \t,;\"");
  return size != std::string::npos && is_digit(rest[size]);
}

void read_psq(std::string_view text, const Overrule& overrule, const Sink& sink) {
  while (!text.empty()) {
    const std::string_view header = take_line(text);
    if (!is_psq_header(header)) continue;
    const std::string_view body = text;
    for (std::string_view rest = text; !rest.empty() && !is_psq_header(take_line(rest));) text = rest;
    deliver(sink,
            [&](Found& found) { read_psq_game(header, body.substr(0, body.size() - text.size()), overrule, found); });
  }
}

bool is_rec(std::string_view text) { return take_rec_names(text).has_value(); }

void read_rec(std::string_view text, const Overrule& overrule, Found& found) {
  found.record.players = take_rec_names(text).value();
  read_psq_moves(text, overrule.options.number("size", {2, kLargestBoard}).value_or(kLargestBoard), 0, found);
}

std::string write_psq(const Record& record) {
  const int size = start_of(record).size;
  const Notation notation = notation_of(record.game, size);
  std::string text = "Piskvorky " + std::to_string(size) + "x" + std::to_string(size) + ", 0:0, 0\r\n";
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    const Cell cell = notation.parse(record.moves[i]).value().cell;
    const double taken = parse_seconds(carried(record.moves.notes(record.moves.after(i + 1)), kTimeTaken)).value_or(0);
    text += std::to_string(cell.column + 1) + "," + std::to_string(cell.row + 1) + "," +
            std::to_string(std::llround(taken * 1000)) + "\r\n";
  }
  for (const Side side : {Side::First, Side::Second}) text += psq_name_line(name_at(record, side)) + "\r\n";
  const std::optional<Ending>& end = record.ending;
  text += "-1\r\n" +
          (!end          ? "-1"
           : end->winner ? std::to_string(*end->winner + 1)
                         : "0") +
          "," + capitalised(record.options.text("rules").value_or("freestyle"));
  return text.append(end && !end->winner && !end->by_the_rules() ? kDrawn : "") + "\r\n";
}

}  // namespace parlour::formats
