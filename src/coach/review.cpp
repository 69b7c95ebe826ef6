#include "coach/review.hpp"

#include <algorithm>

#include "game/move_words.hpp"

namespace parlour {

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
    Judgement judgement = engine->judge(*game_.position_after(ply), game_.plies()[ply].move, stop);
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

Judgements reviewed(const BoardGame& game, Judgements known, const std::stop_token& stop) {
  known.resize(game.plies().size());
  const std::unique_ptr<Engine> engine = game.position().make_engine();
  for (std::size_t ply = 0; ply < known.size(); ++ply) {
    if (known[ply]) continue;
    Judgement judgement = engine->judge(*game.position_after(ply), game.plies()[ply].move, stop);
    if (stop.stop_requested()) break;
    known[ply] = std::move(judgement);
  }
  return known;
}

std::size_t count_judged(const Judgements& judgements) {
  return std::ranges::count_if(judgements, [](const auto& judgement) { return judgement.has_value(); });
}

bool is_decision(const BoardGame& game, std::size_t ply) {
  const Position& position = *game.position_after(ply);
  return ply >= static_cast<std::size_t>(game.record().given_moves) && !position.in_opening() &&
         position.legal_moves().size() > 1;
}

std::vector<std::size_t> decisions_of(const BoardGame& game, const Judgements& judgements, Side side) {
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (judgements[ply] && game.position_after(ply)->to_move() == side && is_decision(game, ply)) plies.push_back(ply);
  }
  return plies;
}

Accuracy Grade::accuracy() const {
  Accuracy whole;
  for (const Accuracy phase : phases) whole += phase;
  return whole;
}

Grade grade_of(const BoardGame& game, const Judgements& judgements, Side side) {
  Grade grade;
  for (const std::size_t ply : decisions_of(game, judgements, side)) {
    const Judgement& judgement = *judgements[ply];
    if (judgement.accuracy) grade.phases[static_cast<std::size_t>(judgement.phase)] += {*judgement.accuracy, 1};
    if (judgement.is_error() && judgement.reason)
      grade.faults.push_back({ply, judgement.reason->kind, judgement.chances_lost()});
  }
  return grade;
}

std::optional<double> accuracy(const BoardGame& game, const Judgements& judgements, Side side) {
  return grade_of(game, judgements, side).accuracy().percent();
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

std::optional<std::size_t> finest_move(const BoardGame& game, const Judgements& judgements, Side side) {
  std::vector<std::size_t> best = decisions_of(game, judgements, side);
  std::erase_if(best, [&](std::size_t ply) { return judgements[ply]->verdict != Verdict::Best; });
  const auto merit = [&](std::size_t ply) {
    const bool punishes = ply > 0 && judgements[ply - 1] && judgements[ply - 1]->is_error();
    const double chances = judgements[ply]->played.chances;
    return std::pair(punishes ? judgements[ply - 1]->chances_lost() : 0,
                     chances * (1 - chances) * static_cast<double>(ply));
  };
  return best.empty() ? std::nullopt : std::optional(std::ranges::max(best, {}, merit));
}

std::span<const Move> telling_part(const Advice& advice) {
  constexpr std::size_t kLongestEstimate = 10;
  return std::span(advice.line)
      .first(advice.proved ? advice.line.size() : std::min(advice.line.size(), kLongestEstimate));
}

Phrase explained(const Judgement& judgement, const Notation& notation) {
  constexpr std::size_t kLongestQuoted = 5;
  const Advice& played = judgement.played;
  if (played.outlook.empty()) return "";
  const bool changed = judgement.is_error() && judgement.best.outlook != played.outlook;
  const Phrase& best = judgement.best.outlook;
  if (judgement.reason) {
    // TRANSLATORS: {1} and {2} are outlooks, such as "a proved draw": with the best move, and with the one played.
    return judgement.reason->sentence.then(changed ? tr("That turns {1} into {2}.", best, played.outlook)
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

Job<Judgement> ask_for_judgement(PositionPtr position, Move move, const Wake& wake) {
  return {[position = std::move(position), move](const std::stop_token& stop) {
            return position->make_engine()->judge(*position, move, stop);
          },
          wake};
}

}  // namespace parlour
