#include "engine/othello/tutor.hpp"

namespace parlour::othello {

Searches DiscTutor::searches(const Position& position) {
  const bool large = position.size() == 10;
  const int exact_from = large ? 18 : 20;
  const bool exact = count(position.empties()) <= exact_from;
  const int depth = exact ? exact_from : large ? 8 : 12;
  return {.choice = {.depth = depth},
          .reply = {.depth = depth - 1},
          .glance = {.depth = 6},
          .whole_proofs = true,
          .trusted = 8,
          .followed = 24};
}

void DiscTutor::describe(const Position& position, Advice& advice) {
  const auto discs = static_cast<int>(std::lround(advice.score));
  advice.label = (discs > 0 ? "+" : discs < 0 ? "−" : "") + std::to_string(std::abs(discs));
  if (advice.proved) {
    advice.chances = discs > 0 ? 1 : discs < 0 ? 0 : 0.5;
    advice.outlook = discs == 0  ? tr("a proved draw")
                     : discs > 0 ? tr("a proved win by {1}", discs)
                                 : tr("a proved loss by {1}", -discs);
    return;
  }
  // The more of the game there is to play, the less a lead is worth. `othello-calibrate` fits this to games.
  const double spread = 4.6 + 0.04 * count(position.empties());
  advice.chances = 1 / (1 + std::exp(-advice.score / spread));
  advice.outlook = discs == 0  ? tr("a game that looks level")
                   : discs > 0 ? trn("an estimated lead of {1} disc", "an estimated lead of {1} discs", discs)
                               : trn("an estimated deficit of {1} disc", "an estimated deficit of {1} discs", -discs);
}

void DiscTutor::measure(const Position& position, Judgement& judgement) {
  constexpr double kDiscsToHalve = 1.5;
  constexpr double kRout = 20.0 / 64;  // Of the board: so far behind, any move looks nearly as good as the best.
  const int cells = position.size() * position.size();
  judgement.loss = std::round(10 * (judgement.best.score - judgement.played.score)) / 10;
  if (const long discs = std::lround(judgement.loss); discs > 0)
    judgement.cost = trn("costs {1} disc", "costs {1} discs", discs);
  // Discs count, not chances, or whoever falls behind would play the rest perfectly.
  if (judgement.best.score > -kRout * cells) judgement.accuracy = 100 * std::exp2(-judgement.loss / kDiscsToHalve);
  const int start = cells - 4;
  judgement.phase = static_cast<Phase>(parlour::kPhases * std::max(start - count(position.empties()), 0) / start);
}

}  // namespace parlour::othello
