#include "coach/review.hpp"

#include <algorithm>
#include <cmath>

#include "coach/game_line.hpp"

namespace parlour {
namespace {

/// While the colours are unsettled, nobody plays to win for the side whose piece they place.
bool in_swap_opening(const Position& position) { return !position.instruction().empty(); }

}  // namespace

Review::Review(BoardGame game, Judgements known, int threads, const Wake& wake)
    : game_(std::move(game)), judgements_(std::move(known)) {
  judgements_.resize(game_.plies().size());
  for (std::size_t ply = 0; ply < judgements_.size(); ++ply) {
    if (!judgements_[ply]) unjudged_.push_back(ply);
  }
  for (int i = 0; i < threads && !unjudged_.empty(); ++i) {
    jobs_.emplace_back([this](const std::stop_token& stop, const Judging::Report& report) { work(stop, report); },
                       wake);
  }
}

Review::~Review() {
  for (Judging& job : jobs_) job.stop();
}

void Review::work(const std::stop_token& stop, const Judging::Report& report) {
  const std::unique_ptr<Engine> engine = game_.position().make_engine();
  for (std::size_t place = next_++; place < unjudged_.size(); place = next_++) {
    const std::size_t ply = unjudged_[place];
    const Position& position = *game_.position_after(ply);
    const Advice unweighed{{game_.plies()[ply].move}};
    Judgement judgement = in_swap_opening(position) ? Judgement{unweighed, unweighed, 0, Verdict::Good}
                                                    : engine->judge(position, unweighed.move(), Scrutiny::Quick, stop);
    if (stop.stop_requested()) return;
    report({ply, std::move(judgement)});
  }
}

const Judgements& Review::so_far() {
  for (Judging& job : jobs_) {
    for (auto& [ply, judgement] : job.progress()) judgements_[ply] = std::move(judgement);
  }
  return judgements_;
}

std::size_t count_judged(const Judgements& judgements) {
  return std::ranges::count_if(judgements, [](const auto& judgement) { return judgement.has_value(); });
}

bool is_decision(const BoardGame& game, std::size_t ply) {
  const Position& position = *game.position_after(ply);
  return ply >= static_cast<std::size_t>(game.record().given_moves) && !in_swap_opening(position) &&
         position.legal_moves().size() > 1;
}

std::optional<double> accuracy(const BoardGame& game, const Judgements& judgements, Side side) {
  constexpr double kSteepness = 5;
  double sum = 0;
  int decisions = 0;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (!judgements[ply] || game.position_after(ply)->to_move() != side || !is_decision(game, ply)) continue;
    sum += 100 * std::exp(-kSteepness * judgements[ply]->chances_lost());
    ++decisions;
  }
  return decisions == 0 ? std::nullopt : std::optional(sum / decisions);
}

std::vector<std::size_t> errors_by_cost(const Judgements& judgements) {
  std::vector<std::size_t> errors;
  // Of equal errors the later comes first: an earlier one was evidently handed back.
  for (std::size_t ply = judgements.size(); ply-- > 0;) {
    if (judgements[ply] && judgements[ply]->is_error()) errors.push_back(ply);
  }
  std::ranges::stable_sort(errors, std::greater{}, [&](std::size_t ply) { return judgements[ply]->chances_lost(); });
  return errors;
}

std::optional<std::size_t> turning_point(const BoardGame& game, const Judgements& judgements) {
  std::vector<std::size_t> errors = errors_by_cost(judgements);
  std::erase_if(errors, [&](std::size_t ply) { return !is_decision(game, ply); });
  if (errors.empty()) return std::nullopt;
  const auto winner = game.outcome().value_or(Outcome{}).winner;
  const auto losers =
      std::ranges::find_if(errors, [&](std::size_t ply) { return game.position_after(ply)->to_move() != winner; });
  return losers == errors.end() ? errors.front() : *losers;
}

Phrase explained(const Judgement& judgement, const Notation& notation) {
  constexpr std::size_t kLongestQuoted = 5;
  const Advice& played = judgement.played;
  if (played.outlook.empty()) return "";
  const bool changed = judgement.is_error() && judgement.best.outlook != played.outlook;
  const Phrase& best = judgement.best.outlook;
  if (!judgement.reason.empty()) {
    // TRANSLATORS: {1} and {2} are outlooks, such as "a proved draw": with the best move, and with the one played.
    return judgement.reason.then(changed ? tr("That turns {1} into {2}.", best, played.outlook)
                                         : tr("That leaves {1}.", played.outlook));
  }
  const Phrase cost =
      changed ? tr("It turns {1} into {2}.", best, played.outlook) : tr("It leaves {1}.", played.outlook);
  const auto sequel = std::span(played.line).subspan(1, std::min(kLongestQuoted, played.line.size() - 1));
  return cost.then(
      judgement.is_error() && !sequel.empty() ? tr("Play would go on {1}.", line_in_words(sequel, notation)) : "");
}

Job<Hint> ask_for_hint(PositionPtr position, const Wake& wake) {
  return {[position = std::move(position)](const std::stop_token& stop) {
            return position->make_engine()->hint(*position, stop);
          },
          wake};
}

Job<Judgement> ask_for_judgement(PositionPtr position, Move move, Scrutiny scrutiny, const Wake& wake) {
  return {[position = std::move(position), move, scrutiny](const std::stop_token& stop) {
            return position->make_engine()->judge(*position, move, scrutiny, stop);
          },
          wake};
}

}  // namespace parlour
