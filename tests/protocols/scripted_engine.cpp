#include "scripted_engine.hpp"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "support/reference.hpp"

namespace parlour::test {

BoardGame game_after(const std::string& game, std::string_view moves, const Options& options) {
  return BoardGame({{game}, options, Seed{1}, split_moves(moves)});
}

ScriptedEngine::ScriptedEngine(Protocol protocol, const std::vector<std::string>& scripts, Patience patience)
    : starts_(scripts.size()) {
  std::string name = std::filesystem::temp_directory_path() / "parlour mock $HOME;XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  folder_ = name;
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    std::ofstream(folder_ / ("script." + std::to_string(i + 1))) << scripts[i] << '\n';
  }
  const std::string program = source_folder() / "tests/protocols/scripted_engine.sh";
  player_ = make_mover(OutsideEngine{protocol, "sh '" + program + "' \"" + name + "\""}, patience);
}

ScriptedEngine::~ScriptedEngine() {
  player_.reset();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string ScriptedEngine::choose(const BoardGame& game, const SearchLimits& limits) {
  const MoveOrEnding answer = player_->choose(game, limits);
  if (answer == MoveOrEnding(Ending::lost_by(game.position().seat_to_move(), Ending::Cause::Time)))
    return "out of time";
  return game.position().notation().text(std::get<Move>(answer));
}

std::string ScriptedEngine::fault(const BoardGame& game, const SearchLimits& limits) {
  try {
    return "no fault, but the move " + choose(game, limits);
  } catch (const EngineFault& fault) {
    return fault.what();
  }
}

void ScriptedEngine::choose_and_stop(const BoardGame& game) {
  const std::stop_source stop;
  const std::jthread stopper([&](const std::stop_token& returned) {
    while (!returned.stop_requested() && !std::filesystem::remove(folder_ / "thinking")) {
      std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    stop.request_stop();
  });
  choose(game, {.stop = stop.get_token()});
}

bool ScriptedEngine::ends_as_scripted() {
  player_.reset();
  return all_gone() && std::filesystem::exists(folder_ / ("finished." + std::to_string(starts_)));
}

bool ScriptedEngine::all_gone() const {
  std::ifstream pids(folder_ / "pids");
  bool any = false;
  for (pid_t pid = 0; pids >> pid; any = true) {
    if (kill(pid, 0) == 0) return false;
  }
  return any;
}

}  // namespace parlour::test
