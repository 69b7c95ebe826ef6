#include "coach/study/rehearsal.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "game/glyphs.hpp"

namespace parlour {
namespace {

/// By the streak that a right answer lengthens.
constexpr std::array kDaysUntilAskedAgain{1, 3, 7, 21, 60, 180};

}  // namespace

Rehearsal::Rehearsal(Record record, Side learner, Recalls recalls, std::chrono::sys_seconds now)
    : record_(std::move(record)), recalls_(std::move(recalls)), now_(now) {
  const MoveTree& tree = record_.moves;
  for (std::vector open{std::pair(NodeId::Root, find_game(record_.game).start(record_.options))}; !open.empty();) {
    const auto [node, position] = open.back();
    open.pop_back();
    Place& place = places_[node];
    place.key = place.images.emplace(*position).value();
    const bool own = position->to_move() == learner && !position->must_pass();
    for (const NodeId child : tree.children(node)) {
      const Move move = position->notation().parse(tree.move(child)).value();
      if (own && glyph_of(tree.notes(child)).starts_with('?')) continue;
      place.is_question = place.is_question || (own && move.places());
      place.onward.push_back(child);
      places_[child].move = move;
      open.emplace_back(child, position->after(move).position);
    }
    if (place.is_question) pending_[place.key] = !recalls_.contains(place.key) || recalls_[place.key].due <= now_;
  }
}

bool Rehearsal::leads_to_due(NodeId node) const {
  const Place& place = places_.at(node);
  return (place.is_question && pending_.at(place.key)) ||
         std::ranges::any_of(place.onward, [this](NodeId child) { return leads_to_due(child); });
}

std::optional<NodeId> Rehearsal::next() const {
  const Place& place = places_.at(node_);
  if (place.onward.size() < 2) return place.onward.empty() ? std::nullopt : std::optional(place.onward.front());
  const auto due = std::ranges::find_if(place.onward, [this](NodeId child) { return leads_to_due(child); });
  return due == place.onward.end() ? place.onward.front() : *due;
}

bool Rehearsal::begin_line() {
  node_ = NodeId::Root;
  missed_ = false;
  return due() > 0;
}

void Rehearsal::ask_all() {
  for (auto& each : pending_) each.second = true;
}

void Rehearsal::give_up() {
  const std::uint64_t key = places_.at(node_).key;
  missed_ = pending_[key] = true;
  changes_[key] = recalls_[key] = {now_, 0};
}

Rehearsal::Answer Rehearsal::answer(Move move) {
  const Place& place = places_.at(node_);
  const auto chosen = std::ranges::find(place.onward, move, [this](NodeId child) { return places_.at(child).move; });
  if (chosen == place.onward.end()) {
    const auto mirrors = [&](NodeId child) {
      const Move known = places_.at(child).move;
      return move.places() && known.places() &&
             place.images->standard_cell(known.cell) == place.images->standard_cell(move.cell);
    };
    if (std::ranges::any_of(place.onward, mirrors)) return Answer::Mirrored;
    give_up();
    return Answer::Wrong;
  }
  if (!leads_to_due(*chosen) && leads_to_due(*next())) return Answer::Elsewhere;
  node_ = *chosen;
  if (std::exchange(missed_, false)) return Answer::Right;
  pending_[place.key] = false;
  // One that is known at first sight skips the shortest wait.
  Recall& recall = recalls_.try_emplace(place.key, Recall{now_, 1}).first->second;
  if (recall.due > now_) return Answer::Right;
  const int days = kDaysUntilAskedAgain[std::clamp<int>(recall.streak, 0, kDaysUntilAskedAgain.size() - 1)];
  // A little early, so that practice at about the same hour finds it due.
  changes_[place.key] = recall = {now_ + std::chrono::days(days) - std::chrono::hours(4), recall.streak + 1};
  return Answer::Right;
}

std::size_t Rehearsal::due() const {
  return std::ranges::count_if(pending_, [](const auto& each) { return each.second; });
}

std::optional<std::chrono::sys_seconds> Rehearsal::next_due() const {
  std::optional<std::chrono::sys_seconds> first;
  for (const auto& each : pending_) {
    if (const auto known = recalls_.find(each.first); known != recalls_.end())
      first = std::min(known->second.due, first.value_or(known->second.due));
  }
  return first;
}

}  // namespace parlour
