#include "game/night.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "game/seats.hpp"
#include "rules/blackjack/setup.hpp"

namespace parlour {
namespace {

using Entrants = std::vector<std::size_t>;

bool is_duel(const Night::Event& event) { return find_game(event.game).seating == Seating::Duel; }

Entrants numbered(std::size_t count) {
  Entrants all(count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// It settles what the night's own games have left level: it is short, and seldom drawn.
Night::Event decider() { return {{"othello"}, {{"size", "6"}}}; }

std::chrono::minutes usual_time(const Fixture& fixture) {
  const Game& game = find_game(fixture.event.game);
  if (!game.start) return std::chrono::minutes(1 + fixture.seats.size());
  const int size = game.start(fixture.event.options)->size();
  const bool fills_the_board = fixture.event.game.name == "othello";
  return std::chrono::minutes(fills_the_board ? size * size / 6 : (size + 1) / 3);
}

/// Runs through a night from its start, on the scores that are known. Each step is false or none where they run out.
class Referee {
 public:
  explicit Referee(const Night& night) : half_points(night.players.size()), night_(night) {
    if (night.players.size() < 2) return;
    const bool through = night.laps == 0 ? knockout() : all_meet_all();
    if (!through || !night.plays_off) return;
    Entrants level = numbered(night.players.size());
    std::erase_if(level, [&](std::size_t player) { return half_points[player] < std::ranges::max(half_points); });
    std::vector<Night::Event> boards = duels();
    boards.erase(boards.begin(), boards.end() - 1);
    run_bracket(level, boards, Fixture::Stage::PlayOff);
  }

  std::vector<Fixture> played;
  std::optional<Fixture> due;
  std::vector<int> half_points;
  std::set<std::size_t> out;

 private:
  [[nodiscard]] std::vector<Night::Event> duels() const {
    std::vector<Night::Event> events = night_.programme;
    std::erase_if(events, std::not_fn(is_duel));
    return events.empty() ? std::vector{decider()} : events;
  }

  /// Of a pair, whoever has gone first less often against the other, or else at all.
  [[nodiscard]] Entrants in_turn(Entrants pair) const {
    const auto head_starts = [&](std::size_t player) {
      std::pair<int, int> starts;
      for (const Fixture& game : played) {
        if (!is_duel(game.event) && night_.players.size() > 2) continue;
        const int lead = game.seats[0] == player ? 1 : game.seats[1] == player ? -1 : 0;
        starts.first += std::ranges::is_permutation(game.seats, pair) ? lead : 0;
        starts.second += lead;
      }
      return starts;
    };
    if (head_starts(pair[1]) < head_starts(pair[0])) std::swap(pair[0], pair[1]);
    return pair;
  }

  /// Adds each player's score to `scores`.
  bool play(const Night::Event& event, Fixture::Stage stage, const Entrants& players, Night::Scores& scores) {
    Fixture game{event, stage, players.size() == 2 ? in_turn(players) : players};
    if (played.size() == night_.earlier.size()) {
      due = std::move(game);
      return false;
    }
    game.scores = night_.earlier[played.size()];
    game.scores.resize(players.size());
    for (std::size_t seat = 0; seat < players.size(); ++seat) scores[game.seats[seat]] += game.scores[seat];
    played.push_back(std::move(game));
    return true;
  }

  /// All play against the house, so those who do not fit at one table can still be compared.
  bool play_tables(const Night::Event& event, Fixture::Stage stage, Night::Scores& scores) {
    const Entrants all = numbered(scores.size());
    const auto split = std::ssize(all) > blackjack::kMostSeats ? all.end() - std::ssize(all) / 2 : all.end();
    return play(event, stage, {all.begin(), split}, scores) &&
           (split == all.end() || play(event, stage, {split, all.end()}, scores));
  }

  void award(const Entrants& players, const Night::Scores& scores) {
    for (const std::size_t one : players) {
      for (const std::size_t other : players) {
        half_points[one] += one == other || scores[one] < scores[other] ? 0 : scores[one] == scores[other] ? 1 : 2;
      }
    }
  }

  /// By the circle method, so that nobody waits long.
  [[nodiscard]] std::vector<Entrants> pairings() const {
    const std::size_t count = night_.players.size();
    Entrants circle = numbered(count + count % 2);
    std::vector<Entrants> pairs;
    for (std::size_t round = 1; round < circle.size(); ++round) {
      for (std::size_t i = 0; i < circle.size() / 2; ++i) {
        const auto [low, high] = std::minmax(circle[i], circle[circle.size() - 1 - i]);
        if (high < count) pairs.push_back({low, high});
      }
      std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
    }
    return pairs;
  }

  bool all_meet_all() {
    constexpr Fixture::Stage kStage = Fixture::Stage::AllMeetAll;
    for (int lap = 0; lap < night_.laps; ++lap) {
      for (const Night::Event& event : night_.programme) {
        for (const Entrants& group :
             is_duel(event) ? pairings() : std::vector<Entrants>{numbered(half_points.size())}) {
          Night::Scores scores(half_points.size());
          if (!(is_duel(event) ? play(event, kStage, group, scores) : play_tables(event, kStage, scores))) return false;
          award(group, scores);
        }
      }
    }
    return true;
  }

  /// Who wins over `events`. If they are level, the last is played again the other way round, and then the decider.
  std::optional<std::size_t> settle(const Entrants& pair, std::span<const Night::Event> events, Fixture::Stage stage) {
    Night::Scores scores(half_points.size());
    for (const Night::Event& event : events) {
      if (!play(event, stage, pair, scores)) return std::nullopt;
    }
    for (Night::Event event = events.back(); scores[pair[0]] == scores[pair[1]]; event = decider()) {
      if (!play(event, Fixture::Stage::PlayOff, pair, scores)) return std::nullopt;
    }
    const std::size_t winner = scores[pair[0]] > scores[pair[1]] ? 0 : 1;
    out.insert(pair[1 - winner]);
    return pair[winner];
  }

  /// Each round has the next of `events`, and the last round all that are left. The first of `left` sit out as needed.
  bool run_bracket(Entrants left, std::span<const Night::Event> events, Fixture::Stage stage) {
    while (left.size() > 1) {
      const bool last = left.size() == 2;
      const std::size_t places = std::bit_ceil(left.size());
      Entrants through;
      for (std::size_t seed = 0; seed < places / 2; ++seed) {
        const std::size_t rival = places - 1 - seed;
        const auto winner = rival >= left.size()
                                ? left[seed]
                                : settle({left[seed], left[rival]}, last ? events : events.first(1),
                                         last && stage == Fixture::Stage::Knockout ? Fixture::Stage::Final : stage);
        if (!winner) return false;
        through.push_back(*winner);
        half_points[*winner] += 2;
      }
      left = std::move(through);
      events = events.subspan(events.size() > 1 ? 1 : 0);
    }
    return true;
  }

  bool knockout() {
    Night::Scores scores(half_points.size());
    for (const Night::Event& event : night_.programme) {
      if (!is_duel(event) && !play_tables(event, Fixture::Stage::Seeding, scores)) return false;
    }
    Entrants seeded = numbered(scores.size());
    std::ranges::stable_sort(seeded, std::greater{}, [&](std::size_t player) { return scores[player]; });
    return run_bracket(seeded, duels(), Fixture::Stage::Knockout);
  }

  const Night& night_;
};

Night night_after(const Record& game) {
  Night night = game.night.value();
  if (game.finished()) night.earlier.push_back(find_game(game.game).scores(game));
  return night;
}

}  // namespace

std::vector<Night::Event> usual_programme() {
  std::vector<Night::Event> programme;
  for (const Game& game : games()) programme.insert(programme.begin(), {game.info->id});
  return programme;
}

Night plan_night(std::vector<Player> players, std::vector<Night::Event> programme, std::chrono::minutes length) {
  constexpr std::chrono::minutes kLeastForALap{20};
  Night night{std::move(players), std::move(programme)};
  const std::chrono::minutes lap = NightStanding(night).time_to_come();
  const bool too_long =
      lap > length + length / 4 && night.players.size() > 2 && std::ranges::any_of(night.programme, is_duel);
  night.laps = too_long ? 0 : std::max(static_cast<int>(length / std::max(lap, kLeastForALap)), 1);
  return night;
}

std::optional<std::size_t> Fixture::winner() const {
  const auto best = std::ranges::max_element(scores);
  if (best == scores.end() || std::ranges::count(scores, *best) > 1) return std::nullopt;
  return seats[static_cast<std::size_t>(best - scores.begin())];
}

NightStanding::NightStanding(Night night) : night_(std::move(night)) {
  Referee referee(night_);
  played_ = std::move(referee.played);
  due_ = std::move(referee.due);
  half_points_ = std::move(referee.half_points);
  out_ = std::move(referee.out);
}

NightStanding::NightStanding(const Record& game) : NightStanding(night_after(game)) {}

std::vector<Fixture> NightStanding::to_come() const {
  std::vector<Fixture> games;
  Night ahead = night_;
  for (std::optional<Fixture> game = due_; game; game = Referee(ahead).due) {
    const bool foreseen = game->stage != Fixture::Stage::PlayOff || games.empty();
    if (foreseen) games.push_back(*game);
    Night::Scores& scores = ahead.earlier.emplace_back();
    for (const std::size_t player : game->seats) scores.push_back(player == std::ranges::min(game->seats) ? 1 : 0);
  }
  return games;
}

std::chrono::minutes NightStanding::time_to_come() const {
  std::chrono::minutes time{};
  for (const Fixture& game : to_come()) time += usual_time(game);
  return time;
}

Record NightStanding::next_game(Seed seed) const {
  Record record{.game = due_->event.game, .options = due_->event.options, .night = night_};
  for (const std::size_t player : due_->seats) record.players.push_back(night_.players[player]);
  if (!is_duel(due_->event)) record.options.set("seats", std::to_string(record.players.size()));
  return fresh_game(std::move(record), seed);
}

std::string NightStanding::points(std::size_t player) const {
  const int halves = half_points(player);
  return (halves == 1 ? "" : std::to_string(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

int NightStanding::place(std::size_t player) const {
  return 1 + static_cast<int>(
                 std::ranges::count_if(half_points_, [&](int halves) { return halves > half_points(player); }));
}

std::vector<std::size_t> NightStanding::order() const {
  Entrants all = numbered(half_points_.size());
  std::ranges::stable_sort(all, {}, [&](std::size_t player) { return place(player); });
  return all;
}

std::optional<std::size_t> NightStanding::leader() const {
  const Entrants all = order();
  return all.size() > 1 && place(all[1]) > 1 ? std::optional(all[0]) : std::nullopt;
}

}  // namespace parlour
