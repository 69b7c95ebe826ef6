// A game being played. A session makes the moves, marks the help taken and saves every change, so no screen can forget
// to, and a whole game is played with no screen at all.
#pragma once

#include <optional>
#include <string_view>

#include "library/library.hpp"

namespace parlour {

/// A game about to be sat down to.
struct Start {
  GameKey key;
  Record record;
  std::optional<GameKey> displaced{};  ///< The game that was given up for it, which `bring_back` returns to.
};

/// For a checked record that is to be a game of its own.
[[nodiscard]] Start new_start(Library& library, Record record);
/// For a game from outside. If it is stored already, it is stored again only once it has been played on.
/// A lone person with no name is the playing member, and a name that the household does not know is a stranger.
[[nodiscard]] Start copied_start(Library& library, Record record);

/// The game in progress that would lose its place on the title scene if `start` were played.
[[nodiscard]] std::optional<GameKey> in_the_way(Library& library, const Start& start);

/// Whether a copy of the game would show cards that are still to be played for in earnest.
[[nodiscard]] bool holds_secrets(const Record& record);

class Session {
 public:
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  [[nodiscard]] virtual const Record& record() const = 0;
  /// Makes the move that `text` names for the seat whose turn it is, or says why not and changes nothing.
  virtual std::optional<Refusal> play_text(std::string_view text) = 0;

  [[nodiscard]] GameKey key() const { return key_; }
  /// Whether a player has made a move that starting anew would take from them.
  [[nodiscard]] bool in_progress() const { return !record().finished() && has_decision(); }
  /// The coach is about to be heard, which in a game that is not over is help.
  void take_help();

  /// Gives this game up for a fresh one with the setup and players of `like`.
  [[nodiscard]] Start start_anew(const Record& like, Seed seed);
  [[nodiscard]] bool can_bring_back() const { return displaced_.has_value(); }
  /// Gives this game up for the one that it displaced.
  [[nodiscard]] std::optional<Start> bring_back();

 protected:
  Session(Library& library, const Start& start) : library_(library), key_(start.key), displaced_(start.displaced) {}

  [[nodiscard]] virtual bool has_decision() const = 0;
  [[nodiscard]] virtual Assistance& assistance() = 0;
  [[nodiscard]] Library& library() const { return library_; }
  /// The first time, as the players sit down.
  void save() { library_.save(key_, record()); }
  /// After every change.
  void save_change();
  /// From now on the game is saved as another, and the stored one stays as it is.
  void branch_off() { key_ = library_.new_key(); }

 private:
  Library& library_;
  GameKey key_;
  std::optional<GameKey> displaced_;
};

}  // namespace parlour
