#include "scenes/blackjack/shoe_sheet.hpp"

#include "scenes/blackjack/table_layout.hpp"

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

/// A face too small for its pips to be made out shows just its rank and suit.
void draw_small_card(Canvas& canvas, Card card, Rect rect) {
  constexpr float kSmallestFace = 48;
  if (rect.w >= kSmallestFace) {
    canvas.add(Sprite{"cards/" + to_text(card), rect.centre(), {std::floor(rect.w), std::floor(rect.h)}});
    return;
  }
  // U+FE0E asks for the plain sign, and not a coloured picture.
  constexpr std::array kSigns{"♠\uFE0E", "♥\uFE0E", "♣\uFE0E", "♦\uFE0E"};
  const bool red = card.suit == Suit::Hearts || card.suit == Suit::Diamonds;
  const TextStyle style = type::kLabel.sized(std::floor(rect.h * 0.4F)).in(red ? colour::kCardRed : colour::kWell);
  canvas.box(rect, 3, colour::kPaperLight);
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

ShoeSheet::ShoeSheet(Stage& stage, const Sitting& sitting)
    : Sheet(stage,
            {"shoe", sitting.table().rules().casino() ? "The last shoe" : "The last deck", {1160, 740}, 'o', true}),
      sitting_(sitting),
      shoe_(sitting.finished_shoe().value()) {}

std::string ShoeSheet::subtitle() const {
  const std::int64_t rounds = shoe_.dealt.back().round - shoe_.dealt.front().round + 1;
  const std::string dealt = counted(std::ssize(shoe_.dealt), "card") + " dealt in " + counted(rounds, "round");
  if (shoe_.dealt.size() > sitting_.table().shoe().size()) {
    return dealt + ": the shoe ran out in the last, and the discards were shuffled in.";
  }
  return dealt + ", and " + std::to_string(shoe_.undealt.size()) +
         " left over. The order was fixed at the shuffle, before any bet or choice.";
}

std::string ShoeSheet::story_of(std::size_t place) const {
  const std::string number = "Card " + std::to_string(place + 1) + ": ";
  if (place >= shoe_.dealt.size()) return number + "never dealt";
  const FinishedShoe::Dealt& dealt = shoe_.dealt[place];
  return number + "round " + std::to_string(dealt.round) + ", to " +
         (dealt.seat ? sitting_.name(*dealt.seat) : "the dealer");
}

void ShoeSheet::paint_sheet(Canvas& canvas) {
  Rect room = body();
  Rect legend = room.cut_bottom(24, 6);
  const auto explain = [&](std::string_view words, float opacity, void (*mark)(Canvas&, Rect)) {
    const Rect sample = legend.cut_left(20, 6).inset(4, 4);
    canvas.box(sample, 2, colour::kPaperLight.faded(opacity));
    if (mark) mark(canvas, sample);
    legend.cut_left(canvas.text(words, legend, type::kCaption).w, 18);
  };
  explain("First card of a round", 1, draw_round_mark);
  explain("The dealer's", 1, draw_dealer_mark);
  explain("Never dealt", 0.5F, nullptr);

  const std::size_t count = shoe_.dealt.size() + shoe_.undealt.size();
  const std::vector<Rect> places = card_places(room, count);
  std::optional<std::size_t> hovered;
  for (std::size_t place = 0; place < count; ++place) {
    const float width = places[place].w - 4.5F;
    const Rect rect = Rect::around(places[place].centre(), {width, width * kCardAspect});
    if (hovering(places[place])) hovered = place;
    if (place >= shoe_.dealt.size()) {
      draw_small_card(canvas, shoe_.undealt[place - shoe_.dealt.size()], rect);
      canvas.box(rect, 3, colour::kPanel.faded(0.42F));
      continue;
    }
    const FinishedShoe::Dealt& dealt = shoe_.dealt[place];
    draw_small_card(canvas, dealt.card, rect);
    if (!dealt.seat) draw_dealer_mark(canvas, rect);
    if (place == 0 || shoe_.dealt[place - 1].round != dealt.round) draw_round_mark(canvas, rect);
  }
  if (hovered) draw_tip(canvas, story_of(*hovered), places[*hovered], area());
}

}  // namespace parlour::blackjack
