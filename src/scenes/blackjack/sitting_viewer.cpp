#include "scenes/blackjack/sitting_viewer.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/table/opening.hpp"

namespace parlour::blackjack {

using namespace ui;

SittingViewer::SittingViewer(scenes::House& house, store::StoredGame stored) : ViewerScene(house, std::move(stored)) {
  deal_again();
}

void SittingViewer::deal_again() {
  sitting_.emplace(record_so_far());
  felt_.emplace(timeline(), table().rules(), table().seats().size());
  felt_->show(sitting_->round_events());
  timeline().skip();
}

void SittingViewer::present(bool one_forward) {
  if (!one_forward) return deal_again();
  felt_->show(std::get<Events>(sitting_->play(parse_move(entry().record.moves[shown() - 1]).value())));
}

std::vector<Phrase> SittingViewer::facts() const {
  return {table().rules().casino() ? tr("Casino rules") : tr("Simple rules")};
}

Phrase SittingViewer::description() const { return table_in_words(*sitting_); }

void SittingViewer::play_anew(Record record) { scenes::start_game(house(), record); }

SittingViewer::Layout SittingViewer::layout() const {
  constexpr float kBelowTable = 148;
  const Rect body = scenes::page_layout(area()).body;
  const float width = std::min(body.w, (body.h - kBelowTable) * 1.9F);
  Rect rest = Rect::around(body.centre(), {width, std::min(body.h, width + kBelowTable)});
  Layout places;
  places.transport.buttons = rest.cut_bottom(kButtonHeight, kGap);
  places.transport.scrubber = rest.cut_bottom(42, 4);
  places.status = rest.cut_bottom(36, kGap);
  places.table = rest;
  return places;
}

Phrase SittingViewer::status() const {
  std::vector<Phrase> parts{progress()};
  if (shown() > 0) {
    const Move move = parse_move(entry().record.moves[shown() - 1]).value();
    parts.push_back(move.action == Action::Bet ? tr("bet {1}", chips_text(move.bet)) : action_verb(move.action));
  }
  if (table().rules().casino()) {
    std::vector<std::string> chips;
    for (std::size_t seat = 0; seat < table().seats().size(); ++seat) {
      chips.push_back(chips_text(table().seats()[seat].chips - felt_->unshown_chips(seat)));
    }
    parts.push_back(tr("chips in hand: {1}", joined(chips, " / ")));
  }
  return joined(parts, " · ");
}

void SittingViewer::paint_game(Canvas& canvas) {
  const Layout places = layout();
  FeltNotes notes{.deciding = table().phase() != Phase::Betting, .shake = 1, .deck = deck_of(house().preferences)};
  for (std::size_t seat = 0; seat < table().seats().size(); ++seat) notes.names.push_back(sitting_->name(seat));
  if (notes.deciding && felt_->caught_up()) notes.turn = table().turn();
  notes.discards = static_cast<float>(table().shoe().discards().size()) / static_cast<float>(table().shoe().size());
  felt_->draw(canvas, felt_layout(places.table, table().seats().size(), table().rules().casino()), notes);
  canvas.fitted(status(), places.status, type::kBody, Align::Centre);
}

}  // namespace parlour::blackjack
