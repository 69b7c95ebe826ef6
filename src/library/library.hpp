// What the household owns: its games, its progress and its settings, as a window reaches them. It never throws, and
// never waits for a write: those run on a thread of their own. Where nothing can be saved, play goes on and `trouble`
// says why. For the main thread only.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "coach/blackjack/drill.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "library/careers.hpp"
#include "library/importing.hpp"
#include "library/writer.hpp"
#include "store/progress.hpp"

namespace parlour {

// What the library hands out, under the names by which screens know it.
using store::GameNumber;
using store::Standing;
using store::StoredGame;
using GameFilter = store::Filter;

/// Whether it was played here, and could be taken up again.
[[nodiscard]] inline bool is_unfinished_own(const StoredGame& game) {
  return game.entry.origin == store::Origin::Played && !game.entry.record.finished();
}
[[nodiscard]] inline bool is_imported(const StoredGame& game) { return game.entry.origin == store::Origin::Imported; }

/// A game to play on, and the key to save it under.
struct Resumed {
  GameKey key;
  Record record;
};

/// The groups of settings.
enum class Section : std::uint8_t { Window, Preferences, View, Files, Blackjack, NightSetup };

using store::PuzzleProgress;

/// Its destructor waits until all is written, but runs no callback: call `flush` first for those.
class Library {
 public:
  /// `wake` is called, from another thread, whenever `poll` has something to do.
  Library(const std::filesystem::path& folder, Wake wake);
  /// Keeps everything in memory, and writes at once: for tests and --screenshot.
  Library();

  // Writing, and waiting for it.
  /// Runs `callback` once all that was asked before it is committed or has failed: at once if that is so already,
  /// else from `poll`. Callbacks run in the order given. An import holds none of them up.
  void after_saved(std::function<void()> callback);
  /// Runs the callbacks that are due. True if anything has been written, or has failed, since the last call.
  bool poll();
  /// Waits for all writes, then polls. An import is cancelled.
  void flush();
  /// Grows whenever `poll` finds that something was written, so that a screen knows when to read again.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  /// Whether a write is under way.
  [[nodiscard]] bool writing() const;
  /// Whether a move, a deletion or an undeletion is not yet in the database. What has failed is tried again by itself.
  [[nodiscard]] bool unsaved() const { return writer_.status().unsaved; }
  /// Drops what is unsaved, and has the writer give up waiting for a lock: the player has chosen to quit anyway.
  void abandon();
  /// One line for the player: why games are not being saved, or that a damaged database was set aside.
  [[nodiscard]] std::optional<Phrase> trouble() const;
  [[nodiscard]] bool cannot_save() const { return !writer_.status().failure.empty(); }

  // Games being played. Records have been checked.
  [[nodiscard]] GameKey new_key() { return GameKey{++last_key_}; }
  /// A key for a game from outside. If the library has that very game, saving it unchanged adds no second one, and
  /// the stored one gains any result and notes that it lacks.
  [[nodiscard]] GameKey key_for_copy(const Record& record);
  /// After every move or undo. A game is left out of the library until it has begun, or has a position of its own. If
  /// another window has played on in the same game, this one goes on as a copy. Saving a game that was given up brings
  /// it back. A game takes its kind's tile on the title scene only by being saved while it is unfinished, or as part of
  /// a night, the night's.
  void save(GameKey key, Record record);
  /// Stores the time left in a game that is being put aside, unless another has taken its place since.
  void save_clocks(GameKey key, const Clocks& clocks);
  /// Marks an unfinished game as played with hints. It keeps its place in the list, and takes no tile.
  void mark_helped(GameKey key);
  /// The game that holds this kind's tile, unless it is finished or given up. Asking again gives the same key.
  [[nodiscard]] std::optional<Resumed> to_continue(const GameId& game);
  /// The latest game of the last games night, unless that night is over or given up.
  [[nodiscard]] std::optional<Resumed> night_to_continue();
  /// The game stays in the library, and is no longer offered.
  void give_up(GameKey key);
  /// Undoes `give_up`, also for a game that had not begun. None for a key under which nothing was saved.
  std::optional<Resumed> bring_back(GameKey key);

  // Stored games. These read what is committed; see `revision`.
  [[nodiscard]] std::vector<store::StoredGame> list(const store::Filter& filter, store::Page page);
  /// Takes up a stored game itself, not a copy. None if the rules refuse its moves.
  [[nodiscard]] std::optional<Resumed> resume(const store::StoredGame& stored);
  void remove(const store::StoredGame& stored);
  void restore(const store::StoredGame& stored);
  [[nodiscard]] store::Tally tally(const GameId& game, const Player& player);
  [[nodiscard]] std::vector<store::Standing> standings(const store::Filter& filter, store::Page page);
  [[nodiscard]] std::vector<store::Standing> head_to_head(const std::optional<GameId>& game, const Player& player,
                                                          store::Page page);
  /// Whoever played last comes first. The game of `except` is left out, whether or not it is written yet.
  [[nodiscard]] std::vector<Career> careers(const GameId& game, std::optional<GameKey> except = {});

  // Importing. It runs as a job, in batches between which moves are saved. Files wait their turn.
  void import(const std::filesystem::path& file, const ReadOptions& options = {});
  /// The games read so far, while an import runs.
  [[nodiscard]] std::optional<std::size_t> importing() const {
    return import_ ? std::optional(imported_) : std::nullopt;
  }
  /// The games added until now stay.
  void cancel_import();
  /// One line on how an import went, once, after it has ended.
  [[nodiscard]] std::optional<Phrase> take_import_news();

  // Settings. Each value is written by itself, so that two windows do not undo each other's.
  [[nodiscard]] Options settings(Section section);
  /// None removes the value.
  void set(Section section, std::string_view name, std::optional<std::string_view> value);
  /// The setup scene's last answers.
  [[nodiscard]] Options setup(const GameId& game);
  void remember_setup(const GameId& game, const Options& answers);

  // Analyses. They are a cache that belongs to a stored game, and goes with it; one for other moves is not returned.
  [[nodiscard]] Judgements judgements(GameKey key, const BoardGame& game);
  void keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements);
  [[nodiscard]] blackjack::RoundValues round_values(GameKey key);
  void keep_round_values(GameKey key, const blackjack::RoundValues& values);

  // Progress.
  [[nodiscard]] PuzzleProgress puzzle_progress(const GameId& game);
  void open_puzzle(const GameId& game, PuzzleId puzzle);
  void solve_puzzle(const GameId& game, PuzzleId puzzle);
  /// Takes the worst few mistakes and blunders of a seat as puzzles, unless they have been taken before.
  void collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat);
  /// The longest due comes first.
  [[nodiscard]] std::vector<Puzzle> mistakes_due(std::chrono::sys_seconds now);
  /// Solved at the first try, it waits a day, then four days, and is then learnt. Otherwise it starts over, soon.
  void mark_mistake(const Puzzle& puzzle, bool at_first_try, std::chrono::sys_seconds now);
  /// None for a player who has never been scored under these rules.
  [[nodiscard]] std::optional<blackjack::Weaknesses> weaknesses(blackjack::RuleSet rules, const Player& player);
  void keep_weaknesses(blackjack::RuleSet rules, const Player& player, const blackjack::Weaknesses& weaknesses);

 private:
  struct Held {
    std::shared_ptr<const store::Entry> entry{};  ///< Shared with the writer, so that a long game is not copied.
    bool given_up = false;
    bool kept = false;                        ///< Whether it is, or is to be, in the database.
    std::optional<store::GameNumber> twin{};  ///< The stored game that it is a copy of, until it changes.
    store::Analysis analysis{};
  };
  struct Waiting {
    std::uint64_t request;
    std::function<void()> callback;
  };
  /// This window's progress that the database may not have yet.
  struct Unwritten {
    std::map<std::string, PuzzleProgress> puzzles;
    store::Mistakes mistakes;
  };

  /// The answer of `query`, or an empty one where the database cannot give it.
  template <class Query>
  auto read(const Query& query);
  [[nodiscard]] bool settled() const { return !writing() && !cannot_save(); }
  /// Lets go of what the database holds and no scene can still want, so that a long run takes no more memory.
  Held& hold(GameKey key);
  [[nodiscard]] Held* held(GameKey key);
  void write(GameKey key);
  [[nodiscard]] std::optional<Resumed> on_tile(const store::Tile& tile);
  [[nodiscard]] bool holds_tile(GameKey key);
  void poll_import();
  [[nodiscard]] Options& section_named(const std::string& name);
  [[nodiscard]] std::string analysis(GameKey key, const std::string& subject);
  void keep_analysis(GameKey key, store::Analysis analysis);
  [[nodiscard]] Unwritten& unwritten();
  [[nodiscard]] store::Mistakes mistakes();
  void keep_mistake(const std::string& position, const store::Mistake& mistake);

  std::optional<std::filesystem::path> folder_;
  Wake wake_;
  bool first_run_ = false;  ///< There was no database at launch, so reading need not wait for its making.
  LibraryWriter writer_;
  std::optional<store::Database> reader_;  ///< A connection of its own, which no write holds up.
  bool damage_reported_ = false;
  std::uint64_t last_key_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t news_ = 0;  ///< The writer's, at the last poll.
  std::deque<Waiting> waiting_;

  std::map<GameKey, Held> held_;
  std::map<std::string, GameKey> tiles_;  ///< By the game's name; the games night's has none.
  std::deque<GameKey> recent_;            ///< Those last used, the newest first.
  std::map<std::string, Options> settings_;
  Unwritten unwritten_;
  std::map<std::pair<blackjack::RuleSet, Player>, std::optional<std::string>> drills_;  ///< As last handed out.

  std::deque<std::pair<std::filesystem::path, ReadOptions>> to_import_;
  std::size_t imported_ = 0;
  Phrase import_news_;
  std::optional<Job<Phrase, std::size_t>> import_;  ///< Last, since it uses the writer.
};

}  // namespace parlour
