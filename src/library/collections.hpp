// The stored games as they are filed, sorted and explored. It reads what is committed.
#pragma once

#include "store/explorer/explorer.hpp"

namespace parlour {

class Library;

// Under the names by which screens know them.
using store::Exploration;
using store::ExplorerFilter;
using store::kImportedGames;
using store::Order;
using store::Selection;
using store::Shelf;
using store::Winner;
using GameCollection = store::Collection;

class Collections {
 public:
  explicit Collections(Library& library) : library_(library) {}

  /// The household's games, its studies, and then the collections, the newest first.
  [[nodiscard]] std::vector<GameCollection> all() const;
  [[nodiscard]] bool holds(Shelf shelf, const GameId& game) const;
  /// Without those that are being removed.
  [[nodiscard]] std::vector<store::StoredGame> games(const Selection& selection, store::Page page) const;
  [[nodiscard]] std::optional<store::StoredGame> game(store::GameNumber number) const;
  /// Among the games of `setup`'s kind, rules and size. `regulars` asks for those who came here most often and have
  /// that text in their name.
  [[nodiscard]] Exploration explore(const Record& setup, const Position& position, const ExplorerFilter& filter,
                                    const std::optional<std::string>& regulars) const;

  void rename(Shelf shelf, const std::string& name);
  /// A hidden collection is in no list and no explorer, but can be shown again until it is purged.
  void hide(Shelf shelf, bool hidden);
  /// Takes up a purge that quitting has cut short.
  void finish_deleting();

 private:
  Library& library_;
};

}  // namespace parlour
