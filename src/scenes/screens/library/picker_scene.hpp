// Choosing a file to open or to save to: a folder's list, and a field that takes a name or a whole path.
#pragma once

#include "scenes/route/house.hpp"
#include "scenes/screens/library/folder.hpp"
#include "system/job.hpp"
#include "ui/list.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class PickerScene final : public ui::Scene {
 public:
  /// With nothing to take the file, it is opened: one game goes to the table, and many to the library.
  PickerScene(House& house, route::ChooseFile route);

  [[nodiscard]] std::string name() const override { return saving() ? "save" : "open"; }
  [[nodiscard]] bool working() const override { return reading_.has_value(); }
  [[nodiscard]] bool takes_text() const override { return true; }
  void entered() override;
  void update() override;

 private:
  /// What a look into a file has found.
  struct Read {
    std::filesystem::path file;
    ReadOptions options;
    std::optional<OpenedGame> game{};      ///< None where there are many.
    std::vector<CharsetGuess> charsets{};  ///< To choose from, if its text could not be read.
  };

  [[nodiscard]] bool saving() const { return !route_.name.empty(); }
  /// The selected row, or else what the field holds or asks for.
  [[nodiscard]] Phrase field_in_words() const;
  [[nodiscard]] Phrase field_hint() const;
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget list_view();
  bool intercept(const ui::Input& input) override;
  void click_on(std::size_t place);

  void enter(const std::filesystem::path& path);
  /// When opening, the list narrows to the names that hold what is typed.
  void list_matches();
  void set_name(std::string_view text);
  void choose_format(const std::string& extension);
  void complain(Phrase complaint);
  void accept();
  void hand_over(const std::filesystem::path& file);
  void open(const std::filesystem::path& file, std::optional<std::string> charset = {});
  void use(Read read);
  void import(const std::filesystem::path& path, const ReadOptions& options = {}) const;

  House& house_;
  route::ChooseFile route_;
  Folder folder_;
  std::vector<FolderItem> shown_;
  std::optional<std::size_t> selected_;
  ui::List rows_{38};
  ui::TextField field_;
  bool suggestion_stands_;  ///< The field holds the suggested name, which the first key replaces.
  std::string extension_;
  Phrase complaint_;
  std::optional<Job<Read>> reading_;
};

/// For saving a game.
[[nodiscard]] route::ChooseFile file_for(const Record& game);

}  // namespace parlour::scenes
