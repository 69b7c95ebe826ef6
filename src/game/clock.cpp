#include "game/clock.hpp"

#include <cmath>

#include "base/text.hpp"

namespace parlour {

using std::chrono::milliseconds;

std::optional<TimeControl> parse_time_control(std::string_view text) {
  const std::size_t plus = text.find('+');
  const auto minutes = parse_number<double>(trimmed(text.substr(0, plus)));
  const auto seconds = plus == std::string_view::npos ? 0.0 : parse_number<double>(trimmed(text.substr(plus + 1)));
  const auto fits = [](std::optional<double> number) { return number && *number >= 0 && *number <= 999; };
  if (!fits(minutes) || !fits(seconds)) return std::nullopt;
  const TimeControl control{milliseconds(std::llround(*minutes * 60'000)), milliseconds(std::llround(*seconds * 1000))};
  return control == TimeControl{} ? std::nullopt : std::optional(control);
}

std::string to_text(TimeControl control) {
  return exact_text(static_cast<double>(control.start.count()) / 60'000) + "+" +
         exact_text(static_cast<double>(control.increment.count()) / 1000);
}

std::optional<Clocks> Clocks::wound_each(const Controls& controls) {
  if (!controls[0] && !controls[1]) return std::nullopt;
  return Clocks{controls,
                {controls[0].value_or(TimeControl{}).at_first(), controls[1].value_or(TimeControl{}).at_first()}};
}

std::string to_text(const Clocks& clocks) {
  const auto text = [&](std::size_t seat) { return clocks.control[seat] ? to_text(*clocks.control[seat]) : "–"; };
  return text(0) == text(1) ? text(0) : text(0) + " / " + text(1);
}

std::string clock_face(milliseconds left) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace parlour
