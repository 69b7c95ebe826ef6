#include "formats/quest.hpp"

#include "formats/fields.hpp"

namespace parlour::formats {

bool is_quest(JsonValue game) { return game["parlour"].is_null() && !game["position"]["moves"].is_null(); }

void read_quest(JsonValue game, Found& found) {
  const std::string type = lower(game["gtype"].word());
  if (!type.empty() && !type.starts_with("reversi")) refuse_game(in_quotes(type));
  Record& record = found.record;
  record.game = {std::string(kOthello)};
  const JsonValue position = game["position"];
  if (!position["size"].is_null()) record.options.set("size", position["size"].word());
  set_date(found, game["created"].word());
  std::vector<std::string> ranks;
  game["players"].each([&](JsonValue player) {
    if (ranks.size() == 2) return;
    record.players.push_back({tidy_name(player[player["name"].is_null() ? "id" : "name"].text())});
    const std::string rating = player["oldr"].word();
    ranks.push_back(rating.substr(0, rating.find('.')));
  });
  ranks.resize(2);
  set_ranks(record, ranks[0], ranks[1]);

  for (const std::string& move : split_moves(position["startpos"].text().substr(0, kMostMoves))) found.play(move);
  std::string status = game["finalstatus"].word();
  position["moves"].each([&](JsonValue entry) {
    if (!entry.is_object()) entry.refuse();
    if (!entry["s"].is_null()) status = entry["s"].word();
    const std::string move = lower(entry["m"].word());
    if (move.empty() || record.moves.size() >= kMostMoves) return;
    found.play(move == "-" ? "pass" : move);
    found.carry_time(parse_number<double>(entry["t"].word()).value_or(0) / 1000);
  });
  // Such as "LOSE:RESIGN", said of the side to move. "SCORE:12" is a game that was played out.
  status = lower(status);
  found.winner_by_turn = true;
  if (status.starts_with("draw")) record.ending = stated_draw();
  if (status.starts_with("win") || status.starts_with("lose")) {
    record.ending = Ending{cause_named(status), status.starts_with("win") ? 0 : 1};
  }
}

}  // namespace parlour::formats
