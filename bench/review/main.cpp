// How long a review takes on two threads: until the first verdict, until the last, and to stop when it is left.
#include <iostream>
#include <semaphore>

#include "coach/review.hpp"

namespace parlour {
namespace {

using Clock = std::chrono::steady_clock;

long long milliseconds_since(Clock::time_point start) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start).count();
}

/// The first seeded game between two middling players that lasts `length` moves, cut off there.
BoardGame game_lasting(const GameId& id, std::size_t length) {
  for (Random random(Seed{1});;) {
    BoardGame game({id});
    const auto engine = game.position().make_engine();
    while (!game.position().outcome() && game.plies().size() < length) {
      game.play(engine->search(game.position(), {.level = {5}, .seed = Seed{random.next()}}).move);
    }
    if (game.plies().size() >= length) return game;
  }
}

void time_review(const GameId& id, std::size_t length) {
  const BoardGame game = game_lasting(id, length);
  std::counting_semaphore<> judged(0);
  const auto started = Clock::now();
  std::optional<Review> review(std::in_place, game, Judgements{}, 2, [&] { judged.release(); });
  judged.acquire();
  const long long first = milliseconds_since(started);
  while (count_judged(review->so_far()) < game.plies().size()) judged.acquire();
  const long long whole = milliseconds_since(started);

  review.emplace(game, Judgements{}, 2, [] {});
  std::this_thread::sleep_for(std::chrono::milliseconds(whole / 2));
  const auto left = Clock::now();
  review.reset();
  std::cout << "| " << id.name << " | " << length << " | " << first << " ms | " << whole << " ms | "
            << milliseconds_since(left) << " ms |\n";
}

}  // namespace
}  // namespace parlour

int main() {
  std::cout << "| game | moves | first verdict | whole review | leaving |\n| --- | --- | --- | --- | --- |\n";
  for (const std::size_t length : {20, 40, 60}) parlour::time_review({"othello"}, length);
  for (const std::size_t length : {20, 40, 60}) parlour::time_review({"gomoku"}, length);
}
