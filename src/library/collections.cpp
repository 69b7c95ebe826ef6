#include "library/collections.hpp"

#include "library/imports.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"

namespace parlour {

std::vector<GameCollection> Collections::all() const { return library_.vault().read(store::collections); }

bool Collections::holds(Shelf shelf, const GameId& game) const {
  return library_.vault().read([&](store::Database& database) {
    return !selected(database, {.filter = {game}, .shelf = shelf}, {0, 1}).empty();
  });
}

std::vector<StoredGame> Collections::games(const Selection& selection, store::Page page) const {
  return library_.vault().read([&](store::Database& database) {
    std::vector<StoredGame> found;
    for (const GameNumber number : selected(database, selection, page)) {
      if (auto one = find(database, number); one && !library_.is_going(*one)) found.push_back(std::move(*one));
    }
    return found;
  });
}

std::optional<StoredGame> Collections::game(GameNumber number) const {
  return library_.vault().read([&](store::Database& database) { return find(database, number); });
}

Exploration Collections::explore(const Record& setup, const Position& position, const ExplorerFilter& filter,
                                 const std::optional<std::string>& regulars) const {
  return library_.vault().read(
      [&](store::Database& database) { return store::explore(database, setup, position, filter, regulars); });
}

void Collections::rename(Shelf shelf, const std::string& name) {
  library_.vault().write([shelf, name](store::Database& database) { store::rename(database, shelf, name); });
}

void Collections::hide(Shelf shelf, bool hidden) {
  library_.vault().write([shelf, hidden](store::Database& database) { store::hide(database, shelf, hidden); });
}

void Collections::finish_deleting() {
  if (library_.vault().read(store::has_hidden)) library_.imports().purge();
}

}  // namespace parlour
