// The stored games as a grid of cards. Only those in view are ever read, so their number does not matter.
#pragma once

#include "scenes/screens/library/filter_bar.hpp"
#include "scenes/screens/library/game_card.hpp"
#include "scenes/screens/library/shelf_bar.hpp"

namespace parlour::scenes {

class LibraryScene final : public ui::Scene {
 public:
  LibraryScene(House& house, const route::Games& route);
  /// The collections that were deleted can no longer be brought back.
  ~LibraryScene() override;

  [[nodiscard]] std::string name() const override { return "library"; }
  [[nodiscard]] bool working() const override;
  [[nodiscard]] bool takes_text() const override { return true; }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget cards_view(ui::Rect room);
  [[nodiscard]] ui::Widget nothing_view() const;
  [[nodiscard]] ui::Widget footer();
  bool intercept(const ui::Input& input) override;
  bool move_selection(const ui::KeyPress& key);

  [[nodiscard]] Selection selection() const;
  void read_cards();
  /// Reads again if the filter or the library has changed.
  void keep_current();
  void scroll(int rows);
  void open_selected();
  void delete_selected();
  void undo_delete();
  void offer_studies();

  House& house_;
  Search search_;
  FilterBar bar_;
  ShelfBar shelves_;
  Selection read_with_;
  std::uint64_t read_at_ = 0;  ///< The library's revision.
  ui::Rect laid_out_in_;
  std::size_t columns_ = 1;
  std::size_t rows_ = 0;
  std::size_t first_ = 0;  ///< The place of the first card in the whole list.
  std::vector<GameCard> cards_;
  bool has_older_ = false;
  std::size_t selected_ = 0;  ///< Among `cards_`.
  std::vector<std::variant<StoredGame, Shelf>> deleted_;
  std::optional<GameNumber> to_select_;
  std::optional<std::size_t> told_of_;  ///< The games of an import, as last announced.
};

}  // namespace parlour::scenes
