#include "protocols/outside/wire.hpp"

#include "base/errors.hpp"
#include "game/games.hpp"

namespace parlour {
namespace {

constexpr Notation kNBoardNotation{8, RowNumbers::FromTop, {"black", "white"}};

/// The first whose bits are all in a mask is the one meant. The bit 2, a continuous game, changes no rule of ours.
constexpr std::array<Named<unsigned>, 5> kGomocupRules{
    {{"caro", 9}, {"caro-overline", 8}, {"renju", 4}, {"standard", 1}, {"freestyle", 0}}};

}  // namespace

GameId game_of(Protocol protocol) { return {protocol == Protocol::Gomocup ? "gomoku" : "othello"}; }

void check_protocol(Protocol protocol, const Record& record) {
  const Game& game = find_game(record.game);
  const std::string name = "the " + std::string(name_of(protocol, kProtocols)) + " protocol";
  if (game.info->id != game_of(protocol)) {
    std::vector<std::string> fitting;
    for (const auto& named : kProtocols) {
      if (game_of(named.value) == game.info->id) fitting.emplace_back(named.name);
    }
    throw OptionError(name + " is for " + game_of(protocol).name + ", not " + game.info->id.name + ": " +
                      (fitting.empty() ? "no outside engine plays that" : "use " + either(fitting)));
  }
  const PositionPtr start = game.start(record.options);
  if (protocol == Protocol::NBoard && start->size() != kNBoardNotation.size) {
    throw OptionError(name + " is for size 8, not " + std::to_string(start->size()) + ": use gtp");
  }
  if (protocol == Protocol::Gtp && record.options.has("position")) {
    throw OptionError(name + " cannot start from a set-up position: use nboard");
  }
  if (const std::string opening = record.options.text("opening").value_or("free");
      opening != "free" && opening != "balanced" && opening != "swap2") {
    throw OptionError(name + " does not know the opening " + opening + ": use free, balanced or swap2");
  }
  if (protocol != Protocol::NBoard && record.options.has("handicap")) {
    throw OptionError(name + " cannot play with a handicap: leave out --handicap");
  }
}

std::string nboard_text(Move move) { return move.places() ? capitalised(kNBoardNotation.text(move)) : "PA"; }

std::optional<Move> parse_nboard_move(std::string_view word) {
  return kNBoardNotation.parse(word.substr(0, word.find('/')));
}

std::string gomocup_text(Cell cell) { return std::to_string(cell.column) + "," + std::to_string(cell.row); }

std::vector<int> gomocup_numbers(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string& word : split(text, ", \t\r")) {
    const auto number = parse_number<int>(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

unsigned gomocup_rule(std::string_view rules) {
  return Options{{"rules", std::string(rules)}}.choice("rules", kGomocupRules);
}

std::string_view rules_of_gomocup(unsigned mask) {
  for (const auto& named : kGomocupRules) {
    if ((mask & named.value) == named.value) return named.name;
  }
  return kGomocupRules.back().name;
}

}  // namespace parlour
