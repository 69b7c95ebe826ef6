// A chess clock as a value. Time is handed to it; it reads none.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "rules/board.hpp"

namespace parlour {

struct TimeControl {
  std::chrono::milliseconds start{};
  std::chrono::milliseconds increment{};  ///< Added after each turn.

  [[nodiscard]] std::chrono::milliseconds at_first() const { return start.count() == 0 ? increment : start; }
  bool operator==(const TimeControl&) const = default;
};

/// Reads MINUTES+SECONDS: "5+3", "0.5+0", or just "10". With no minutes, a side starts with one increment.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text);
[[nodiscard]] std::string to_text(TimeControl control);

struct Clocks {
  using Controls = std::array<std::optional<TimeControl>, 2>;

  Controls control;                               ///< By seat. One of the two may have no clock.
  std::array<std::chrono::milliseconds, 2> left;  ///< By seat.

  /// The same for both seats.
  [[nodiscard]] static Clocks wound(TimeControl control) { return *wound_each({control, control}); }
  /// None if neither seat has a clock.
  [[nodiscard]] static std::optional<Clocks> wound_each(const Controls& controls);

  [[nodiscard]] std::optional<std::chrono::milliseconds> time_left(Seat seat) const {
    return control[index(seat)] ? std::optional(left[index(seat)]) : std::nullopt;
  }
  bool operator==(const Clocks&) const = default;
};
/// "5+3", or where the seats differ "1+0 / 10+5" or "1+0 / –".
[[nodiscard]] std::string to_text(const Clocks& clocks);

/// "4:59", rounded up, so that 0:00 is shown only when the time has gone.
[[nodiscard]] std::string clock_face(std::chrono::milliseconds left);

}  // namespace parlour
