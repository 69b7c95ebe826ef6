#include "engine/gomoku/tutor.hpp"

#include "engine/gomoku/engine.hpp"

namespace parlour::gomoku {
namespace {

/// One side's threats, read plainly off the stones by the rules, so that a reason never rests on the engine's tables.
class ThreatReader {
 public:
  ThreatReader(const Position& position, Side side) : grid_(position.grid()), rules_(position.rules()), side_(side) {}

  /// Some cell would make five.
  [[nodiscard]] bool has_four() const {
    return std::ranges::any_of(grid_.placements(), [&](Move move) { return makes_five(move.cell); });
  }

  /// Some cell would make a four that is open at both ends.
  [[nodiscard]] bool has_open_three() const {
    return std::ranges::any_of(grid_.placements(), [&](Move move) {
      return std::ranges::any_of(kLineDirections, [&](Direction way) { return makes_open_four(move.cell, way); });
    });
  }

  [[nodiscard]] bool makes_five(Cell cell) const {
    return std::ranges::any_of(kLineDirections, [&](Direction way) { return makes_five(cell, way); });
  }

  struct Shape {
    int fours = 0;  ///< The cells that would then make five.
    int threes = 0;
  };

  /// What a stone on the empty `cell` would make.
  [[nodiscard]] Shape shape_of(Cell cell) const {
    const ThreatReader then = with(cell);
    Shape shape;
    for (const Direction way : kLineDirections) {
      const int fives = then.count_near(cell, way, [&](Cell next) { return then.makes_five(next, way); });
      shape.fours += fives;
      const auto opens = [&](Cell next) { return then.makes_open_four(next, way) && !makes_open_four(next, way); };
      if (fives == 0 && then.count_near(cell, way, opens) > 0) ++shape.threes;
    }
    return shape;
  }

 private:
  [[nodiscard]] ThreatReader with(Cell cell) const {
    ThreatReader then = *this;
    then.grid_.put(cell, side_);
    return then;
  }

  template <class Holds>
  [[nodiscard]] int count_near(Cell cell, Direction way, const Holds& holds) const {
    int found = 0;
    for (int step = 1 - kFive; step < kFive; ++step) {
      if (const Cell next = stepped(cell, way, step); grid_.is_empty(next) && holds(next)) ++found;
    }
    return found;
  }

  [[nodiscard]] bool makes_five(Cell cell, Direction way) const {
    const Run run = grid_.run_through(cell, way, side_);
    const bool shut = grid_.at(run.before()) == other(side_) && grid_.at(run.after()) == other(side_);
    return line_rule(rules_, side_).wins(run.length, shut);
  }

  [[nodiscard]] bool makes_open_four(Cell cell, Direction way) const {
    const Run run = grid_.run_through(cell, way, side_);
    if (run.length != kFive - 1 || !grid_.is_empty(run.before()) || !grid_.is_empty(run.after())) return false;
    if (has_fouls(rules_, side_) && renju_foul(grid_, cell)) return false;
    const ThreatReader then = with(cell);
    return then.makes_five(run.before(), way) && then.makes_five(run.after(), way);
  }

  StoneGrid grid_;
  Rules rules_;
  Side side_;
};

/// The name of a stone that makes two threats at once, or nothing.
Phrase double_threat_name(ThreatReader::Shape shape) {
  if (shape.fours > 1) return tr("a four that cannot be blocked");
  if (shape.fours == 1 && shape.threes > 0) return tr("a four-three");
  return shape.threes > 1 ? tr("two open threes at once") : "";
}

bool leaves_a_four(const Position& position, const Judgement& judgement) {
  const Position next = *along(position, judgement.played, 1);
  return !next.outcome() && ThreatReader(next, next.to_move()).has_four();
}

bool misses_a_five(const Position& position, const Judgement& judgement) {
  return ThreatReader(position, position.to_move()).has_four() && !along(position, judgement.played, 1)->outcome();
}

}  // namespace

SearchLimits StoneTutor::limits(const Position& /*position*/, Scrutiny scrutiny) {
  return {.time = std::chrono::milliseconds(scrutiny == Scrutiny::Quick ? 80 : 600)};
}

void StoneTutor::describe(const Position& /*position*/, Advice& advice) {
  advice.chances = Engine::win_chance(advice.score);
  const long percent = std::clamp(std::lround(100 * advice.chances), 1L, 99L);
  advice.label = std::to_string(percent) + "%";
  advice.outlook = tr("an estimated {1} chance", advice.label);
  describe_proof(advice);
}

double StoneTutor::loss(const Advice& best, const Advice& played) {
  return std::round(1000 * (best.chances - played.chances)) / 10;
}

bool StoneTutor::is_gross(const Position& position, const Judgement& judgement) {
  if (misses_a_five(position, judgement)) return true;
  return leaves_a_four(position, judgement) && !judgement.best.loses();
}

Phrase StoneTutor::blame(const Position& position, const Judgement& judgement) {
  const Side enemy = other(position.to_move());
  if (misses_a_five(position, judgement)) return tr("It missed a five on the spot.");
  if (leaves_a_four(position, judgement)) return tr("It left a four unanswered.");
  if (judgement.best.wins()) return missed_win(judgement.best);
  if (!judgement.played.loses()) return "";
  const Position next = *along(position, judgement.played, 1);
  if (ThreatReader(next, enemy).has_open_three()) return tr("It left an open three unanswered.");
  if (judgement.played.line.size() < 2 || !judgement.played.line[1].places()) return "";
  const Cell answer = judgement.played.line[1].cell;
  const Phrase name = double_threat_name(ThreatReader(next, enemy).shape_of(answer));
  return name.empty() ? "" : tr("It allowed {1}, at {2}.", name, position.notation().text(answer));
}

Phrase StoneTutor::praise(const Position& position, const Advice& advice) {
  if (!advice.move().places()) return "";
  const Cell cell = advice.move().cell;
  const Side enemy = other(position.to_move());
  const ThreatReader own(position, position.to_move());
  const ThreatReader theirs(position, enemy);
  if (own.makes_five(cell)) return tr("makes five");
  if (theirs.makes_five(cell)) return tr("blocks a four");
  const ThreatReader::Shape shape = own.shape_of(cell);
  if (const Phrase name = double_threat_name(shape); !name.empty()) {
    // TRANSLATORS: Follows a cell's name. {1} is a threat, such as tr("a four-three"), and {2} an outlook.
    return tr("makes {1}, with {2}", name, advice.outlook);
  }
  if (theirs.has_open_three() && !ThreatReader(*along(position, advice, 1), enemy).has_open_three())
    return tr("stops an open three, with {1}", advice.outlook);
  if (shape.fours > 0) return tr("makes a four, with {1}", advice.outlook);
  return shape.threes > 0 ? tr("makes an open three, with {1}", advice.outlook) : "";
}

}  // namespace parlour::gomoku
