// The stored games as a grid of cards. Only those in view are ever read, so their number does not matter.
#pragma once

#include <filesystem>

#include "scenes/house.hpp"
#include "scenes/library/filter_bar.hpp"
#include "scenes/library/game_card.hpp"
#include "scenes/page.hpp"

namespace parlour::scenes {

class LibraryScene final : public ui::Scene {
 public:
  explicit LibraryScene(House& house);

  /// Adds the file's games in the background, and says how it went.
  void import(const std::filesystem::path& file);

  [[nodiscard]] std::string name() const override { return "library"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  [[nodiscard]] bool working() const override { return writes_->pending > 0; }
  void entered() override;
  void update() override;

 private:
  struct Layout {
    Page page;
    ui::Rect filter;
    ui::Rect games;
    std::size_t columns = 1;
    std::vector<ui::Rect> cards;
    std::vector<ui::Rect> buttons;
  };
  /// Shared with the library's callbacks, which may outlive the scene.
  struct Writes {
    int pending = 0;
    bool done = false;
    bool importing = false;
    Phrase news;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;
  void paint_nothing(ui::Canvas& canvas, ui::Rect rect) const;
  bool intercept(const ui::Input& input) override;
  bool move_selection(const ui::KeyPress& key);

  void read_cards();
  /// Reads again if the filter or the room has changed.
  void keep_current();
  void read_when_written();
  void scroll(int rows);
  void turn_page(int pages);
  void open_selected();
  void delete_selected();
  void undo_delete();

  House& house_;
  FilterBar bar_;
  store::Filter read_with_;
  std::size_t read_for_ = 0;  ///< How many cards there was room for.
  std::size_t first_ = 0;     ///< The place of the first card in the whole list.
  std::vector<GameCard> cards_;
  bool has_older_ = false;
  std::size_t selected_ = 0;  ///< Among `cards_`.
  std::vector<store::StoredGame> deleted_;
  std::optional<store::GameNumber> to_select_;
  ui::Time last_deletion_ = -ui::motion::kNotice;
  std::shared_ptr<Writes> writes_ = std::make_shared<Writes>();
};

}  // namespace parlour::scenes
