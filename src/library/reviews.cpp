#include "library/reviews.hpp"

#include <algorithm>

#include "engine/coach/edition.hpp"
#include "game/seats.hpp"
#include "library/analyses.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "library/practice.hpp"
#include "library/vault.hpp"
#include "store/games.hpp"

namespace parlour {
namespace {

bool is_whole(const BoardGame& game, const Judgements& judgements) {
  return count_judged(judgements) == game.plies().size();
}

/// None for a game that the rules refuse.
std::optional<BoardGame> board_game_numbered(store::Database& database, GameNumber number) {
  const auto stored = store::find(database, number);
  try {
    return stored ? std::optional(BoardGame(stored->entry.record)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// In an imported game between two strangers, the mistakes are not the player's own.
bool is_own_seat(const Record& record, Seat seat, Household& household) {
  const Player& player = record.players[index(seat)];
  if (!std::holds_alternative<Stranger>(player.role)) return player.is_human();
  return lone_human(record) || player.name.empty() ||
         std::ranges::any_of(household.members(),
                             [&](const Profile& member) { return member.player.name == player.name; });
}

}  // namespace

std::string Reviews::analysis(GameKey key, const std::string& subject) {
  if (library_.vault().settled()) unwritten_.clear();
  const store::Analysis kept =
      unwritten_.contains(key) ? unwritten_.at(key) : library_.vault().read([&](store::Database& database) {
        return store::analysis(database, library_.number_of(key).value_or(GameNumber{}));
      });
  return kept.subject == subject ? kept.text : "";
}

Judgements Reviews::judgements(GameKey key, const BoardGame& game) {
  if (const auto order = std::ranges::find(orders_, Name(key), &Order::name); order != orders_.end()) {
    interrupt();
    keep(*order);
    orders_.erase(order);
    start_next();
  }
  return read_judgements(analysis(key, judgements_subject(game.record())), game);
}

void Reviews::keep_judgements(GameKey key, const BoardGame& game, const Judgements& judgements) {
  keep({key, game, judgements});
  if (key == briefed_ && !brief_ && game.record().finished()) request(key, game.record());
}

void Reviews::keep(const Order& order) {
  const BoardGame& game = order.game;
  const Record& record = game.record();
  const bool whole = is_whole(game, order.known);
  const store::Analysis made{judgements_subject(record), judgements_text(game, order.known)};
  std::vector<Grade> grades;
  for (const Seat seat : {Seat::One, Seat::Two}) {
    if (whole && record.finished()) grades.push_back(grade_of(game, order.known, game.position().side_of(seat)));
    if (whole && !record.players.empty() && is_own_seat(record, seat, library_.household()))
      library_.practice().collect_mistakes(game, order.known, seat);
  }
  const auto write = [made, grades, moves = record.moves.line()](store::Database& database, GameNumber number) {
    store::keep_review(database, number, made, moves, coach_edition(), grades);
  };
  const auto* const key = std::get_if<GameKey>(&order.name);
  if (!key) {
    return library_.vault().write(
        [write, number = std::get<GameNumber>(order.name)](store::Database& database) { write(database, number); });
  }
  unwritten_[*key] = made;
  library_.write_beside(*key, write);
  if (*key != briefed_ || grades.empty()) return;
  brief_ = {{grades[0].accuracy().percent(), grades[1].accuracy().percent()}, turning_point(game, order.known)};
}

blackjack::RoundValues Reviews::round_values(GameKey key, const Record& record) {
  return read_round_values(analysis(key, round_values_subject(record)));
}

void Reviews::keep_round_values(GameKey key, const Record& record, const blackjack::RoundValues& values) {
  const store::Analysis made{round_values_subject(record), round_values_text(values)};
  if (made.text == analysis(key, made.subject)) return;
  unwritten_[key] = made;
  library_.write_beside(
      key, [made](store::Database& database, GameNumber game) { store::keep_analysis(database, game, made); });
}

void Reviews::request(GameKey key, const Record& record) {
  const BoardGame game(record);
  Judgements known = judgements(key, game);
  interrupt();
  briefed_ = key;
  brief_.reset();
  orders_.push_front({key, game, std::move(known)});
  // Where games end faster than they are reviewed, the earlier ones wait for the progress page to ask.
  constexpr std::size_t kMostWaiting = 2;
  if (orders_.size() > kMostWaiting && std::holds_alternative<GameKey>(orders_[kMostWaiting].name))
    orders_.erase(orders_.begin() + kMostWaiting);
  start_next();
}

std::optional<Brief> Reviews::brief(GameKey key) const { return key == briefed_ ? brief_ : std::nullopt; }

std::size_t Reviews::unreviewed(const Player& player, const GameId& game) const {
  return library_.vault()
      .read([&](store::Database& database) { return store::ungraded(database, player, game, coach_edition()); })
      .size();
}

void Reviews::review_all(const Player& player, const GameId& game) {
  cancel();
  const std::vector<GameNumber> numbers = library_.vault().read(
      [&](store::Database& database) { return store::ungraded(database, player, game, coach_edition()); });
  older_.assign(numbers.begin(), numbers.end());
  progress_ = {0, numbers.size()};
  start_next();
}

std::optional<Reviews::Progress> Reviews::progress() const {
  return progress_.done < progress_.total ? std::optional(progress_) : std::nullopt;
}

void Reviews::cancel() {
  interrupt();
  older_.clear();
  progress_ = {};
  std::erase_if(orders_, [](const Order& order) { return std::holds_alternative<GameNumber>(order.name); });
  start_next();
}

void Reviews::interrupt() {
  if (!job_) return;
  job_->stop();
  orders_.front().known = job_->take();
  job_.reset();
}

void Reviews::start_next() {
  if (job_) return;
  while (orders_.empty() && !older_.empty()) {
    const GameNumber number = older_.front();
    older_.pop_front();
    const auto game =
        library_.vault().read([&](store::Database& database) { return board_game_numbered(database, number); });
    if (!game) {
      ++progress_.done;
      continue;
    }
    const store::Analysis kept =
        library_.vault().read([&](store::Database& database) { return store::analysis(database, number); });
    const bool current = kept.subject == judgements_subject(game->record());
    orders_.push_back({number, *game, read_judgements(current ? kept.text : "", *game)});
  }
  if (orders_.empty()) return;
  const auto work = [order = orders_.front()](const std::stop_token& stop) {
    give_way_to_window();  // Once more than any other job: a game that is being played comes first.
    return reviewed(order.game, order.known, stop);
  };
  const Wake& wake = library_.vault().wake();
  job_.emplace(
      work, wake ? wake : [] {});
}

void Reviews::poll() {
  if (!job_ || !job_->done()) return;
  interrupt();
  keep(orders_.front());
  if (std::holds_alternative<GameNumber>(orders_.front().name)) ++progress_.done;
  orders_.pop_front();
  library_.vault().note_news();
  start_next();
}

std::vector<Graded> Reviews::graded(const Player& player, const GameId& game, std::optional<std::size_t> latest) const {
  return library_.vault().read(
      [&](store::Database& database) { return store::graded(database, player, game, latest); });
}

std::vector<OwnMistake> Reviews::positions(const Player& player, const GameId& game, ReasonKind kind,
                                           std::size_t most) const {
  return library_.vault().read([&](store::Database& database) {
    std::vector<OwnMistake> mistakes;
    for (const auto& [number, ply] : store::slips_of_kind(database, player, game, kind, most)) {
      auto before = board_game_numbered(database, number);
      if (!before || ply >= before->plies().size()) continue;
      const std::string move = before->record().moves[ply];
      before->rewind(ply);
      mistakes.push_back({std::move(*before).record(), move});
    }
    return mistakes;
  });
}

}  // namespace parlour
