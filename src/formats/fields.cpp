#include "formats/fields.hpp"

#include <algorithm>
#include <chrono>

#include "base/errors.hpp"
#include "rules/gomoku/position.hpp"
#include "rules/othello/position.hpp"

namespace parlour::formats {
namespace {

std::string two_digits(unsigned number) { return (number < 10 ? "0" : "") + std::to_string(number); }

std::string date_text(std::chrono::year_month_day date) {
  const int year = static_cast<int>(date.year());
  if (year < 1000 || year > 9999) return "";
  std::string text = std::to_string(year);
  if (date.month().ok()) text += "-" + two_digits(static_cast<unsigned>(date.month()));
  if (date.ok()) text += "-" + two_digits(static_cast<unsigned>(date.day()));
  return text;
}

std::optional<std::string_view> rules_named(std::string_view text) {
  if (const auto mask = parse_number<unsigned>(trimmed(text))) {
    if ((*mask & 8U) != 0) return "caro";
    if ((*mask & 6U) != 0) return "renju";
    return (*mask & 1U) != 0 ? "standard" : "freestyle";
  }
  constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kWords{{{"caro", "caro"},
                                                                                  {"renju", "renju"},
                                                                                  {"rif", "renju"},
                                                                                  {"yamaguchi", "renju"},
                                                                                  {"soosyrv", "renju"},
                                                                                  {"taraguchi", "renju"},
                                                                                  {"連珠", "renju"},
                                                                                  {"连珠", "renju"},
                                                                                  {"free", "freestyle"},
                                                                                  {"fastgame", "freestyle"},
                                                                                  {"standard", "standard"},
                                                                                  {"exact", "standard"}}};
  const std::string words = lower(text);
  for (const auto& [word, rules] : kWords) {
    if (words.find(word) != std::string::npos) return rules;
  }
  return std::nullopt;
}

template <BoardPosition P>
Replayed replayed_as(const Record& record) {
  P position(P::Setup::from(record.options));
  Replayed result;
  for (const std::string& text : record.moves.line()) {
    const auto move = position.notation().parse(text);
    if (move != Move::pass() && !position.refusal(Move::pass())) position.play(Move::pass());
    if (!move || position.refusal(*move)) break;
    position.play(*move);
    ++result.legal_moves;
  }
  result.outcome = position.outcome();
  if constexpr (requires { position.final_score(Side::First); }) result.margin = position.final_score(Side::First);
  return result;
}

}  // namespace

void deliver(const Sink& sink, const std::function<void(Found&)>& read) {
  Found found;
  try {
    read(found);
  } catch (const InputError& error) {
    found.error = error.phrase();
  }
  sink(std::move(found));
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line);
}

std::string tidy_name(std::string_view name) {
  constexpr std::size_t kLongest = 1000;
  std::size_t length = std::min(name.size(), kLongest);
  while (length > 0 && length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) --length;
  std::string line(name.substr(0, length));
  // Text copied from a terminal brings its colour codes along.
  for (std::size_t at = line.find("\x1B["); at != std::string::npos; at = line.find("\x1B[", at)) {
    const std::size_t end = line.find_first_not_of("0123456789;", at + 2);
    line.erase(at, end != std::string::npos && line[end] == 'm' ? end + 1 - at : 1);
  }
  std::ranges::replace_if(
      line, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
  return std::string(trimmed(line));
}

std::string tidy_date(std::string_view date) {
  namespace chrono = std::chrono;
  std::string digits(date.substr(0, 40));
  std::ranges::replace_if(digits, std::not_fn(is_digit), ' ');
  std::vector<std::string> parts = split(digits);
  if (parts.empty()) return "";
  const std::string first = parts.front();
  if (first.size() == 9 || first.size() == 10) {
    const chrono::sys_seconds time{chrono::seconds(parse_number<long long>(first).value_or(0))};
    return date_text(chrono::floor<chrono::days>(time));
  }
  if (first.size() == 8) parts = {first.substr(0, 4), first.substr(4, 2), first.substr(6)};
  // "03/04/2024" could be March or April, so only its year is kept.
  if (parts.size() >= 2 && first.size() <= 2) parts = {parts[parts[1].size() == 4 ? 1 : parts.size() > 2 ? 2 : 0]};
  if (parts[0].size() != 4) return "";
  parts.resize(3);
  const auto small = [](const std::string& part) -> unsigned { return parse_number<std::uint8_t>(part).value_or(0); };
  return date_text({chrono::year(parse_number<int>(parts[0]).value_or(0)), chrono::month(small(parts[1])),
                    chrono::day(small(parts[2]))});
}

void set_gomoku_rules(Found& found, std::string_view text) {
  if (const auto rules = rules_named(text)) {
    found.record.options.set("rules", *rules);
  } else {
    found.other_rules = {"standard", "renju", "caro"};
  }
}

Diagram usual_start(const GameId& game, int size) {
  Diagram start{size, std::vector<std::optional<Side>>(static_cast<std::size_t>(size) * size), Side::First};
  if (game.name == kOthello && size >= 2) {
    const int low = (size / 2 - 1) * (size + 1);
    start.cells[low] = start.cells[low + size + 1] = Side::Second;
    start.cells[low + 1] = start.cells[low + size] = Side::First;
  }
  return start;
}

void set_start(Record& record, const Diagram& start) {
  record.options.set("size", std::to_string(start.size));
  if (start != usual_start(record.game, start.size)) record.options.set("position", to_text(start));
}

Diagram start_of(const Record& record) {
  if (const auto position = record.options.text("position")) return parse_diagram(*position);
  const int usual_size = record.game.name == kOthello ? 8 : record.game.name == kGomoku ? 15 : 3;
  return usual_start(record.game, record.options.number("size", {2, kLargestBoard}).value_or(usual_size));
}

Notation notation_of(const GameId& game, int size) {
  return {size, game.name == kOthello ? RowNumbers::FromTop : RowNumbers::FromBottom, {"black", "white"}};
}

void refuse_next_move(const Record& record, const Phrase& why) {
  throw InputError(tr("move {1}: {2}", record.moves.size() + 1, why));
}

void add_move(Record& record, Side& to_move, Side mover, std::string move) {
  if (record.moves.size() >= kMostMoves) return;
  if (mover != to_move) {
    if (record.game.name != kOthello) {
      refuse_next_move(record, mover == Side::First ? tr("Black moves out of turn") : tr("White moves out of turn"));
    }
    record.moves.play("pass");
  }
  record.moves.play(std::move(move));
  to_move = other(mover);
}

void drop_closing_passes(Record& record) {
  std::size_t placed = record.moves.size();
  while (placed > 0 && record.moves[placed - 1] == "pass") --placed;
  if (placed == record.moves.size()) return;
  if (record.game.name != kOthello || replayed(record).outcome) record.moves.rewind(placed);
}

Replayed replayed(const Record& record) {
  return record.game.name == kOthello ? replayed_as<othello::Position>(record) : replayed_as<gomoku::Position>(record);
}

std::string name_at(const Record& record, Side side) {
  return index(side) < record.players.size() ? tidy_name(record.players[index(side)].name) : "";
}

}  // namespace parlour::formats
