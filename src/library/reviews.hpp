// Analyses. They are a cache that belongs to a stored game, and goes with it; one for other moves is not returned.
#pragma once

#include <map>

#include "coach/blackjack/ledger.hpp"
#include "coach/review.hpp"
#include "library/game_key.hpp"
#include "store/reviews.hpp"

namespace parlour {

class Library;

class Reviews {
 public:
  explicit Reviews(Library& library) : library_(library) {}

  [[nodiscard]] Judgements judgements(GameKey key, const BoardGame& game);
  void keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements);
  [[nodiscard]] blackjack::RoundValues round_values(GameKey key, const Record& record);
  void keep_round_values(GameKey key, const Record& record, const blackjack::RoundValues& values);

 private:
  [[nodiscard]] std::string analysis(GameKey key, const std::string& subject);
  void keep_analysis(GameKey key, const store::Analysis& analysis);

  Library& library_;
  std::map<GameKey, store::Analysis> unwritten_;
};

}  // namespace parlour
