#include "game/cast/chatter.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/cast/deeds.hpp"

namespace parlour {
namespace {

constexpr int kMovesToARemark = 5;

/// The savings that it takes to speak of something: a striking event may be paid for later, and small talk waits.
enum class Interest : std::int8_t { Striking = -2, Passing = 4, Idle = 8 };

struct Topic {
  bool holds;
  Occasion occasion;
  Interest interest;
};

bool nearly_full(const Position& position) {
  const int cells = position.size() * position.size();
  return 8 * (pieces_of(position, Seat::One) + pieces_of(position, Seat::Two)) >= 7 * cells;
}

/// The best first.
std::vector<Topic> topics_of(const BoardGame& game, const Deed& deed, Seat own) {
  using enum Occasion;
  using enum Interest;
  const Position& position = *game.position_after(deed.ply + 1);
  const bool mine = deed.seat == own;
  // Only after its own move does a count stand for long enough to be read.
  const int lead = is_othello(game) && mine && !deed.forces_pass ? lead_of(position, own) : 0;
  const auto before = deed.ply > 0 ? deed_at(game, deed.ply - 1) : std::nullopt;
  const bool beside = before && before->seat == own && std::abs(before->cell.column - deed.cell.column) <= 1 &&
                      std::abs(before->cell.row - deed.cell.row) <= 1;
  return {{deed.corner, mine ? MyCorner : YourCorner, is_othello(game) ? Striking : Passing},
          {deed.forces_pass, mine ? YourPass : MyPass, Striking},
          {deed.flipped.size() >= kLongFlip, mine ? MyLongFlip : YourLongFlip, Striking},
          {deed.four, mine ? MyFour : YourFour, Striking},
          {deed.blocks, mine ? MyBlock : YourBlock, Striking},
          {deed.cuts_three, mine ? MyCut : YourCut, Passing},
          {deed.three && !mine, YourThree, Passing},
          {deed.edge, mine ? MyEdge : YourEdge, Passing},
          {deed.centre, mine ? MyCentre : YourCentre, Passing},
          {nearly_full(position), NearlyFull, Passing},
          {std::abs(lead) >= position.size() / 2, lead > 0 ? MyLead : YourLead, Passing},
          {beside && !mine, Beside, Passing},
          {true, Musing, Idle}};
}

Occasion occasion_of(const Ending& ending, Seat own) {
  if (!ending.winner) return Occasion::Draw;
  if (*ending.winner != index(own)) return Occasion::YourWin;
  return ending.cause == Ending::Cause::Resigned ? Occasion::Resigned : Occasion::MyWin;
}

Mood mood_of(const BoardGame& game, Seat own) {
  if (const auto& ending = game.record().ending) {
    const Occasion end = occasion_of(*ending, own);
    return end == Occasion::MyWin ? Mood::Triumphant : end == Occasion::YourWin ? Mood::Beaten : Mood::Pleased;
  }
  const Position& position = game.position();
  if (const auto deed = last_deed(game, game.plies().size())) {
    const bool mine = deed->seat == own;
    const bool coup = (deed->corner && is_othello(game)) || deed->forces_pass || deed->flipped.size() >= kLongFlip;
    if (coup || deed->four || deed->blocks || (!mine && !deed->threats.empty()))
      return mine ? Mood::Pleased : Mood::Worried;
  }
  if (position.seat_to_move() == own) return Mood::Thinking;
  const int corners = is_othello(game) ? corners_of(position, own) - corners_of(position, other(own)) : 0;
  return corners > 0 ? Mood::Pleased : corners < 0 ? Mood::Worried : Mood::AtEase;
}

}  // namespace

Reaction Chatter::greet(const BoardGame& game) {
  std::optional<Phrase> line = say(Occasion::Greeting);
  heard_plies_ = game.plies().size();
  heard_ = game.position_after(heard_plies_);
  if (game.record().ending) return after_move(game);
  if (!game.record().begun()) return {Mood::Pleased, std::move(line)};
  for (std::size_t ply = 0; ply < heard_plies_; ++ply) {
    if (game.plies()[ply].move.places()) line = remark(game, ply + 1);
  }
  return {mood_of(game, own_), say(Occasion::Return)};
}

Reaction Chatter::after_move(const BoardGame& game) {
  const std::size_t count = game.plies().size();
  const std::optional<Ending>& ending = game.record().ending;
  Reaction reaction{mood_of(game, own_)};
  if (ending) {
    if (!heard_the_end_) reaction.line = say(occasion_of(*ending, own_));
  } else if (count < heard_plies_) {
    reaction.line = say(Occasion::Undo);
  } else if (game.position_after(count) != heard_) {
    reaction.line = remark(game, count);
  }
  heard_ = game.position_after(count);
  heard_plies_ = count;
  heard_the_end_ = ending.has_value();
  return reaction;
}

std::optional<Phrase> Chatter::remark(const BoardGame& game, std::size_t count) {
  const auto deed = last_deed(game, count);
  if (!deed) return std::nullopt;
  savings_ = std::min(savings_ + 1, 2 * kMovesToARemark);
  // A reply comes at once, and must not talk over the line before it.
  if (++quiet_ < 2) return std::nullopt;
  const int whim = random_.below(3);
  for (const Topic& topic : topics_of(game, *deed, own_)) {
    if (!topic.holds || savings_ + whim < static_cast<int>(topic.interest)) continue;
    if (auto line = say(topic.occasion)) {
      savings_ -= kMovesToARemark;
      return line;
    }
  }
  return std::nullopt;
}

std::optional<Phrase> Chatter::say(Occasion occasion) {
  std::vector<const SpokenLine*> fresh;
  for (const SpokenLine& line : lines_of(level_)) {
    if (line.occasion == occasion && !said_.contains(&line)) fresh.push_back(&line);
  }
  if (fresh.empty()) return std::nullopt;
  const SpokenLine* const line = random_.pick(fresh);
  said_.insert(line);
  quiet_ = 0;
  return Phrase(line->words);
}

}  // namespace parlour
