#include "library/analyses.hpp"

#include <cmath>

#include "coach/game_line.hpp"
#include "engine/coach/edition.hpp"

namespace parlour {
namespace {

/// Change it when Blackjack's exact values change.
constexpr std::string_view kOdds = "1 ";

constexpr std::size_t kAdviceFields = 3;

std::string advice_text(const Advice& advice, const Notation& notation) {
  return line_text(advice.line, notation) + '\t' + exact_text(advice.score) +
         (advice.proved ? "\tproved" : "\testimate");
}

/// `made` is the move of the game, which may be a foul.
std::optional<Advice> read_advice(std::span<const std::string> fields, PositionPtr position, Move made) {
  const auto score = parse_number<double>(fields[1]);
  if (!score || !std::isfinite(*score)) return std::nullopt;
  Advice advice{{}, *score, fields[2] == "proved"};
  for (const std::string& text : split(fields[0])) {
    const auto move = position->notation().parse(text);
    if (!move) return std::nullopt;
    const bool excused = (advice.line.empty() && *move == made) || (*move == Move::pass() && position->may_pass());
    if (position->refusal(*move) && !excused) return std::nullopt;
    advice.line.push_back(*move);
    position = position->after(*move).position;
  }
  return advice.line.empty() ? std::nullopt : std::optional(advice);
}

}  // namespace

std::string judgements_subject(const Record& record) {
  return std::string(coach_edition()) + " " + fingerprint(game_line(record));
}

std::string round_values_subject(const Record& record) {
  return std::string(kOdds) + fingerprint(game_line({.game = record.game, .options = record.options}));
}

std::string judgements_text(const BoardGame& game, const Judgements& judgements) {
  const Notation notation = game.position().notation();
  std::string text;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (!judgements[ply]) continue;
    text += std::to_string(ply) + '\t' + advice_text(judgements[ply]->best, notation) + '\t' +
            advice_text(judgements[ply]->played, notation) + '\n';
  }
  return text;
}

Judgements read_judgements(std::string_view text, const BoardGame& game) {
  Judgements judgements(game.plies().size());
  for (const std::string& line : split(text, "\n")) {
    const std::vector<std::string> fields = tab_fields(line);
    const std::size_t ply = parse_number<std::size_t>(fields[0]).value_or(judgements.size());
    if (ply >= judgements.size() || fields.size() != 1 + 2 * kAdviceFields) continue;
    const PositionPtr& position = game.position_after(ply);
    const auto best = read_advice(std::span(fields).subspan(1), position, game.plies()[ply].move);
    const auto played = read_advice(std::span(fields).last(kAdviceFields), position, game.plies()[ply].move);
    if (best && played) judgements[ply] = position->concluded(*best, *played);
  }
  return judgements;
}

std::string round_values_text(const blackjack::RoundValues& values) {
  std::string text;
  for (const auto& [shoe, value] : values) {
    for (const int count : shoe) text += std::to_string(count) + " ";
    text += exact_text(value) + "\n";
  }
  return text;
}

blackjack::RoundValues read_round_values(std::string_view text) {
  blackjack::RoundValues values;
  for (const std::string& line : split(text, "\n")) {
    const std::vector<std::string> words = split(line);
    blackjack::ShoeCounts shoe{};
    if (words.size() != shoe.size() + 1) continue;
    for (std::size_t i = 0; i < shoe.size(); ++i) shoe[i] = parse_number<int>(words[i]).value_or(-1);
    if (const auto value = parse_number<double>(words.back())) values[shoe] = *value;
  }
  return values;
}

}  // namespace parlour
