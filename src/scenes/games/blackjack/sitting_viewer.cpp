#include "scenes/games/blackjack/sitting_viewer.hpp"

#include "base/text.hpp"
#include "coach/blackjack/wording.hpp"

namespace parlour::blackjack {

using namespace scenes;
using namespace ui;

SittingViewer::SittingViewer(House& house, const GameLook& look, const StoredGame& game)
    : ViewerScene(house, look, game) {
  deal_again();
}

SittingViewer::SittingViewer(House& house, const GameLook& look, const StoredGame& game, std::size_t moves)
    : SittingViewer(house, look, game) {
  go_to(moves);
  focus("replay");
}

void SittingViewer::deal_again() {
  Record so_far = record();
  so_far.moves.rewind(shown());
  sitting_.emplace(std::move(so_far));
  felt_.emplace(timeline(), table().rules(), table().seats().size());
  felt_->show(sitting_->round_events());
  timeline().skip();
}

void SittingViewer::present(bool one_forward) {
  if (!one_forward) return deal_again();
  felt_->show(std::get<Events>(sitting_->play(parse_move(record().moves[shown() - 1]).value())));
}

std::vector<Phrase> SittingViewer::facts() const {
  return {table().rules().casino() ? tr("Casino rules") : tr("Simple rules")};
}

Phrase SittingViewer::description() const { return table_in_words(*sitting_); }

Phrase SittingViewer::status() const {
  std::vector<Phrase> parts{progress(shown(), length())};
  if (shown() > 0) {
    const Move move = parse_move(record().moves[shown() - 1]).value();
    parts.push_back(move.action == Action::Bet ? tr("bet {1}", chips_text(move.bet)) : action_verb(move.action));
  }
  if (table().rules().casino()) {
    std::vector<Phrase> chips;
    for (std::size_t seat = 0; seat < table().seats().size(); ++seat) {
      chips.push_back(chips_text(table().seats()[seat].chips - felt_->unshown_chips(seat)));
    }
    parts.push_back(tr("chips in hand: {1}", joined(chips, " / ")));
  }
  return joined(parts, " · ");
}

Widget SittingViewer::game_view() {
  constexpr float kBelowTable = 148;
  FeltNotes notes = notes_of(house(), *sitting_);
  if (notes.deciding && felt_->caught_up()) notes.turn = table().turn();
  const float width = std::min(area().w - 32, (area().h - 104 - kBelowTable) * 1.9F);
  return centred(column(8, felt_view(*felt_, std::move(notes)).grow(),
                        label(status(), type::kBody, Align::Centre).high(36), scrubber(), flow(8, transport()))
                     .wide(width)
                     .high(width + kBelowTable));
}

}  // namespace parlour::blackjack
