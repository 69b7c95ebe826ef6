// What was played from a position, in all the stored games. docs/storage.md tells how its index works.
#pragma once

#include "game/position.hpp"
#include "store/explorer/collections.hpp"

namespace parlour::store {

struct ExplorerFilter {
  enum class Source : std::uint8_t { All, Own, Imported };

  Source source = Source::All;
  std::optional<Shelf> shelf{};
  std::optional<Player> player{};  ///< With their namesakes.
  std::optional<Side> side{};      ///< The player's.
  std::optional<int> from{};       ///< Years. With either, a game without a date is left out.
  std::optional<int> until{};

  bool operator==(const ExplorerFilter&) const = default;
};

struct Exploration {
  struct Branch {
    Move move;  ///< As the asker's board lies. It stands for those that the position's symmetry makes equal.
    int games = 0;
    std::array<int, 3> results{};  ///< By Winner. An unfinished game is in none.
  };
  struct Regular {
    Player player;
    int games = 0;
  };

  std::vector<Branch> branches;   ///< The most played first.
  std::vector<GameNumber> games;  ///< All that came here, the latest year first.
  std::vector<Regular> regulars;  ///< If asked for.
};

/// Among the games of `setup`'s kind, rules and size; studies are no games. `regulars` asks for those who came here
/// most often and have that text in their name.
[[nodiscard]] Exploration explore(Database& database, const Record& setup, const Position& position,
                                  const ExplorerFilter& filter = {}, const std::optional<std::string>& regulars = {});

/// Takes the games that have changed into the index, once they are more than a few. Call it after writing games:
/// the answers are right without it, but grow slower.
void update_explorer(Database& database);

}  // namespace parlour::store
