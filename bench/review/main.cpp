// Measures the coach; docs/coach.md has the commands. It exits with 1 if a target is missed.
#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <semaphore>

#include "coach/game_line.hpp"
#include "rules/board_position.hpp"
#include "samples.hpp"

namespace parlour {
namespace {

using Clock = std::chrono::steady_clock;

long long milliseconds_since(Clock::time_point start) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start).count();
}

bool time_review(const BoardGame& game) {
  std::counting_semaphore<> judged(0);
  const auto started = Clock::now();
  const std::clock_t cpu = std::clock();
  std::optional<Review> review(std::in_place, game, Judgements{}, 2, [&] { judged.release(); });
  judged.acquire();
  const long long first = milliseconds_since(started);
  while (count_judged(review->so_far()) < game.plies().size()) judged.acquire();
  const long long whole = milliseconds_since(started);
  const auto spent = (std::clock() - cpu) * 1000 / CLOCKS_PER_SEC;

  review.emplace(game, Judgements{}, 2, [] {});
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  const auto left = Clock::now();
  review.reset();
  std::cout << "| " << game.record().game.name << " | " << game.plies().size() << " | " << first << " ms | " << whole
            << " ms | " << spent << " ms | " << milliseconds_since(left) << " ms |\n";
  return first <= 300 && whole <= 5000;
}

bool speed(std::size_t games) {
  std::cout
      << "| game | moves | first verdict | whole review | CPU | leaving |\n| --- | --- | --- | --- | --- | --- |\n";
  bool met = true;
  for (const char* const game : {"othello", "gomoku"}) {
    for (std::uint64_t seed = 1; seed <= games; ++seed) met &= time_review(self_play({game}, {{{5}, {5}}}, Seed{seed}));
  }
  return met;
}

/// Calls `visit` with each mistake and blunder.
template <class Visit>
void each_mistake(const Samples& samples, const Visit& visit) {
  for (const Sample& sample : samples) {
    for (std::size_t ply = 0; ply < sample.judgements.size(); ++ply) {
      const auto& judgement = sample.judgements[ply];
      if (judgement && judgement->verdict >= Verdict::Mistake) visit(*sample.game.position_after(ply), *judgement);
    }
  }
}

bool coverage(const std::string& title, const Samples& samples, double target) {
  int mistakes = 0;
  int explained = 0;
  each_mistake(samples, [&](const Position& /*position*/, const Judgement& judgement) {
    ++mistakes;
    explained += judgement.reason ? 1 : 0;
  });
  std::cout << title << ": " << samples.size() << " games, " << mistakes << " mistakes and blunders, "
            << 100.0 * explained / mistakes << "% with a reason\n";
  return explained >= target * mistakes;
}

/// The control hands the reasons the same two lines, with the better move as the one to blame. Where a line is proved
/// its end gives the answer away, so such moves are left out of it.
bool control(const Samples& samples) {
  struct Tally {
    int all = 0;
    int estimated = 0;
    int exchanged = 0;
  };
  std::map<std::string_view, Tally> fired;
  int explained = 0;
  each_mistake(samples, [&](const Position& position, const Judgement& judgement) {
    const bool proved = judgement.best.proved || judgement.played.proved;
    if (judgement.reason) {
      ++explained;
      ++fired[code_of(judgement.reason->kind)].all;
      if (!proved) ++fired[code_of(judgement.reason->kind)].estimated;
    }
    const auto exchanged = proved ? std::nullopt : position.reason_against(judgement.best, judgement.played);
    if (exchanged) ++fired[code_of(exchanged->kind)].exchanged;
  });
  std::cout << "              kind   all  estimated  exchanged\n";
  bool met = true;
  for (const auto& [code, times] : fired) {
    const bool holds = times.estimated >= 2 * times.exchanged && 2 * times.all <= explained;
    std::cout << std::setw(18) << code << std::setw(6) << times.all << std::setw(11) << times.estimated << std::setw(11)
              << times.exchanged << (holds ? "\n" : "  missed\n");
    met &= holds;
  }
  return met;
}

void show_exhibit(PositionPtr position, const Advice& advice, const Exhibit& exhibit, std::vector<std::string>& rows) {
  for (std::size_t ply = 0; ply < exhibit.moves; ++ply) position = position->after(advice.line[ply]).position;
  for (int row = 0; row < position->size(); ++row) {
    for (int column = 0; column < position->size(); ++column) {
      const auto side = position->at({column, row});
      const bool is_move = exhibit.moves > 0 && advice.move() == Move::at({column, row});
      rows[row] += std::ranges::count(exhibit.cells, Cell{column, row}) > 0 ? '*' : is_move ? '>' : ' ';
      rows[row] += !side ? '.' : side == Side::First ? 'X' : 'O';
    }
    rows[row] += "    ";
  }
}

/// Prints `count` mistakes to read: the position, and what the reason shows of each move.
void show_reasons(const Samples& samples, std::size_t count) {
  std::vector<std::pair<const Position*, const Judgement*>> all;
  each_mistake(samples, [&](const Position& position, const Judgement& one) { all.emplace_back(&position, &one); });
  Random(Seed{count}).shuffle(all);
  for (const auto& [position, judgement] : std::span(all).first(std::min(count, all.size()))) {
    const Notation notation = position->notation();
    const PositionPtr borrowed(PositionPtr(), position);
    const auto& reason = judgement->reason;
    std::vector<std::string> rows(position->size());
    show_exhibit(borrowed, judgement->played, reason ? reason->played : Exhibit{}, rows);
    show_exhibit(borrowed, judgement->best, reason ? reason->better : Exhibit{}, rows);
    std::cout << '\n'
              << notation.side(position->to_move()) << ", " << (reason ? code_of(reason->kind) : "no reason") << ": "
              << explained(*judgement, notation).english() << "\nplayed " << line_text(judgement->played.line, notation)
              << "\nbetter " << line_text(judgement->best.line, notation) << '\n';
    for (int row = 0; row < position->size(); ++row) {
      if (rows[row].find_first_of("XO*") != std::string::npos || position->size() <= 10)
        std::cout << std::setw(2) << notation.row_number(row) << rows[row] << '\n';
    }
  }
}

/// One for each side judged, lowest first. It prints their mean and their first and ninth deciles.
std::vector<double> accuracies(const std::string& title, const Samples& samples) {
  std::vector<double> all;
  for (const Sample& sample : samples) {
    for (const Side side : sample.sides) all.push_back(accuracy(sample.game, sample.judgements, side).value_or(100));
  }
  std::ranges::sort(all);
  std::cout << "| " << title << " | " << all.size() << " | "
            << std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()) << " | " << all[all.size() / 10]
            << " | " << all[(all.size() * 9 - 1) / 10] << " |" << std::endl;
  return all;
}

bool accuracy_by_level(const std::filesystem::path& folder, const GameId& game, std::size_t games,
                       const Samples& experts) {
  const auto mean = [](const std::vector<double>& all) {
    return std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
  };
  std::cout << "| player | games | mean | first decile | ninth decile |\n| --- | --- | --- | --- | --- |\n";
  std::vector<std::vector<double>> levels;
  for (int level = 1; level <= 7; ++level)
    levels.push_back(accuracies("level " + std::to_string(level), level_samples(folder, game, {level}, {5}, games)));
  const bool rises = std::ranges::is_sorted(levels, {}, mean);
  if (experts.empty()) return rises;
  const std::vector<double> theirs = accuracies("the file's players", experts);
  const std::vector<double>& weakest = levels.front();
  return rises && mean(weakest) + 25 <= mean(theirs) &&
         weakest[(weakest.size() * 9 - 1) / 10] < theirs[theirs.size() / 10];
}

int run(const std::vector<std::string>& words) {
  std::cout << std::fixed << std::setprecision(1);
  const auto games = words.size() > 1 ? parse_number<std::size_t>(words[1]).value_or(0) : 0;
  if (words.size() == 2 && words[0] == "speed" && games > 0) return speed(games) ? 0 : 1;
  if (words.size() < 4 || games == 0) {
    std::cerr
        << "usage: bench-review speed GAMES\n       bench-review reasons|accuracy|read GAMES FOLDER GAME [FILE]\n";
    return 2;
  }
  const std::filesystem::path folder = words[2];
  const GameId game{words[3]};
  Samples samples = words.size() > 4 ? file_samples(folder, words[4], games) : Samples{};
  if (words[0] == "accuracy") return accuracy_by_level(folder, game, games, samples) ? 0 : 1;
  const double target = game.name == "othello" ? 0.6 : 0.75;
  bool met = samples.empty() || coverage(words[4], samples, target);
  for (int level = 3; level <= 4; ++level) {
    Samples own = level_samples(folder, game, {level}, {level}, words.size() == 4 ? games : games / 4);
    met &= coverage("level " + std::to_string(level), own, target);
    std::ranges::move(own, std::back_inserter(samples));
  }
  if (words[0] == "reasons") return control(samples) && met ? 0 : 1;
  show_reasons(samples, 30);
  return 0;
}

}  // namespace
}  // namespace parlour

int main(int count, char** words) {
  try {
    return parlour::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
