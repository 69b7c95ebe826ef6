#include "store/explorer/explorer.hpp"

#include <algorithm>

#include <bit>
#include <bitset>
#include <climits>
#include <cstring>
#include <set>
#include <unordered_map>

#include "coach/study/symmetry.hpp"
#include "game/games.hpp"
#include "store/games.hpp"
#include "store/players.hpp"
#include "system/unicode.hpp"

namespace parlour::store {
namespace {

/// A block is the games whose numbers differ only in their last bits, which are a game's slot.
constexpr unsigned kSlotBits = 10;
constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;
constexpr std::int64_t kMostUnindexed = 32;

/// A block has a list of words for each number of pieces on the board, and these two.
constexpr int kFactsList = -1;
constexpr int kPlayersList = -2;
using Word = std::uint64_t;
using WordLists = std::map<int, std::vector<Word>>;

struct Bits {
  unsigned lowest;
  unsigned count;

  [[nodiscard]] constexpr Word of(Word word) const { return word >> lowest & ((Word{1} << count) - 1); }
  template <class Value>
  [[nodiscard]] constexpr Word holding(Value value) const {
    return (static_cast<Word>(value) & ((Word{1} << count) - 1)) << lowest;
  }
};
constexpr Bits kSlot{0, kSlotBits};
// Of a position.
constexpr Bits kNextMove{10, 9};
constexpr Bits kPositionKey{19, 45};
constexpr Word kPassed = 510;
constexpr Word kEndedHere = 511;
// Of the facts.
constexpr Bits kWinner{10, 2};
constexpr Bits kYear{12, 14};
constexpr Bits kShelf{26, 38};
// Of the players, by side.
constexpr std::array<Bits, 2> kPlayerOf{{{10, 27}, {37, 27}}};

/// Mixed into a key, so that games under other rules are not found.
Word kind_of(const Record& record) {
  Word hash = 0xCBF29CE484222325ULL;
  for (const char c : record.game.name + ' ' + record.options.text("rules").value_or(""))
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return hash;
}

std::string packed(const std::vector<Word>& words) {
  std::string bytes(words.size() * sizeof(Word), '\0');
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(bytes.data(), words.data(), bytes.size());
  return bytes;
}

std::vector<Word> unpacked(const std::string& bytes) {
  std::vector<Word> words(bytes.size() / sizeof(Word));
  if (!words.empty()) std::memcpy(words.data(), bytes.data(), words.size() * sizeof(Word));
  return words;
}

/// As far as `most_pieces`, or until an opening has settled who has which side.
void add_words(Database& database, GameNumber number, WordLists& lists, int most_pieces = INT_MAX) {
  Rows filed = database.query("SELECT shelf, winner, game FROM catalogue WHERE game_id = ? AND shelf >= 0", number);
  const auto has_board = [&](const Game& kind) { return kind.start && kind.info->id.name == filed.text(2); };
  const auto game = filed.next() && std::ranges::any_of(games(), has_board) ? find(database, number) : std::nullopt;
  if (!game) return;
  const Record& record = game->entry.record;
  const Word slot = kSlot.holding(number);
  const Word kind = kind_of(record);
  std::optional<Seat> first;
  std::array<int, 2> last_pieces{-1, -1};  // By the side to move: two passes bring a position back.
  walk_line(record, [&](const Position& position, const PositionKey& key, std::optional<Move> next) {
    first = position.seat_of(Side::First);
    if (std::exchange(last_pieces[index(position.to_move())], key.pieces()) == key.pieces()) return true;
    const Word move = !next ? kEndedHere : next->places() ? key.standard_cell(next->cell) : kPassed;
    lists[key.pieces()].push_back(slot | kNextMove.holding(move) | kPositionKey.holding(key.value() ^ kind));
    return key.pieces() <= most_pieces || !position.instruction().empty();
  });
  if (!first) return;
  const std::string date = record.date.empty() && filed.number(0) == 0 ? date_of(game->version.stamp) : record.date;
  lists[kFactsList].push_back(slot | kWinner.holding(filed.number(1)) | kShelf.holding(filed.number(0)) |
                              kYear.holding(parse_number<int>(date.substr(0, 4)).value_or(0)));
  Word& players = lists[kPlayersList].emplace_back(slot);
  for (Rows seat = database.query("SELECT seat, player_id FROM seats WHERE game_id = ?", number); seat.next();)
    players |= kPlayerOf[seat.number<std::size_t>(0) == index(*first) ? 0 : 1].holding(seat.number(1));
}

/// By block.
std::map<std::int64_t, std::vector<GameNumber>> unindexed(Database& database) {
  std::map<std::int64_t, std::vector<GameNumber>> blocks;
  for (Rows row = database.query("SELECT game_id FROM unindexed"); row.next();)
    blocks[row.number(0) >> kSlotBits].push_back(row.number<GameNumber>(0));
  return blocks;
}

std::vector<Word> stored_words(Database& database, int list, std::int64_t block) {
  Rows row = database.query("SELECT words FROM explorer WHERE list = ? AND block = ?", list, block);
  return row.next() ? unpacked(row.text(0)) : std::vector<Word>{};
}

/// The stored words of the games that have not changed, and the fresh ones of those that have.
std::vector<Word> patched(std::vector<Word> stored, std::span<const GameNumber> changed,
                          const std::vector<Word>& fresh) {
  if (changed.empty()) return stored;
  std::bitset<kSlots> stale;
  for (const GameNumber number : changed) stale.set(kSlot.holding(number));
  std::erase_if(stored, [&](Word word) { return stale[kSlot.of(word)]; });
  stored.insert(stored.end(), fresh.begin(), fresh.end());
  return stored;
}

/// One game's coming to the position.
struct Visit {
  GameNumber number;
  Word position;
  Word facts;
  Word players;
};

std::vector<Visit> visits_to(Database& database, int pieces, Word key) {
  auto blocks = unindexed(database);
  for (Rows row = database.query("SELECT block FROM explorer WHERE list = ?", pieces); row.next();)
    blocks.try_emplace(row.number(0));
  std::vector<Visit> visits;
  visits.reserve(blocks.size() * kSlots);
  for (const auto& each : blocks) {
    const std::int64_t block = each.first;
    const std::span changed = each.second;
    WordLists fresh;
    for (const GameNumber number : changed) add_words(database, number, fresh, pieces);
    const auto words = [&](int list) { return patched(stored_words(database, list, block), changed, fresh[list]); };
    std::vector<Word> here = words(pieces);
    std::erase_if(here, [&](Word word) { return kPositionKey.of(word) != kPositionKey.of(kPositionKey.holding(key)); });
    if (here.empty()) continue;
    std::array<Word, kSlots> facts{};
    std::array<Word, kSlots> players{};
    for (const Word word : words(kFactsList)) facts[kSlot.of(word)] = word;
    for (const Word word : words(kPlayersList)) players[kSlot.of(word)] = word;
    for (const Word word : here) {
      const Word slot = kSlot.of(word);
      visits.push_back({static_cast<GameNumber>(block << kSlotBits | slot), word, facts[slot], players[slot]});
    }
  }
  return visits;
}

std::set<Word> numbers_of(Rows rows) {
  std::set<Word> all;
  while (rows.next()) all.insert(rows.number<Word>(0));
  return all;
}

void keep_wanted(Database& database, std::vector<Visit>& visits, const ExplorerFilter& filter) {
  using Source = ExplorerFilter::Source;
  const std::set<Word> hidden = numbers_of(database.query("SELECT id FROM collections WHERE hidden"));
  const std::set<Word> namesakes = numbers_of(database.query("SELECT id FROM players WHERE listed = ?",
                                                             listed_name(filter.player.value_or(Player{})).english()));
  std::erase_if(visits, [&](const Visit& visit) {
    const auto shelf = static_cast<Shelf>(kShelf.of(visit.facts));
    const auto year = static_cast<int>(kYear.of(visit.facts));
    const auto plays = [&](Side side) {
      return filter.side != other(side) && namesakes.contains(kPlayerOf[index(side)].of(visit.players));
    };
    return hidden.contains(kShelf.of(visit.facts)) || filter.shelf.value_or(shelf) != shelf ||
           filter.source == (shelf == Shelf::Own ? Source::Imported : Source::Own) ||
           ((filter.from || filter.until) && (year < filter.from.value_or(1) || year > filter.until.value_or(year))) ||
           (filter.player && !plays(Side::First) && !plays(Side::Second));
  });
}

/// Of the cells that are equal, the one that players name: f5 in Othello, and h9 or i9 after h8 in Gomoku.
Move asked_move(Word standard, const PositionKey& key, const Notation& notation) {
  if (standard == kPassed) return Move::pass();
  std::vector<Cell> cells;
  const Cell cell{static_cast<int>(standard) % kLargestBoard, static_cast<int>(standard) / kLargestBoard};
  for (const Symmetry symmetry : key.to_standard()) cells.push_back(symmetry.inverse().of(cell, notation.size));
  return Move::at(std::ranges::max(cells, {}, [&](Cell one) {
    return notation.rows == RowNumbers::FromTop ? std::pair(one.column, -one.row) : std::pair(-one.row, one.column);
  }));
}

std::vector<Exploration::Regular> regulars_of(Database& database, const std::vector<Visit>& visits,
                                              std::optional<Side> side, const std::string& text) {
  constexpr std::size_t kMostRegulars = 100;
  std::unordered_map<Word, int> counts;
  for (const Visit& visit : visits) {
    for (const Side each : {Side::First, Side::Second}) {
      if (side != other(each)) ++counts[kPlayerOf[index(each)].of(visit.players)];
    }
  }
  std::map<std::string, Exploration::Regular> by_name;
  for (Rows row = database.query("SELECT role, name, id, listed FROM players WHERE listed != '' AND instr(search, ?)",
                                 search_key(text));
       row.next();) {
    const auto count = counts.find(row.number<Word>(2));
    if (count == counts.end()) continue;
    by_name.try_emplace(row.text(3), Exploration::Regular{player_at(database, row, 0)}).first->second.games +=
        count->second;
  }
  std::vector<Exploration::Regular> all;
  all.reserve(by_name.size());
  for (auto& each : by_name) all.push_back(std::move(each.second));
  std::ranges::stable_sort(all, std::greater{}, &Exploration::Regular::games);
  all.resize(std::min(all.size(), kMostRegulars));
  return all;
}

}  // namespace

Exploration explore(Database& database, const Record& setup, const Position& position, const ExplorerFilter& filter,
                    const std::optional<std::string>& regulars) {
  const Transaction snapshot(database, Transaction::Kind::Read);
  const PositionKey key(position);
  std::vector<Visit> visits = visits_to(database, key.pieces(), key.value() ^ kind_of(setup));
  keep_wanted(database, visits, filter);

  Exploration found;
  std::vector<Exploration::Branch> branches(kEndedHere + 1);
  std::map<Word, std::vector<GameNumber>, std::greater<>> by_year;
  for (const Visit& visit : visits) {
    Exploration::Branch& branch = branches[kNextMove.of(visit.position)];
    ++branch.games;
    if (const Word winner = kWinner.of(visit.facts); winner < branch.results.size()) ++branch.results[winner];
    by_year[kYear.of(visit.facts)].push_back(visit.number);
  }
  for (Word move = 0; move < kEndedHere; ++move) {
    if (branches[move].games == 0) continue;
    found.branches.emplace_back(branches[move]).move = asked_move(move, key, position.notation());
  }
  std::ranges::sort(found.branches, {}, [](const auto& branch) { return std::pair(-branch.games, branch.move); });
  for (const auto& [year, games] : by_year) found.games.insert(found.games.end(), games.rbegin(), games.rend());
  if (regulars) found.regulars = regulars_of(database, visits, filter.side, *regulars);
  return found;
}

void update_explorer(Database& database) {
  if (database.number("SELECT 1 FROM unindexed LIMIT 1 OFFSET ?", kMostUnindexed) == 0) return;
  Transaction transaction(database);
  for (const auto& [block, changed] : unindexed(database)) {
    WordLists fresh;
    for (const GameNumber number : changed) add_words(database, number, fresh);
    for (Rows row = database.query("SELECT list FROM explorer WHERE block = ?", block); row.next();)
      fresh.try_emplace(row.number<int>(0));
    for (const auto& [list, added] : fresh) {
      const std::vector<Word> stored = stored_words(database, list, block);
      const std::vector<Word> words = patched(stored, changed, added);
      if (words.empty()) {
        database.run("DELETE FROM explorer WHERE list = ? AND block = ?", list, block);
      } else if (words != stored) {
        database.run("INSERT OR REPLACE INTO explorer VALUES (?, ?, CAST(? AS BLOB))", list, block, packed(words));
      }
    }
  }
  database.run("DELETE FROM unindexed");
  transaction.commit();
}

}  // namespace parlour::store
