// The table's picture, and the words in it.
#include "play/blackjack/wording.hpp"
#include "scenes/blackjack/blackjack_scene.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// How the round ended for a lone player.
std::string round_sentence(const Table& table) {
  const Seat& seat = table.seats().front();
  const Hand& hand = seat.places[0];
  const Chips score = score_of(seat, table.rules());
  const std::string amount = table.rules().casino() ? " " + chips_text(std::max(score, -score)) : "";
  const std::string sum =
      score == Chips{} ? "you break even." : (score > Chips{} ? "you win" : "you lose") + amount + ".";
  if (table.dealer().two_card_21()) return "The dealer has blackjack: " + sum;
  if (seat.hand_count > 1) return "Over " + counted(std::ssize(seat.hands()), "hand") + ", " + sum;
  if (hand.natural()) return "Blackjack: " + sum;
  if (hand.surrendered) return "Surrendered: " + sum;
  if (hand.cards.total().bust()) return "Bust: " + sum;
  if (!table.rules().casino() && hand.cards.total().value == kTwentyOne) return "Twenty-one: " + sum;
  if (table.dealer().total().bust()) return "The dealer busts: " + sum;
  return std::to_string(hand.cards.total().value) + " against " + std::to_string(table.dealer().total().value) + ": " +
         (score == Chips{} && hand.result == Result::Push ? "a push." : sum);
}

std::string chances_sentence(const Advice& advice, bool insurance) {
  if (insurance) {
    return "The dealer has blackjack " + percent_text(advice.dealer_natural) +
           " of the time. Insurance needs over a third.";
  }
  return "You bust " + percent_text(advice.bust_on_hit) + " of the time if you hit.\nThe dealer busts " +
         percent_text(advice.dealer_busts) + " of the time.";
}

}  // namespace

TableLayout BlackjackScene::layout() const {
  const std::size_t extra_rows = counts() || !table().rules().casino() ? 1 : 0;
  return table_layout(page(),
                      {table().seats().size() + extra_rows, coach_mode_ != CoachMode::Off || hinted_ != Hinted::No});
}

FeltLayout BlackjackScene::felt_places() const {
  return felt_layout(layout().table, table().seats().size(), table().rules().casino());
}

Phrase BlackjackScene::caption() const {
  if (!table().rules().casino()) return "Simple rules · no betting";
  return (page().compact ? "Play chips · " : "Casino rules · play chips only · ") +
         counted(static_cast<long long>(shown_.cards_left), "card") + " left";
}

std::string BlackjackScene::status() const {
  if (felt_->shuffling()) return "Shuffling…";
  if (!felt_->caught_up()) return "";
  const bool alone = table().seats().size() == 1;
  const auto to_player = [&](const std::string& words) {
    return alone ? capitalised(words) : sitting_->name(pupil()) + ", " + words;
  };
  if (warning_) {
    return "Second chance: choose again, or press " + key_of(warning_->choice.taken)->label() + " to " +
           to_text(warning_->choice.taken) + " anyway.";
  }
  if (shown_.phase == Phase::Insurance) {
    return to_player(offers_even_money() ? "even money is a sure win of one bet."
                                         : "insurance pays 2 to 1 if the dealer has blackjack.");
  }
  if (shown_.phase == Phase::Playing) {
    const std::size_t hands = table().seats()[pupil()].hand_count;
    return to_player(
        "your move" +
        (hands == 1 ? "" : " on hand " + std::to_string(shown_.turn.hand + 1) + " of " + std::to_string(hands)) + ".");
  }
  const std::string result = table().round_over() && alone ? round_sentence(table()) + " " : "";
  if (!table().rules().casino())
    return result + (table().round_over() ? "Play again?" : "Get nearer to 21 than the dealer.");
  if (main_move().action == Action::Stake) return result + to_player("you are out of chips.");
  if (shown_.shuffle_due) return result + (alone ? "" : to_player("your bet. ")) + "A shuffle comes next.";
  return result + to_player(table().rounds_played() == 0 ? "click chips or type your bet." : "place your bet.");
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
                    seat == pupil() && (casino || shown_.phase != Phase::Betting)});
  }
  if (!casino) rows.push_back({.figure = "won · lost · pushed", .minor = true});
  if (!counts()) return rows;
  // It is hidden from the cut card on, or the quiz would ask for what is on screen.
  const bool hidden = counting_ == Counting::Hidden || shown_.shuffle_due;
  rows.push_back(
      {"Hi-Lo",
       hidden ? "quiz at the shuffle"
              : "running " + signed_text(shown_.count.running, 0) + " · true " + signed_text(shown_.count.per_deck, 1),
       false, true});
  return rows;
}

CoachView BlackjackScene::coach_view() const {
  if (coach_mode_ == CoachMode::Off && hinted_ == Hinted::No)
    return {.words = "The coach is off. It can show the exact value of every choice.", .quiet = true};
  const std::string unit =
      table().rules().casino() ? "Average result per 100 chips bet" : "Wins less losses per 100 hands";
  if (warning_) {
    return {unit, warning_->advice, warning_->choice.taken, warning_sentence(*warning_), true};
  }
  if (hinted_ != Hinted::No) {
    const Advice advice = coach_->awaited_advice();
    const bool values = hinted_ == Hinted::Values || coach_mode_ == CoachMode::Always;
    return {
        unit, values ? std::optional(advice) : std::nullopt, std::nullopt,
        hint_sentence(decision_at(table()), advice) + (values ? "" : "\n\nAsk again for the value of every choice.")};
  }
  const bool mistaken = verdict_ && verdict_->cost() > 0;
  std::string words;
  if (verdict_) {
    const std::size_t seat = verdict_->choice.seat;
    words = (table().seats().size() > 1 ? sitting_->name(seat) + ": " : "") + verdict_sentence(*verdict_);
  }
  const bool deciding = table().phase() != Phase::Betting && felt_->caught_up();
  if (const auto advice = coach_->advice(); advice && deciding && coach_mode_ == CoachMode::Always) {
    return {unit, advice, std::nullopt, mistaken ? words : chances_sentence(*advice, shown_.phase == Phase::Insurance),
            mistaken};
  }
  if (verdict_ && !deciding) return {unit, verdict_->advice, verdict_->choice.taken, words, mistaken};
  if (verdict_ || !felt_->caught_up()) return {.words = words, .warns = mistaken};
  return {.words = coach_mode_ == CoachMode::Always
                       ? "The exact value of every choice appears here, worked out for the cards that are left. The "
                         "coach never sees the hole card or the order of the shoe."
                       : "The coach keeps quiet until a move is not the best, and then lets you choose again.",
          .quiet = true};
}

FeltNotes BlackjackScene::felt_notes() const {
  FeltNotes notes{.deciding = shown_.phase != Phase::Betting, .shake = timeline().progress(shake_)};
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) notes.names.push_back(sitting_->name(seat));
  const bool turn_stays = felt_->caught_up() || !unseen_change_;
  if (turn_stays && (notes.deciding || table().rules().casino())) notes.turn = shown_.turn;
  if (!notes.deciding && felt_->caught_up() && main_move().action == Action::Bet) notes.draft = bet_.amount();
  notes.draft_changed = bet_.changed();
  notes.discards = static_cast<float>(table().shoe().discards().size()) / static_cast<float>(table().shoe().size());
  return notes;
}

void BlackjackScene::paint_table(Canvas& canvas) {
  const TableLayout places = layout();
  felt_->draw(canvas, felt_places(), felt_notes());
  drew_caught_up_ = felt_->caught_up();

  const bool alarmed = !complaint_.empty() || warning_;
  canvas.text(complaint_.empty() ? status() : complaint_, places.status,
              type::kBody.sized(places.compact ? 15 : 16).in(alarmed ? colour::kBad : colour::kText), Align::Centre);
  for (const ui::Control& control : table_controls()) {
    if (!control.id.starts_with("chip")) continue;
    const bool usable = control.why_not.empty();
    canvas.group(usable ? 1 : 0.3F, {0, usable && hovering(control.rect) ? -3.0F : 0},
                 [&] { draw_chip(canvas, std::stoi(control.id.substr(4)), control.rect.centre(), control.rect.w); });
  }

  draw_players(canvas, places.players, player_rows(), places.compact);
  draw_coach(canvas, places.coach, coach_view(), places.compact);
  draw_tonight(canvas, places.tonight, table().seats().size() == 1 ? "Tonight" : sitting_->name(pupil()),
               coach_->ledger(pupil()), places.compact);
}

}  // namespace parlour::blackjack
