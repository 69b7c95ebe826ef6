// How cards, chips and the labels on the felt are drawn.
#pragma once

#include "game/characters.hpp"
#include "rules/blackjack/hand.hpp"
#include "scenes/route/preferences.hpp"
#include "ui/canvas.hpp"

namespace parlour::blackjack {

inline constexpr std::array<std::int64_t, 5> kChipValues{1, 5, 25, 100, 500};

struct CardPose {
  ui::Vec centre;
  float width = 0;  ///< As rasterised: keep it steady, and animate `scale`.
  float scale = 1;
  float degrees = 0;
  float turned = 1;  ///< From 0, face down, to 1.
  float lift = 0;    ///< From 0, on the felt, to 1.
};

/// In the four-colour deck, diamonds are blue and clubs green.
enum class Deck : std::uint8_t { TwoColours, FourColours };
[[nodiscard]] inline Deck deck_of(const scenes::Preferences& preferences) {
  return preferences.four_colours ? Deck::FourColours : Deck::TwoColours;
}
/// The picture of a card's face, as a Sprite names it.
[[nodiscard]] std::string face_art(Card card, Deck deck);

/// With no card, only a back is ever drawn.
void draw_card(ui::Canvas& canvas, std::optional<Card> card, const CardPose& pose, Deck deck);
void draw_card_back(ui::Canvas& canvas, const CardPose& pose);
void draw_cut_card(ui::Canvas& canvas, const CardPose& pose);

/// One chip of a value in kChipValues.
void draw_chip(ui::Canvas& canvas, std::int64_t value, ui::Vec centre, float width);
/// Chips that make `amount`, as far as three stacks can, the largest first. Large ones are changed for small ones, so
/// that more looks more.
[[nodiscard]] std::vector<std::int64_t> chips_for(Chips amount);
/// Those chips from the side, standing on a spot of about 1.4 times `width`.
void draw_stack(ui::Canvas& canvas, Chips amount, ui::Vec centre, float width, ui::Colour tint = ui::colour::kWhite);

inline constexpr std::string_view kDealerEmblem = "emblems/otter";
void draw_dealer(ui::Canvas& canvas, ui::Rect rect, Mood mood = Mood::AtEase);

/// `style`, or as much smaller as `words` need to fit `width`: the felt has no room to wrap them.
[[nodiscard]] ui::TextStyle shrunk(const ui::Ruler& ruler, const Phrase& words, ui::TextStyle style, float width);

struct Pill {
  Phrase text;
  ui::Colour face;
  ui::Colour ink;
  Phrase brief{};  ///< Takes the place of a text that does not fit.
};
/// In the middle of `room`, and no wider.
void draw_pill(ui::Canvas& canvas, const Pill& pill, ui::Rect room, float text_size);
/// A gilt plate in the middle of `room`, for a hand that deserves one.
void draw_plaque(ui::Canvas& canvas, const Phrase& words, ui::Rect room);

/// For a place that is too small to be sure of: the name if it fits `width`, else its first word, else the seat's
/// number.
[[nodiscard]] Phrase short_name(const ui::Ruler& ruler, const Phrase& name, std::size_t seat, float width,
                                ui::TextStyle style);

/// A patch of felt with one hand against the dealer's up card, `turned` as in CardPose.
void draw_deal(ui::Canvas& canvas, ui::Rect felt, const Cards& hand, Card up, Deck deck, float turned);

}  // namespace parlour::blackjack
