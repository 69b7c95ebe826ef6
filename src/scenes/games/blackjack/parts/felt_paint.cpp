#include "scenes/games/blackjack/parts/felt_paint.hpp"
#include "coach/blackjack/wording.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/portraits.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr float kShoeDegrees = 24;
constexpr float kTrayDegrees = -8;
/// The cards in the shoe and the tray, as a share of those in play.
constexpr float kFurnitureScale = 0.6F;
constexpr float kSmallestPortrait = 18;
constexpr Colour kPillFace = rgb(0x0b1f17);

Rect mixed(Rect from, Rect to, float t) {
  return {mix(from.x, to.x, t), mix(from.y, to.y, t), mix(from.w, to.w, t), mix(from.h, to.h, t)};
}

Rect above_label(Rect cell, const FeltLayout& layout) {
  cell.cut_bottom(layout.pill_height(), 4);
  return cell;
}

float furniture_card(const FeltLayout& layout) { return std::floor(layout.card_width * kFurnitureScale); }

/// A darker patch of felt round some writing, which the lamp would otherwise wash out.
void draw_patch(Canvas& canvas, Rect writing, float corner) {
  canvas.box(writing, corner, colour::kFeltLine.faded(0.47F));
}

void draw_writing(Canvas& canvas, const Phrase& words, Rect room, TextStyle style, Align align) {
  if (words.empty()) return;
  const float margin = std::min(style.size * 0.5F, room.w * 0.06F);
  const float width = std::min(room.w, canvas.width_of(words, style) + 2 * margin + 1);
  Rect patch = Rect::around(room.centre(), {width, style.size * 1.3F});
  if (align != Align::Centre) patch.x = align == Align::Left ? room.x : room.right() - width;
  draw_patch(canvas, patch, patch.h / 2);
  canvas.text(words, patch.inset(margin, 0), shrunk(canvas, words, style, patch.w - 2 * margin), Align::Centre);
}

void draw_motto(Canvas& canvas, const Rules& rules, Rect room, float size) {
  const std::array<Phrase, 2> lines = felt_lines(rules);
  const TextStyle heading{Face::Title, size * 1.25F, colour::kAccentHover, size * 0.2F};
  const TextStyle facts = type::kCaption.sized(size * 0.92F).in(colour::kOnFelt);
  const float width = std::max(canvas.width_of(lines[0], heading), canvas.width_of(lines[1], facts)) + room.h;
  Rect band = Rect::around(room.centre(), {std::min(room.w - 8, width), room.h});
  draw_patch(canvas, band, room.h / 2);
  canvas.outline(band, room.h / 2, 1, colour::kAccent.faded(0.35F));
  band = band.inset(room.h * 0.3F, room.h * 0.09F);
  canvas.text(lines[0], band.cut_top(band.h * 0.56F), shrunk(canvas, lines[0], heading, band.w), Align::Centre);
  canvas.text(lines[1], band, shrunk(canvas, lines[1], facts, band.w), Align::Centre);
}

Vec on_arc(Vec from, Vec to, float t) {
  return mix(from, to, t) - Vec{0, std::sin(t * kPi) * length(to - from) * 0.07F};
}

class FeltPainter {
 public:
  explicit FeltPainter(const Felt& felt) : timeline_(felt.timeline()), state_(felt.state()) {}

  void draw(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;
  /// For the dealer's words, between the portrait and the cards; none where that is too narrow.
  [[nodiscard]] std::optional<Rect> room_to_speak(const FeltLayout& layout) const;

 private:
  struct PlacedCard {
    std::optional<Card> card;
    CardPose pose;
  };
  void draw_furniture(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;
  void draw_seat(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes, std::size_t seat) const;
  void draw_shine(Canvas& canvas, const FeltLayout& layout, const ShownHand& hand, Vec centre) const;
  void draw_flourish(Canvas& canvas, const ShownHand& hand, const Phrase& words, Rect room) const;
  void draw_labels(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const;
  void draw_cards(Canvas& canvas, const FeltLayout& layout, Deck deck) const;
  void draw_slides(Canvas& canvas, const FeltLayout& layout) const;
  void draw_shuffle(Canvas& canvas, const FeltLayout& layout) const;
  [[nodiscard]] std::vector<PlacedCard> place_cards(const Spread& spread, const FeltLayout& layout) const;
  void place_hand(std::vector<PlacedCard>& placed, const ShownHand& hand, Rect room, Rect final_room,
                  const FeltLayout& layout) const;
  [[nodiscard]] Rect cell_of(const Spread& spread, HandId hand, const FeltLayout& layout) const;
  [[nodiscard]] float cards_arrived(const ShownHand& hand) const;
  [[nodiscard]] float turned(const ShownCard& card) const;
  [[nodiscard]] bool shines(const ShownHand& hand) const { return hand.shine && timeline_.begun(*hand.shine); }
  [[nodiscard]] std::optional<Pill> label_of(const ShownHand& hand, bool roomy) const;

  const Timeline& timeline_;
  const FeltState& state_;
};

float FeltPainter::turned(const ShownCard& card) const {
  if (!card.card) return 0;
  return ease_in_out(card.turn ? timeline_.progress(*card.turn) : part(timeline_.progress(card.deal), 0.25F, 0.85F));
}

std::optional<Rect> FeltPainter::room_to_speak(const FeltLayout& layout) const {
  constexpr float kNarrowestBubble = 112;
  const Fan fan = fan_in(layout.dealer, static_cast<float>(state_.spread.dealer.cards.size()), layout.card_width);
  const float left = layout.portrait.right() + 12;
  const Rect room{left, layout.portrait.y, fan.first.x - fan.width / 2 - 10 - left, layout.portrait.h};
  return room.w >= kNarrowestBubble ? std::optional(room) : std::nullopt;
}

float FeltPainter::cards_arrived(const ShownHand& hand) const {
  float count = 0;
  for (const ShownCard& card : hand.cards) count += ease_out(timeline_.progress(card.deal));
  return count;
}

Rect FeltPainter::cell_of(const Spread& spread, HandId hand, const FeltLayout& layout) const {
  const std::size_t count = spread.seats[hand.seat].hands.size();
  const Rect cell = hand_cells(layout, hand.seat, count)[hand.hand];
  if (!state_.parting || state_.parting->hand.seat != hand.seat || timeline_.ended(state_.parting->tween)) return cell;
  const Rect before =
      hand_cells(layout, hand.seat, count - 1)[hand.hand - (hand.hand >= state_.parting->hand.hand ? 1 : 0)];
  return mixed(before, cell, ease_in_out(timeline_.progress(state_.parting->tween)));
}

void FeltPainter::place_hand(std::vector<PlacedCard>& placed, const ShownHand& hand, Rect room, Rect final_room,
                             const FeltLayout& layout) const {
  const Fan fan = fan_in(room, cards_arrived(hand), layout.card_width);
  const float width = std::floor(fan_in(final_room, static_cast<float>(hand.cards.size()), layout.card_width).width);
  for (std::size_t place = 0; place < hand.cards.size(); ++place) {
    const ShownCard& card = hand.cards[place];
    if (!timeline_.begun(card.deal)) continue;
    const float flown = ease_out(timeline_.progress(card.deal));
    const Vec rest = fan.centre_of(static_cast<float>(place));
    CardPose pose{.centre = flown < 1 ? on_arc(layout.shoe, rest, flown) : rest,
                  .width = width,
                  .scale = mix(furniture_card(layout), std::floor(fan.width), flown) / width,
                  .degrees = mix(kShoeDegrees, card.askew, flown),
                  .turned = turned(card),
                  .lift = flown < 1 ? std::sin(flown * kPi) : 0};
    if (card.turn && !timeline_.ended(*card.turn)) pose.lift += std::sin(timeline_.progress(*card.turn) * kPi);
    if (&hand == &state_.spread.dealer && place == 1 && timeline_.begun(state_.peeking) &&
        !timeline_.ended(state_.peeking)) {
      const float raised = std::sin(timeline_.progress(state_.peeking) * kPi);
      pose.turned = 0.17F * raised;
      pose.lift = 0.5F * raised;
    }
    // A bust knocks the dealer's cards out of line.
    if (&hand == &state_.spread.dealer && hand.shine)
      pose.degrees += 3 * card.askew * ease_out(part(timeline_.progress(*hand.shine), 0, 0.3F));
    placed.push_back({card.card, pose});
    // The hole card lies under the up card, and comes out on top at the moment when it is edge on.
    if ((!card.card || card.turn) && pose.turned <= 0.5F) std::swap(placed[0], placed[1]);
  }
}

std::vector<FeltPainter::PlacedCard> FeltPainter::place_cards(const Spread& spread, const FeltLayout& layout) const {
  std::vector<PlacedCard> placed;
  place_hand(placed, spread.dealer, layout.dealer, layout.dealer, layout);
  for (std::size_t seat = 0; seat < spread.seats.size(); ++seat) {
    const std::vector<ShownHand>& hands = spread.seats[seat].hands;
    const std::vector<Rect> cells = hand_cells(layout, seat, hands.size());
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      const std::size_t first = placed.size();
      place_hand(placed, hands[hand], above_label(cell_of(spread, {seat, hand}, layout), layout),
                 above_label(cells[hand], layout), layout);
      if (state_.parting &&
          state_.parting->hand == HandId{seat, hand}) {  // Its card starts from where it lay in the pair.
        const float to_go = 1 - ease_in_out(timeline_.progress(state_.parting->tween));
        placed[first].pose.centre.x += to_go * placed[first].pose.width * 0.42F;
      }
    }
  }
  const auto in_flight = [](const PlacedCard& each) {
    return each.card && each.pose.lift > 0 && each.pose.turned > 0.5F;
  };
  std::stable_partition(placed.begin(), placed.end(), std::not_fn(in_flight));
  return placed;
}

std::optional<Pill> FeltPainter::label_of(const ShownHand& hand, bool roomy) const {
  Cards seen;
  for (const ShownCard& card : hand.cards) {
    if (turned(card) > 0.5F) seen.add(*card.card, state_.rules);
  }
  if (seen.size() == 0) return std::nullopt;
  const bool settled = hand.result && timeline_.begun(hand.settled);
  Pill pill{seen.size() == 1 && seen.total().soft ? trc("playing card", "Ace") : total_phrase(seen.total()), kPillFace,
            colour::kText};
  if (hand.doubled && !settled) pill.text += " ×2";
  if (settled) {
    constexpr std::array kWords{msg("label on a blackjack hand, very short", "Win"),
                                msg("label on a blackjack hand, very short", "Lose"),
                                msg("label on a blackjack hand, very short", "Push")};
    pill.brief = kWords[static_cast<std::size_t>(*hand.result)];
    if (hand.result == Result::Win) pill = {{}, colour::kGood, colour::kOnAccent, pill.brief};
    if (hand.result == Result::Lose) pill.ink = colour::kBad;
  }
  if (seen.total().bust()) pill = {{}, kPillFace, colour::kBad, trc("label on a blackjack hand, very short", "Bust")};
  if (!pill.brief.empty()) pill.text = std::to_string(seen.total().value) + (roomy ? " · " : " ") + pill.brief;
  if (hand.surrendered) pill.text = trc("label on a blackjack hand, very short", "Surrendered");
  if (seen.two_card_21() && !hand.from_split && hand.result != Result::Push)
    pill.text = trc("label on a blackjack hand, very short", "Blackjack");
  return pill;
}

void FeltPainter::draw_furniture(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const {
  const float rim = layout.felt.x - layout.rim.x;
  canvas.add(Surface{Material::Walnut, layout.rim, kPanelCorner, layout.lower_corners + Vec{rim, rim}});
  canvas.add(Surface{Material::Felt, layout.felt, 4, layout.lower_corners});

  canvas.shadow(layout.portrait.inset(2), layout.portrait.w / 2, 5);
  scenes::prepare_faces(canvas, layout.portrait, kDealerEmblem);
  scenes::draw_character(canvas, layout.portrait, kDealerEmblem, notes.mood, notes.nod);

  // The art's own proportions, for a card that is 250 wide.
  const float card = furniture_card(layout);
  const auto furnish = [&](const std::string& art, Vec centre, Vec size, float degrees) {
    canvas.add(Sprite{"cards/shadow",
                      centre + Vec{2, 5},
                      Vec{1.24F, 1.64F} * card,
                      {size.x / 250, size.y / 350},
                      degrees,
                      colour::kWhite.faded(0.5F)});
    canvas.add(Sprite{art, centre, size * (card / 250), {1, 1}, degrees});
  };
  furnish("table/tray", layout.tray, {300, 400}, kTrayDegrees);
  constexpr float kTallestPile = 8;
  const int pile = static_cast<int>(std::ceil(notes.discards * kTallestPile));
  for (int each = 0; each < pile; ++each) {
    const auto height = static_cast<float>(each);
    draw_card_back(canvas,
                   {layout.tray - Vec{0.4F, 0.9F} * height, card, 1, kTrayDegrees + static_cast<float>(each % 3 - 1)});
  }
  if (state_.cut_card && timeline_.begun(*state_.cut_card)) {
    const float out = ease_out(timeline_.progress(*state_.cut_card));
    draw_cut_card(canvas, {layout.shoe + Vec{-0.62F, 0.16F} * (card * out), card, 1, mix(kShoeDegrees, 6, out)});
  }
  furnish("table/shoe", layout.shoe, {320, 470}, kShoeDegrees);
}

void FeltPainter::draw_seat(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes, std::size_t seat) const {
  const SeatLayout& place = layout.seats[seat];
  const bool its_turn = notes.turn && notes.turn->seat == seat;
  const TextStyle style = type::kLabel.sized(layout.label_size).in(its_turn ? colour::kAccentHover : colour::kOnFelt);
  if (layout.seats.size() > 1 &&
      state_.spread.seats[seat].hands.size() > 1) {  // It shows which hands are one player's.
    canvas.box(place.hands.inset(-3, -2), kButtonCorner, colour::kFeltLine.faded(0.32F));
  }
  const Phrase name = short_name(canvas, notes.names[seat], seat, place.name.w * 0.88F, style);
  if (place.face.w >= kSmallestPortrait) {
    if (its_turn) canvas.ring(place.face.centre(), place.face.w / 2 + 3.5F, 2, colour::kAccentHover);
    notes.faces[seat](canvas, place.face);
  }
  if (!state_.rules.casino()) {
    draw_writing(canvas, name, place.name, style, Align::Left);
    return;
  }
  const auto towards_circle = [&](Rect rect) { return rect.x < place.circle.x ? Align::Right : Align::Left; };
  draw_writing(canvas, name, place.name, style, towards_circle(place.name));
  canvas.circle(place.circle, layout.circle_radius(), colour::kFeltLine.faded(0.3F));
  canvas.ring(place.circle, layout.circle_radius(), its_turn ? 2.5F : 1.5F, style.colour.faded(its_turn ? 1 : 0.4F));

  const Chips lying = state_.lying_at(timeline_, seat, Spot::Circle);
  const Chips won = state_.lying_at(timeline_, seat, Spot::Winnings);
  const bool drafting = its_turn && notes.draft && (notes.draft_changed || (won == Chips{} && !timeline_.busy()));
  if (!drafting) {
    draw_stack(canvas, lying + won, place.circle, layout.chip_width);
  } else {  // Beside the last round's gain, the bet that is only on offer lies in the shade.
    const Colour light = notes.draft_changed || !state_.round_over ? colour::kWhite : rgb(0x9fb8aa);
    draw_stack(canvas, *notes.draft, place.circle, layout.chip_width, light);
  }
  draw_stack(canvas, state_.lying_at(timeline_, seat, Spot::Insurance), place.insurance, layout.chip_width * 0.7F);

  const Chips gain = state_.spread.seats[seat].gain;
  const auto settled = [this](const ShownHand& hand) { return hand.result && timeline_.begun(hand.settled); };
  const bool shows_gain =
      std::ranges::all_of(state_.spread.seats[seat].hands, settled) && !(drafting && notes.draft_changed);
  const Chips amount = drafting ? *notes.draft : lying;
  const Phrase text = shows_gain         ? (gain == Chips{} ? "" : gain_text(gain))
                      : amount > Chips{} ? chips_text(amount)
                                         : "";
  draw_writing(canvas, text, place.amount,
               style.in(shows_gain && gain > Chips{} ? colour::kAccentHover : colour::kText),
               towards_circle(place.amount));
}

void FeltPainter::draw_shine(Canvas& canvas, const FeltLayout& layout, const ShownHand& hand, Vec centre) const {
  if (!shines(hand) || timeline_.ended(*hand.shine)) return;
  constexpr int kStars = 9;
  const float progress = timeline_.progress(*hand.shine);
  const float spread = ease_out(progress);
  canvas.group(1 - part(progress, 0.55F, 1), {}, [&] {
    canvas.add(
        Sprite{"emblems/rays", centre, Vec{4, 4} * layout.card_width, Vec{1, 1} * mix(0.4F, 1, spread), 30 * progress});
    for (int star = 0; star < kStars; ++star) {
      const float degrees = 360 * static_cast<float>(star) / kStars;
      const Vec flown = rotated({0, -layout.card_width * (star % 2 == 0 ? 1.4F : 1.15F) * spread}, degrees);
      canvas.add(Sprite{"emblems/star", centre + flown, Vec{0.26F, 0.26F} * layout.card_width, {1, 1}, 140 * progress});
    }
  });
}

void FeltPainter::draw_flourish(Canvas& canvas, const ShownHand& hand, const Phrase& words, Rect room) const {
  const float risen = ease_out(part(timeline_.progress(*hand.shine), 0, 0.3F));
  canvas.group(risen, {0, room.h * 0.5F * (1 - risen)}, [&] { draw_plaque(canvas, words, room); });
}

void FeltPainter::draw_labels(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const {
  const float height = layout.pill_height();
  if (const auto pill = label_of(state_.spread.dealer, true))
    draw_pill(canvas, *pill, Rect(layout.dealer).cut_bottom(height).moved({0, 3}), layout.label_size);
  for (std::size_t seat = 0; seat < state_.spread.seats.size(); ++seat) {
    for (std::size_t each = 0; each < state_.spread.seats[seat].hands.size(); ++each) {
      const ShownHand& hand = state_.spread.seats[seat].hands[each];
      const Rect cell = cell_of(state_.spread, {seat, each}, layout);
      const bool roomy = cell.w > layout.label_size * 7;
      auto pill = label_of(hand, roomy);
      if (!pill) continue;
      const Fan fan = fan_in(above_label(cell, layout), cards_arrived(hand), layout.card_width);
      Rect room{cell.x, fan.first.y + fan.width * kCardAspect / 2 + (roomy ? 6 : 3), cell.w, height};
      if (shines(hand) && roomy) {
        const Phrase words = hand.doubled            ? tr("Double win!")
                             : state_.rules.casino() ? tr("Blackjack!")
                                                     : tr("Twenty-one!");
        draw_flourish(canvas, hand, words, {room.x, room.bottom() - 1.55F * height, room.w, 1.55F * height});
        continue;
      }
      if (notes.deciding && notes.turn == HandId{seat, each} && !hand.result) {
        pill = {pill->text, colour::kAccent, colour::kOnAccent};
        room.x += std::sin(notes.shake * 4 * kPi) * 5 * (1 - notes.shake);
      }
      draw_pill(canvas, *pill, room, layout.label_size * (roomy ? 1 : 0.92F));
    }
  }
}

void FeltPainter::draw_shuffle(Canvas& canvas, const FeltLayout& layout) const {
  if (!state_.is_shuffling(timeline_)) return;
  constexpr int kCards = 12;
  const float progress = timeline_.progress(state_.shuffling);
  const float gathered = ease_out(part(progress, 0, 0.25F));
  const float returned = ease_in_out(part(progress, 0.78F, 1));
  const float width = furniture_card(layout);
  const Vec middle = layout.dealer.centre();
  // Two halves part, and fall together again one card at a time.
  for (int each = 0; each < kCards; ++each) {
    const float order = static_cast<float>(each) / kCards;
    const float side = each % 2 == 0 ? -1 : 1;
    const float apart = 1 - ease_in_out(part(progress, 0.28F + 0.36F * order, 0.42F + 0.36F * order));
    const Vec riffled = middle + Vec{side * width * 0.75F * apart, -order * 8};
    draw_card_back(canvas, {mix(mix(layout.tray, riffled, gathered), layout.shoe, returned), width, 1,
                            mix(mix(kTrayDegrees, side * 14 * apart, gathered), kShoeDegrees, returned)});
  }
}

void FeltPainter::draw_cards(Canvas& canvas, const FeltLayout& layout, Deck deck) const {
  if (!timeline_.ended(state_.clearing)) {
    const float gone = ease_in_out(timeline_.progress(state_.clearing));
    for (PlacedCard& each : place_cards(state_.leaving, layout)) {
      CardPose& pose = each.pose;
      pose = {mix(pose.centre, layout.tray, gone), pose.width, mix(1, furniture_card(layout) / pose.width, gone),
              mix(pose.degrees, kTrayDegrees, gone), 1 - part(gone, 0.1F, 0.7F)};
      draw_card(canvas, each.card, pose, deck);
    }
  }
  for (const PlacedCard& each : place_cards(state_.spread, layout)) draw_card(canvas, each.card, each.pose, deck);
}

void FeltPainter::draw_slides(Canvas& canvas, const FeltLayout& layout) const {
  for (const Slide& each : state_.slides) {
    if (!timeline_.begun(each.tween) || timeline_.ended(each.tween)) continue;
    const SeatLayout& seat = layout.seats[each.seat];
    const std::array spots{seat.purse, seat.circle, seat.insurance, layout.bank, seat.circle};
    const float progress = timeline_.progress(each.tween);
    const bool leaves = each.to == Spot::Purse || each.to == Spot::Bank;
    canvas.group(leaves ? 1 - part(progress, 0.7F, 1) : part(progress, 0, 0.2F), {}, [&] {
      const Vec at = mix(spots[static_cast<std::size_t>(each.from)], spots[static_cast<std::size_t>(each.to)],
                         ease_in_out(progress));
      draw_stack(canvas, each.amount, at, layout.chip_width);
    });
  }
}

void FeltPainter::draw(Canvas& canvas, const FeltLayout& layout, const FeltNotes& notes) const {
  canvas.unthemed([&] {
    draw_furniture(canvas, layout, notes);
    const bool middle_free = notes.says.empty() || room_to_speak(layout);
    if (middle_free && !shines(state_.spread.dealer)) draw_motto(canvas, state_.rules, layout.motto, layout.label_size);
    for (std::size_t seat = 0; seat < layout.seats.size(); ++seat) draw_seat(canvas, layout, notes, seat);
    draw_shine(canvas, layout, state_.spread.dealer, layout.dealer.centre());
    for (std::size_t seat = 0; seat < layout.seats.size(); ++seat) {
      const std::vector<ShownHand>& hands = state_.spread.seats[seat].hands;
      for (std::size_t hand = 0; hand < hands.size(); ++hand)
        draw_shine(canvas, layout, hands[hand],
                   above_label(cell_of(state_.spread, {seat, hand}, layout), layout).centre());
    }
    draw_cards(canvas, layout, notes.deck);
    draw_labels(canvas, layout, notes);
    if (middle_free && shines(state_.spread.dealer))
      draw_flourish(canvas, state_.spread.dealer, tr("The dealer busts!"),
                    layout.motto.inset(0, layout.motto.h * 0.1F));
    draw_shuffle(canvas, layout);
    draw_slides(canvas, layout);
  });
}

}  // namespace

FeltNotes notes_of(scenes::House& house, const Sitting& sitting) {
  const Table& table = sitting.table();
  FeltNotes notes{
      .deciding = table.phase() != Phase::Betting,
      .discards = static_cast<float>(table.shoe().discards().size()) / static_cast<float>(table.shoe().size()),
      .deck = deck_of(house.preferences)};
  for (std::size_t seat = 0; seat < table.seats().size(); ++seat) {
    notes.names.push_back(sitting.name(seat));
    notes.faces.push_back(scenes::face_of(house.library, sitting.record().players[seat]));
  }
  return notes;
}

Widget felt_view(const Felt& felt, FeltNotes notes) {
  return fitting([&felt, notes = std::move(notes)](Rect rect, const Ruler& /*ruler*/) {
    const FeltLayout layout = felt_layout(rect, felt.state().spread.seats.size(), felt.state().rules.casino());
    Widget cloth = picture(
        [&felt, layout, notes](Canvas& canvas, Rect /*rect*/) { FeltPainter(felt).draw(canvas, layout, notes); });
    if (notes.says.empty()) return cloth;
    // On a small felt the dealer's words take the motto's place.
    const auto beside = FeltPainter(felt).room_to_speak(layout);
    const Rect below{layout.portrait.x, layout.motto.y, layout.motto.right() - layout.portrait.x - 8, layout.motto.h};
    Widget bubble =
        scenes::speech_bubble(notes.says, layout.label_size, beside ? scenes::Tail::Left : scenes::Tail::UpLeft);
    return layered(std::move(cloth),
                   placed_at(beside.value_or(below), aligned({0, beside ? 0.5F : 0}, std::move(bubble))));
  });
}

}  // namespace parlour::blackjack
