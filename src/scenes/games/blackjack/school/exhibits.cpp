#include "scenes/games/blackjack/school/exhibits.hpp"

#include <algorithm>
#include <cmath>

#include "coach/blackjack/wording.hpp"
#include "engine/blackjack/count.hpp"
#include "scenes/games/blackjack/parts/felt_layout.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr float kLargestCard = 170;
constexpr float kPillHeight = 26;

void draw_dark_pill(Canvas& canvas, const Phrase& words, Rect room) {
  if (!words.empty()) draw_pill(canvas, {words, colour::kFeltLine, colour::kOnFelt}, room, 15);
}

/// Each card apart, with room for its tag beneath.
void draw_spread(Canvas& canvas, Rect room, const Exhibit& exhibit, const Showing& showing) {
  const auto count = static_cast<float>(exhibit.hand.size());
  const float width = std::floor(std::min({kLargestCard, room.w / count / 1.1F, (room.h - 48) / kCardAspect}));
  Vec centre = room.centre() - Vec{width * 1.1F * (count - 1) / 2, 19};
  for (const Card card : exhibit.hand) {
    draw_card(canvas, card, {centre, width, 1, 0, showing.turned}, showing.deck);
    const int tag = tag_of(card.points());
    const Colour face = tag > 0 ? colour::kGood.fixed() : tag < 0 ? colour::kBad.fixed() : colour::kPaperDark;
    if (showing.marked) {
      draw_pill(canvas, {signed_text(tag, 0), face, colour::kRoomDark},
                Rect::around(centre + Vec{0, width * kCardAspect / 2 + 23}, {width, 30}), 18);
    }
    centre.x += width * 1.1F;
  }
}

/// The dealer's cards over the player's. Among several exhibits, there is no room to say whose they are.
void draw_hands(Canvas& canvas, Rect room, const Exhibit& exhibit, const Showing& showing, bool alone) {
  const bool both = !exhibit.dealer.empty() && !exhibit.hand.empty();
  const float rows = both ? 2 : 1;
  const float strip = kPillHeight + 8;
  const float width = std::floor(std::min({kLargestCard, (room.h / rows - strip) / kCardAspect, room.w / 1.75F}));
  const float height = width * kCardAspect + strip;
  room = Rect::around(room.centre(), {room.w, height * rows});
  for (const std::vector<Card>* const cards : {&exhibit.dealer, &exhibit.hand}) {
    if (cards->empty()) continue;
    Rect line = room.cut_top(height);
    const Vec middle = line.cut_top(width * kCardAspect, 4).centre();
    const float step = width * 0.44F;
    Cards held;
    for (const Card card : *cards) {
      const float place = static_cast<float>(held.size()) - static_cast<float>(cards->size() - 1) / 2;
      draw_card(canvas, card, {middle + Vec{step * place, 0}, width, 1, 3 * place, showing.turned}, showing.deck);
      held.add(card, showing.rules);
    }
    const Phrase whose = cards == &exhibit.dealer ? tr("Dealer") : alone ? tr("You") : Phrase();
    const Phrase total = showing.marked && held.size() > 1 ? total_phrase(held.total()) : Phrase();
    draw_dark_pill(canvas, joined(std::array{whose, total}, " · "), line.cut_top(kPillHeight));
  }
}

void draw_facts(Canvas& canvas, Rect room, std::span<const Exhibit::Fact> facts) {
  const auto count = static_cast<float>(facts.size());
  const Vec size{std::min(room.w, 260.0F), std::min(room.h, 130 * count)};
  const std::vector<Rect> cells = grid(Rect::around(room.centre(), size), 1, facts.size(), 10);
  for (std::size_t place = 0; place < facts.size(); ++place) {
    canvas.box(cells[place], kPanelCorner, colour::kFeltLine);
    Rect cell = cells[place].inset(6, 8);
    canvas.fitted(facts[place].name, cell.cut_top(std::max(30.0F, cell.h * 0.3F)), type::kBody.in(colour::kOnFelt),
                  Align::Centre);
    const float type_size = std::floor(std::min(cell.h * 0.66F, cell.w * 0.4F));
    canvas.text(facts[place].value, cell, type::kFigure.sized(type_size).in(colour::kPaperLight), Align::Centre);
  }
}

/// A pile's top card is seen from a little above, and takes this share of the pile's width.
constexpr float kTopCard = 0.16F;

/// `edge` is the pile's front.
void draw_pile(Canvas& canvas, Rect edge) {
  if (edge.h < 1) return;
  canvas.add(Sprite{"cards/back",
                    edge.at(0.5F, 0) - Vec{0, edge.w * kTopCard / 2 - 1},
                    Vec{1, kCardAspect} * std::floor(edge.w / kCardAspect),
                    {kTopCard * kCardAspect, 1},
                    90});
  canvas.box(edge, 2, colour::kPaperLight);
  for (int line = 1; static_cast<float>(line) * 3 < edge.h - 1; ++line) {
    const auto uneven = static_cast<float>(line * line % 5);
    canvas.box({edge.x + uneven / 2, edge.bottom() - static_cast<float>(line) * 3, edge.w - 2, 1}, 0,
               colour::kOnWood.faded(0.14F + uneven * 0.04F));
  }
}

/// Where six decks would lie in a tray.
Rect inside_tray(Rect tray) {
  Rect inside = tray.inset(std::round(tray.w * 0.07F), 0);
  inside.cut_top(inside.w * kTopCard);
  inside.cut_bottom(std::round(tray.w * 0.07F));
  return inside;
}

void draw_tray_and_deck(Canvas& canvas, Rect room, int cards, const Showing& showing) {
  const float height = std::min({room.h, room.w * 1.3F, 440.0F});
  room = Rect::around(room.centre(), {std::min(room.w, height * 1.1F), height});
  Rect names = room.cut_bottom(kPillHeight, 4);
  room.cut_left(kTrayNumbers);
  const Rect tray = room.cut_left(room.w * 0.52F, room.w * 0.03F);
  draw_tray(canvas, tray, cards, showing.rules.decks, showing.marked);
  Rect deck = inside_tray(tray);
  deck.x = room.x;
  draw_pile(canvas, deck.cut_bottom(deck.h / static_cast<float>(showing.rules.decks)));
  draw_dark_pill(canvas, trn("{1} deck", "{1} decks", 1), names.cut_right(room.w));
}

void draw_exhibit(Canvas& canvas, Rect room, const Exhibit& exhibit, const Showing& showing, bool alone) {
  const bool cards = !exhibit.hand.empty() || !exhibit.dealer.empty();
  if (!exhibit.caption.empty()) {
    const Rect strip = room.cut_bottom(44, 6);
    const TextStyle style = type::kLabel.sized(17).in(colour::kOnAccent.fixed());
    const Rect plate =
        Rect::around(strip.centre(), {std::min(strip.w, canvas.width_of(exhibit.caption, style) + 40), strip.h});
    canvas.box(plate, kButtonCorner, colour::kAccent.fixed());
    canvas.fitted(exhibit.caption, plate.inset(5, 2), style, Align::Centre);
  }
  if (exhibit.bet) {
    room = Rect::around(room.centre(), {room.w, std::min(room.h, 280.0F)});
    const Rect place = room.cut_bottom(room.h * 0.55F);
    draw_stack(canvas, *exhibit.bet, place.at(0.5F, 0.6F), std::floor(std::min(place.w * 0.42F, 64.0F)));
  }
  if (cards && !exhibit.facts.empty()) {
    room = Rect::around(room.centre(), {std::min(room.w, 560.0F), room.h});
    draw_facts(canvas, room.cut_right(room.w * 0.34F), exhibit.facts);
  } else if (!exhibit.facts.empty()) {
    draw_facts(canvas, room, exhibit.facts);
  }
  if (exhibit.discards) draw_tray_and_deck(canvas, room, *exhibit.discards, showing);
  if (cards && exhibit.marks == Exhibit::Marks::Tags) return draw_spread(canvas, room, exhibit, showing);
  if (cards) draw_hands(canvas, room, exhibit, showing, alone);
}

}  // namespace

void draw_tray(Canvas& canvas, Rect tray, int cards, int decks, bool scale) {
  const Rect inside = inside_tray(tray);
  canvas.shadow(tray, 6, 4, 0.45F);
  canvas.add(Surface{Material::Walnut, tray, 6});
  canvas.box({inside.x - 2, tray.y, inside.w + 4, inside.bottom() - tray.y}, 2, colour::kRoomDark.faded(0.55F));
  const float deck = inside.h / static_cast<float>(decks);
  draw_pile(canvas, Rect(inside).cut_bottom(deck * static_cast<float>(cards) / kDeckSize));
  for (int each = 1; scale && each < decks; ++each) {
    const Vec mark{tray.x - kTrayNumbers / 2, inside.bottom() - deck * static_cast<float>(each)};
    canvas.line(mark, {tray.x + tray.w * 0.2F, mark.y}, 2, colour::kWoodDark);
    canvas.circle(mark, 9, colour::kFeltLine);
    canvas.text_at(as_phrase(each), mark, type::kKey.in(colour::kOnFelt));
  }
}

Widget exhibits_view(std::vector<Exhibit> exhibits, const Showing& showing) {
  return picture([exhibits = std::move(exhibits), showing](Canvas& canvas, Rect rect) {
    canvas.unthemed([&] {
      canvas.add(Surface{Material::Felt, rect, kPanelCorner});
      const std::size_t rows = exhibits.size() == 4 && rect.h > rect.w * 0.95F ? 2 : 1;
      const std::vector<Rect> cells = grid(rect.inset(12, rect.h * 0.04F), exhibits.size() / rows, rows, 8);
      for (std::size_t place = 0; place < exhibits.size(); ++place)
        draw_exhibit(canvas, cells[place], exhibits[place], showing, exhibits.size() == 1);
    });
  });
}

void draw_step(Canvas& canvas, Rect rect, Step step) {
  // Spades and hearts look the same in either deck.
  const auto fan = [&](std::string_view names) {
    const std::vector<Card> cards = parse_cards("cards", names, 1);
    const float width = std::floor(rect.w * 0.46F);
    float place = -static_cast<float>(cards.size() - 1) / 2;
    for (const Card card : cards) {
      const Vec aside{place * width * (cards.size() > 2 ? 0.36F : 0.56F), std::abs(place) * 2};
      draw_card(canvas, card, {rect.centre() + aside, width, 1, 14 * place++}, Deck::TwoColours);
    }
  };
  const auto emblem = [&](const char* art) { canvas.add(Sprite{art, rect.centre(), rect.size() * 0.74F}); };
  const auto sign = [&](const char* text) {
    canvas.circle(rect.centre(), rect.w * 0.36F, colour::kPaperLight);
    canvas.text_at(text, rect.centre(), type::kFigure.sized(std::floor(rect.w * 0.36F)).in(colour::kRoomDark));
  };
  canvas.unthemed([&] {
    canvas.add(Surface{Material::Felt, rect, kButtonCorner});
    switch (step) {
      case Step::Basics: return fan("Qs Kh");
      case Step::Hard: return fan("10s 6h");
      case Step::Soft: return fan("Ah 7s");
      case Step::Pairs: return fan("8s 8h");
      case Step::Surrender: return sign("½");
      case Step::Tags: return sign("+1");
      case Step::Countdown: return emblem("emblems/stopwatch");
      case Step::DecksLeft: return draw_tray(canvas, rect.inset(rect.w * 0.24F, rect.h * 0.15F), 31, 1, false);
      case Step::TrueCount: return sign("÷");
      case Step::Bets: return draw_stack(canvas, Chips::whole(40), rect.at(0.5F, 0.56F), std::floor(rect.w * 0.42F));
      case Step::Departures: return emblem("emblems/target");
      case Step::LastTest: return emblem("emblems/trophy");
    }
  });
}

}  // namespace parlour::blackjack
