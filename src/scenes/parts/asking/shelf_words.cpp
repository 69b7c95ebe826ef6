#include "scenes/parts/asking/shelf_words.hpp"

#include <algorithm>

#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

Phrase shelf_name(const GameCollection& collection) {
  if (collection.shelf <= Shelf::Own) return collection.shelf == Shelf::Own ? tr("My games") : tr("Studies");
  return collection.name == kImportedGames.english ? Phrase(kImportedGames) : collection.name;
}

Phrase grouped(std::size_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, ",");
  return Phrase::numeral(text);
}

Phrase count_of_games(std::size_t games) {
  return games < 1000 ? trn("{1} game", "{1} games", games) : trc("thousands", "{1} games", grouped(games));
}

Phrase players_in_words(const Record& record) {
  std::vector<Phrase> names;
  names.reserve(record.players.size());
  for (const Player& player : record.players) names.push_back(shown_name(player));
  if (std::ranges::all_of(names, &Phrase::empty))
    return record.details.event.empty() ? tr("Unnamed") : record.details.event;
  std::ranges::replace(names, Phrase(), tr("Unnamed"));
  return joined(names, " – ");
}

Phrase where_masters_are(const std::optional<GameId>& game) {
  const Phrase othello = tr("Othello's are WTHOR, from the French federation at {1}.", "'ffothello.org'");
  const Phrase renju = tr("Renju's are in RenjuNet's archive at {1}.", "'renju.net'");
  const Phrase opening = tr("The masters' games are free to download, but do not come with Parlour.");
  return opening.then(game == GameId{"gomoku"} ? "" : othello).then(game == GameId{"othello"} ? "" : renju);
}

}  // namespace parlour::scenes
