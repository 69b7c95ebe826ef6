// The hands that each player gets wrong at Blackjack.
#pragma once

#include <map>

#include "coach/blackjack/drill.hpp"
#include "game/player.hpp"

namespace parlour {

class Vault;

class Drills {
 public:
  explicit Drills(Vault& vault) : vault_(vault) {}

  /// None for a player who has never been scored under these rules.
  [[nodiscard]] std::optional<blackjack::Weaknesses> weaknesses(blackjack::RuleSet rules, const Player& player);
  void keep_weaknesses(blackjack::RuleSet rules, const Player& player, const blackjack::Weaknesses& weaknesses);

 private:
  Vault& vault_;
  std::map<std::pair<blackjack::RuleSet, Player>, std::optional<std::string>> drills_;  ///< As last handed out.
};

}  // namespace parlour
