#include "library/reviews.hpp"

#include "library/analyses.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"

namespace parlour {

std::string Reviews::analysis(GameKey key, const std::string& subject) {
  if (library_.vault().settled()) unwritten_.clear();
  const store::Analysis kept =
      unwritten_.contains(key) ? unwritten_.at(key) : library_.vault().read([&](store::Database& database) {
        return store::analysis(database, library_.number_of(key).value_or(GameNumber{}));
      });
  return kept.subject == subject ? kept.text : "";
}

void Reviews::keep_analysis(GameKey key, const store::Analysis& analysis) {
  if (analysis.text == this->analysis(key, analysis.subject)) return;
  unwritten_[key] = analysis;
  library_.write_beside(
      key, [analysis](store::Database& database, GameNumber game) { store::keep_analysis(database, game, analysis); });
}

Judgements Reviews::judgements(GameKey key, const BoardGame& game) {
  return read_judgements(analysis(key, judgements_subject(game.record())), game);
}

void Reviews::keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements) {
  keep_analysis(key, {judgements_subject(game.record()), judgements_text(game, judgements)});
}

blackjack::RoundValues Reviews::round_values(GameKey key, const Record& record) {
  return read_round_values(analysis(key, round_values_subject(record)));
}

void Reviews::keep_round_values(GameKey key, const Record& record, const blackjack::RoundValues& values) {
  keep_analysis(key, {round_values_subject(record), round_values_text(values)});
}

}  // namespace parlour
