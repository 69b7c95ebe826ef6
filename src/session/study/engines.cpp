#include "session/study/engines.hpp"

#include "library/settings.hpp"
#include "protocols/mover.hpp"

namespace parlour {

std::vector<Player> known_engines(Library& library) {
  std::vector<Player> all;
  const Options stored = library.settings().of(Section::Engines);
  for (const auto& [name, text] : stored.all()) {
    try {
      if (Player engine{name, parse_role("engine", text, kWeakest)}; engine.engine()) all.push_back(std::move(engine));
    } catch (const OptionError&) {
      continue;
    }
  }
  return all;
}

std::vector<Player> engines_for(Library& library, const Record& record) {
  std::vector<Player> all = known_engines(library);
  std::erase_if(all, [&](const Player& engine) {
    try {
      check_player(engine.role, record);
      return false;
    } catch (const OptionError&) {
      return true;
    }
  });
  return all;
}

void keep_engine(Library& library, const Player& engine) {
  library.settings().set(Section::Engines, engine.name, to_text(engine.role));
}

void forget_engine(Library& library, const Player& engine) {
  library.settings().set(Section::Engines, engine.name, std::nullopt);
}

std::string try_engine(const OutsideEngine& engine, const std::stop_token& stop) {
  const BoardGame game(engine.protocol == Protocol::Gomocup ? Record{.game = {"gomoku"}, .moves = {"h8"}}
                                                            : Record{.game = {"othello"}, .moves = {"f5"}});
  const MoveOrEnding answer = make_mover(engine)->choose(game, {.stop = stop});
  if (!std::holds_alternative<Move>(answer)) throw InputError(tr("it gave up at its first move"));
  return game.position().notation().text(std::get<Move>(answer));
}

}  // namespace parlour
