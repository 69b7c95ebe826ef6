#include "library/practice.hpp"

#include <algorithm>

#include "coach/game_line.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "library/vault.hpp"
#include "store/explorer/recalls.hpp"

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// By the number of times in a row that a mistake has been solved at the first try.
constexpr std::array<std::chrono::seconds, 3> kMistakeWaits{10min, 24h, 96h};

bool has_come_due(const store::Mistake& mistake, Stamp now) {
  return mistake.streak < kMistakeWaits.size() && mistake.due <= std::chrono::floor<std::chrono::seconds>(now);
}

store::Mistake after_try(store::Mistake state, bool right, Stamp now) {
  state.streak = right ? state.streak + 1 : 0;
  if (state.streak < kMistakeWaits.size())
    state.due = std::chrono::floor<std::chrono::seconds>(now) + kMistakeWaits[state.streak];
  return state;
}

void add_to(PuzzleProgress& progress, PuzzleProgress news) {
  if (news.open) progress.open = news.open;
  progress.solved.merge(news.solved);
  progress.tries.merge(news.tries);
  progress.dailies.merge(news.dailies);
  progress.best_rush = std::max(progress.best_rush, news.best_rush);
}

}  // namespace

Player Practice::playing() const { return library_.household().playing(); }

Practice::Unwritten& Practice::unwritten(const Player& member) {
  if (library_.vault().settled()) unwritten_.clear();
  return unwritten_[member];
}

PuzzleProgress Practice::progress(PuzzleShelf shelf) {
  const Player member = playing();
  PuzzleProgress news = unwritten(member).shelves[shelf];
  PuzzleProgress all =
      library_.vault().read([&](store::Database& database) { return store::puzzle_progress(database, member, shelf); });
  add_to(all, std::move(news));
  return all;
}

void Practice::add(PuzzleShelf shelf, const PuzzleProgress& news) {
  const Player member = playing();
  add_to(unwritten(member).shelves[shelf], news);
  library_.vault().write([=](store::Database& database) { store::add_puzzle_progress(database, member, shelf, news); });
}

bool Practice::daily_waits(Day day) {
  const Player member = playing();
  return std::ranges::none_of(unwritten(member).shelves,
                              [&](const auto& shelf) { return shelf.second.dailies.contains(day); }) &&
         !library_.vault().read([&](store::Database& database) { return store::solved_daily(database, member, day); });
}

std::optional<store::Mistake> Practice::find_mistake(const Player& member, const std::string& position) {
  const store::Mistakes& recent = unwritten(member).mistakes;
  if (const auto found = recent.find(position); found != recent.end()) return found->second;
  return library_.vault().read(
      [&](store::Database& database) { return store::find_mistake(database, member, position); });
}

void Practice::keep_mistake(const Player& member, const std::string& position, const store::Mistake& mistake) {
  unwritten(member).mistakes[position] = mistake;
  library_.vault().write([=](store::Database& database) { store::keep_mistake(database, member, position, mistake); });
}

void Practice::collect_mistakes(const BoardGame& game, const Judgements& judgements, Seat seat) {
  constexpr int kMostFromOneGame = 3;
  const Player member = store::first_member(game.record()) ? game.record().players[index(seat)] : playing();
  if (member.role != Role(Member{})) return;
  int taken = 0;
  for (const std::size_t ply : errors_by_cost(judgements)) {
    const bool theirs = game.position_after(ply)->seat_to_move() == seat && is_decision(game, ply);
    if (!theirs || judgements[ply]->verdict < Verdict::Mistake || ++taken > kMostFromOneGame) continue;
    Record before = game.record();
    before.moves.rewind(ply);
    const std::chrono::sys_seconds long_due{std::chrono::seconds(taken)};
    if (const std::string position = game_line(before); !find_mistake(member, position))
      keep_mistake(member, position, {game.record().moves[ply], long_due});
  }
}

store::Mistakes Practice::all_due(const Player& member, Stamp now) {
  store::Mistakes all = unwritten(member).mistakes;
  all.merge(library_.vault().read([&](store::Database& database) {
    return store::mistakes_due(database, member, std::chrono::floor<std::chrono::seconds>(now), kMistakeWaits.size());
  }));
  std::erase_if(all, [&](const auto& each) { return !has_come_due(each.second, now); });
  return all;
}

std::vector<Puzzle> Practice::mistakes_due(Stamp now) {
  constexpr std::size_t kMostAtASitting = 30;
  const store::Mistakes all = all_due(playing(), now);
  std::multimap<std::chrono::sys_seconds, const store::Mistakes::value_type*> by_time;
  for (const auto& each : all) {
    if (!each.second.move.empty()) by_time.emplace(each.second.due, &each);
  }
  std::vector<Puzzle> puzzles;
  for (auto each = by_time.begin(); each != by_time.end() && puzzles.size() < kMostAtASitting; ++each) {
    if (auto puzzle = own_puzzle(each->second->first, each->second->second.move)) puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

bool Practice::is_due(const Puzzle& mistake, Stamp now) {
  const auto known = find_mistake(playing(), mistake.position);
  return !known || has_come_due(*known, now);
}

void Practice::mark_mistake(const Puzzle& mistake, bool at_first_try, Stamp now) {
  const store::Mistake state = find_mistake(playing(), mistake.position).value_or(store::Mistake{mistake.mistake});
  if (has_come_due(state, now)) keep_mistake(playing(), mistake.position, after_try(state, at_first_try, now));
}

std::set<std::string> Practice::topics_due(const Player& pupil, Stamp now) {
  std::set<std::string> keys;
  for (const auto& [key, mistake] : all_due(store::identity(pupil), now)) {
    if (mistake.move.empty()) keys.insert(key);
  }
  return keys;
}

void Practice::mark_topic(const Player& pupil, const std::string& key, bool right, Stamp now) {
  const auto known = find_mistake(store::identity(pupil), key);
  if (!right || (known && has_come_due(*known, now)))
    keep_mistake(store::identity(pupil), key, after_try(known.value_or(store::Mistake{}), right, now));
}

Recalls Practice::recalls() {
  return library_.vault().read([member = library_.household().playing()](store::Database& database) {
    return store::recalls(database, member);
  });
}

void Practice::add_recalls(Recalls changes) {
  library_.vault().write([member = library_.household().playing(), changes = std::move(changes)](
                             store::Database& database) { keep_recalls(database, member, changes); });
}

}  // namespace parlour
