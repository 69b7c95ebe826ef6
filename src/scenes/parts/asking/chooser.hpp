// Two small overlays: one of a list that may be long, and one line of text.
#pragma once

#include "ui/list.hpp"
#include "ui/stage.hpp"
#include "ui/text_field.hpp"

namespace parlour::scenes {

class Chooser final : public ui::Scene {
 public:
  struct Item {
    Phrase label;
    Phrase detail{};
    std::function<void()> act{};  ///< It runs after the list has asked to be closed.
    bool chosen = false;
  };
  using Items = std::vector<Item>;

  Chooser(ui::Stage& stage, Phrase title, Items items);
  /// With a field, for whose text `find` gives the list.
  Chooser(ui::Stage& stage, Phrase title, Phrase hint, std::function<Items(const std::string&)> find);

  [[nodiscard]] std::string name() const override { return "choose"; }
  [[nodiscard]] Phrase spoken() const override { return title_; }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }
  [[nodiscard]] bool takes_text() const override { return find_ != nullptr; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  void list(Items items);
  void take(std::size_t place);

  Phrase title_;
  Phrase hint_;
  std::function<Items(const std::string&)> find_;
  Items items_;
  std::size_t selected_ = 0;
  ui::List rows_{38};
  ui::TextField field_{60};
};

class Prompt final : public ui::Scene {
 public:
  /// Returns why the text will not do, or nothing.
  using Accept = std::function<Phrase(const std::string&)>;

  Prompt(ui::Stage& stage, Phrase title, Phrase hint, std::string_view text, Accept accept);

  [[nodiscard]] std::string name() const override { return "prompt"; }
  [[nodiscard]] Phrase spoken() const override { return title_; }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Dims; }
  [[nodiscard]] bool takes_text() const override { return true; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  void finish();

  Phrase title_;
  Phrase hint_;
  ui::TextField field_;
  Accept accept_;
  Phrase complaint_;
};

/// Gives the field a key that types, or Ctrl+V. False for any other input.
bool type_into(ui::TextField& field, const ui::Input& input, const ui::Stage& stage);

/// A small button that names a setting's present value. `lit` is for one that narrows what is shown.
[[nodiscard]] ui::Widget chip(ui::Control control, bool lit = false);
/// The same with a small arrow, for one that opens a list.
[[nodiscard]] ui::Widget list_chip(ui::Control control, bool lit = false);

}  // namespace parlour::scenes
