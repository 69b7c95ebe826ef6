#include "scenes/board/board_words.hpp"

#include "play/seats.hpp"
#include "rules/board_position.hpp"

namespace parlour::scenes {
namespace {

std::string side_title(Side side, const Notation& notation) { return capitalised(notation.side(side)); }

/// The sentence for one move, where it needs one: a human knows what they have just played.
std::string account_of(const play::BoardGame& game, std::size_t ply, const Notation& notation) {
  const play::Position& before = *game.position_after(ply);
  const Move move = game.plies()[ply].move;
  const std::size_t seat = index(before.seat_to_move());
  const std::string name = play::seat_name(game.record(), seat);
  if (move == Move::pass()) return side_title(before.to_move(), notation) + " has no move and passes.";
  if (move.kind == Move::Kind::AddTwo) return name + " chose to add two stones.";
  if (!move.places()) return name + " took " + capitalised(notation.text(move)) + ".";
  const bool drawn = ply < static_cast<std::size_t>(game.record().given_moves);
  return drawn || play::is_human(game.record().players[seat]) ? "" : name + " played " + notation.text(move) + ".";
}

}  // namespace

Score Score::with(const play::Position& position) const {
  Score score = *this;
  if (const auto outcome = position.outcome())
    ++(outcome->winner ? score.wins[index(position.seat_of(*outcome->winner))] : score.draws);
  return score;
}

std::vector<std::string> announcements(const BoardEvents& events, const Notation& notation) {
  std::vector<std::string> lines;
  for (const BoardEvent& event : events) {
    std::string line = std::visit(
        Overloaded{[&](const PiecePlaced& e) { return "move " + notation.side(e.side) + " " + notation.text(e.cell); },
                   [](const DiscsFlipped&) { return std::string(); },
                   [&](const Passed& e) { return "pass " + notation.side(e.side); },
                   [&](const ChoiceMade& e) {
                     return "choice player" + std::to_string(index(e.seat) + 1) + " " + notation.text(e.choice);
                   },
                   [](const LineVoid& e) { return "notice " + std::string(e.reason); },
                   [&](const GameOver& e) {
                     return "over " + (e.outcome.winner ? notation.side(*e.outcome.winner) : "draw");
                   }},
        event);
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

std::optional<Cell> last_placed(const play::BoardGame& game, std::size_t count) {
  while (count > 0) {
    if (const Move move = game.plies()[--count].move; move.places()) return move.cell;
  }
  return std::nullopt;
}

Status status_of(const play::BoardGame& game, const Notation& notation) {
  const play::Position& position = game.position();
  Status status{side_title(position.to_move(), notation) + " to move"};
  if (const auto outcome = position.outcome()) {
    status.headline = outcome->winner ? side_title(*outcome->winner, notation) + " wins" : "Draw";
  }
  const auto add = [&](const std::string& sentence) {
    if (!sentence.empty()) status.detail += (status.detail.empty() ? "" : " ") + sentence;
  };
  if (const std::size_t count = game.plies().size(); count > 0) {
    const play::BoardGame::Ply& last = game.plies().back();
    if (last.move == Move::pass() && count > 1) add(account_of(game, count - 2, notation));
    if (!last.move.places() || position.instruction().empty()) add(account_of(game, count - 1, notation));
    if (last.move == Move::pass()) status.detail_colour = ui::colour::kAccent;
    for (const BoardEvent& event : last.events) {
      if (const auto* spoiled = std::get_if<LineVoid>(&event))
        status = {status.headline, std::string(spoiled->reason), ui::colour::kAccent};
    }
  }
  if (!position.instruction().empty()) {
    status.headline = "Opening: " + play::seat_name(game.record(), index(position.seat_to_move()));
    status.detail_colour = ui::colour::kText;
    add(position.instruction());
  }
  return status;
}

std::string caption_of(const Record& record) {
  constexpr std::array kCompany{"Computers", "Against the computer", "Hot-seat"};
  std::vector<std::string> parts{kCompany[play::count_humans(record)]};
  for (const OptionInfo& option : play::find_game(record.game).info->options) {
    const std::string value = record.options.text(option.name).value_or("");
    if (option.offers.empty() || value == "free") continue;
    parts.push_back(option.name == "size" ? std::string(value).append(" × ").append(value) : capitalised(value));
  }
  if (record.assistance.hints || record.assistance.undo) {
    parts.emplace_back(!record.assistance.undo   ? "With hints"
                       : record.assistance.hints ? "With hints and undo"
                                                 : "With undo");
  }
  return joined(parts, " · ");
}

std::string result_title(const play::BoardGame& game) {
  const auto winner = game.position().outcome()->winner;
  if (!winner) return "A draw";
  const std::string name = play::seat_name(game.record(), index(game.position().seat_of(*winner)));
  return name == "You" ? "You win" : name + " wins";
}

std::string result_text(const play::BoardGame& game, const Notation& notation, const Score& score, bool counts_pieces) {
  const Diagram diagram = diagram_of(game.position());
  const auto winner = game.position().outcome()->winner;
  const Side first = winner.value_or(Side::First);
  std::string text = winner ? side_title(first, notation) + " wins" : "Level";
  if (counts_pieces) {
    text += (winner ? " by " : " at ") + counted(diagram.count(first), "disc") + " to " +
            std::to_string(diagram.count(other(first))) + ".";
  } else {
    text = (winner ? text + " after " : "The board is full after ") +
           counted(static_cast<int>(game.plies().size()), "move") + ".";
  }
  if (score.games() < 2) return text;
  const auto [fewer, more] = std::minmax(score.wins[0], score.wins[1]);
  const std::string tally = std::to_string(more) + "–" + std::to_string(fewer);
  const std::string leader = play::seat_name(game.record(), score.wins[0] == more ? 0 : 1);
  text += "\n" + (more == fewer ? "All square at " : leader + (leader == "You" ? " lead " : " leads ")) + tally;
  return text + (score.draws > 0 ? ", with " + counted(score.draws, "draw") + "." : ".");
}

std::string described(const play::BoardGame& game, const Notation& notation) {
  const play::Position& position = game.position();
  const Status status = status_of(game, notation);
  std::string text = status.headline + "." + (status.detail.empty() ? "" : " " + status.detail);
  for (const Side side : {Side::First, Side::Second}) {
    std::vector<std::string> cells;
    for (int i = 0; i < position.size() * position.size(); ++i) {
      const Cell cell{i / position.size(), i % position.size()};
      if (position.at(cell) == side) cells.push_back(notation.text(cell));
    }
    text += " " + side_title(side, notation) + " has " + (cells.empty() ? "nothing" : joined(cells, " ")) + ".";
  }
  constexpr std::size_t kFewEnoughToList = 30;
  std::vector<std::string> legal;
  for (const Move move : position.legal_moves()) legal.push_back(notation.text(move));
  if (!legal.empty() && legal.size() <= kFewEnoughToList) text += " The moves are " + joined(legal, " ") + ".";
  return text;
}

std::string choice_label(Move choice, const Notation& notation) {
  return choice.kind == Move::Kind::AddTwo ? "Add two" : capitalised(notation.text(choice));
}

}  // namespace parlour::scenes
