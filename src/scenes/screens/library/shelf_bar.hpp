// The library's second row: which collection is shown, in what order, and what can be done with it as a whole.
#pragma once

#include "library/collections.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class ShelfBar {
 public:
  /// `deleted` is told of a collection that has been hidden.
  ShelfBar(House& house, std::string awaited, std::function<void(Shelf)> deleted);

  /// Reads the collections again if the library has changed.
  void keep_current();
  /// With no filter.
  [[nodiscard]] const Selection& selection() const { return selection_; }
  void show(Shelf shelf);
  [[nodiscard]] Phrase title() const;
  /// On the shelf that is shown.
  [[nodiscard]] std::size_t games() const;
  [[nodiscard]] bool has_collections() const { return shelves_.size() > 2; }
  [[nodiscard]] ui::Widget view();

 private:
  [[nodiscard]] const GameCollection* shown() const;
  void choose_shelf();
  void choose_order();
  void choose_result();
  void manage();
  void ask_for_name();

  House& house_;
  std::string awaited_;  ///< The name of a collection that an import is about to make.
  std::function<void(Shelf)> deleted_;
  Selection selection_{.shelf = Shelf::Own};
  std::vector<GameCollection> shelves_;
  std::optional<std::uint64_t> read_at_;  ///< The library's revision.
};

}  // namespace parlour::scenes
