#include "scenes/games/blackjack/shoe_sheet.hpp"

#include <map>

#include "scenes/games/blackjack/parts/felt_layout.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

/// As few columns as let `count` cards fit, which makes the cards as large as they can be.
std::vector<Rect> card_places(Rect room, std::size_t count) {
  constexpr float kCellAspect = 1.5F;
  for (std::size_t columns = kRanks;; ++columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    const float height = room.w / static_cast<float>(columns) * kCellAspect * static_cast<float>(rows);
    if (height <= room.h) return grid({room.x, room.y, room.w, height}, columns, rows, 0);
  }
}

enum class Fate : std::uint8_t { Dealt, LeftOver };

Colour suit_ink(Suit suit, Deck deck) {
  constexpr Colour kSpades = rgb(0x1c1b22);
  constexpr std::array kTwo{kSpades, colour::kCardRed, kSpades, colour::kCardRed};
  constexpr std::array kFour{kSpades, colour::kCardRed, rgb(0x12752f), rgb(0x1559c2)};
  return (deck == Deck::FourColours ? kFour : kTwo)[static_cast<std::size_t>(suit)];
}

void draw_blank_card(Canvas& canvas, Rect rect, Fate fate) {
  canvas.box(rect, 3, fate == Fate::Dealt ? colour::kPaperLight : colour::kRaisedHover);
  if (fate == Fate::Dealt) canvas.outline(rect, 3, 1, colour::kEdge);
}

/// A face too small for its pips to be made out shows just its rank and suit.
void draw_small_card(Canvas& canvas, Card card, Rect rect, Deck deck, Fate fate) {
  constexpr float kSmallestFace = 48;
  if (rect.w >= kSmallestFace) {
    canvas.add(Sprite{.art = face_art(card, deck),
                      .centre = rect.centre(),
                      .size = {std::floor(rect.w), std::floor(rect.h)},
                      .tint = colour::kWhite.faded(fate == Fate::Dealt ? 1 : 0.5F)});
    return;
  }
  // U+FE0E asks for the plain sign, and not a coloured picture.
  constexpr std::array kSigns{"♠\uFE0E", "♥\uFE0E", "♣\uFE0E", "♦\uFE0E"};
  const Colour ink = fate == Fate::Dealt ? suit_ink(card.suit, deck) : colour::kDimText;
  const TextStyle style = type::kLabel.sized(std::floor(rect.h * 0.4F)).in(ink);
  draw_blank_card(canvas, rect, fate);
  canvas.text_at(to_text(card.rank), rect.at(0.5F, 0.27F), style);
  canvas.text_at(kSigns[static_cast<std::size_t>(card.suit)], rect.at(0.5F, 0.74F), style.sized(style.size - 1));
}

void draw_round_mark(Canvas& canvas, Rect card) {
  canvas.box({card.x - 3.5F, card.y, 2.5F, card.h}, 1, colour::kAccent);
}
void draw_dealer_mark(Canvas& canvas, Rect card) {
  canvas.box({card.x, card.bottom() + 1, card.w, 2.5F}, 1, colour::kGood);
}

}  // namespace

ShoeSheet::ShoeSheet(Stage& stage, const Sitting& sitting, Deck deck)
    : Sheet(stage, {"shoe",
                    sitting.table().rules().casino() ? tr("The last shoe") : tr("The last deck"),
                    {1160, 740},
                    'o',
                    true}),
      sitting_(sitting),
      shoe_(sitting.finished_shoe().value()),
      deck_(deck) {}

Phrase ShoeSheet::subtitle() const {
  const Phrase cards = trn("{1} card", "{1} cards", shoe_.dealt.size());
  const Phrase rounds = trn("{1} round", "{1} rounds", shoe_.dealt.back().round - shoe_.dealt.front().round + 1);
  if (shoe_.dealt.size() > sitting_.table().shoe().size()) {
    return tr("{1} dealt in {2}: the shoe ran out in the last, and the discards were shuffled in.", cards, rounds);
  }
  return tr("{1} dealt in {2}, and {3} left over. The order was fixed at the shuffle, before any bet or choice.", cards,
            rounds, shoe_.undealt.size());
}

Phrase ShoeSheet::contents() const {
  std::map<std::int64_t, std::vector<std::string>> rounds;
  for (const FinishedShoe::Dealt& dealt : shoe_.dealt) rounds[dealt.round].push_back(to_text(dealt.card));
  Phrase words;
  for (const auto& [round, cards] : rounds) words = words.then(tr("Round {1}: {2}.", round, joined(cards, " ")));
  std::vector<std::string> left;
  for (const Card card : shoe_.undealt) left.push_back(to_text(card));
  return left.empty() ? words : words.then(tr("Never dealt: {1}.", joined(left, " ")));
}

Phrase ShoeSheet::story_of(std::size_t place) const {
  if (place >= shoe_.dealt.size()) return tr("Card {1}: never dealt", place + 1);
  const FinishedShoe::Dealt& dealt = shoe_.dealt[place];
  if (!dealt.seat) return tr("Card {1}: round {2}, to the dealer", place + 1, dealt.round);
  return tr("Card {1}: round {2}, to {3}", place + 1, dealt.round, sitting_.name(*dealt.seat));
}

Widget ShoeSheet::body() {
  const auto explain = [](const Phrase& words, Fate fate, void (*mark)(Canvas&, Rect)) {
    const auto sample = [fate, mark](Canvas& canvas, Rect rect) {
      draw_blank_card(canvas, rect, fate);
      if (mark) mark(canvas, rect);
    };
    return row(6, middle(padded({4, 4}, picture(sample).wide(12).high(16))), label(words, type::kCaption));
  };
  return column(6, picture([this](Canvas& canvas, Rect rect) { draw_cards(canvas, rect); }).grow(),
                row(18, explain(tr("First card of a round"), Fate::Dealt, draw_round_mark),
                    explain(trc("cards", "The dealer's"), Fate::Dealt, draw_dealer_mark),
                    explain(tr("Never dealt"), Fate::LeftOver, nullptr)));
}

void ShoeSheet::draw_cards(Canvas& canvas, Rect room) const {
  const std::size_t count = shoe_.dealt.size() + shoe_.undealt.size();
  const std::vector<Rect> places = card_places(room, count);
  std::optional<std::size_t> hovered;
  for (std::size_t place = 0; place < count; ++place) {
    const float width = places[place].w - 4.5F;
    const Rect rect = Rect::around(places[place].centre(), {width, width * kCardAspect});
    if (pointer() && places[place].contains(*pointer())) hovered = place;
    if (place >= shoe_.dealt.size()) {
      draw_small_card(canvas, shoe_.undealt[place - shoe_.dealt.size()], rect, deck_, Fate::LeftOver);
      continue;
    }
    const FinishedShoe::Dealt& dealt = shoe_.dealt[place];
    draw_small_card(canvas, dealt.card, rect, deck_, Fate::Dealt);
    if (!dealt.seat) draw_dealer_mark(canvas, rect);
    if (place == 0 || shoe_.dealt[place - 1].round != dealt.round) draw_round_mark(canvas, rect);
  }
  if (hovered) draw_tip(canvas, story_of(*hovered), places[*hovered], area());
}

}  // namespace parlour::blackjack
