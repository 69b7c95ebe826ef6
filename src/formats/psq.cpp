#include "formats/psq.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

constexpr std::string_view kNoName = "?";

/// A spreadsheet may have changed the commas, and added quotes or empty cells.
std::vector<std::string> psq_fields(std::string_view line) {
  return split(plain_punctuation(line.substr(0, 200)), ",;\t |\"");
}

bool is_number(const std::string& field) { return parse_number<long long>(field).has_value(); }

/// "x,y" or "x,y,milliseconds".
bool is_psq_move(const std::vector<std::string>& fields) {
  return fields.size() >= 2 && is_number(fields[0]) && is_number(fields[1]);
}

std::string psq_name(std::string_view line) {
  if (line.size() >= 2 && line.front() == '"' && line.back() == '"') return tidy_name(line.substr(1, line.size() - 2));
  return line == kNoName ? "" : tidy_name(line);
}

/// Quotes keep a name apart from the moves before it and the codes after it.
std::string psq_name_line(const std::string& name) {
  if (name.empty()) return std::string(kNoName);
  const std::vector<std::string> fields = psq_fields(name);
  const bool plain = !fields.empty() && !is_number(fields[0]) && name != kNoName && name.find_first_of("\"#") != 0;
  return plain && !is_psq_header(name) ? name : "\"'" + name + "'\"";
}

/// What may follow the moves: two names, an error code, and "N,League".
void read_psq_ending(const std::vector<std::string_view>& lines, bool second_began, Found& found) {
  std::vector<Player>& players = found.record.players;
  std::string league;
  for (const std::string_view line : lines) {
    const std::vector<std::string> fields = psq_fields(line);
    if (line.size() >= 4 && line.starts_with("\"'") && line.ends_with("'\"")) {
      players.push_back({tidy_name(line.substr(2, line.size() - 4))});
    } else if (!is_number(fields[0])) {
      players.push_back({psq_name(line)});
    } else if (fields.size() > 1) {
      league = line.substr(line.find(fields[0]) + 1);
    }
  }
  players.resize(2);
  if (second_began) std::swap(players[0], players[1]);
  set_gomoku_rules(found, league);
}

void read_psq_game(std::string_view header, std::string_view body, const Overrule& overrule, Found& found) {
  std::string digits(header.substr(0, 200));
  std::ranges::replace_if(digits, std::not_fn(is_digit), ' ');
  const std::vector<std::string> numbers = split(digits);
  const int width = numbers.size() >= 2 && numbers[0] == numbers[1] ? parse_number<int>(numbers[0]).value_or(0) : 0;
  const int size = overrule.options.number("size", {2, kLargestBoard}).value_or(width);
  if (size < 2 || size > kLargestBoard) {
    throw InputError(tr("its first line is {1}: only square boards of up to 20 can be read", in_quotes(header)));
  }
  Record& record = found.record;
  record.game = {std::string(kGomoku)};
  record.options.set("size", std::to_string(size));
  const Notation notation = notation_of(record.game, size);

  std::vector<std::string_view> ending;
  while (!body.empty() && record.moves.size() + ending.size() < kMostMoves) {
    const std::string_view line = take_line(body);
    const std::vector<std::string> fields = psq_fields(line);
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
    const auto from_zero = [](const std::string& field) { return parse_number<std::uint8_t>(field).value_or(0) - 1; };
    const Cell cell{from_zero(fields[0]), from_zero(fields[1])};
    if (!on_board(cell, size)) refuse_next_move(record, kOffBoard.said_of(in_quotes(line)));
    record.moves.play(notation.text(cell));
  }
  read_psq_ending(ending, numbers.size() >= 5 && numbers[4] == "1", found);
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

std::string write_psq(const Record& record) {
  const int size = start_of(record).size;
  const Notation notation = notation_of(record.game, size);
  std::string text = "Piskvorky " + std::to_string(size) + "x" + std::to_string(size) + ", 0:0, 0\r\n";
  for (const std::string& move : record.moves.line()) {
    const Cell cell = notation.parse(move).value().cell;
    text += std::to_string(cell.column + 1) + "," + std::to_string(cell.row + 1) + ",0\r\n";
  }
  for (const Side side : {Side::First, Side::Second}) text += psq_name_line(name_at(record, side)) + "\r\n";
  return text + "-1\r\n0," + capitalised(record.options.text("rules").value_or("freestyle")) + "\r\n";
}

}  // namespace parlour::formats
