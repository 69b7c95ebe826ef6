// The playing member's puzzles, and the mistakes that come back.
#pragma once

#include "coach/review.hpp"
#include "coach/study/rehearsal.hpp"
#include "store/practice.hpp"

namespace parlour {

class Library;

class Practice {
 public:
  explicit Practice(Library& library) : library_(library) {}

  [[nodiscard]] PuzzleProgress progress(PuzzleShelf shelf);
  /// Adds what is new to the progress. An earlier first try stands.
  void add(PuzzleShelf shelf, const PuzzleProgress& news);
  /// Whether no shelf's puzzle of that day has been solved. It reads one row, and no puzzle.
  [[nodiscard]] bool daily_waits(Day day = day_of());

  /// Takes the worst few mistakes and blunders of a seat as puzzles, unless they have been taken before. They go to
  /// the member who sat there; or, where no member played, to the one who is playing now.
  void collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat);
  /// The longest due comes first, and no more than make one sitting.
  [[nodiscard]] std::vector<Puzzle> mistakes_due(Stamp now);
  /// Whether it is neither learnt nor waiting for its day.
  [[nodiscard]] bool is_due(const Puzzle& mistake, Stamp now);
  /// Solved at the first try, it waits a day, then four days, and is then learnt. Otherwise it starts over, soon.
  void mark_mistake(const Puzzle& mistake, bool at_first_try, Stamp now);

  /// The keys of the topics that a pupil missed at Blackjack's school, and that are due. They are spaced out as
  /// mistakes are.
  [[nodiscard]] std::set<std::string> topics_due(const Player& pupil, Stamp now);
  void mark_topic(const Player& pupil, const std::string& key, bool right, Stamp now);

  /// How well the positions of the studies are known.
  [[nodiscard]] Recalls recalls();
  void add_recalls(Recalls changes);

 private:
  /// This window's progress that the database may not have yet.
  struct Unwritten {
    std::map<PuzzleShelf, PuzzleProgress> shelves;
    store::Mistakes mistakes;
  };

  [[nodiscard]] Player playing() const;
  [[nodiscard]] Unwritten& unwritten(const Player& member);
  [[nodiscard]] std::optional<store::Mistake> find_mistake(const Player& member, const std::string& position);
  [[nodiscard]] store::Mistakes all_due(const Player& member, Stamp now);
  void keep_mistake(const Player& member, const std::string& position, const store::Mistake& mistake);

  Library& library_;
  std::map<Player, Unwritten> unwritten_;
};

}  // namespace parlour
