// How a game at a board comes to its end, and what is offered then: clocks, resigning, and the result card.
#include "game/seats.hpp"
#include "library/library.hpp"
#include "scenes/board/board_scene.hpp"
#include "scenes/overlays/result_overlay.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// The seat of the one human at the table.
std::optional<Seat> lone_human(const Record& record) {
  if (count_humans(record) != 1) return std::nullopt;
  return is_human(record.players[0]) ? Seat::One : Seat::Two;
}

}  // namespace

void BoardScene::entered() { clock_read_ = stage().now(); }

void BoardScene::leaving() {
  if (record().clocks) house().library.save_clocks(key(), *record().clocks);
}

void BoardScene::run_clock() {
  // Whole milliseconds are taken, and the rest waits for the next reading.
  const auto elapsed = std::chrono::floor<std::chrono::milliseconds>(stage().now() - clock_read_);
  clock_read_ += elapsed;
  if (!session_->running_clock()) return;
  session_->spend(elapsed);
  if (record().forfeit) return forfeited();
  if (const auto left = session_->running_clock())
    stage().wake_at(stage().now() + *left % std::chrono::seconds(1) + Time(1));
}

void BoardScene::ask_to_resign() {
  if (session_->game().outcome()) return stage().notify(tr("The game is over."));
  const Seat seat = lone_human(record()).value_or(session_->position().seat_to_move());
  const auto resign = [this, seat] {
    session_->resign(seat);
    forfeited();
  };
  confirm(stage(), tr("Resign?"), tr("The game will count as a win for {1}.", seat_name(record(), index(other(seat)))),
          {tr("Resign"), Key::Enter, resign}, tr("Cancel"));
}

void BoardScene::forfeited() {
  keep();
  game_changed();
  const Position& position = session_->position();
  const Forfeit forfeit = *record().forfeit;
  const Side loser = position.side_of(forfeit.loser);
  stage().announce((forfeit.cause == Forfeit::Cause::Resigned ? "resign " : "timeout ") +
                   position.notation().side(loser));
  stage().announce("over " + position.notation().side(other(loser)));
  cue_ending(timeline().then(motion::kComputerPause));
}

void BoardScene::cue_ending(Tween moment) {
  const auto winner = checked().winner;
  const auto human = lone_human(record());
  timeline().cue(!winner ? Sound::Draw : human && index(*human) != winner ? Sound::Loss : Sound::Win, moment);
}

void BoardScene::swap_sides() {
  Record swapped = record();
  // Unnamed players are called by their seats, and their score must go with them.
  for (std::size_t seat = 0; seat < 2 && count_humans(swapped) == 2; ++seat) {
    if (swapped.players[seat].name.empty()) swapped.players[seat].name = numbered_player(seat);
  }
  std::swap(swapped.players[0], swapped.players[1]);
  score_after_ = Carry::Swapped;
  start_anew(swapped);
}

void BoardScene::add_ladder_news(Dialog::Content& content) {
  const auto human = lone_human(record());
  if (!human) return;
  const store::Bout bout = bout_of(entry_of(checked(), store::Origin::Played), *human);
  if (!bout.against) return;
  const Level level = *bout.against;
  Career career = career_of(record().game, house().library.careers(record().game, key()), bout.player);
  const bool had_star = career.has_star(level);
  career.add(bout);

  const bool won = bout.result == store::Result::Won;
  const Phrase name = opponent_at(level).name;
  Phrase news;
  if (career.has_star(level) && !had_star) {
    news = tr("You have earned {1}'s star.", name);
    content.art = "emblems/star";
    stage().announce("star " + record().game.name + " " + std::to_string(level.value));
  } else if (won && !had_star) {
    news = tr("Win without hints or undo for the star.");
  }
  if (career.streak() > 1) news = news.then(trn("{1} win in a row.", "{1} wins in a row.", career.streak()));
  if (!news.empty())
    content.text = result_text(session_->game(), notation(), {}, art().traits().counts_pieces).then(news);

  std::optional<Level> next = won && level < kStrongest ? Level{level.value + 1} : career.next_opponent();
  if (!won && !career.has_star(level)) next = level > kWeakest ? std::optional(Level{level.value - 1}) : std::nullopt;
  if (!next || next == level) return;
  const auto meet = [this, seat = index(other(*human)), control = Character{*next}] {
    Record like = record();
    like.players[seat] = {"", control};
    score_after_ = Carry::Dropped;
    start_anew(like);
  };
  content.choices.insert(content.choices.begin() + 1,
                         {trc("an opponent", "Play {1}", opponent_at(*next).name), 'n', meet});
}

void BoardScene::show_result() {
  result_due_ = false;
  const BoardGame& game = session_->game();
  Dialog::Content content{"result", result_title(game),
                          result_text(game, notation(), score_.with(game), art().traits().counts_pieces)};
  const Dialog::Choice look_back{tr("Review"), Shortcut::control('r'), [this] { review(); }};
  if (record().night) {
    content.choices = {{tr("Scoreboard"), Key::Enter, [this] { show_scoreboard(); }}, look_back};
  } else {
    content.choices = {{tr("Play again"), Key::Enter, [this] { start_anew(record()); }},
                       look_back,
                       {tr("Swap sides"), 's', [this] { swap_sides(); }},
                       {tr("Title"), 't', [this] { go_to_title(); }}};
    add_ladder_news(content);
  }
  content.choices.push_back({tr("Close"), Key::Escape});
  stage().push(std::make_unique<ResultOverlay>(
      stage(), std::move(content), [this] { return layout().result; }, *this));
}

}  // namespace parlour::scenes
