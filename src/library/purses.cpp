#include "library/purses.hpp"

#include <algorithm>

#include "game/blackjack/replay.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour {
namespace {

using blackjack::Chips;

/// None for a sitting that has no say in the member's purse.
std::optional<Chips> chips_left(Record record, const Player& member, Chips fresh_stake) {
  const auto seat = static_cast<std::size_t>(std::ranges::find(record.players, member) - record.players.begin());
  if (!for_own_chips(record) || !record.from_start || seat == record.players.size()) return std::nullopt;
  try {
    const blackjack::Table table = blackjack::replay(record);
    const bool counts = table.setup().chips == fresh_stake && seat < table.seats().size();
    return counts ? std::optional(table.seats()[seat].chips) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

bool for_own_chips(const Record& record) { return record.options.has("purses"); }

Chips purse_of(Library& library, const Player& member, Chips fresh_stake, const Record* last) {
  if (const auto chips = last ? chips_left(*last, member, fresh_stake) : std::nullopt) return *chips;
  const auto stored = [&](store::Database& database) -> std::optional<Chips> {
    for (store::Rows row = database.query(R"sql(
           SELECT id FROM seats CROSS JOIN games ON id = game_id
           WHERE player_id = ? AND from_start AND instr(options, 'purses=') ORDER BY stamp DESC)sql",
                                          store::find_player(database, member));
         row.next();) {
      const auto game = store::find(database, row.number<GameNumber>(0));
      if (const auto chips = game ? chips_left(game->entry.record, member, fresh_stake) : std::nullopt) return chips;
    }
    return std::nullopt;
  };
  return library.vault().read(stored).value_or(fresh_stake);
}

bool purses_moved_on(Library& library, const Record& record) {
  if (!for_own_chips(record) || !record.ending || !library.vault().settled()) return false;
  const Chips fresh_stake = blackjack::Setup::from(record.options).chips;
  return std::ranges::any_of(record.players, [&](const Player& player) {
    const auto here = player.role == Role(Member{}) ? chips_left(record, player, fresh_stake) : std::nullopt;
    return here && here != purse_of(library, player, fresh_stake);
  });
}

Record with_purses(Library& library, Record record, const Record* last) {
  if (record.game != blackjack::info().id || record.night || record.begun()) return record;
  blackjack::Setup setup = blackjack::Setup::from(record.options);
  if (!setup.rules.casino()) return record;
  setup.purses.clear();
  for (const Player& player : record.players)
    setup.purses.push_back(player.role == Role(Member{}) ? purse_of(library, player, setup.chips, last) : setup.chips);
  record.options = setup.options();
  return record;
}

}  // namespace parlour
