#include "protocols/serve/server.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "protocols/outside/wire.hpp"
#include "rules/othello/position.hpp"

namespace parlour::serving {

PositionPtr first_position(Protocol protocol, const Options& options) {
  return find_game(game_of(protocol)).start(options);
}

int final_margin(const Position& position, Side side) {
  using Board = othello::Position;
  return Board(Board::Setup{{position.size(), diagram_of(position)}}).final_score(side);
}

PositionPtr ToldGame::playable() const {
  return position().must_pass() ? position().after(Move::pass()).position : positions_.back();
}

std::optional<Refusal> ToldGame::play(Move move) {
  const PositionPtr from = move.places() ? playable() : positions_.back();
  if (const auto refusal = from->refusal(move)) return refusal;
  if (from != positions_.back()) positions_.push_back(from);
  positions_.push_back(from->after(move).position);
  return std::nullopt;
}

SearchLimits Thinker::next_limits(std::stop_token stop) {
  SearchLimits limits = limits_;
  limits.seed = derived(limits_.seed, searches_++);
  limits.stop = std::move(stop);
  return limits;
}

std::chrono::milliseconds safely_within(std::chrono::milliseconds limit) {
  constexpr std::chrono::milliseconds kInHand{30};
  return std::max({limit - kInHand - limit / 50, limit / 3, std::chrono::milliseconds{1}});
}

Request::Request(std::string_view line) {
  line = trimmed(line);
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  word = lower(line.substr(0, end));
  rest = trimmed(line.substr(end));
}

}  // namespace parlour::serving
