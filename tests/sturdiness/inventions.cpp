#include "sturdiness/inventions.hpp"

#include <fstream>

#include "base/errors.hpp"
#include "formats/files.hpp"
#include "game/board_game.hpp"

namespace parlour::sturdiness {
namespace {

Options any_options(const Game& game, Random& random) {
  Options options;
  for (const OptionInfo& option : game.info->options) {
    if (!option.offers.empty() && random.below(2) == 0) options.set(option.name, random.pick(option.offers).value);
  }
  try {
    return game.complete(options);
  } catch (const OptionError&) {
    return game.complete({});
  }
}

std::string any_game_text(Random& random) {
  const Record record = any_game(random);
  return file_text(record, random.pick(extensions_for(record)));
}

std::string damaged(std::string text, Random& random) {
  for (int blows = 1 + random.below(3); blows > 0 && !text.empty(); --blows) {
    const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
    switch (random.below(4)) {
      case 0: text.resize(at); break;
      case 1: text.erase(at, random.below(8)); break;
      case 2: text.insert(at, text.substr(at, random.below(20))); break;
      default: text[at] = static_cast<char>(random.below(256));
    }
  }
  return text;
}

}  // namespace

Record any_game(Random& random) {
  constexpr std::array kNames{
      "", "", "Ann", "Nguyễn Thị Phương Thảo", "山田 花子", "Bo'); DROP TABLE games;-- {1} <b>&"};
  const Game& entry = games()[random.below(static_cast<int>(games().size()))];
  Record record = entry.check({entry.info->id, any_options(entry, random), Seed{random.next()}});
  for (Player& player : record.players) player.name = random.pick(kNames);
  if (entry.seating == Seating::Table) return record;
  if (random.below(3) > 0) record.players[random.below(2)].role = Character{Level{1 + random.below(2)}};
  if (random.below(5) == 0) record.clocks = Clocks::wound({std::chrono::seconds(1 + random.below(60)), {}});
  BoardGame game(record);
  const int length = random.below(2) == 0 ? random.below(6) : 90;
  for (int ply = 0; ply < length && !game.position().outcome(); ++ply)
    game.play(random.pick(game.position().legal_moves()));
  record.moves = game.record().moves;
  record.moves.rewind(std::max<std::ptrdiff_t>(0, std::ssize(record.moves) - random.below(5)));
  record.moves = record.moves.line();
  record.from_start = true;
  return entry.check(record);
}

std::string any_paste(Random& random) {
  constexpr std::array kRubbish{"",
                                " \t\r\n",
                                "(;GM[4]SZ[99];B[",
                                "{\"game\":",
                                "\xFF\xFE\x01 日本語",
                                "f5d6c3",
                                "h8 i9 h8",
                                "%s%n{1}{9}",
                                "😀\u202Eabc\u0301\u0301",
                                "99999999999999999999999",
                                "bet:10 hit"};
  switch (random.below(8)) {
    case 0:
    case 1:
    case 2: return random.pick(kRubbish);
    case 3: return std::string(random.below(3000), random.pick(std::string_view("a[({ 9\n")));
    case 4:
    case 5: return damaged(any_game_text(random), random);
    default: return any_game_text(random);
  }
}

std::string any_file_name(Random& random) {
  constexpr std::array kFileNames{"game0", "game1.json", "many.pgn", "inner",    "x.sgf",
                                  "x.wtb", "日本語 ván", "\xFF\x01", "a'b\"c $x"};
  return random.below(10) == 0 ? std::string(300, 'n') : random.pick(kFileNames);
}

void furnish(const std::filesystem::path& folder, Random& random) {
  std::filesystem::create_directories(folder / "inner/empty");
  for (int each = 0; each < 4; ++each) {
    const Record record = any_game(random);
    const std::string extension = random.pick(extensions_for(record));
    const std::string name = "game" + std::to_string(each) + extension;
    std::ofstream(folder / name) << file_text(record, extension);
    std::ofstream(folder / "inner" / name) << damaged(file_text(record, extension), random);
  }
  std::ofstream(folder / "many.txt") << "f5d6c3\nf5f6e6\nf5f5\n";
  std::ofstream(folder / "rubbish.sgf") << any_paste(random);
}

}  // namespace parlour::sturdiness
