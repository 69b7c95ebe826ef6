#include "coach/study/openings.hpp"

#include <algorithm>

#include <unordered_map>

#include "coach/study/symmetry.hpp"
#include "game/games.hpp"

namespace parlour {
namespace {

struct OpeningBook {
  std::unordered_map<std::uint64_t, std::string> names;
  int most_pieces = 0;

  [[nodiscard]] Phrase name(const PositionKey& key) const {
    const auto found = names.find(key.value());
    return found == names.end() ? Phrase() : msg("opening", found->second);
  }
};

const OpeningBook& opening_book(const GameId& game) {
  static const auto books = [] {
    std::unordered_map<std::string, OpeningBook> all;
    for (const auto& [name, table] : std::initializer_list<std::pair<std::string, std::string_view>>{
#include "opening_tables.inc"
         }) {
      OpeningBook& book = all[name];
      for (const std::string& line : split(table, "\n")) {
        const std::vector<std::string> fields = split(line, "\t");
        if (line.starts_with('#')) continue;
        walk_line({.game = {name}, .moves = split_moves(fields.at(0))},
                  [&](const Position& /*position*/, const PositionKey& key, std::optional<Move> next) {
                    if (!next) book.names.emplace(key.value(), fields.at(1));
                    book.most_pieces = std::max(book.most_pieces, key.pieces());
                    return true;
                  });
      }
    }
    return all;
  }();
  static const OpeningBook none;
  return books.contains(game.name) ? books.at(game.name) : none;
}

}  // namespace

Phrase opening_at(const GameId& game, const Position& position) {
  return opening_book(game).name(PositionKey(position));
}

Phrase opening_of(const Record& record, std::size_t count) {
  const OpeningBook& book = opening_book(record.game);
  Phrase last;
  if (book.names.empty()) return last;
  walk_line(
      record,
      [&](const Position& /*position*/, const PositionKey& key, std::optional<Move> /*next*/) {
        if (Phrase name = book.name(key); !name.empty()) last = std::move(name);
        return key.pieces() < book.most_pieces;
      },
      count);
  return last;
}

}  // namespace parlour
