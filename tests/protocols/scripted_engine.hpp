// An outside player whose engine is scripted_engine.sh, which also describes the scripts.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "protocols/mover.hpp"

namespace parlour::test {

[[nodiscard]] BoardGame game_after(const std::string& game, std::string_view moves, const Options& options = {});

class ScriptedEngine {
 public:
  /// One script for each time that the program is to be started.
  ScriptedEngine(Protocol protocol, const std::vector<std::string>& scripts, Patience patience = {});
  ScriptedEngine(const ScriptedEngine&) = delete;
  ScriptedEngine& operator=(const ScriptedEngine&) = delete;
  ~ScriptedEngine();

  /// The move, in the game's notation, or "out of time".
  std::string choose(const BoardGame& game, const SearchLimits& limits = {});
  /// The message of the fault that `choose` must throw.
  std::string fault(const BoardGame& game, const SearchLimits& limits = {});
  /// Requests a stop once the script has made the file "thinking".
  void choose_and_stop(const BoardGame& game);

  /// Dismisses the player, and says whether the last script was acted out to its end.
  [[nodiscard]] bool ends_as_scripted();
  /// Whether no process is left of those that it has started, not even a zombie.
  [[nodiscard]] bool all_gone() const;
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
  std::size_t starts_;
  std::unique_ptr<Mover> player_;
};

inline const std::string kGtpGreeting = "~ set_game\n> =\n>\n~ boardsize\n> =\n>\n~ clear_board\n> =\n>\n";
inline const std::string kGomocupGreeting = "~ START\n> OK\n< ABOUT\n> name=\"mock\"\n";
/// An Othello game in which Black must now pass, and White has c5 and e7.
inline constexpr std::string_view kBlackMustPass = "f5 f6 d3 g5 h5 h4 f7 h6";

}  // namespace parlour::test
