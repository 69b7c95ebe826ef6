// Choosing a file to open or to save to: a folder's list, and a field that takes a name or a whole path.
#pragma once

#include <functional>

#include "scenes/files/folder.hpp"
#include "scenes/house.hpp"
#include "scenes/page.hpp"
#include "scenes/scroller.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class PickerScene final : public ui::Scene {
 public:
  struct Request {
    std::string suggested_name{};
    /// For saving: those on offer, with their dots. None asks for a file to open.
    std::vector<std::string> extensions{};
    /// Does the job and closes the picker, or throws InputError: the picker then shows why, and stays.
    std::function<void(const std::filesystem::path&)> use;
  };

  PickerScene(House& house, Request request);

  [[nodiscard]] std::string name() const override { return saving() ? "save" : "open"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void entered() override;

 private:
  struct Layout {
    Page page;
    ui::Rect up;
    ui::Rect home;
    ui::Rect path;
    ui::Rect list;
    ui::Rect message;
    ui::Rect field;
    std::vector<ui::Rect> formats;
    ui::Rect accept;
  };

  [[nodiscard]] bool saving() const { return !request_.extensions.empty(); }
  [[nodiscard]] Layout layout() const;
  /// The selected row, or else what the field holds or asks for.
  [[nodiscard]] Phrase field_in_words() const;
  [[nodiscard]] Phrase field_hint() const;
  void paint(ui::Canvas& canvas) override;
  void paint_list(ui::Canvas& canvas, ui::Rect rect);
  bool intercept(const ui::Input& input) override;
  bool take_key(const ui::KeyPress& key);
  bool take_click(ui::Vec at);

  void enter(const std::filesystem::path& path);
  /// When opening, the list narrows to the names that hold what is typed.
  void list_matches();
  void set_name(std::string_view text);
  void choose_format(const std::string& extension);
  void complain(Phrase complaint);
  void accept();
  void use(const std::filesystem::path& file);

  House& house_;
  Request request_;
  Folder folder_;
  std::vector<FolderItem> shown_;
  std::optional<std::size_t> selected_;
  Scroller rows_;
  ui::TextField field_;
  bool suggestion_stands_;  ///< The field holds the suggested name, which the first key replaces.
  std::string extension_;
  Phrase complaint_;
  ui::Vec last_click_;
  ui::Time deaf_until_{};
};

}  // namespace parlour::scenes
