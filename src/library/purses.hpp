// The chips that a member takes from one sitting at Blackjack to the next. Nothing is stored but the sittings: each
// has in its setup the chips that its players brought.
#pragma once

#include "game/record.hpp"
#include "rules/blackjack/chips.hpp"

namespace parlour {

class Library;

/// Whether the players of a sitting brought their own chips, and take them away again.
[[nodiscard]] bool for_own_chips(const Record& record);

/// What the member has in hand in their last sitting for their own chips that had this size of a fresh stake.
/// `last` goes before the stored ones, as it may not be written yet.
[[nodiscard]] blackjack::Chips purse_of(Library& library, const Player& member, blackjack::Chips fresh_stake,
                                        const Record* last = nullptr);

/// Whether a sitting rests between its rounds, and one of its members has since played for their chips in another.
[[nodiscard]] bool purses_moved_on(Library& library, const Record& record);

/// A fresh sitting under the casino's rules, with each member's purse. Any other game comes back as it is.
[[nodiscard]] Record with_purses(Library& library, Record record, const Record* last = nullptr);

}  // namespace parlour
