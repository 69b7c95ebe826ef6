#include "app/cli/show_board.hpp"

#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/command.hpp"
#include "coach/study/openings.hpp"
#include "formats/json.hpp"
#include "game/board_game.hpp"
#include "rules/board_position.hpp"

namespace parlour::app {
namespace {

std::string board_picture(const Diagram& diagram, const Notation& notation) {
  std::ostringstream text;
  text << "  ";
  for (int column = 0; column < diagram.size; ++column) text << ' ' << Notation::column_letter(column);
  int row = 0;
  for (const std::string& marks : rows_of(diagram)) {
    text << '\n' << std::setw(2) << notation.row_number(row++);
    for (const char mark : marks) text << ' ' << mark;
  }
  return text.str() + '\n';
}

std::string board_status(const BoardGame& game) {
  const Position& position = game.position();
  const Notation notation = position.notation();
  const auto outcome = game.outcome();
  if (!outcome && !position.instruction().empty()) return position.instruction().english();
  if (!outcome) return capitalised(notation.side(position.to_move())) + " to move";
  return outcome->winner ? capitalised(notation.side(*outcome->winner)) + " wins" : "Draw";
}

}  // namespace

void show_board(const Arguments& arguments, const Record& record) {
  const BoardGame game(record);
  const Position& position = game.position();
  const Notation notation = position.notation();
  const Diagram diagram = diagram_of(position);
  const auto outcome = game.outcome();
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(notation.text(move));
  if (outcome) legal.clear();
  std::vector<std::string> forbidden;
  for (const ForbiddenCell& cell : position.forbidden()) forbidden.push_back(notation.text(cell.cell));

  Json json{{"game", record.game.name},
            {"size", position.size()},
            {"rules", record.options.text("rules").value_or("standard")},
            {"moves", record.moves.line()},
            {"board", rows_of(diagram)},
            {"to_move", nullptr},
            {"legal", legal},
            {"forbidden", forbidden},
            {"over", outcome.has_value()},
            {"winner", nullptr},
            {"ended", nullptr},
            {"opening", nullptr},
            {"players", Json::array()}};
  const std::string opening = opening_of(game.record()).english();
  if (!opening.empty()) json["opening"] = opening;
  if (outcome) {
    json["winner"] = outcome->winner ? notation.side(*outcome->winner) : "draw";
    json["ended"] = name_of(game.record().ending->cause, formats::kCauses);
  } else {
    json["to_move"] = notation.side(position.to_move());
  }
  std::string text = board_picture(diagram, notation);
  for (const Side side : {Side::First, Side::Second}) {
    const std::string& name = record.players[index(position.seat_of(side))].name;
    json["players"].push_back({{"side", notation.side(side)}, {"name", name}, {"pieces", diagram.count(side)}});
    text += (side == Side::First ? "X " : "O ") + (name.empty() ? capitalised(notation.side(side)) : name) + ": " +
            counted(diagram.count(side), "piece") + '\n';
  }

  if (!record.moves.empty()) text += "Moves: " + joined(record.moves.line(), " ") + '\n';
  if (!opening.empty()) text += "Opening: " + opening + '\n';
  if (!legal.empty() && legal.size() <= kFewEnoughToList) text += "Legal: " + joined(legal, " ") + '\n';
  if (!forbidden.empty()) text += "Forbidden: " + joined(forbidden, " ") + '\n';
  if (outcome && json["ended"] != "board") text += "Ended: " + json["ended"].get<std::string>() + '\n';
  answer(arguments, json, text + board_status(game) + '\n');
}

}  // namespace parlour::app
