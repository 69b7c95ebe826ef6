// Which lines win under each of Gomoku's rule sets.
#pragma once

#include "base/options.hpp"
#include "rules/stone_grid.hpp"

namespace parlour::gomoku {

enum class Rules : std::uint8_t { Freestyle, Standard, Renju, Caro, CaroOverline };
inline constexpr std::array<Named<Rules>, 5> kRuleNames{{{"freestyle", Rules::Freestyle},
                                                         {"standard", Rules::Standard},
                                                         {"renju", Rules::Renju},
                                                         {"caro", Rules::Caro},
                                                         {"caro-overline", Rules::CaroOverline}}};

inline constexpr int kFive = 5;

/// What a rule set asks of one side's line of five or more.
struct LineRule {
  bool overline_wins;
  bool shut_five_wins;  ///< A five with an enemy stone touching each end. The edge is no block.

  [[nodiscard]] constexpr bool wins(int length, bool shut) const {
    return length == kFive ? shut_five_wins || !shut : length > kFive && overline_wins;
  }
  bool operator==(const LineRule&) const = default;
};

[[nodiscard]] constexpr LineRule line_rule(Rules rules, Side side) {
  const bool caro = rules == Rules::Caro || rules == Rules::CaroOverline;
  const bool overline =
      rules == Rules::Freestyle || rules == Rules::CaroOverline || (rules == Rules::Renju && side == Side::Second);
  return {.overline_wins = overline, .shut_five_wins = !caro};
}

/// Whether some empty cells may be forbidden to `side`.
[[nodiscard]] constexpr bool has_fouls(Rules rules, Side side) { return rules == Rules::Renju && side == Side::First; }

}  // namespace parlour::gomoku
