// Watches the table, and holds it against the rules and against the database, which it reads for itself.
#pragma once

#include "sturdiness/program.hpp"

namespace parlour::sturdiness {

class Witness {
 public:
  explicit Witness(std::filesystem::path data_folder) : folder_(std::move(data_folder)) {}

  /// After every event. Throws if the game on the table is not a legal one. True if it has changed.
  bool look(Program& program);
  /// Throws unless the game last seen is stored as it was seen, but for a running clock.
  void compare_with_store(Program& program);
  /// The same between two runs, clocks and all. Then `next` must offer the game, if it is to be played on.
  void compare_after_relaunch(Program& next);

  /// The game on the table, or null if none is on top.
  [[nodiscard]] const Record* record() const { return on_top_ ? &*seen_ : nullptr; }

 private:
  enum class Clock : std::uint8_t { Running, Stopped };

  /// Whether it is stored under a key of its own, and not as the game that it is a copy of.
  bool find_in_store(Clock clock);

  std::filesystem::path folder_;
  std::optional<store::Database> reader_;
  const void* scene_ = nullptr;  ///< Only ever compared.
  bool on_top_ = false;
  std::optional<Record> seen_;
  bool over_ = false;
  /// The game as it came to the table, for as long as it has had no other moves of its own.
  std::optional<Record> opened_;
  bool compared_ = true;
};

}  // namespace parlour::sturdiness
