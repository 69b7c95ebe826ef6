// The hands that each player gets wrong at Blackjack, and how they have done at its school.
#pragma once

#include <map>

#include "coach/blackjack/drill.hpp"
#include "coach/blackjack/school.hpp"
#include "game/player.hpp"

namespace parlour {

class Vault;

class Drills {
 public:
  explicit Drills(Vault& vault) : vault_(vault) {}

  /// None for a player who has never been scored under these rules.
  [[nodiscard]] std::optional<blackjack::Weaknesses> weaknesses(blackjack::RuleSet rules, const Player& player);
  void keep_weaknesses(blackjack::RuleSet rules, const Player& player, const blackjack::Weaknesses& weaknesses);

  [[nodiscard]] blackjack::Transcript transcript(blackjack::RuleSet rules, const Player& player);
  void add_attempt(blackjack::RuleSet rules, const Player& player, const blackjack::Attempt& attempt);
  [[nodiscard]] std::optional<blackjack::Begun> begun(blackjack::RuleSet rules, const Player& player,
                                                      blackjack::Step step);
  void keep_begun(blackjack::RuleSet rules, const Player& player, blackjack::Step step,
                  const std::optional<blackjack::Begun>& begun);

 private:
  /// This window's, which the database may not have yet.
  struct Unwritten {
    std::vector<blackjack::Attempt> attempts;
    std::map<blackjack::Step, std::optional<blackjack::Begun>> begun;
  };

  [[nodiscard]] Unwritten& unwritten(blackjack::RuleSet rules, const Player& player);

  Vault& vault_;
  std::map<std::pair<blackjack::RuleSet, Player>, std::optional<std::string>> drills_;  ///< As last handed out.
  std::map<std::pair<blackjack::RuleSet, Player>, Unwritten> unwritten_;
};

}  // namespace parlour
