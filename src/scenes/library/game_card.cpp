#include "scenes/library/game_card.hpp"

#include "game/board_game.hpp"
#include "library/entries.hpp"
#include "rules/board_position.hpp"
#include "scenes/board/board_view.hpp"
#include "scenes/board/board_words.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/library/listed_name.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr float kCardInset = 12;

Phrase ending_of(const BoardGame& game) {
  const Notation notation = game.position().notation();
  const auto winner = game.outcome()->winner;
  if (!winner) return trc("one game", "Drawn");
  const auto& forfeit = game.record().forfeit;
  if (!forfeit) return tr("{1} won", side_title(*winner, notation));
  return forfeit->cause == Forfeit::Cause::Resigned ? tr("{1} resigned", side_title(other(*winner), notation))
                                                    : tr("{1} won on time", side_title(*winner, notation));
}

Phrase whole_state(const GameCard& card) { return joined(std::array{card.state, card.remark}, " · "); }

void describe_board(GameCard& card, const Options& view) {
  const store::Entry& entry = card.stored.entry;
  const BoardGame game(entry.record);
  const Position& position = game.position();
  const Diagram diagram = diagram_of(position);
  const auto outcome = game.outcome();
  card.art = &scene_entry(entry.record.game).art(entry.record.options, view);
  card.diagram = diagram;
  for (const Side side : {Side::First, Side::Second}) {
    const std::size_t seat = index(position.seat_of(side));
    const std::string name = seat < entry.seats.size() ? entry.seats[seat].name : "";
    card.players.push_back({name.empty() ? side_title(side, position.notation()) : shown_name(name),
                            card.art->traits().counts_pieces ? std::to_string(diagram.count(side)) : "",
                            outcome && outcome->winner == side});
  }
  card.in_play = !outcome && !entry.given_up && entry.origin == store::Origin::Played;
  card.state = outcome ? ending_of(game) : entry.given_up ? tr("Given up") : tr("Unfinished");
  if (outcome) card.remark = assistance_words(entry.record.assistance);
  if (card.remark.empty()) card.remark = trn("{1} move", "{1} moves", game.plies().size());
}

void describe_table(GameCard& card) {
  const store::Entry& entry = card.stored.entry;
  const Record record = find_game(entry.record.game).check(entry.record);
  std::array<std::vector<Phrase>, 2> lines;
  for (std::size_t seat = 0; seat < entry.seats.size(); ++seat) {
    const std::string& name = entry.seats[seat].name;
    lines[2 * seat < entry.seats.size() ? 0 : 1].push_back(name.empty() ? tr("Player {1}", seat + 1)
                                                                        : shown_name(name));
  }
  for (const auto& names : lines) {
    if (!names.empty()) card.players.push_back({joined(names, ", ")});
  }
  const auto standing = scene_entry(record.game).standing;
  card.state = standing ? standing(record).capitalised() : "";
  card.in_play = !entry.given_up && entry.origin == store::Origin::Played;
}

}  // namespace

Phrase spoken_date(std::string_view date) {
  constexpr std::array kMonths{msg("month", "Jan"), msg("month", "Feb"), msg("month", "Mar"), msg("month", "Apr"),
                               msg("month", "May"), msg("month", "Jun"), msg("month", "Jul"), msg("month", "Aug"),
                               msg("month", "Sep"), msg("month", "Oct"), msg("month", "Nov"), msg("month", "Dec")};
  const std::vector<std::string> parts = split(date, "-");
  const std::size_t month = parts.size() < 2 ? 0 : parse_number<std::size_t>(parts[1]).value_or(0);
  if (month < 1 || month > kMonths.size()) return date;
  // TRANSLATORS: The month and the year.
  if (parts.size() == 2) return trc("date", "{1} {2}", kMonths[month - 1], parts[0]);
  // TRANSLATORS: The day, the month and the year.
  return trc("date", "{1} {2} {3}", parse_number<int>(parts[2]).value_or(0), kMonths[month - 1], parts[0]);
}

Phrase assistance_words(Assistance assistance) {
  if (assistance.hints) return assistance.undo ? tr("with hints, undo") : tr("with hints");
  return assistance.undo ? tr("with undo") : "";
}

GameCard card_for(store::StoredGame stored, const Options& view) {
  const Phrase date = spoken_date(shown_date(stored));
  GameCard card{std::move(stored), ""};
  try {
    const Game& game = find_game(card.stored.entry.record.game);
    card.caption = joined(std::array{game.info->title, date}, " · ");
    game.has_board() ? describe_board(card, view) : describe_table(card);
  } catch (const InputError&) {
    card.readable = false;
    card.state = tr("Cannot be replayed");
  }
  return card;
}

Phrase card_in_words(const GameCard& card) {
  std::vector<Phrase> parts{card.caption, card.stored.entry.record.night ? tr("Games night") : ""};
  for (const GameCard::Line& player : card.players)
    parts.push_back(player.name + (player.figure.empty() ? "" : " " + player.figure));
  parts.push_back(whole_state(card));
  return joined(parts, " · ");
}

Rect delete_rect(Rect card) { return {card.right() - 96, card.bottom() - 37, 88, 29}; }

void draw_game_card(Canvas& canvas, Rect rect, const GameCard& card, bool selected) {
  canvas.shadow(rect, kPanelCorner, selected ? 8 : 4, 0.35F);
  canvas.panel(rect, kPanelCorner, selected ? colour::kRaised : colour::kPanel);
  Rect inside = rect.inset(kCardInset);
  const Rect picture = inside.cut_left(inside.h, 14);
  if (card.diagram) {
    draw_thumbnail(canvas, *card.art, picture, *card.diagram);
  } else if (card.readable) {
    scene_entry(card.stored.entry.record.game).draw_tile(canvas, picture);
  } else {
    canvas.box(picture, kButtonCorner, colour::kWell);
  }
  if (card.stored.entry.record.night) {
    const Rect ribbon = Rect(picture).cut_bottom(20);
    canvas.box(ribbon, 4, colour::kAccent);
    canvas.text(tr("Games night"), ribbon.inset(3, 0), type::kKey.in(colour::kOnAccent), Align::Centre);
  }
  canvas.text(card.caption, inside.cut_top(18), type::kCaption);
  Rect state = inside.cut_bottom(20);
  if (selected) state.w = delete_rect(rect).x - 4 - state.x;
  // Beside the Delete button there may be room only for the first half.
  const TextStyle state_style = type::kCaption.in(card.in_play ? colour::kAccent : colour::kDimText);
  const bool fits = canvas.width_of(whole_state(card), state_style) <= state.w;
  canvas.text(fits ? whole_state(card) : card.state, state, state_style);

  constexpr float kLine = 25;
  inside = Rect::around(inside.centre(), {inside.w, kLine * static_cast<float>(card.players.size())});
  const bool decided = std::ranges::any_of(card.players, &GameCard::Line::won);
  for (std::size_t i = 0; i < card.players.size(); ++i) {
    const GameCard::Line& player = card.players[i];
    Rect line = inside.cut_top(kLine);
    const TextStyle style = player.won ? type::kLabel : type::kBody.in(decided ? colour::kDimText : colour::kText);
    if (card.art) {
      const Rect emblem = Rect::around(line.cut_left(20, 8).centre(), {20, 20});
      if (!card.art->traits().solid_pieces) card.art->draw_board(canvas, {emblem, emblem, 1});
      if (card.art->traits().solid_pieces) canvas.circle(emblem.centre(), 9.5F, colour::kEdge);
      card.art->draw_piece(canvas, {emblem.centre(), emblem.w}, i == 0 ? Side::First : Side::Second, 1);
    }
    if (!player.figure.empty()) canvas.text(player.figure, line.cut_right(34, 4).inset(2, 0), style, Align::Right);
    canvas.fitted(player.name, line, style);
  }
}

}  // namespace parlour::scenes
