#include "scenes/games/blackjack/parts/pieces.hpp"

#include <cmath>

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/parts/felt_layout.hpp"
#include "scenes/parts/portraits.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr std::size_t kChipsInAStack = 7;
constexpr std::size_t kMostChipsShown = 3 * kChipsInAStack;

void draw_card_art(Canvas& canvas, std::string art, const CardPose& pose) {
  const float facing = std::cos(pose.turned * kPi);
  const Vec stretch = Vec{std::max(std::abs(facing), 0.02F), 1} * (pose.scale * (1 + 0.08F * pose.lift));
  const float drop = pose.width * (0.025F + 0.1F * pose.lift);
  // The shadow's picture has a margin of 30 round a card of 250 by 350.
  canvas.add(Sprite{"cards/shadow", pose.centre + Vec{drop * 0.3F, drop}, Vec{1.24F, 1.64F} * pose.width, stretch,
                    pose.degrees, colour::kWhite.faded(0.5F - 0.15F * pose.lift)});
  const float tilt = std::abs(facing) > 0.999F ? 0 : std::sin(pose.turned * kPi) * (facing > 0 ? -0.6F : 0.6F);
  canvas.add(Sprite{std::move(art), pose.centre, Vec{1, kCardAspect} * pose.width, stretch, pose.degrees,
                    colour::kWhite, tilt});
}

}  // namespace

std::string face_art(Card card, Deck deck) {
  const bool recoloured = deck == Deck::FourColours && (card.suit == Suit::Clubs || card.suit == Suit::Diamonds);
  return "cards/" + to_text(card) + (recoloured ? "+four-colours" : "");
}

void draw_card(Canvas& canvas, std::optional<Card> card, const CardPose& pose, Deck deck) {
  if (card && pose.turned > 0.5F) return draw_card_art(canvas, face_art(*card, deck), pose);
  draw_card_back(canvas, pose);
  if (!card) return;
  // A clear sprite is only got ready, so that the face is there when the card turns.
  canvas.add(Sprite{face_art(*card, deck),
                    pose.centre,
                    Vec{1, kCardAspect} * pose.width,
                    {1, 1},
                    pose.degrees,
                    colour::kWhite.faded(0)});
}

void draw_card_back(Canvas& canvas, const CardPose& pose) { draw_card_art(canvas, "cards/back", pose); }

void draw_cut_card(Canvas& canvas, const CardPose& pose) { draw_card_art(canvas, "cards/cut", pose); }

void draw_chip(Canvas& canvas, std::int64_t value, Vec centre, float width) {
  canvas.shadow(Rect::around(centre, {width, width}), width / 2, width * 0.035F, 0.55F);
  canvas.add(Sprite{"chips/" + std::to_string(value), centre, {width, width}});
}

std::vector<std::int64_t> chips_for(Chips amount) {
  std::vector<std::int64_t> chips;
  for (std::int64_t left = (amount + Chips{9}).whole_part(); left > 0 && chips.size() < kMostChipsShown;
       left -= chips.back()) {
    chips.push_back(*std::prev(std::ranges::upper_bound(kChipValues, left)));
  }
  // About two more chips each time that the amount doubles.
  const double wanted = std::min(2.3 * std::log2(std::max(1.0, amount.amount() / 5)), kMostChipsShown - 4.0);
  while (static_cast<double>(chips.size()) + 2 < wanted && chips.front() > kChipValues[1]) {
    const auto last_large = std::ranges::upper_bound(chips, chips.front(), std::greater{}) - 1;
    const std::int64_t large = *last_large;
    const std::int64_t small = *std::prev(std::ranges::find(kChipValues, large));
    chips.insert(chips.erase(last_large), static_cast<std::size_t>(large / small), small);
  }
  return chips;
}

void draw_stack(Canvas& canvas, Chips amount, Vec centre, float width, Colour tint) {
  // Where each stack stands, in chips' widths, among one, two and three. The last is in front.
  constexpr std::array<std::array<Vec, 3>, 3> kFeet{
      {{{{0, 0.3F}}}, {{{-0.48F, 0.2F}, {0.48F, 0.38F}}}, {{{-0.51F, 0.1F}, {0.51F, 0.1F}, {0, 0.56F}}}}};
  const std::vector<std::int64_t> chips = chips_for(amount);
  const float across = std::floor(width * 0.68F);
  for (std::size_t place = 0; place < chips.size(); ++place) {
    const Vec foot = centre + kFeet[(chips.size() - 1) / kChipsInAStack][place / kChipsInAStack] * across;
    const auto height = static_cast<float>(place % kChipsInAStack);
    if (height == 0) {
      const Rect shadow = Rect::around(foot + Vec{0.06F, 0.13F} * across, Vec{0.94F, 0.5F} * across);
      canvas.add(Box{shadow, shadow.h / 2, rgb(0).faded(0.4F), 0, across * 0.08F});
    }
    const Vec askew{static_cast<float>(place * 2 % 3) * 0.02F - 0.02F, -0.14F * height};
    canvas.add(Sprite{.art = "chips/stacked" + (chips[place] == 1 ? "" : "+" + std::to_string(chips[place])),
                      .centre = foot + askew * across,
                      .size = {across, std::floor(across * 0.7F)},
                      .tint = tint});
  }
}

void draw_dealer(Canvas& canvas, Rect rect, Mood mood) { scenes::draw_character(canvas, rect, kDealerEmblem, mood); }

TextStyle shrunk(const Ruler& ruler, const Phrase& words, TextStyle style, float width) {
  const float share = width / std::max(1.0F, ruler.width_of(words, style) * kTightest);
  if (share >= 1) return style;
  style.tracking *= share;
  return style.sized(std::floor(style.size * share * 2) / 2);
}

void draw_pill(Canvas& canvas, const Pill& pill, Rect room, float text_size) {
  const TextStyle style = type::kLabel.sized(text_size).in(pill.ink);
  const float width = std::min(room.w, std::max(canvas.width_of(pill.text, style) + room.h * 0.9F, room.h * 1.8F));
  const Rect rect = Rect::around(room.centre(), {width, room.h});
  canvas.box(rect, room.h / 2, pill.face);
  const bool fits = pill.brief.empty() || canvas.width_of(pill.text, style) * 0.82F <= rect.w - 6;
  const Phrase& words = fits ? pill.text : pill.brief;
  canvas.text(words, rect.inset(3, 0), shrunk(canvas, words, style, rect.w - 6), Align::Centre);
}

void draw_plaque(Canvas& canvas, const Phrase& words, Rect room) {
  const TextStyle style = type::kHeading.sized(std::round(room.h * 0.58F)).in(colour::kOnAccent.fixed());
  const Rect plate = Rect::around(room.centre(), {std::min(room.w, canvas.width_of(words, style) + room.h), room.h});
  canvas.shadow(plate, room.h / 2, 5);
  canvas.box(plate, room.h / 2, colour::kAccent.fixed());
  canvas.box(Rect(plate.inset(room.h * 0.2F, 3)).cut_top(room.h * 0.42F), room.h * 0.21F, colour::kWhite.faded(0.22F));
  canvas.outline(plate, room.h / 2, 1.5F, colour::kWoodLight);
  canvas.text(words, plate.inset(3, 0), shrunk(canvas, words, style, plate.w - 8), Align::Centre);
}

Phrase short_name(const Ruler& ruler, const Phrase& name, std::size_t seat, float width, TextStyle style) {
  const auto fits = [&](const Phrase& words) { return ruler.width_of(words, style) * kTightest <= width; };
  if (fits(name)) return name;
  const std::string given = name.english();
  const std::string first = given.substr(0, given.find(' '));
  return name == Phrase(given) && fits(first) ? first : std::to_string(seat + 1);
}

void draw_deal(Canvas& canvas, Rect felt, const Cards& hand, Card up, Deck deck, float turned) {
  canvas.add(Surface{Material::Felt, felt, kPanelCorner});
  const float width = std::floor(std::min(felt.h * 0.26F, felt.w * 0.36F));
  draw_card(canvas, up, {felt.at(0.5F, 0.24F), width, 1, 1.5F, turned}, deck);
  const Fan fan =
      fan_in(Rect::around(felt.at(0.5F, 0.66F), {felt.w - 20, felt.h}), static_cast<float>(hand.size()), width);
  for (std::size_t place = 0; place < hand.size(); ++place) {
    draw_card(
        canvas, hand[place],
        {fan.centre_of(static_cast<float>(place)), std::floor(fan.width), 1, place % 2 == 0 ? -2.0F : 1.5F, turned},
        deck);
  }
  if (turned < 0.5F) return;
  draw_pill(canvas, {total_phrase(hand.total()), colour::kAccent.fixed(), colour::kOnAccent.fixed()},
            Rect::around(felt.at(0.5F, 0.92F), {felt.w, 26}), 16);
}

}  // namespace parlour::blackjack
