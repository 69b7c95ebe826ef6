// The table's picture, and the words in it.
#include "coach/blackjack/wording.hpp"
#include "scenes/blackjack/blackjack_scene.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// How the round ended for a lone player.
Phrase round_sentence(const Table& table) {
  const Seat& seat = table.seats().front();
  const Hand& hand = seat.places[0];
  const Chips score = score_of(seat, table.rules());
  const std::string amount = chips_text(std::max(score, -score));
  Phrase sum = tr("you break even.");
  if (score > Chips{}) sum = table.rules().casino() ? tr("you win {1}.", amount) : tr("you win.");
  if (score < Chips{}) sum = table.rules().casino() ? tr("you lose {1}.", amount) : tr("you lose.");
  if (table.dealer().two_card_21()) return tr("The dealer has blackjack: {1}", sum);
  if (seat.hand_count > 1) return trn("Over {1} hand, {2}", "Over {1} hands, {2}", seat.hand_count, sum);
  if (hand.natural()) return tr("Blackjack: {1}", sum);
  if (hand.surrendered) return tr("Surrendered: {1}", sum);
  if (hand.cards.total().bust()) return tr("Bust: {1}", sum);
  if (!table.rules().casino() && hand.cards.total().value == kTwentyOne) return tr("Twenty-one: {1}", sum);
  if (table.dealer().total().bust()) return tr("The dealer busts: {1}", sum);
  const int mine = hand.cards.total().value;
  const int dealers = table.dealer().total().value;
  if (score == Chips{} && hand.result == Result::Push) return tr("{1} against {2}: a push.", mine, dealers);
  return tr("{1} against {2}: {3}", mine, dealers, sum);
}

Phrase chances_sentence(const Advice& advice, bool insurance) {
  if (insurance) {
    return tr("The dealer has blackjack {1} of the time. Insurance needs over a third.",
              percent_text(advice.dealer_natural));
  }
  return tr("You bust {1} of the time if you hit.", percent_text(advice.bust_on_hit)) + "\n" +
         tr("The dealer busts {1} of the time.", percent_text(advice.dealer_busts));
}

}  // namespace

TableLayout BlackjackScene::layout() const {
  const std::size_t extra_rows = counts() || !table().rules().casino() ? 1 : 0;
  const bool long_names =
      std::ranges::any_of(record().players, [](const Player& player) { return player.name.size() > 20; });
  return table_layout(
      page(), {table().seats().size() + extra_rows, coach_mode_ != CoachMode::Off || hinted_ != Hinted::No, long_names,
               !house().library.trouble()});
}

FeltLayout BlackjackScene::felt_places() const {
  return felt_layout(layout().table, table().seats().size(), table().rules().casino());
}

void BlackjackScene::draw_caption(Canvas& canvas, Rect heading) const {
  if (house().library.trouble()) return;
  heading.cut_left(canvas.width_of(info().title, type::kTitle), 24);
  const Phrase left = trn("{1} card left", "{1} cards left", shown_.cards_left);
  Phrase words = page().compact ? tr("Play chips · {1}", left) : tr("Casino rules · play chips only · {1}", left);
  TextStyle style = type::kCaption.sized(15);
  if (!table().rules().casino()) words = tr("Simple rules · no betting");
  if (record().night) {
    words = tr("Round {1} of {2}", shown_.rounds_played + (shown_.ended ? 0 : 1), kContestRounds);
    style = type::kLabel.sized(18).in(colour::kAccent);
  }
  canvas.fitted(words, heading.inset(0, 8), style, Align::Right);
}

Phrase BlackjackScene::status() const {
  if (felt_->shuffling()) return tr("Shuffling…");
  if (!felt_->caught_up()) return {};
  if (shown_.phase == Phase::Betting) return betting_status();
  if (warning_) {
    const Action taken = warning_->choice.taken;
    return tr("Second chance: choose again, or press {1} to {2} anyway.", key_of(taken)->label(), action_verb(taken));
  }
  const bool alone = table().seats().size() == 1;
  const Phrase name = sitting_->name(pupil());
  if (shown_.phase == Phase::Insurance && offers_even_money()) {
    return alone ? tr("Even money is a sure win of one bet.") : tr("{1}, even money is a sure win of one bet.", name);
  }
  if (shown_.phase == Phase::Insurance) {
    return alone ? tr("Insurance pays 2 to 1 if the dealer has blackjack.")
                 : tr("{1}, insurance pays 2 to 1 if the dealer has blackjack.", name);
  }
  const std::size_t hands = table().seats()[pupil()].hand_count;
  if (hands == 1) return alone ? tr("Your move.") : tr("{1}, your move.", name);
  const std::size_t hand = shown_.turn.hand + 1;
  return alone ? tr("Your move on hand {1} of {2}.", hand, hands)
               : tr("{1}, your move on hand {2} of {3}.", name, hand, hands);
}

Phrase BlackjackScene::betting_status() const {
  if (sitting_->ended()) return contest_sentence(*sitting_);
  const bool alone = table().seats().size() == 1;
  const Phrase name = sitting_->name(pupil());
  const Phrase result = table().round_over() && alone ? round_sentence(table()) : Phrase();
  if (!table().rules().casino()) {
    return result.then(table().round_over() ? tr("Play again?") : tr("Get nearer to 21 than the dealer."));
  }
  if (main_move().action == Action::Stake) {
    return result.then(alone ? tr("You are out of chips.") : tr("{1}, you are out of chips.", name));
  }
  if (shown_.shuffle_due) return (alone ? result : tr("{1}, your bet.", name)).then(tr("A shuffle comes next."));
  if (table().rounds_played() == 0) {
    return alone ? tr("Click chips or type your bet.") : tr("{1}, click chips or type your bet.", name);
  }
  return result.then(alone ? tr("Place your bet.") : tr("{1}, place your bet.", name));
}

std::vector<PlayerRow> BlackjackScene::player_rows() const {
  const bool casino = table().rules().casino();
  std::vector<PlayerRow> rows;
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) {
    const Tally& tally = shown_.tallies[seat];
    rows.push_back({sitting_->name(seat),
                    casino ? chips_text(table().seats()[seat].chips - felt_->unshown_chips(seat))
                           : std::to_string(tally.wins) + " · " + std::to_string(tally.losses) + " · " +
                                 std::to_string(tally.pushes),
                    seat == pupil() && !shown_.ended && (casino || shown_.phase != Phase::Betting)});
  }
  if (!casino) rows.push_back({.figure = tr("won · lost · pushed"), .minor = true});
  if (!counts()) return rows;
  // It is hidden from the cut card on, or the quiz would ask for what is on screen.
  const bool hidden = counting_ == Counting::Hidden || shown_.shuffle_due;
  rows.push_back({trc("a way of counting cards", "Hi-Lo"),
                  hidden ? tr("quiz at the shuffle")
                         : trc("running count and true count, short", "running {1} · true {2}",
                               signed_text(shown_.count.running, 0), signed_text(shown_.count.per_deck, 1)),
                  false, true});
  return rows;
}

CoachView BlackjackScene::coach_view() const {
  if (coach_mode_ == CoachMode::Off && hinted_ == Hinted::No)
    return {.words = tr("The coach is off. It can show the exact value of every choice."), .quiet = true};
  const Phrase unit =
      table().rules().casino() ? tr("Average result per 100 chips bet") : tr("Wins less losses per 100 hands");
  if (warning_) {
    return {unit, warning_->advice, warning_->choice.taken, warning_sentence(*warning_), true};
  }
  if (hinted_ != Hinted::No) {
    const Advice advice = coach_->awaited_advice();
    const bool values = hinted_ == Hinted::Values || coach_mode_ == CoachMode::Always;
    return {unit, values ? std::optional(advice) : std::nullopt, std::nullopt,
            hint_sentence(decision_at(table()), advice) +
                (values ? Phrase() : "\n\n" + tr("Ask again for the value of every choice."))};
  }
  const bool mistaken = verdict_ && verdict_->cost() > 0;
  Phrase words;
  if (verdict_) {
    const std::size_t seat = verdict_->choice.seat;
    words = (table().seats().size() > 1 ? sitting_->name(seat) + ": " : Phrase()) + verdict_sentence(*verdict_);
  }
  const bool deciding = table().phase() != Phase::Betting && felt_->caught_up();
  if (const auto advice = coach_->advice(); advice && deciding && coach_mode_ == CoachMode::Always) {
    return {unit, advice, std::nullopt, mistaken ? words : chances_sentence(*advice, shown_.phase == Phase::Insurance),
            mistaken};
  }
  if (verdict_ && !deciding) return {unit, verdict_->advice, verdict_->choice.taken, words, mistaken};
  if (verdict_ || !felt_->caught_up()) return {.words = words, .warns = mistaken};
  return {.words = coach_mode_ == CoachMode::Always
                       ? tr("The exact value of every choice appears here, worked out for the cards that are left. The "
                            "coach never sees the hole card or the order of the shoe.")
                       : tr("The coach keeps quiet until a move is not the best, and then lets you choose again."),
          .quiet = true};
}

FeltNotes BlackjackScene::felt_notes() const {
  FeltNotes notes{.deciding = shown_.phase != Phase::Betting,
                  .shake = timeline().progress(shake_),
                  .deck = deck_of(house().preferences)};
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) notes.names.push_back(sitting_->name(seat));
  notes.discards = static_cast<float>(table().shoe().discards().size()) / static_cast<float>(table().shoe().size());
  if (shown_.ended) return notes;
  const bool turn_stays = felt_->caught_up() || !unseen_change_;
  if (turn_stays && (notes.deciding || table().rules().casino())) notes.turn = shown_.turn;
  if (!notes.deciding && felt_->caught_up() && main_move().action == Action::Bet) notes.draft = bet_.amount();
  notes.draft_changed = bet_.changed();
  return notes;
}

void BlackjackScene::paint_table(Canvas& canvas) {
  const TableLayout places = layout();
  felt_->draw(canvas, felt_places(), felt_notes());
  drew_caught_up_ = felt_->caught_up();

  const bool alarmed = !complaint_.empty() || warning_;
  draw_caption(canvas, places.caption);
  canvas.fitted(complaint_.empty() ? status() : complaint_, places.status,
                type::kBody.sized(places.compact ? 15 : 16).in(alarmed ? colour::kBad : colour::kText), Align::Centre);
  for (const ui::Control& control : shown_.phase == Phase::Betting ? betting_controls() : std::vector<ui::Control>{}) {
    if (!control.id.starts_with("chip")) continue;
    const bool usable = control.why_not.empty();
    canvas.group(usable ? 1 : 0.3F, {0, usable && hovering(control.rect) ? -3.0F : 0},
                 [&] { draw_chip(canvas, std::stoi(control.id.substr(4)), control.rect.centre(), control.rect.w); });
  }

  draw_players(canvas, places.players, player_rows(), places.compact);
  draw_coach(canvas, places.coach, coach_view(), places.compact);
  draw_tonight(canvas, places.tonight, table().seats().size() == 1 ? tr("Tonight") : sitting_->name(pupil()), pupil(),
               coach_->ledger(pupil()), places.compact);
}

}  // namespace parlour::blackjack
