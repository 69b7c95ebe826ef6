// The real scene stack without a window: a hand-turned clock, made-up input, and frames as lists to look through.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "library/library.hpp"
#include "scenes/route/house.hpp"
#include "scenes/routes.hpp"
#include "ui/typesetter.hpp"

namespace parlour::test {

/// The sizes at which every scene must read well.
inline constexpr std::array<platform::PixelSize, 7> kWindowSizes{
    {{1280, 800}, {480, 480}, {640, 480}, {480, 640}, {800, 1280}, {1024, 768}, {3840, 2160}}};

class Rig {
 public:
  explicit Rig(double speed = 1, platform::PixelSize size = {1280, 800});

  /// Goes straight to a table, as if `moves` had been played there, and draws its first frame. `players` are as
  /// --player1 and --player2 take them.
  void start(const std::string& game, const Options& options = {}, const std::string& moves = "",
             const std::vector<std::string>& players = {});
  void resize(platform::PixelSize size);

  /// Turns the loop once, `elapsed` later. Input alone draws no frame, so several can fall between two frames.
  void frame(ui::Time elapsed = {});
  /// Lets time pass with the loop awake.
  void wait(std::chrono::seconds time);
  /// Turns the loop until nothing moves.
  void settle();
  /// Turns the loop until `done`, giving workers real time to answer. Throws if that never comes.
  void until(const std::function<bool()>& done);

  void press(ui::Key key);
  void press(const ui::KeyPress& key) { stage.handle(key); }
  void type(std::string_view text);
  void control(char letter);
  /// In layout units.
  void click(ui::Vec at);
  /// The top scene's control with this id or label. Throws if there is none.
  [[nodiscard]] ui::Control find(std::string_view id) const;
  void click_on(std::string_view id) { click(find(id).rect.centre()); }

  [[nodiscard]] std::string scene() const { return stage.top()->name(); }
  /// Whether some text of the last frame holds `words`.
  [[nodiscard]] bool shows(std::string_view words) const;
  [[nodiscard]] bool heard(std::string_view line) const;
  /// What is wrong with the top scene in the last frame: text or controls that overlap or leave the window, and
  /// text that lacks a glyph, has a contrast under 4.5:1, or is cut short without holding `may_be_cut`.
  [[nodiscard]] std::vector<std::string> layout_faults(std::string_view may_be_cut = "\n\n");

  std::vector<std::string> announced;
  std::vector<ui::Sound> sounds;
  std::string clipboard;
  ui::Drawing drawing;
  Library library;
  ui::Stage stage;
  scenes::House house{stage, library, Random(Seed{1})};

 private:
  ui::Time now_{};
};

}  // namespace parlour::test
