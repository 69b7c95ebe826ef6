// One run of the window's program without its window: the real scenes on a real data folder, turned by hand.
#pragma once

#include <stdexcept>

#include "library/library.hpp"
#include "scenes/parts/table_scene.hpp"
#include "ui/typesetter.hpp"

namespace parlour::sturdiness {

/// Throws `complaint` unless all is well.
inline void insist(bool well, std::string_view complaint) {
  if (!well) throw std::logic_error(std::string(complaint));
}

class Program {
 public:
  /// `clipboard` outlives it, as the desktop's does.
  Program(const std::filesystem::path& data_folder, Seed seed, std::string& clipboard, ui::Typesetter& typesetter);
  /// Ends as the window's loop does.
  ~Program();

  /// Turns the loop once, `elapsed` later, and returns the frame.
  ui::Drawing turn(ui::Time elapsed);
  /// If a computer is to move, lets a fixed time pass and then waits for its move, so that the wait leaves no trace.
  void await_computer();
  void type(std::string_view text);
  /// On top or under other scenes; null if there is none.
  [[nodiscard]] const scenes::TableScene* table() const;

  Library library;
  ui::Stage stage;
  scenes::House house;

 private:
  ui::Time now_{};
};

/// Whoever is to move at a board; none once the game is over, and where there is no board.
[[nodiscard]] std::optional<Role> mover_in(const Record& record);

/// A legal move as a player would type it, with its Enter. Empty where none can be typed.
[[nodiscard]] std::string typed_move(const Record& record, Random& random);

}  // namespace parlour::sturdiness
