#include "library/stored_review.hpp"

#include <algorithm>

#include "coach/game_line.hpp"

namespace parlour {
namespace {

std::string review_section(const BoardGame& game) { return analysis_section(game_line(game.record())); }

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

// Change the number when the engines or the verdicts change enough to make old analyses misleading.
std::string analysis_section(std::string_view identity) { return "review.1." + fingerprint(identity); }

Judgements stored_judgements(Library& library, const BoardGame& game) {
  const Options stored = library.remembered(review_section(game));
  Judgements judgements;
  for (std::size_t ply = 0; ply < game.plies().size(); ++ply) {
    judgements.push_back(read_judgement(stored.text(std::to_string(ply)).value_or(""), game.position_after(ply)));
  }
  return judgements;
}

void store_judgements(Library& library, const BoardGame& game, const Judgements& judgements) {
  Options stored;
  for (std::size_t ply = 0; ply < judgements.size(); ++ply) {
    if (!judgements[ply]) continue;
    const Judgement& judgement = *judgements[ply];
    std::vector<std::string> fields{std::string(name_of(judgement.verdict, kVerdicts)), exact_text(judgement.loss),
                                    judgement.reason.encoded()};
    write_advice(judgement.best, game.position().notation(), fields);
    write_advice(judgement.played, game.position().notation(), fields);
    stored.set(std::to_string(ply), joined(fields, "\t"));
  }
  library.remember(review_section(game), stored);
}

}  // namespace parlour
