#include "scenes/screens/library/game_card.hpp"

#include "coach/study/openings.hpp"
#include "library/entries.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Phrase whole_state(const GameCard& card) { return joined(std::array{card.summary.state, card.summary.remark}, " · "); }

Widget card_picture(const GameCard& card) {
  return square([&card](Canvas& canvas, Rect rect) {
    card.readable ? card.summary.picture(canvas, rect) : canvas.box(rect, kButtonCorner, colour::kWell);
    if (!card.stored.entry.record.night) return;
    const Rect ribbon = rect.cut_bottom(20);
    canvas.box(ribbon, 4, colour::kAccent);
    canvas.text(tr("Games night"), ribbon.inset(3, 0), type::kKey.in(colour::kOnAccent), Align::Centre);
  });
}

}  // namespace

GameCard card_for(StoredGame stored, const Options& view, bool by_event) {
  GameCard card{std::move(stored)};
  const auto& entry = card.stored.entry;
  try {
    const GameLook& look = look_of(find_game(entry.record.game).info->id);
    card.caption = joined(std::array{look.title(), spoken_date(shown_date(card.stored))}, " · ");
    card.summary = look.summary(look, entry.record, view);
    card.in_play = is_unfinished_own(card.stored) && !entry.given_up;
    if (card.summary.state.empty()) card.summary.state = entry.given_up ? tr("Given up") : tr("Unfinished");
    card.topic = by_event ? entry.record.details.event : opening_of(entry.record);
    if (!is_study(card.stored)) return card;
    card.summary.players = {{entry.record.details.event.empty() ? card.topic : entry.record.details.event}};
    if (card.summary.players.front().name.empty()) card.summary.players.front().name = tr("Unnamed");
    if (by_event || entry.record.details.event.empty()) card.topic = {};
    card.summary.state = tr("Study");
    card.summary.remark = trn("{1} move", "{1} moves", entry.record.moves.extent() - 1);
  } catch (const InputError&) {
    card.readable = false;
    card.summary.state = tr("Cannot be replayed");
  }
  return card;
}

Phrase card_in_words(const GameCard& card) {
  std::vector<Phrase> parts{card.caption, card.topic, card.stored.entry.record.night ? tr("Games night") : ""};
  for (const Summary::Line& player : card.summary.players)
    parts.push_back(player.name + (player.figure.empty() ? "" : " " + player.figure));
  parts.push_back(whole_state(card));
  return joined(parts, " · ");
}

Widget card_view(const GameCard& card, float height, Widget button) {
  const bool selected = static_cast<bool>(button);
  const bool decided = std::ranges::any_of(card.summary.players, &Summary::Line::won);
  Widgets lines;
  for (const Summary::Line& player : card.summary.players) {
    const TextStyle style = player.won ? type::kLabel : type::kBody.in(decided ? colour::kDimText : colour::kText);
    lines.push_back(row(8, player.piece ? square(player.piece).wide(20) : Widget(),
                        label(player.name, style).wide(0).grow(), label(player.figure, style))
                        .steady(25));
  }
  // Beside the button there may be room only for the first half.
  const auto state = [&card](Rect room, const Ruler& ruler) {
    const TextStyle style = type::kCaption.in(card.in_play ? colour::kAccent : colour::kDimText);
    return label(ruler.width_of(whole_state(card), style) <= room.w ? whole_state(card) : card.summary.state, style);
  };
  const auto caption = [&card](Rect room, const Ruler& ruler) {
    for (const Phrase& words : {joined(std::array{card.caption, card.topic}, " · "),
                                joined(std::array{spoken_date(shown_date(card.stored)), card.topic}, " · ")}) {
      if (ruler.width_of(words, type::kCaption) * kTightest <= room.w) return label(words, type::kCaption);
    }
    return label(card.caption, type::kCaption);
  };
  Widget words = column(0, fitting(caption).high(18), middle(column(0, std::move(lines))).high(0).grow(),
                        row(4, fitting(state).grow(), std::move(button).wide({88, 96})).high(26));
  return panel(
      row(14, card_picture(card).wide(height - 24), std::move(words).wide(0).grow()),
      {.inset = {12, 9}, .colour = selected ? colour::kRaised : colour::kPanel, .height = selected ? 8.0F : 4});
}

}  // namespace parlour::scenes
