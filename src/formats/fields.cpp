#include "formats/fields.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "formats/encoding.hpp"
#include "game/seats.hpp"
#include "rules/gomoku/position.hpp"
#include "rules/othello/position.hpp"
#include "system/unicode.hpp"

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

Diagram handicap_start(int size, int corners) {
  return diagram_of(othello::Position({.start = {size, std::nullopt}, .handicap = corners}));
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trimmed(line);
}

std::vector<std::string> fields_of(std::string_view line) {
  return split(plain_punctuation(line.substr(0, 200)), ",;\t |\"");
}

std::string tidy_name(std::string_view name) {
  constexpr std::size_t kLongest = 1000;
  std::string line =
      name.size() <= kLongest ? std::string(name) : to_utf8(to_utf32(name.substr(0, 4 * kLongest)).substr(0, kLongest));
  std::erase(line, '\0');
  // Text copied from a terminal brings its colour codes along.
  for (std::size_t at = line.find("\x1B["); at != std::string::npos; at = line.find("\x1B[", at)) {
    const std::size_t end = line.find_first_not_of("0123456789;", at + 2);
    line.erase(at, end != std::string::npos && line[end] == 'm' ? end + 1 - at : 1);
  }
  return std::string(trimmed(clean_line(line)));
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

void set_date(Found& found, std::string_view text) {
  found.record.date = tidy_date(text);
  const auto figures = [](std::string_view date) { return std::ranges::count_if(date, is_digit); };
  const bool in_words = std::ranges::any_of(text, is_letter);
  if (figures(text) > figures(found.record.date) || in_words) found.carry_tag("When", text);
}

void set_ranks(Record& record, std::string_view black, std::string_view white) {
  if (!black.empty() || !white.empty()) record.details.ranks = {tidy_name(black), tidy_name(white)};
}

void swap_seats(Record& record) {
  std::ranges::reverse(record.players);
  std::ranges::reverse(record.details.ranks);
  if (record.ending && record.ending->winner) record.ending->winner = 1 - *record.ending->winner;
}

std::optional<double> parse_seconds(std::string_view text) {
  std::optional<double> seconds;
  for (const std::string& part : split(trimmed(text).substr(0, 30), ":")) {
    const auto number = parse_number<double>(part);
    if (!number || !(*number >= 0 && *number < 1e9)) return std::nullopt;
    seconds = 60 * seconds.value_or(0) + *number;
  }
  return seconds;
}

std::string seconds_text(double seconds) {
  const long long thousandths = std::llround(std::min(seconds, 1e12) * 1000);
  std::string text = std::to_string(thousandths / 1000) + "." + std::to_string(1000 + thousandths % 1000).substr(1);
  text.erase(text.find_last_not_of('0') + 1);
  return text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0));
}

Ending::Cause cause_named(std::string_view text) {
  using enum Ending::Cause;
  constexpr std::array<Named<Ending::Cause>, 8> kWords{{{"resign", Resigned},
                                                        {"time", Time},
                                                        {"foul", Foul},
                                                        {"forfeit", Foul},
                                                        {"infraction", Foul},
                                                        {"illegal", Foul},
                                                        {"abandon", Foul},
                                                        {"disconnect", Foul}}};
  const std::string words = lower(text);
  const auto* const named =
      std::ranges::find_if(kWords, [&](const auto& word) { return words.find(word.name) != std::string::npos; });
  return named == kWords.end() ? Stated : named->value;
}

Ending stated_lead(double lead) { return lead == 0 ? stated_draw() : Ending{Ending::Cause::Stated, lead > 0 ? 0 : 1}; }

std::optional<std::string_view> rules_named(std::string_view text) {
  if (const auto mask = parse_number<unsigned>(trimmed(text))) {
    const bool exact = (*mask & 1U) != 0;
    if ((*mask & 8U) != 0) return exact ? "caro" : "caro-overline";
    return (*mask & 6U) != 0 ? "renju" : exact ? "standard" : "freestyle";
  }
  const std::string words = lower(text);
  const auto has = [&](auto... any) { return ((words.find(any) != std::string::npos) || ...); };
  if (has("caro")) return has("overline") && !has("no overline", "without") ? "caro-overline" : "caro";
  if (has("renju", "rif", "yamaguchi", "soosyrv", "taraguchi", "連珠", "连珠")) return "renju";
  if (has("free", "fastgame")) return "freestyle";
  if (has("standard", "exact")) return "standard";
  return std::nullopt;
}

void set_gomoku_rules(Found& found, std::string_view text, std::optional<std::string_view> usual) {
  const auto named = rules_named(text);
  const auto rules = named ? named : usual;
  found.rules_guessed = !rules;
  if (rules) found.record.options.set("rules", *rules);
  if (lower(text) != named && !parse_number<unsigned>(text)) found.carry_tag("RuleSet", text);
}

Notation begin_gomoku(Found& found, int size) {
  found.record.game = {std::string(kGomoku)};
  found.record.options.set("size", std::to_string(size));
  found.rules_guessed = true;
  return notation_of(found.record.game, size);
}

void mark_offers(Found& found, const std::vector<std::string>& cells) {
  const MoveTree& moves = found.record.moves;
  const Notation notation = notation_of(found.record.game, start_of(found.record).size);
  char label = 'A';
  for (const std::string& cell : cells) {
    const Move offer = notation.parse(cell).value_or(Move::pass());
    const bool chosen = moves.size() >= 5 && moves[4] == cell;
    if (!offer.places() || !on_board(offer.cell, notation.size) || chosen || label > 'Z') continue;
    found.mark(moves.after(std::min<std::size_t>(moves.size(), 5)),
               {notation.text(offer), Mark::Shape::Label, {label++}});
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
  if (start == usual_start(record.game, start.size)) return;
  const int given = start.count(Side::First) - 2;
  const bool may_be_handicap = record.game.name == kOthello && start.count(Side::Second) == 2 && given >= 1 &&
                               given <= kLargestHandicap && start.size >= 4 && start.size <= 10;
  const bool is_handicap = may_be_handicap && start == handicap_start(start.size, given);
  record.options.set(is_handicap ? "handicap" : "position", is_handicap ? std::to_string(given) : to_text(start));
}

Diagram start_of(const Record& record) {
  if (const auto position = record.options.text("position")) return parse_diagram(*position);
  const int usual_size = record.game.name == kOthello ? 8 : record.game.name == kGomoku ? 15 : 3;
  const int size = record.options.number("size", {2, kLargestBoard}).value_or(usual_size);
  const int corners = record.game.name == kOthello ? handicap_of(record) : 0;
  return corners > 0 ? handicap_start(size, corners) : usual_start(record.game, size);
}

Notation notation_of(const GameId& game, int size) {
  return {size, game.name == kOthello ? RowNumbers::FromTop : RowNumbers::FromBottom, {"black", "white"}};
}

void refuse_next_move(const Record& record, const Phrase& why) {
  throw InputError(tr("move {1}: {2}", record.moves.size() + 1, why));
}

void refuse_game(const Phrase& name) { throw InputError(tr("it is a game of {1}", name)); }

void refuse_size(std::string_view size) {
  throw InputError(tr("its board size is {1}: only square boards of up to 20 can be read", in_quotes(size)));
}

NodeId add_move(Found& found, NodeId parent, Side& to_move, Side mover, std::string_view move) {
  if (mover != to_move) {
    if (found.record.game.name != kOthello) {
      throw InputError(mover == Side::First ? tr("Black moves out of turn") : tr("White moves out of turn"));
    }
    const std::vector<NodeId> made = found.record.moves.children(parent);
    parent = !made.empty() && found.record.moves.move(made[0]) == "pass" ? made[0] : found.add(parent, "pass");
  }
  to_move = other(mover);
  return found.add(parent, move);
}

Replayed replayed(const Record& record) {
  return record.game.name == kOthello ? replayed_as<othello::Position>(record) : replayed_as<gomoku::Position>(record);
}

std::string name_at(const Record& record, Side side) {
  return index(side) < record.players.size() ? tidy_name(record.players[index(side)].name) : "";
}

}  // namespace parlour::formats
