#include "scenes/parts/board_words.hpp"

#include "game/seats.hpp"
#include "rules/board_position.hpp"

namespace parlour::scenes {
namespace {

/// The sentence for one move, where it needs one: a human knows what they have just played.
Phrase account_of(const BoardGame& game, std::size_t ply, const Notation& notation) {
  const Position& before = *game.position_after(ply);
  const Move move = game.plies()[ply].move;
  const std::size_t seat = index(before.seat_to_move());
  const Phrase name = seat_name(game.record(), seat);
  const Phrase side = side_title(before.to_move(), notation);
  if (move == Move::pass())
    return before.must_pass() ? tr("{1} has no move and passes.", side) : tr("{1} passes.", side);
  if (move.kind == Move::Kind::AddTwo) return tr("{1} chose to add two stones.", name);
  if (move.offers()) return tr("{1} offered {2}.", name, notation.text(move.cell));
  if (move.kind == Move::Kind::Name)
    return trn("{2} asked for {1} offer.", "{2} asked for {1} offers.", move.number(), name);
  if (!move.places()) return tr("{1} took {2}.", name, choice_label(move, notation));
  const bool drawn = ply < static_cast<std::size_t>(game.record().given_moves);
  if (drawn || game.record().players[seat].is_human()) return {};
  return tr("{1} played {2}.", name, notation.text(move));
}

Phrase how_it_ended(const BoardGame& game, const Notation& notation, bool counts_pieces) {
  if (!game.record().ending->by_the_rules()) return ending_sentence(game, notation);
  const Position& position = game.position();
  const auto winner = game.outcome()->winner;
  const Side first = winner.value_or(Side::First);
  if (counts_pieces) {
    const int more = score_of(position, first);
    const int fewer = score_of(position, other(first));
    if (!winner) return trn("Level at {1} disc to {2}.", "Level at {1} discs to {2}.", more, fewer);
    return trn("{3} wins by {1} disc to {2}.", "{3} wins by {1} discs to {2}.", more, fewer,
               side_title(first, notation))
        .then(more > diagram_of(position).count(first) ? tr("Empty cells go to the winner.") : "");
  }
  const std::size_t moves = game.placements(game.plies().size());
  if (winner) return trn("{2} wins after {1} move.", "{2} wins after {1} moves.", moves, side_title(first, notation));
  if (!game.plies().empty() && game.plies().back().move == Move::pass()) return tr("Both sides have passed.");
  return trn("The board is full after {1} move.", "The board is full after {1} moves.", moves);
}

bool is_you(const Record& record, std::size_t seat) {
  return count_humans(record) == 1 && record.players[seat].is_human() && record.players[seat].name.empty();
}

}  // namespace

Score Score::with(const BoardGame& game) const {
  Score score = *this;
  if (const auto outcome = game.outcome()) {
    ++(outcome->winner ? score.wins[index(game.position().seat_of(*outcome->winner))] : score.draws);
  }
  return score;
}

std::vector<Phrase> announcements(const BoardEvents& events, const Notation& notation) {
  const Overloaded line_for{
      [&](const PiecePlaced& e) -> Phrase { return "move " + notation.side(e.side) + " " + notation.text(e.cell); },
      [](const DiscsFlipped&) { return Phrase(); },
      [&](const Passed& e) -> Phrase { return "pass " + notation.side(e.side); },
      [&](const ChoiceMade& e) -> Phrase {
        return "choice player" + std::to_string(index(e.seat) + 1) + " " + notation.text(e.choice);
      },
      [](const LineVoid& e) { return "notice " + Phrase(e.reason); },
      [&](const GameOver& e) -> Phrase {
        return "over " + (e.outcome.winner ? notation.side(*e.outcome.winner) : "draw");
      }};
  std::vector<Phrase> lines;
  for (const BoardEvent& event : events) {
    if (Phrase line = std::visit(line_for, event); !line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

int score_of(const Position& position, Side side) {
  const Diagram diagram = diagram_of(position);
  const int empty = position.size() * position.size() - diagram.count(side) - diagram.count(other(side));
  const auto outcome = position.outcome();
  return diagram.count(side) + (outcome == Outcome{side} ? empty : outcome == Outcome{} ? empty / 2 : 0);
}

std::vector<Phrase> ending_lines(const BoardGame& game) {
  const Notation notation = game.position().notation();
  const auto winner = game.outcome()->winner;
  if (!winner) return {"over draw"};
  const Ending::Cause cause = game.record().ending->cause;
  const std::string how = cause == Ending::Cause::Resigned ? "resign "
                          : cause == Ending::Cause::Time   ? "timeout "
                                                           : "foul ";
  return {how + notation.side(other(*winner)), "over " + notation.side(*winner)};
}

Phrase ending_sentence(const BoardGame& game, const Notation& notation) {
  if (!game.outcome()) return {};
  const Phrase loser = side_title(other(game.outcome()->winner.value_or(Side::First)), notation);
  switch (game.record().ending->cause) {
    case Ending::Cause::Resigned: return tr("{1} resigned.", loser);
    case Ending::Cause::Time: return tr("{1} ran out of time.", loser);
    case Ending::Cause::Foul: return tr("{1} lost by a foul.", loser);
    case Ending::Cause::Agreed: return tr("The players agreed to a draw.");
    case Ending::Cause::Stated: return tr("That is the result that its file states.");
    default: return {};
  }
}

Phrase ending_in_brief(const BoardGame& game) {
  const Notation notation = game.position().notation();
  const auto winner = game.outcome()->winner;
  if (!winner) return trc("one game", "Drawn");
  const Ending::Cause cause = game.record().ending->cause;
  if (cause == Ending::Cause::Resigned) return tr("{1} resigned", side_title(other(*winner), notation));
  const Phrase side = side_title(*winner, notation);
  return cause == Ending::Cause::Time ? tr("{1} won on time", side) : tr("{1} won", side);
}

Status status_of(const BoardGame& game, const Notation& notation) {
  const Position& position = game.position();
  Status status{tr("{1} to move", side_title(position.to_move(), notation))};
  if (const auto outcome = game.outcome()) {
    status.headline = outcome->winner ? tr("{1} wins", side_title(*outcome->winner, notation)) : tr("Draw");
  }
  if (Phrase ending = ending_sentence(game, notation); !ending.empty()) return {status.headline, std::move(ending)};
  const auto add = [&](Phrase sentence) { status.detail = status.detail.then(std::move(sentence)); };
  if (const std::size_t count = game.plies().size(); count > 0) {
    const BoardGame::Ply& last = game.plies().back();
    if (last.move == Move::pass() && count > 1) add(account_of(game, count - 2, notation));
    if (!last.move.places() || position.instruction().empty()) add(account_of(game, count - 1, notation));
    if (last.move == Move::pass()) status.detail_colour = ui::colour::kAccent;
    for (const BoardEvent& event : last.events) {
      if (const auto* spoiled = std::get_if<LineVoid>(&event)) {
        status = {status.headline, spoiled->reason, ui::colour::kAccent};
      }
    }
  }
  if (!position.instruction().empty()) {
    status.headline = tr("Opening: {1}", seat_name(game.record(), index(position.seat_to_move())));
    status.detail_colour = ui::colour::kText;
    add(position.instruction());
  }
  return status;
}

Phrase caption_of(const Record& record) {
  constexpr std::array kCompany{msg("Computers"), msg("Against the computer"), msg("Hot-seat")};
  std::vector<Phrase> parts{kCompany[count_humans(record)]};
  for (const OptionInfo& option : find_game(record.game).info->options) {
    const std::string value = record.options.text(option.name).value_or("");
    if (option.offers.empty() || value.empty() || value == "free") continue;
    const auto offer = std::ranges::find(option.offers, value, &Offer::value);
    if (option.name == "size") {
      parts.emplace_back(std::string(value).append(" × ").append(value));
    } else if (option.name == "handicap") {
      parts.push_back(option.label + " " + value);
    } else {
      parts.push_back(offer == option.offers.end() ? capitalised(value) : offer->label);
    }
  }
  if (record.clocks) parts.emplace_back(to_text(*record.clocks));
  if (record.assistance.hints || record.assistance.undo) {
    parts.push_back(!record.assistance.undo   ? tr("With hints")
                    : record.assistance.hints ? tr("With hints and undo")
                                              : tr("With undo"));
  }
  return joined(parts, " · ");
}

Phrase result_title(const BoardGame& game) {
  const auto winner = game.record().ending->winner;
  if (!winner) return tr("A draw");
  return is_you(game.record(), *winner) ? tr("You win") : tr("{1} wins", seat_name(game.record(), *winner));
}

Phrase result_text(const BoardGame& game, const Notation& notation, const Score& score, bool counts_pieces) {
  Phrase text = how_it_ended(game, notation, counts_pieces);
  if (score.games() < 2) return text;
  const auto [fewer, more] = std::minmax(score.wins[0], score.wins[1]);
  Phrase tally = std::to_string(more) + "–" + std::to_string(fewer);
  if (score.draws > 0) tally = trn("{2}, with {1} draw", "{2}, with {1} draws", score.draws, tally);
  const std::size_t leader = score.wins[0] == more ? 0 : 1;
  if (more == fewer) return text.then(tr("All square at {1}.", tally));
  if (is_you(game.record(), leader)) return text.then(tr("You lead {1}.", tally));
  return text.then(tr("{1} leads {2}.", seat_name(game.record(), leader), tally));
}

Phrase as_sentence(const Phrase& headline) {
  const std::string words = headline.english();
  const bool closed = words.empty() || words.ends_with('.') || words.ends_with('!') || words.ends_with("…");
  return closed ? headline : tr("{1}.", headline);
}

Phrase described(const BoardGame& game, const Notation& notation) {
  const Position& position = game.position();
  const Status status = status_of(game, notation);
  Phrase text = as_sentence(status.headline).then(status.detail);
  for (const Side side : {Side::First, Side::Second}) {
    std::vector<std::string> cells;
    for (int i = 0; i < position.size() * position.size(); ++i) {
      const Cell cell{i / position.size(), i % position.size()};
      if (position.at(cell) == side) cells.push_back(notation.text(cell));
    }
    const Phrase title = side_title(side, notation);
    text = text.then(cells.empty() ? tr("{1} has nothing.", title) : tr("{1} has {2}.", title, joined(cells, " ")));
    if (const auto& clocks = game.record().clocks; clocks && clocks->time_left(position.seat_of(side))) {
      text = text.then(tr("{1} is left on the clock.", clock_face(clocks->left[index(position.seat_of(side))])));
    }
  }
  std::vector<Phrase> legal;
  for (const Move move : position.legal_moves()) legal.push_back(move_in_words(move, notation));
  if (game.outcome() || legal.size() > kFewEnoughToList) return text;
  return text.then(tr("The moves are {1}.", joined(legal, " ")));
}

Phrase choice_label(Move choice, const Notation& notation) {
  if (choice.kind == Move::Kind::Name) return choice.number() < 10 ? as_phrase(choice.number()) : tr("Offer ten");
  return choice.kind == Move::Kind::AddTwo ? tr("Add two") : move_in_words(choice, notation);
}

}  // namespace parlour::scenes
