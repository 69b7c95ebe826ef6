#include "scenes/screens/review/summary.hpp"

#include <algorithm>
#include <cmath>

#include "scenes/parts/board_words.hpp"
#include "scenes/parts/chance_graph.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Side mover_of(const BoardGame& game, std::size_t ply) { return game.position_after(ply)->to_move(); }

/// Who is clearly ahead after this move.
std::optional<Side> leader_after(const BoardGame& game, const Judgements& judgements, std::size_t ply) {
  constexpr double kClearLead = 0.15;
  const double lead = judgements[ply]->played.chances - 0.5;
  if (std::abs(lead) < kClearLead) return std::nullopt;
  return lead > 0 ? mover_of(game, ply) : other(mover_of(game, ply));
}

Phrase opening_sentence(const BoardGame& game, const Judgements& judgements, const Notation& notation) {
  std::size_t last = 0;
  while (last + 1 < judgements.size() && judgements[last + 1]->phase == Phase::Opening) ++last;
  const auto leader = leader_after(game, judgements, last);
  return leader ? tr("{1} came out of the opening ahead.", side_title(*leader, notation)) : tr("The opening was even.");
}

Phrase closing_sentence(const BoardGame& game, const Judgements& judgements, const Notation& notation) {
  if (Phrase ending = ending_sentence(game, notation); !ending.empty()) return ending;
  if (!game.outcome()) {
    const auto leader = leader_after(game, judgements, judgements.size() - 1);
    return leader ? tr("As things stand, {1} is ahead.", side_title(*leader, notation))
                  : tr("As things stand, it is anyone's game.");
  }
  const auto winner = game.outcome()->winner;
  if (!winner) return tr("In the end neither side could win.");
  const std::size_t turn = turning_point(game, judgements).value_or(0);
  const bool wavered = std::ranges::any_of(decisions_of(game, judgements, *winner), [&](std::size_t ply) {
    return ply > turn && judgements[ply]->verdict >= Verdict::Mistake;
  });
  return wavered ? tr("{1} gave chances back, but won in the end.", side_title(*winner, notation))
                 : tr("From there {1} never let go, and won.", side_title(*winner, notation));
}

}  // namespace

Phrase story_of(const BoardGame& game, const Judgements& judgements, const Notation& notation) {
  if (judgements.empty()) return tr("There is no move to review yet.");
  const auto turn = turning_point(game, judgements);
  // TRANSLATORS: {1} is a move's number, {2} a side, such as Black, and {3} a cell.
  const Phrase middle =
      turn ? tr("The game turned at move {1}, when {2} played {3}.", game.placements(*turn) + 1,
                side_title(mover_of(game, *turn), notation), move_in_words(game.plies()[*turn].move, notation))
           : tr("The coach found no mistake in this game.");
  return opening_sentence(game, judgements, notation).then(middle).then(closing_sentence(game, judgements, notation));
}

Phrase numbered_move(const BoardGame& game, std::size_t ply, const Notation& notation) {
  const Move move = game.plies()[ply].move;
  return (move.places() ? std::to_string(game.placements(ply) + 1) + ". " : "") + move_in_words(move, notation);
}

void draw_link(Canvas& canvas, Rect rect, ControlState state) {
  if (state.hovered) canvas.box(rect, 6, colour::kRaised);
  if (state.focused) draw_focus(canvas, rect.inset(3), 4);
}

Widget score_sheet(const BoardGame& game, const Judgements& judgements, const Notation& notation, bool tight,
                   const std::function<void(std::size_t)>& pick) {
  static constexpr std::array kCounted{msg("Best moves"), msg("Good moves"), msg("Inaccuracies"), msg("Mistakes"),
                                       msg("Blunders")};
  const TextStyle body = type::kBody.sized(tight ? 13 : 15);
  const TextStyle strong = type::kLabel.sized(body.size);
  const auto line = [&](Phrase title, const std::function<Widget(Side)>& cell) {
    return row(4, (title.empty() ? space() : label(std::move(title), body.in(colour::kDimText))).wide(0).grow(1.25F),
               cell(Side::First).wide(0).grow(), cell(Side::Second).wide(0).grow())
        .high({tight ? 16.0F : 19, tight ? 20.0F : 25});
  };
  Widgets lines;
  lines.push_back(line("", [&](Side side) { return label(side_title(side, notation), strong, Align::Centre); }));
  lines.push_back(line(tr("Accuracy"), [&](Side side) {
    const auto share = accuracy(game, judgements, side);
    return label(share ? std::to_string(std::lround(*share)) + "%" : "–", strong.in(colour::kAccent), Align::Centre);
  }));
  for (const auto& [name, verdict] : kVerdicts) {
    if (tight && verdict <= Verdict::Good) continue;
    lines.push_back(line(kCounted[static_cast<std::size_t>(verdict)], [&, wanted = verdict](Side side) {
      const auto count = std::ranges::count_if(decisions_of(game, judgements, side),
                                               [&](std::size_t ply) { return judgements[ply]->verdict == wanted; });
      const bool stands_out = count > 0 && wanted > Verdict::Good;
      return label(std::to_string(count), stands_out ? strong.in(verdict_colour(wanted)) : body, Align::Centre);
    }));
  }
  lines.push_back(line(tr("Finest move"), [&](Side side) {
    const auto ply = finest_move(game, judgements, side);
    if (!ply) return label("–", body, Align::Centre);
    const Phrase move = numbered_move(game, *ply, notation);
    return worked({.id = "finest " + std::to_string(index(side)),
                   .act = [pick, ply] { pick(*ply); },
                   .spoken = tr("Finest move") + ": " + move},
                  label(move, strong.in(colour::kGood), Align::Centre), draw_link);
  }));
  return column(0, std::move(lines));
}

}  // namespace parlour::scenes
