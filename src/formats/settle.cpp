#include "formats/settle.hpp"

#include <algorithm>

#include "formats/fields.hpp"
#include "game/board_game.hpp"

namespace parlour::formats {
namespace {

/// A record as replayed under one setup.
struct Reading {
  Record record;  ///< With the ending that the board gives.
  std::optional<Ending> stated;
  std::vector<Phrase> cuts{};

  [[nodiscard]] bool contradicted() const { return stated && record.ending && stated->winner != record.ending->winner; }
  /// How well the setup fits the file: by its result first, and then by its variations.
  [[nodiscard]] int fit() const {
    return (contradicted() ? 0 : stated && record.ending ? 4 : 2) + (cuts.empty() ? 1 : 0);
  }
};

Reading replay(Record record, bool winner_by_turn = false) {
  try {
    Reading reading{{}, std::exchange(record.ending, std::nullopt)};
    if (!find_game(record.game).start) return {checked(std::move(record))};
    BoardGame game(std::move(record), &reading.cuts);
    if (auto& stated = reading.stated; winner_by_turn && stated && stated->winner) {
      stated->winner = *stated->winner ^ index(game.position().seat_to_move());
    }
    reading.record = std::move(game).record();
    return reading;
  } catch (const BadOption& error) {  // A wrong option inside a file is the file's fault, and is no flag.
    throw InputError(error.in_file());
  } catch (const OptionError& error) {
    throw InputError(error.phrase());
  }
}

std::optional<Reading> replay_if_legal(Record record, bool winner_by_turn = false) {
  try {
    return replay(std::move(record), winner_by_turn);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A bare list belongs to the game on the table, unless it is plainly another's. Only a strict game can show that:
/// nearly any list of cells is a legal game of Gomoku.
Reading replay_like(const Record& current, Record guessed) {
  constexpr std::size_t kTooLongForChance = 8;
  Record like = guessed;
  like.game = current.game;
  like.options = current.options;
  like.options.erase("position");
  like.options.erase("opening");
  like.options.erase("handicap");
  const bool unmistakable = guessed.game.name == kOthello && guessed.moves.size() >= kTooLongForChance;
  std::optional<Reading> game = unmistakable ? replay_if_legal(guessed) : std::nullopt;
  if (!game) game = replay_if_legal(like);
  if (!game && guessed.game == current.game) game = replay_if_legal(std::move(guessed));
  return game ? std::move(*game) : replay(std::move(like));
}

/// Freestyle, unless the moves or the stated result speak against it.
Reading replay_guessing_rules(Found& found) {
  std::optional<Reading> best = replay_if_legal(found.record, found.winner_by_turn);
  const bool says_foul = found.record.ending && found.record.ending->cause == Ending::Cause::Foul;
  if (best && !best->contradicted() && best->cuts.empty() && !says_foul) return std::move(*best);
  std::string_view chosen;
  for (const std::string_view rules : {"standard", "renju", "caro", "caro-overline"}) {
    Record other = found.record;
    other.options.set("rules", rules);
    std::optional<Reading> reading = replay_if_legal(std::move(other), found.winner_by_turn);
    // Nobody's word is needed to win by five, so a foul is read into a file only where it says that Black lost.
    const bool fouls = reading && reading->record.ending && reading->record.ending->cause == Ending::Cause::Foul;
    if (!reading || (best && (reading->fit() <= best->fit() || (fouls && !reading->stated)))) continue;
    best = std::move(reading);
    chosen = rules;
  }
  if (!chosen.empty()) found.notes.push_back(tr("no rules are named, and the moves fit {1}", chosen));
  return best ? std::move(*best) : replay(std::move(found.record));
}

}  // namespace

Record settled(Found& found, const ReadOptions& options) {
  if (!found.error.empty()) throw InputError(found.error);
  Record& record = found.record;
  const Overrule& overrule = options.overrule;
  if (overrule.game && record.game != *overrule.game) {
    throw InputError(tr("it is a game of {1}, not of {2}", in_quotes(record.game.name), overrule.game->name));
  }
  for (const auto& [name, value] : overrule.options.all()) record.options.set(name, value);
  const bool guessing = found.rules_guessed && !overrule.options.has("rules");
  Reading reading = found.game_guessed && options.current && find_game(options.current->game).start
                        ? replay_like(*options.current, std::move(record))
                    : guessing ? replay_guessing_rules(found)
                               : replay(std::move(record), found.winner_by_turn);
  found.cuts.insert(found.cuts.end(), reading.cuts.begin(), reading.cuts.end());

  // A game that is played out by rules that the file names has the result on the board, whoever is said to have won;
  // but a resignation, a loss on time or a forfeit stands whatever the board shows.
  if (const std::optional<Ending>& stated = reading.stated) {
    const bool plain = stated->cause == Ending::Cause::Stated || stated->cause == Ending::Cause::Agreed;
    if (!plain || !reading.record.ending || (reading.contradicted() && (guessing || found.result_firm))) {
      reading.record.ending = stated;
    }
  }
  Record& game = reading.record;
  for (Player& player : game.players) {
    if (player.is_human()) player.role = Stranger{};
  }
  if (!game.details.ranks.empty()) game.details.ranks.resize(game.players.size());
  return std::move(game);
}

}  // namespace parlour::formats
