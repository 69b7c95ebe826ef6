#include "library/analyses.hpp"

#include <algorithm>

#include "coach/game_line.hpp"

namespace parlour {
namespace {

/// Change it when the engines or the verdicts change enough to make old analyses misleading.
constexpr std::string_view kCoach = "1 ";

constexpr std::size_t kAdviceFields = 6;

void write_advice(const Advice& advice, const Notation& notation, std::vector<std::string>& fields) {
  fields.insert(fields.end(),
                {line_text(advice.line, notation), exact_text(advice.score), advice.proved ? "proved" : "estimate",
                 exact_text(advice.chances), advice.label.encoded(), advice.outlook.encoded()});
}

std::optional<Advice> read_advice(std::span<const std::string> fields, PositionPtr position) {
  const auto score = parse_number<double>(fields[1]);
  const auto chances = parse_number<double>(fields[3]);
  const auto label = Phrase::decoded(fields[4]);
  const auto outlook = Phrase::decoded(fields[5]);
  if (!score || !chances || !label || !outlook) return std::nullopt;
  Advice advice{{}, *score, fields[2] == "proved", *chances, *label, *outlook};
  for (const std::string& text : split(fields[0])) {
    const auto move = position->notation().parse(text);
    if (!move || position->refusal(*move)) return std::nullopt;
    advice.line.push_back(*move);
    position = position->after(*move).position;
  }
  return advice.line.empty() ? std::nullopt : std::optional(advice);
}

std::optional<Judgement> read_judgement(std::string_view text, const PositionPtr& position) {
  const std::vector<std::string> fields = tab_fields(text);
  if (fields.size() != 3 + 2 * kAdviceFields) return std::nullopt;
  const auto* const verdict = std::ranges::find(kVerdicts, fields[0], &Named<Verdict>::name);
  const auto loss = parse_number<double>(fields[1]);
  const auto best = read_advice(std::span(fields).subspan(3), position);
  const auto played = read_advice(std::span(fields).last(kAdviceFields), position);
  const auto reason = Phrase::decoded(fields[2]);
  if (verdict == kVerdicts.end() || !reason || !loss || !best || !played) return std::nullopt;
  return Judgement{*best, *played, *loss, verdict->value, *reason};
}

}  // namespace

std::string judgements_subject(const Record& record) { return std::string(kCoach) + fingerprint(game_line(record)); }

std::string round_values_subject(const Record& record) {
  return judgements_subject({.game = record.game, .options = record.options});
}

std::string judgements_text(const BoardGame& game, const Judgements& judgements) {
  std::string text;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (!judgements[ply]) continue;
    const Judgement& judgement = *judgements[ply];
    std::vector<std::string> fields{std::string(name_of(judgement.verdict, kVerdicts)), exact_text(judgement.loss),
                                    judgement.reason.encoded()};
    write_advice(judgement.best, game.position().notation(), fields);
    write_advice(judgement.played, game.position().notation(), fields);
    text += std::to_string(ply) + " " + joined(fields, "\t") + "\n";
  }
  return text;
}

Judgements read_judgements(std::string_view text, const BoardGame& game) {
  Judgements judgements(game.plies().size());
  for (const std::string& line : split(text, "\n")) {
    const std::size_t space = line.find(' ');
    const std::size_t ply = parse_number<std::size_t>(line.substr(0, space)).value_or(judgements.size());
    if (ply < judgements.size()) judgements[ply] = read_judgement(line.substr(space + 1), game.position_after(ply));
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
