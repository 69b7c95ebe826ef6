// Reading text as any format, with the outcome in a form that is short to compare.
#pragma once

#include "formats/any_format.hpp"
#include "support/catch.hpp"

namespace parlour::test {

using Lines = std::vector<std::string>;

[[nodiscard]] inline std::vector<formats::Found> found_in(std::string_view text,
                                                          const formats::Overrule& overrule = {}) {
  std::vector<formats::Found> games;
  formats::read_any({std::string(text)}, overrule, [&](formats::Found found) { games.push_back(std::move(found)); });
  return games;
}

[[nodiscard]] inline formats::Found only_game(std::string_view text, const formats::Overrule& overrule = {}) {
  std::vector<formats::Found> games = found_in(text, overrule);
  REQUIRE(games.size() == 1);
  REQUIRE(games[0].error.empty());
  return games[0];
}

/// For each game "othello: f5 d6", or its error.
[[nodiscard]] inline Lines games_in(std::string_view text, const formats::Overrule& overrule = {}) {
  Lines lines;
  for (const formats::Found& found : found_in(text, overrule)) {
    lines.push_back(found.error.empty() ? found.record.game.name + ": " + joined(found.record.moves.line(), " ")
                                        : found.error.english());
  }
  return lines;
}

}  // namespace parlour::test
