#include "session/blackjack_history.hpp"

#include <algorithm>
#include <list>

#include "coach/blackjack/review.hpp"
#include "coach/blackjack/wording.hpp"
#include "game/blackjack/replay.hpp"
#include "library/strategies.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour::blackjack {
namespace {

std::size_t seat_of(const Record& record, const Player& member) {
  return static_cast<std::size_t>(std::ranges::find(record.players, member) - record.players.begin());
}

/// None for a stored setup that the rules refuse.
std::optional<Rules> rules_of(const Record& record) {
  try {
    return Setup::from(record.options).rules;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A sitting whose moves the rules refuse adds nothing.
void list_rounds(History& history, std::size_t place, const Player& member) {
  Record record = history.sittings[place].entry.record;
  const std::size_t seat = seat_of(record, member);
  std::vector<PastRound> rounds;
  Race race;
  std::size_t moves = 0;
  std::size_t dealt_at = 0;
  const auto make = [&](Table& table, Move move) {
    ++moves;
    if (table.phase() == Phase::Betting) dealt_at = moves;
    table.play(move);
    if (!table.round_over() || move.action == Action::Stake || seat >= table.seats().size()) return;
    const Seat& own = table.seats()[seat];
    rounds.push_back({place, dealt_at, own.places[0].cards, table.dealer(), score_of(own, table.rules())});
    race.begin_round();
    race.end_round(table);
  };
  try {
    const bool raced = !replay(record, make).rules().casino() && !record.night;
    history.rounds.insert(history.rounds.end(), rounds.begin(), rounds.end());
    if (raced && !rounds.empty()) history.cups += race.seats[seat].cups;
  } catch (const InputError&) {
    return;
  }
}

class Grader {
 public:
  Grader(History& history, const Yardstick& yardstick, const std::stop_token& stop)
      : history_(history), yardstick_(yardstick), stop_(stop) {}

  /// `rounds` are the last ones of the sitting.
  void grade(const Record& record, std::size_t seat, std::span<PastRound> rounds);
  void sum_up();

 private:
  struct AtTable {
    Rules rules;
    Strategy strategy;
    RoughRoundValue value;
  };
  [[nodiscard]] const AtTable& at(const Rules& rules);
  /// What the seat's choices add to the worth of the round, per unit bet.
  double grade(const Strategy& strategy, const RoundStory& story, std::size_t seat, PastRound& round);

  History& history_;
  const Yardstick& yardstick_;
  const std::stop_token& stop_;
  std::list<AtTable> tables_;
  std::vector<JudgedBet> bets_;
  int plays_ = 0;
  double accuracy_sum_ = 0;
};

const Grader::AtTable& Grader::at(const Rules& rules) {
  if (const auto known = std::ranges::find(tables_, rules, &AtTable::rules); known != tables_.end()) return *known;
  const auto kept = std::ranges::find(yardstick_.indices, rules, &std::pair<Rules, Indices>::first);
  const Indices indices = yardstick_.standard != Standard::Count ? Indices()
                          : kept == yardstick_.indices.end()     ? work_out_indices(rules, stop_)
                                                                 : kept->second;
  return tables_.emplace_back(
      AtTable{rules, Strategy(rules, yardstick_.standard, indices), RoughRoundValue(rules, stop_)});
}

double Grader::grade(const Strategy& strategy, const RoundStory& story, std::size_t seat, PastRound& round) {
  double worth = 0;
  double costliest = 0;
  for (const Choice& choice : story.choices) {
    const Decision& decision = choice.decision;
    if (choice.seat != seat || decision.actions.size() < 2) continue;
    // The exact values take milliseconds, and a play that is right needs none.
    const bool plainly_right = strategy.standard() != Standard::Exact && !decision.about_insurance() &&
                               strategy.ruling(decision).play == choice.taken;
    const auto judged = plainly_right ? std::nullopt : std::optional(judge(strategy, choice, advise(decision)));
    const double cost = judged ? judged->cost() : 0;
    ++plays_;
    accuracy_sum_ += judged ? accuracy_of(std::span(&*judged, 1), seat).value() : 100;
    if (cost > costliest) round.fault = verdict_sentence(*judged);
    costliest = std::max(costliest, cost);
    if (decision.about_insurance()) {
      worth += judged->advice.value_of(choice.taken).value();
      continue;
    }
    worth -= cost;
    CellRecord& cell = history_.cells[situation_of(decision)];
    ++cell.plays;
    if (cost > 0) ++cell.mistakes;
  }
  return worth;
}

void Grader::grade(const Record& record, std::size_t seat, std::span<PastRound> rounds) {
  const Sitting sitting(record, rounds.size());
  const AtTable& table = at(sitting.table().rules());
  for (std::size_t each = 0; each < rounds.size() && !stop_.stop_requested(); ++each) {
    const RoundStory& story = sitting.stories()[each];
    const double worth =
        table.value.at(count_of(story.shoe).per_deck) + grade(table.strategy, story, seat, rounds[each]);
    const Ledger::Point last = history_.points.back();
    history_.points.push_back({last.won + story.gains[seat].amount(), last.worth + worth * story.bets[seat].amount()});
  }
  if (yardstick_.standard != Standard::Count) return;
  for (JudgedBet bet : judge_bets(sitting, yardstick_.plan)) {
    if (std::exchange(bet.seat, 0) == seat) bets_.push_back(bet);
  }
}

void Grader::sum_up() {
  if (plays_ > 0) history_.play_accuracy = accuracy_sum_ / plays_;
  history_.bet_accuracy = accuracy_of(bets_, 0);
}

}  // namespace

std::vector<StoredGame> sittings_of(Library& library, const Player& member, RuleSet rules) {
  return library.vault().read([&](store::Database& database) {
    std::vector<StoredGame> all;
    for (store::Rows row = database.query(R"sql(
           SELECT DISTINCT id FROM seats CROSS JOIN games ON id = game_id
           WHERE player_id = ? AND game = ? AND from_start ORDER BY stamp)sql",
                                          store::find_player(database, member), info().id.name);
         row.next();) {
      auto game = store::find(database, row.number<GameNumber>(0));
      const auto played_by = game ? rules_of(game->entry.record) : std::nullopt;
      if (played_by && played_by->set == rules) all.push_back(std::move(*game));
    }
    return all;
  });
}

Yardstick yardstick_for(Library& library, std::span<const StoredGame> sittings) {
  Yardstick yardstick{standard_of(library), bet_plan_of(library)};
  for (const StoredGame& game : yardstick.standard == Standard::Count ? sittings : sittings.first(0)) {
    const Rules rules = rules_of(game.entry.record).value();
    if (std::ranges::count(yardstick.indices, rules, &std::pair<Rules, Indices>::first) > 0) continue;
    if (auto kept = kept_indices(library, rules)) yardstick.indices.emplace_back(rules, std::move(*kept));
  }
  return yardstick;
}

History history_of(std::vector<StoredGame> sittings, const Player& member, const Yardstick& yardstick,
                   const std::stop_token& stop) {
  History history{std::move(sittings)};
  for (std::size_t place = 0; place < history.sittings.size() && !stop.stop_requested(); ++place)
    list_rounds(history, place, member);
  Grader grader(history, yardstick, stop);
  std::span<PastRound> rest = std::span(history.rounds).last(std::min(history.rounds.size(), History::kMostGraded));
  while (!rest.empty() && !stop.stop_requested()) {
    const std::size_t place = rest.front().sitting;
    const auto count =
        static_cast<std::size_t>(std::ranges::upper_bound(rest, place, {}, &PastRound::sitting) - rest.begin());
    const Record& record = history.sittings[place].entry.record;
    grader.grade(record, seat_of(record, member), rest.first(count));
    rest = rest.subspan(count);
  }
  grader.sum_up();
  return history;
}

void keep_quiz(Library& library, const Player& player, int miss) {
  if (player.role != Role(Member{})) return;
  library.vault().write([player, miss, now = stamp_now()](store::Database& database) {
    database.run("INSERT OR IGNORE INTO quizzes VALUES (?, ?, ?)", store::enrol(database, player),
                 now.time_since_epoch().count(), miss);
  });
}

std::optional<double> quiz_accuracy(Library& library, const Player& member) {
  return library.vault().read([&](store::Database& database) {
    store::Rows row = database.query(R"sql(
        SELECT count(*), sum(miss = 0) FROM (SELECT miss FROM quizzes WHERE player_id = ? ORDER BY stamp DESC LIMIT 50))sql",
                                     store::find_player(database, member));
    return row.next() && row.number(0) > 0 ? std::optional(100 * row.number<double>(1) / row.number<double>(0))
                                           : std::nullopt;
  });
}

}  // namespace parlour::blackjack
