#include "scenes/screens/study/head_panel.hpp"

#include "coach/study/openings.hpp"
#include "library/entries.hpp"
#include "scenes/parts/asking/shelf_words.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kLongestShown = 12;

Phrase setup_in_words(const Record& record) {
  const GameInfo& info = *find_game(record.game).info;
  const std::string rules = record.options.text("rules").value_or("");
  for (const OptionInfo& option : info.options) {
    const auto offer = std::ranges::find(option.offers, rules, &Offer::value);
    if (option.name == "rules" && offer != option.offers.end()) return info.title + " · " + offer->label;
  }
  return joined(std::array<Phrase, 2>{info.title, capitalised(rules)}, " · ");
}

Phrase standing_of(const StudySession& study, const Board& board) {
  const Position& position = *study.position();
  if (!board.choices().empty()) return {};
  const bool ended = study.node() == study.path().back() && study.line().outcome();
  Phrase state =
      ended ? ending_in_brief(study.line()) : tr("{1} to move", side_title(position.to_move(), board.notation()));
  if (!board.art().traits().counts_pieces) return state;
  return std::to_string(score_of(position, Side::First)) + "–" + std::to_string(score_of(position, Side::Second)) +
         " · " + state;
}

}  // namespace

Widget head_panel(const StudySession& study, const Board& board, const Headline& news, bool narrow) {
  const BoardGame& line = study.line();
  const std::size_t move = line.placements(study.ply());
  const Phrase place = move == 0 ? tr("The start") : tr("Move {1} of {2}", move, line.placements(line.plies().size()));
  const Phrase opening = opening_of(line.record(), study.ply());
  const Advice* const advice = news.advice;

  Widget middle_line = label(news.no_values, type::kCaption);
  Phrase depth;
  if (advice) {
    depth = advice->proved   ? advice->outlook.capitalised()
            : news.deepening ? tr("depth {1}, still thinking", news.depth)
                             : tr("depth {1}", news.depth);
    const auto best_line = [advice, notation = board.notation()](Rect room, const Ruler& ruler) {
      for (std::size_t count = std::min(advice->line.size(), kLongestShown);; --count) {
        const Phrase words =
            line_in_words(std::span(advice->line).first(count), notation) + (count < advice->line.size() ? " …" : "");
        if (count == 1 || ruler.width_of(words, type::kCaption.sized(15)) <= room.w)
          return label(words, type::kCaption.sized(15));
      }
    };
    middle_line = row(kGap, label(advice->label, type::kLabel.in(colour::kGood)), fitting(best_line).grow());
  }
  if (news.marking) middle_line = label(tr("Choose cells to mark. Esc ends it."), type::kCaption.in(colour::kAccent));
  if (!news.complaint.empty()) middle_line = label(news.complaint, type::kCaption.in(colour::kBad));
  Widget opinion;
  if (news.opinion && !study.position()->outcome()) {
    const auto answer = news.opinion->of(study.position());
    opinion = label(
        !answer ? tr("{1} is thinking…", news.opinion->name())
        : std::holds_alternative<Move>(*answer)
            ? tr("{1} would play {2}.", news.opinion->name(), move_in_words(std::get<Move>(*answer), board.notation()))
            : tr("{1} would give up.", news.opinion->name()),
        type::kCaption.in(colour::kBad));
  }
  const auto aside = [](const Phrase& words) { return label(words, type::kCaption, Align::Right); };
  Widget title = label(opening.empty() ? place : opening, type::kHeading.sized(narrow ? 20 : 24)).wide(0).grow();
  Widget foot = narrow ? row(6, label(standing_of(study, board), type::kCaption).grow(), aside(depth).optional())
                       : row(6, label(opening.empty() ? "" : place, type::kCaption), space().grow(0.01F), aside(depth));
  return panel(
      column(0, row(8, std::move(title), narrow ? Widget() : aside(standing_of(study, board))).high(narrow ? 28 : 32),
             std::move(middle_line).high(narrow ? 32 : 24), std::move(opinion), std::move(foot).high(20)));
}

Phrase study_caption(const StudySession& study, bool compact) {
  const Record& record = study.record();
  const bool titled = study.game() || !record.details.event.empty() || !record.players.front().name.empty();
  return joined(std::array<Phrase, 3>{titled ? players_in_words(record) : "", compact ? "" : setup_in_words(record),
                                      compact || !study.game() ? "" : spoken_date(shown_date(*study.game()))},
                " · ");
}

}  // namespace parlour::scenes
