#include "game/move_words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace parlour {

Phrase side_title(Side side, const Notation& notation) {
  const std::string word = notation.side(side);
  // A game's own colours are found in the catalogues under their English names.
  constexpr std::array kColours{msg("Black"), msg("White")};
  const auto* const known = std::ranges::find(kColours, capitalised(word), &Message::english);
  return known == kColours.end() ? Phrase(capitalised(word)) : *known;
}

Phrase move_in_words(Move move, const Notation& notation) {
  if (move.places()) return notation.text(move);
  if (move == Move::pass()) return tr("pass");
  if (move.offers()) return "(" + notation.text(move.cell) + ")";
  if (move.kind == Move::Kind::Name) return "×" + std::to_string(move.number());
  if (move.kind == Move::Kind::AddTwo) return tr("add");
  return side_title(move.kind == Move::Kind::TakeFirst ? Side::First : Side::Second, notation);
}

Phrase line_in_words(std::span<const Move> line, const Notation& notation) {
  std::vector<Phrase> words;
  for (const Move move : line) words.push_back(move_in_words(move, notation));
  return joined(words, " ");
}

}  // namespace parlour
