// Tables for tests, set up as the command line would.
#pragma once

#include "game/blackjack/replay.hpp"

namespace parlour::blackjack::test {

inline Record record_of(std::string_view cards, std::string_view moves, Options options = {}, Seed seed = Seed{1}) {
  options.set("cards", cards);
  return {info().id, std::move(options), seed, split_moves(moves)};
}

inline Table table_after(std::string_view cards, std::string_view moves, Options options = {}, Seed seed = Seed{1}) {
  Record record = record_of(cards, moves, std::move(options), seed);
  return replay(record);
}

/// A games night after `rounds` rounds of `round`, in each of which both seats are dealt 20 against the dealer's 17.
inline Record contest_of(int rounds, const std::string& round = "bet:10 bet:20 stand stand") {
  std::string cards;
  std::string moves;
  for (int each = 0; each < 5; ++each) cards += "K Q 9 J 10 8 ";
  for (int each = 0; each < rounds; ++each) moves += round + " ";
  Record record = record_of(cards, moves, {{"seats", "2"}});
  record.night = Night{{{"", Guest{1}}, {"", Guest{2}}}, {{record.game}}};
  return record;
}

/// Any table that the flags allow, leaning to the awkward: few decks, few chips, a deep cut.
inline Options random_table(Random& random) {
  Options options;
  for (const OptionInfo& option : info().options) {
    if (!option.offers.empty()) options.set(option.name, random.pick(option.offers).value);
  }
  if (random.below(2) == 0) options.set("rules", "casino");
  if (random.below(2) == 0) options.set("decks", "1");
  options.set("penetration", std::to_string(random.below(2) == 0 ? 100 : 1 + random.below(100)));
  options.set("chips", std::to_string(1 + random.below(200)));
  return options;
}

inline Move random_move(const Table& table, Random& random) {
  const Action action = random.pick(table.legal_actions());
  if (action != Action::Bet) return {action};
  const std::int64_t most = std::min<std::int64_t>(table.seats()[table.turn().seat].chips.whole_part(), 25);
  return {action, Chips::whole(1 + random.below(static_cast<int>(most)))};
}

}  // namespace parlour::blackjack::test
