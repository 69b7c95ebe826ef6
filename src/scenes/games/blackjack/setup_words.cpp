#include "scenes/games/blackjack/setup_words.hpp"

namespace parlour::blackjack {

using namespace scenes;

Aim aim_in_words(const Options& /*options*/) { return {tr("Get closer to 21 than the dealer, without going over.")}; }

Phrase race_in_words() { return tr("A win earns a star, and 21 earns two. The first to five stars takes the cup."); }

Phrase option_in_words(std::string_view option, const Options& /*options*/) {
  constexpr std::array<Named<Message>, 11> kMeanings{
      {{"rules", msg("Casino has bets, doubling and splitting. Simple has only hit and stand, and no betting.")},
       {"decks", msg("How many packs of cards are shuffled together. Fewer are a little better for you.")},
       {"soft17", msg("A soft 17 counts an ace as 11. A dealer who stands on it is better for you.")},
       {"payout", msg("What an ace with a ten-card wins. 3 to 2 is much better for you than 6 to 5.")},
       {"double", msg("The totals on which you may double your bet and take just one more card.")},
       {"das", msg("Whether you may double a hand that came from splitting a pair.")},
       {"split-hands", msg("A pair may be split into two hands, and split again, up to this many.")},
       {"surrender", msg("Whether you may give up your first two cards and keep half your bet.")},
       {"hole-card", msg("Peek: the dealer checks for blackjack before you play. European: only afterwards.")},
       {"penetration", msg("How many of the cards are dealt before they are shuffled again.")},
       {"chips", msg("What a new player starts with. After that, your chips carry over.")}}};
  const auto* const found = std::ranges::find(kMeanings, option, &Named<Message>::name);
  return found == kMeanings.end() ? Phrase() : found->value;
}

}  // namespace parlour::blackjack
