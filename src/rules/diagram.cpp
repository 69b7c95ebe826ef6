#include "rules/diagram.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace parlour {
namespace {

char mark_of(Side side) { return side == Side::First ? 'X' : 'O'; }

std::optional<Side> read_mark(char mark) {
  if (lower(mark) == 'x' || mark == '*') return Side::First;
  if (lower(mark) == 'o') return Side::Second;
  if (mark == '-' || mark == '.') return std::nullopt;
  const Phrase what = mark > ' ' && mark <= '~' ? in_quotes({&mark, 1}) : tr("a character that is no cell");
  // TRANSLATORS: position, size and opening are the names of options. They stay as they are, and come first.
  throw BadOption(tr("position cannot hold {1}: use X, O and - or . for its cells", what));
}

}  // namespace

int Diagram::count(Side side) const { return static_cast<int>(std::count(cells.begin(), cells.end(), side)); }

Diagram parse_diagram(std::string_view text) {
  Diagram diagram;
  for (const char mark : text) {
    if (!is_space(mark) && mark != '/' && mark != ';') diagram.cells.push_back(read_mark(mark));
  }
  const auto marks = static_cast<int>(diagram.cells.size());
  while (diagram.size <= kLargestBoard && (diagram.size + 1) * (diagram.size + 1) <= marks) ++diagram.size;
  if (diagram.size < 2 || marks != diagram.size * diagram.size + 1 || !diagram.cells.back()) {
    throw BadOption(trn("position has {1} mark: give the cells of a square board, then a space and X or O to move",
                        "position has {1} marks: give the cells of a square board, then a space and X or O to move",
                        marks));
  }
  diagram.to_move = *diagram.cells.back();
  diagram.cells.pop_back();
  return diagram;
}

std::string to_text(const Diagram& diagram) {
  std::string text;
  for (const auto cell : diagram.cells) text += cell ? mark_of(*cell) : '-';
  return text + ' ' + mark_of(diagram.to_move);
}

std::vector<std::string> rows_of(const Diagram& diagram) {
  std::vector<std::string> rows(diagram.size);
  for (std::size_t i = 0; i < diagram.cells.size(); ++i) {
    rows[i / diagram.size] += diagram.cells[i] ? mark_of(*diagram.cells[i]) : '.';
  }
  return rows;
}

BoardStart BoardStart::from(const Options& options, const std::vector<int>& sizes, const Phrase& allowed) {
  const auto is_allowed = [&](int side) { return std::ranges::find(sizes, side) != sizes.end(); };
  BoardStart start{sizes.front(), std::nullopt};
  if (const auto given = options.text("size")) {
    start.size = parse_number<int>(trimmed(*given)).value_or(0);
    if (!is_allowed(start.size)) options.refuse("size", allowed);
  }
  if (const auto given = options.text("position")) {
    start.diagram = parse_diagram(*given);
    const int found = start.diagram->size;
    if (!is_allowed(found)) throw BadOption(tr("position is a board of size {1}: use {2}", found, allowed));
    if (options.has("size") && found != start.size) {
      throw BadOption(tr("position is a board of size {1}, but --size is {2}", found, start.size));
    }
    start.size = found;
  }
  return start;
}

int handicap_from(const Options& options, Opening opening) {
  const int handicap = options.number("handicap", {0, kLargestHandicap}).value_or(0);
  if (handicap > 0 && (options.has("position") || opening != Opening::Free)) {
    throw BadOption(tr("handicap needs the usual start: leave out --position, and use --opening free"));
  }
  return handicap;
}

OptionInfo handicap_option(std::string_view help) {
  return {"handicap",
          tr("Handicap"),
          help,
          {{"0", trc("handicap", "None")}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}}};
}

Options BoardStart::options() const {
  Options result{{"size", std::to_string(size)}};
  if (diagram) result.set("position", to_text(*diagram));
  return result;
}

}  // namespace parlour
