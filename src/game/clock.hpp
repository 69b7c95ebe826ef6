// A chess clock as a value. Time is handed to it; it reads none.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace parlour {

struct TimeControl {
  std::chrono::milliseconds start{};
  std::chrono::milliseconds increment{};  ///< Added after each turn.
  bool operator==(const TimeControl&) const = default;
};

/// Reads MINUTES+SECONDS: "5+3", "0.5+0", or just "10". With no minutes, a side starts with one increment.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text);
[[nodiscard]] std::string to_text(TimeControl control);

struct Clocks {
  TimeControl control;
  std::array<std::chrono::milliseconds, 2> left;  ///< By seat.

  [[nodiscard]] static Clocks wound(TimeControl control);
  bool operator==(const Clocks&) const = default;
};

/// "4:59", rounded up, so that 0:00 is shown only when the time has gone.
[[nodiscard]] std::string clock_face(std::chrono::milliseconds left);

}  // namespace parlour
