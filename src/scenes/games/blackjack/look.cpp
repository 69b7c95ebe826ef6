#include "scenes/games/blackjack/look.hpp"

#include "coach/blackjack/wording.hpp"
#include "game/blackjack/replay.hpp"
#include "scenes/games/blackjack/blackjack_scene.hpp"
#include "scenes/games/blackjack/review_sheet.hpp"
#include "scenes/games/blackjack/school/report.hpp"
#include "scenes/games/blackjack/school/school_scene.hpp"
#include "scenes/games/blackjack/setup_words.hpp"
#include "scenes/games/blackjack/sitting_viewer.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// A spade and a heart look the same in either deck.
void draw_cards_tile(Canvas& canvas, Rect rect) {
  canvas.add(Surface{Material::Felt, rect, kButtonCorner});
  const float width = std::floor(std::min(rect.w * 0.38F, rect.h * 0.44F));
  const Vec middle = rect.at(0.48F, 0.46F);
  draw_card(canvas, Card{Rank::Ace, Suit::Spades}, {middle + Vec{-0.3F, 0} * width, width, 1, -10}, Deck::TwoColours);
  draw_card(canvas, Card{Rank::King, Suit::Hearts}, {middle + Vec{0.3F, 0.04F} * width, width, 1, 9}, Deck::TwoColours);
}

void draw_title_tile(Canvas& canvas, Rect rect) {
  draw_cards_tile(canvas, rect);
  const float width = std::floor(std::min(rect.w * 0.38F, rect.h * 0.44F));
  const Vec middle = rect.at(0.48F, 0.46F);
  draw_stack(canvas, Chips::whole(250), middle + Vec{0.86F, 0.74F} * width, std::floor(width * 0.5F));
  draw_stack(canvas, Chips::whole(15), middle + Vec{0.4F, 0.9F} * width, std::floor(width * 0.5F));
}

std::vector<Phrase> rules_in_words(const Options& options) {
  const Rules rules = Setup::from(options).rules;
  if (!rules.casino()) {
    return {tr("Get nearer to 21 than the dealer. Jacks, queens and kings count 10, and an ace counts 1."),
            tr("Hit to take a card, or stand. Over 21 loses at once, and exactly 21 wins at once."),
            tr("Then the dealer turns the hidden card over, and must take cards up to 17 or more. If you both have the "
               "same, nobody wins."),
            race_in_words()};
  }
  constexpr std::array kDoubles{msg("any two cards"), msg("a hard 9, 10 or 11"), msg("a hard 10 or 11")};
  const Phrase doubles = kDoubles[static_cast<std::size_t>(rules.doubling)];
  Phrase choices = rules.double_after_split || rules.split_hands == 1
                       ? tr("Double {1}: twice the bet, for one card.", doubles)
                       : tr("Double {1}, but not after a split: twice the bet, for one card.", doubles);
  if (rules.split_hands > 1) {
    choices = choices.then(tr("Split a pair, to {1} hands at most; aces get one card each.", rules.split_hands));
  }
  if (rules.surrender) choices = choices.then(tr("Surrender your first two cards for half the bet."));
  const Phrase dealer = rules.soft17 == Soft17::Hit ? tr("The dealer draws to 17 and hits soft 17.")
                                                    : tr("The dealer draws to 17 and stands on soft 17.");
  return {tr("Get nearer to 21 than the dealer, without going over. Court cards count 10, and an ace 11 or 1. "
             "An ace and a ten as dealt are a blackjack, which pays {1}.",
             rules.payout == Payout::ThreeToTwo ? tr("3 to 2") : tr("6 to 5")),
          choices,
          dealer
              .then(rules.peeks() ? tr("Under an ace or a ten the dealer first peeks for blackjack.")
                                  : tr("The dealer's second card comes last, and a blackjack then takes every stake."))
              .then(tr("Insurance against an ace costs half the bet and pays 2 to 1."))};
}

Phrase sitting_standing(const Record& record) {
  Record copy = record;
  const Table table = replay(copy);
  if (table.seats().size() > 1) {
    return trn("{1} player, {2}", "{1} players, {2}", table.seats().size(),
               trn("{1} round", "{1} rounds", table.rounds_played()));
  }
  const Seat& seat = table.seats().front();
  if (!table.rules().casino()) return tr("{1} won, {2} lost", seat.tally.wins, seat.tally.losses);
  // The count only chooses the form, as the figure may have a comma or a fraction.
  return trn("{2} chip", "{2} chips", seat.chips == kSmallestBet ? 1 : 2, chips_text(seat.chips));
}

scenes::Summary sitting_summary(const scenes::GameLook& look, const Record& record, const Options& /*view*/) {
  scenes::Summary summary{.picture = look.tile_for(scenes::has_bets(record)),
                          .state = sitting_standing(record).capitalised()};
  std::array<std::vector<Phrase>, 2> lines;
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const Phrase name = listed_name(record.players[seat]);
    lines[2 * seat < record.players.size() ? 0 : 1].push_back(name.empty() ? tr("Player {1}", seat + 1) : name);
  }
  for (const auto& names : lines) {
    if (!names.empty()) summary.players.push_back({joined(names, ", ")});
  }
  return summary;
}

}  // namespace
}  // namespace parlour::blackjack

namespace parlour::scenes {

GameLook blackjack_look() {
  return {
      .game = blackjack::info().id,
      .tagline = tr("Get close to 21"),
      .draw_tile = blackjack::draw_title_tile,
      .rules = blackjack::rules_in_words,
      .keys = {{"H, S", tr("Hit, stand"), true},
               {"D, P, R", tr("Double, split, surrender"), true},
               {"I, N", tr("Insure, decline"), true},
               {tr("Digits, arrows"), tr("Change the bet"), true},
               {"H", tr("Hit: take one more card"), false},
               {"S", tr("Stand: keep what you have"), false},
               {"Enter", blackjack::action_label(blackjack::Action::Deal)},
               {"C, G, V", tr("Coach, its standard, exact values"), true},
               {"K, B", tr("Hi-Lo count, bets and risk"), true},
               {"E, L, T, O", tr("School, drill, chart, last shoe"), true},
               {"Ctrl+H, Ctrl+R", tr("Hint, review"), true},
               {"Ctrl+H", tr("Hint"), false},
               {"C", tr("Coach"), false}},
      .aim = blackjack::aim_in_words,
      .explain = blackjack::option_in_words,
      .screens = Screens{make_screen<blackjack::BlackjackScene, Start>, make_screen<blackjack::ReviewSheet, Resumed>,
                         make_screen<blackjack::SittingViewer, StoredGame>, blackjack::first_lesson_screen},
      .standing = blackjack::sitting_standing,
      .summary = blackjack::sitting_summary,
      .setup_note = blackjack::edge_sentence,
      .draw_host = [](ui::Canvas& canvas, ui::Rect rect) { blackjack::draw_dealer(canvas, rect); },
      .stars = blackjack::school_stars,
      .draw_tile_for_child = blackjack::draw_cards_tile};
}

}  // namespace parlour::scenes
