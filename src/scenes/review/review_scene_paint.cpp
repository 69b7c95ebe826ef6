// What a review looks like and says. What happens in it is in review_scene.cpp.
#include "play/seats.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/review/chance_graph.hpp"
#include "scenes/review/review_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Such as "?? f5 was a blunder".
std::string verdict_headline(const Judgement& judgement, const Notation& notation, std::string_view verb) {
  constexpr std::array kNames{"the best move", "a good move", "an inaccuracy", "a mistake", "a blunder"};
  const std::string badge = verdict_badge(judgement.verdict);
  return (badge.empty() ? "" : badge + " ") + notation.text(judgement.played.move()) + " " + std::string(verb) + " " +
         kNames[static_cast<std::size_t>(judgement.verdict)];
}

}  // namespace

StudyScene::Note ReviewScene::browsing_note() const {
  if (at_ == game().plies().size()) {
    return {game().position().outcome() ? result_title(game()) : "The game so far",
            "Go to the turning point, or play any move on the board to see the engine's answer."};
  }
  const std::string move = notation().text(game().plies()[at_].move);
  const Judgement* const judgement = next_judgement();
  if (!judgement) return {"Next came " + move, "The coach has not reached this move yet."};
  if (!play::is_decision(game(), at_)) return {"Next came " + move, "It was forced, or part of the opening."};
  return {verdict_headline(*judgement, notation(), "was"), play::explained(*judgement, notation()),
          verdict_colour(judgement->verdict)};
}

StudyScene::Note ReviewScene::note() const {
  if (mode_ == Mode::Watching) return {"The best line", watched_, colour::kGood};
  if (answer()) return answer_note();
  if (mode_ == Mode::Browsing) return browsing_note();
  if (mode_ == Mode::Seeking) {
    return {
        "Your move, as " + capitalised(notation().side(shown().position().to_move())),
        "Click a cell, type one, or use the arrows and Enter. Any move that is nearly as good as the best will do."};
  }
  if (!attempt_) return {"The coach is thinking…"};
  const std::vector<Move>& line = attempt_->played.line;
  const bool line_is_quoted = attempt_->is_error() && attempt_->reason.empty();
  const std::string reply = !line_is_quoted && line.size() > 1 && line[1].places()
                                ? " The engine answers " + notation().text(line[1]) + "."
                                : "";
  return {verdict_headline(*attempt_, notation(), "is"), play::explained(*attempt_, notation()) + reply,
          verdict_colour(attempt_->verdict)};
}

void ReviewScene::paint(Canvas& canvas) {
  const StudyLayout places = study_layout(page());
  const play::Position& position = shown().position();
  BoardMarks marks;
  if ((mode_ == Mode::Browsing || mode_ == Mode::Seeking) && at_ < game().plies().size() &&
      game().plies()[at_].move.places()) {
    const Judgement* const judgement = play::is_decision(game(), at_) ? next_judgement() : nullptr;
    marks.played = {{game().plies()[at_].move.cell, position.to_move()},
                    judgement ? verdict_badge(judgement->verdict) : "",
                    judgement && judgement->is_error() ? verdict_colour(judgement->verdict) : colour::kText};
  }
  const std::string count = std::to_string(judgements_.size());
  draw_board(canvas,
             complete_ ? "Review · move " + std::to_string(std::min(at_ + 1, judgements_.size())) + " of " + count
                       : "Reviewing · " + std::to_string(play::count_judged(judgements_)) + " of " + count + " moves",
             std::move(marks));

  for (const Seat seat : {Seat::One, Seat::Two}) {
    const Side side = game().position().side_of(seat);
    PlayerCard card{side, play::seat_name(game().record(), index(seat)), capitalised(notation().side(side))};
    card.to_move = !position.outcome() && position.to_move() == side;
    if (const auto share = play::accuracy(game(), judgements_, side))
      card.line += " · accuracy " + std::to_string(std::lround(*share)) + "%";
    if (art().traits().counts_pieces) card.figure = std::to_string(pieces(side));
    draw_player_card(canvas, places.players[index(seat)], art(), card);
  }
  draw_chance_graph(canvas, places.graph, game(), judgements_, at_);
  draw_note(canvas, places.note, note());
  std::vector<std::string> badges;
  for (std::size_t ply = 0; ply < judgements_.size(); ++ply) {
    badges.push_back(judgements_[ply] && play::is_decision(game(), ply) ? verdict_badge(judgements_[ply]->verdict)
                                                                        : "");
  }
  list_.draw(canvas, places.moves, game(), notation(), std::min(at_ + 1, judgements_.size()), badges);
}

}  // namespace parlour::scenes
