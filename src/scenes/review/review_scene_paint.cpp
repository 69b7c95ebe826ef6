// What a review looks like and says. What happens in it is in review_scene.cpp.
#include "game/seats.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/review/chance_graph.hpp"
#include "scenes/review/review_scene.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

using VerdictWords = std::array<Message, kVerdicts.size()>;

// TRANSLATORS: {1} is a move of the game, such as f5.
constexpr VerdictWords kOfTheGame{msg("{1} was the best move"), msg("{1} was a good move"),
                                  msg("{1} was an inaccuracy"), msg("{1} was a mistake"), msg("{1} was a blunder")};
// TRANSLATORS: {1} is a move that the player has just tried.
constexpr VerdictWords kOfATry{msg("{1} is the best move"), msg("{1} is a good move"), msg("{1} is an inaccuracy"),
                               msg("{1} is a mistake"), msg("{1} is a blunder")};

/// Such as "?? f5 was a blunder".
Phrase verdict_headline(const Judgement& judgement, const Notation& notation, const VerdictWords& words) {
  const std::string badge = verdict_badge(judgement.verdict);
  return (badge.empty() ? "" : badge + " ") +
         Phrase(words[static_cast<std::size_t>(judgement.verdict)], {move_in_words(judgement.played.move(), notation)});
}

}  // namespace

StudyScene::Note ReviewScene::browsing_note() const {
  if (at_ == game().plies().size()) {
    const Phrase ending = game().record().forfeit ? status_of(game(), notation()).detail : "";
    return {game().outcome() ? result_title(game()) : tr("The game so far"),
            ending.then(tr("Go to the turning point, or play any move on the board to see the engine's answer."))};
  }
  const Phrase next = tr("Next came {1}", move_in_words(game().plies()[at_].move, notation()));
  const Judgement* const judgement = next_judgement();
  if (!judgement) return {next, tr("The coach has not reached this move yet.")};
  if (!is_decision(game(), at_)) return {next, tr("It was forced, or part of the opening.")};
  return {verdict_headline(*judgement, notation(), kOfTheGame), explained(*judgement, notation()),
          verdict_colour(judgement->verdict)};
}

StudyScene::Note ReviewScene::note() const {
  if (mode_ == Mode::Watching) return {tr("The best line"), watched_, colour::kGood};
  if (answer()) return answer_note();
  if (mode_ == Mode::Browsing) return browsing_note();
  if (mode_ == Mode::Seeking) {
    return {tr("Your move, as {1}", side_title(shown().position().to_move(), notation())),
            tr("Click a cell, type one, or use the arrows and Enter. Any move that is nearly as good as the best will "
               "do.")};
  }
  if (!attempt_) return {tr("The coach is thinking…")};
  const std::vector<Move>& line = attempt_->played.line;
  const bool line_is_quoted = attempt_->is_error() && attempt_->reason.empty();
  const Phrase reply = !line_is_quoted && line.size() > 1 && line[1].places()
                           ? tr("The engine answers {1}.", notation().text(line[1]))
                           : "";
  return {verdict_headline(*attempt_, notation(), kOfATry), explained(*attempt_, notation()).then(reply),
          verdict_colour(attempt_->verdict)};
}

void ReviewScene::paint(Canvas& canvas) {
  const StudyLayout places = study_layout(page());
  const Position& position = shown().position();
  BoardMarks marks;
  if ((mode_ == Mode::Browsing || mode_ == Mode::Seeking) && at_ < game().plies().size() &&
      game().plies()[at_].move.places()) {
    const Judgement* const judgement = is_decision(game(), at_) ? next_judgement() : nullptr;
    marks.played = {{game().plies()[at_].move.cell, position.to_move()},
                    judgement ? verdict_badge(judgement->verdict) : "",
                    judgement && judgement->is_error() ? verdict_colour(judgement->verdict) : colour::kText};
  }
  const std::size_t count = judgements_.size();
  draw_board(canvas,
             complete_
                 ? tr("Review · move {1} of {2}", std::min(at_ + 1, count), count)
                 : trn("Reviewing · {2} of {1} move", "Reviewing · {2} of {1} moves", count, count_judged(judgements_)),
             std::move(marks));

  for (const Seat seat : {Seat::One, Seat::Two}) {
    const Side side = game().position().side_of(seat);
    PlayerCard card{side, seat_name(game().record(), index(seat)), side_title(side, notation())};
    if (const auto* computer = std::get_if<Character>(&game().record().players[index(seat)].role))
      card.level = computer->level;
    card.to_move = !position.outcome() && position.to_move() == side;
    if (const auto share = accuracy(game(), judgements_, side))
      card.line = tr("{1} · accuracy {2}", card.line, std::to_string(std::lround(*share)) + "%");
    if (art().traits().counts_pieces) card.figure = std::to_string(pieces(side));
    draw_player_card(canvas, places.players[index(seat)], art(), card);
  }
  draw_chance_graph(canvas, places.graph, game(), judgements_, at_);
  draw_note(canvas, places.note, note());
  std::vector<std::string> badges;
  for (std::size_t ply = 0; ply < judgements_.size(); ++ply) {
    badges.push_back(judgements_[ply] && is_decision(game(), ply) ? verdict_badge(judgements_[ply]->verdict) : "");
  }
  list_.draw(canvas, places.moves, game(), notation(), std::min(at_ + 1, judgements_.size()), badges);
}

}  // namespace parlour::scenes
