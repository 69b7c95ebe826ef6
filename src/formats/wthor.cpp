#include "formats/wthor.hpp"

#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

constexpr std::size_t kHeaderBytes = 16;
constexpr std::size_t kGameBytes = 68;
constexpr std::size_t kPlayerBytes = 20;
constexpr std::size_t kTournamentBytes = 26;
constexpr std::size_t kFirstMoveByte = 8;

std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t length) {
  std::size_t number = 0;
  while (length-- > 0) number = number << 8U | static_cast<unsigned char>(bytes[at + length]);
  return number;
}

/// The names in WTHOR.JOU or WTHOR.TRN, by their numbers.
std::vector<std::string> wthor_names(std::string_view list, std::size_t width, const Content& content) {
  std::vector<std::string> names;
  for (std::size_t at = kHeaderBytes; at + width <= list.size() && names.size() <= UINT16_MAX; at += width) {
    const std::string_view name = list.substr(at, width);
    names.push_back(tidy_name(decode_text(name.substr(0, name.find('\0')), content.encoding.value_or("ISO-8859-1"))));
  }
  return names;
}

void read_wthor_game(std::string_view game, const std::vector<std::string>& players,
                     const std::vector<std::string>& tournaments, Record& record) {
  if (game.size() < kGameBytes) throw InputError(tr("the file ends before this game does"));
  record.game = {std::string(kOthello)};
  for (const std::size_t at : {2, 4}) {
    const std::size_t number = little_endian(game, at, 2);
    record.players.push_back({number < players.size() ? players[number] : "WTHOR player " + std::to_string(number)});
  }
  if (const std::size_t number = little_endian(game, 0, 2); number < tournaments.size()) {
    record.details.event = tournaments[number];
  }
  const auto black_discs = static_cast<double>(little_endian(game, 6, 1));
  if (black_discs <= 64) record.ending = stated_lead(black_discs - 32);
  std::string_view moves = game.substr(kFirstMoveByte);
  while (moves.ends_with('\0')) moves.remove_suffix(1);
  for (const char byte : moves) {
    const int code = static_cast<unsigned char>(byte);
    const Cell cell{code % 10 - 1, code / 10 - 1};
    if (!on_board(cell, 8)) refuse_next_move(record, kOffBoard.said_of(std::to_string(code)));
    record.moves.play(std::string{Notation::column_letter(cell.column), static_cast<char>('1' + cell.row)});
  }
}

}  // namespace

bool is_wthor(std::string_view bytes) {
  // The date of making: century, year, month, day. No text begins with these bytes.
  const auto byte = [&](std::size_t at) { return little_endian(bytes, at, 1); };
  return bytes.size() >= kHeaderBytes && byte(0) >= 19 && byte(0) <= 21 && byte(1) <= 99 && byte(2) <= 12 &&
         byte(3) <= 31;
}

void read_wthor(const Content& content, const Sink& sink) {
  std::string_view bytes = content.bytes;
  const std::size_t promised = little_endian(bytes, 4, 4);
  const std::size_t size = little_endian(bytes, 12, 1);
  if (promised == 0 && little_endian(bytes, 8, 2) > 0) {
    throw InputError(tr("it is WTHOR's list of players or tournaments: the games are in the .wtb files"));
  }
  if ((size != 0 && size != 8) || little_endian(bytes, 13, 1) != 0) {
    throw InputError(tr("it is a WTHOR file of puzzles or of 10 x 10 games: only 8 x 8 games can be read"));
  }
  const std::string year = tidy_date(std::to_string(little_endian(bytes, 10, 2)));
  const std::vector<std::string> players = wthor_names(content.wthor_players, kPlayerBytes, content);
  const std::vector<std::string> tournaments = wthor_names(content.wthor_tournaments, kTournamentBytes, content);
  bytes.remove_prefix(kHeaderBytes);
  for (std::size_t i = 0; i < promised; ++i) {
    deliver(sink, [&](Found& found) {
      found.record.date = year;
      read_wthor_game(bytes.substr(0, kGameBytes), players, tournaments, found.record);
    });
    if (bytes.size() < kGameBytes) break;
    bytes.remove_prefix(kGameBytes);
  }
}

}  // namespace parlour::formats
