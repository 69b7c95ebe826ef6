#include "game/cast/chatter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "game/cast/deeds.hpp"
#include "played.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

using test::played;

/// The last move as someone sees it who has only the two boards, and reads each line through its cell as text: 'x' for
/// the mover's pieces, 'o' for the other's, '.' for none, and 'X' for the cell itself.
struct Onlooker {
  const BoardGame& game;
  const Position& before;
  Cell cell;
  std::optional<Cell> previous;  ///< The other seat's piece, just before.

  [[nodiscard]] bool plays(std::string_view name) const { return game.record().game.name == name; }
  [[nodiscard]] int last() const { return before.size() - 1; }
  [[nodiscard]] int borders() const {
    return (cell.row == 0) + (cell.row == last()) + (cell.column == 0) + (cell.column == last());
  }
  [[nodiscard]] static int count(const Position& position, Side side) {
    int found = 0;
    for (int row = 0; row < position.size(); ++row) {
      for (int column = 0; column < position.size(); ++column) found += position.at({column, row}) == side;
    }
    return found;
  }
  [[nodiscard]] bool reads(std::initializer_list<std::string_view> patterns) const {
    for (const auto& [across, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}) {
      std::string line;
      for (int step = -5; step <= 5; ++step) {
        const Cell at{cell.column + across * step, cell.row + down * step};
        if (!on_board(at, before.size())) continue;
        line += step == 0 ? 'X' : !before.at(at) ? '.' : before.at(at) == before.to_move() ? 'x' : 'o';
      }
      if (std::ranges::any_of(patterns, [&](std::string_view one) { return line.find(one) != std::string::npos; }))
        return true;
    }
    return false;
  }

  [[nodiscard]] bool saw(Occasion occasion, Seat own) const {
    using enum Occasion;
    const Position& now = game.position();
    const bool mine = before.seat_to_move() == own;
    const bool corner = borders() == 2;
    const bool long_flip = count(before, other(before.to_move())) - count(now, other(before.to_move())) >= 6;
    const bool passed = !game.plies().back().move.places();
    const int lead = count(now, now.side_of(own)) - count(now, now.side_of(other(own)));
    const bool four = plays("gomoku") &&
                      reads({".Xxxx", ".xXxx", ".xxXx", ".xxxX", "X.xxx", "x.Xxx", "x.xXx", "x.xxX", "Xx.xx", "xX.xx"});
    const bool block =
        plays("gomoku") ? reads({"Xoooo", "oXooo", "ooXoo"}) : plays("tictactoe") && reads({"Xoo", "oXo"});
    const bool cut = plays("gomoku") && reads({"Xooo"}) && (!reads({"Xoooo"}) || reads({"Xooo.", "Xooox"}));
    const bool centre = cell == Cell{last() / 2, last() / 2} && last() % 2 == 0;
    const auto& ending = game.record().ending;
    switch (occasion) {
      case Greeting:
      case Return:
      case Undo:
      case Resigned: return false;
      case Musing: return !ending;
      case MyWin: return now.outcome() == Outcome{now.side_of(own)};
      case YourWin: return now.outcome() == Outcome{now.side_of(other(own))};
      case Draw: return now.outcome() == Outcome{};
      case MyCorner: return mine && corner;
      case YourCorner: return !mine && corner;
      case MyEdge: return mine && borders() == 1;
      case YourEdge: return !mine && borders() == 1;
      case MyLongFlip: return mine && long_flip;
      case YourLongFlip: return !mine && long_flip;
      case MyPass: return !mine && passed;
      case YourPass: return mine && passed;
      case MyLead: return plays("othello") && lead > 0;
      case YourLead: return plays("othello") && lead < 0;
      case NearlyFull: return count(now, Side::First) + count(now, Side::Second) > 0.85 * now.size() * now.size();
      case MyFour: return mine && four;
      case YourFour: return !mine && four;
      case MyBlock: return mine && block;
      case YourBlock: return !mine && block;
      case YourThree: return !mine && plays("gomoku") && reads({"Xxx", "xXx"});
      case MyCut: return mine && cut;
      case YourCut: return !mine && cut;
      case Beside:
        return !mine && previous && std::hypot(previous->row - cell.row, previous->column - cell.column) < 1.5;
      case MyCentre: return mine && centre;
      case YourCentre: return !mine && centre;
    }
    return false;
  }
};

Occasion occasion_for(Level level, const std::optional<Phrase>& words) {
  const auto lines = lines_of(level);
  const auto found = std::ranges::find(lines, words.value(), [](const SpokenLine& line) { return Phrase(line.words); });
  REQUIRE(found != lines.end());
  return found->occasion;
}

/// Gomoku's stones stay near the middle, so that lines form.
Move some_move(const BoardGame& game, Random& random) {
  const std::vector<Move> moves = game.position().legal_moves();
  std::vector<Move> near = moves;
  std::erase_if(near, [](Move move) { return std::abs(move.cell.row - 7) > 3 || std::abs(move.cell.column - 7) > 3; });
  return random.pick(game.position().size() == 15 && !near.empty() ? near : moves);
}

TEST_CASE("over 240 games a character says only what happened, on one move in five, and never twice", "[chatter]") {
  const std::array<std::string, 3> names{"othello", "gomoku", "tictactoe"};
  std::map<std::string, std::pair<double, double>> remarks_and_moves;
  std::set<Occasion> heard;
  for (int number = 0; number < 240; ++number) {
    Random random(derived(Seed{17}, number));
    const std::string& name = names[number % 3];
    const Level level{1 + number % 8};
    const Seat own = random.below(2) == 0 ? Seat::One : Seat::Two;
    BoardGame game = played(name, "");
    Chatter chatter(level, own, Seed{random.next()});
    CHECK(occasion_for(level, chatter.greet(game).line) == Occasion::Greeting);
    std::set<std::string> said;
    std::optional<Cell> previous;
    while (!game.outcome()) {
      const PositionPtr before = game.position_after(game.plies().size());
      const Move move = some_move(game, random);
      game.play(move);
      const Onlooker onlooker{game, *before, move.cell, previous};
      previous = game.plies().back().move.places() ? std::optional(move.cell) : std::nullopt;
      const auto line = chatter.after_move(game).line;
      CHECK_FALSE(chatter.after_move(game).line);
      if (game.outcome()) CHECK(line);
      remarks_and_moves[name].first += line && !game.outcome() ? 1 : 0;
      remarks_and_moves[name].second += 1;
      if (!line) continue;
      CAPTURE(number, game.plies().size(), line->english());
      CHECK(onlooker.saw(occasion_for(level, line), own));
      CHECK(said.insert(line->english()).second);
      heard.insert(occasion_for(level, line));
    }
  }
  CHECK(heard.size() == 25);  // All but a greeting, a return, an undo and a resignation.
  for (const auto& [name, tally] : remarks_and_moves) {
    CAPTURE(name);
    CHECK_THAT(tally.first / tally.second, Catch::Matchers::WithinAbs(0.2, 0.05));
  }
}

TEST_CASE("each character has 30 lines of its own or more, short ones, and one for every occasion", "[chatter]") {
  std::set<std::string_view> all;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    std::set<Occasion> occasions;
    CHECK(lines_of(level).size() >= 30);
    for (const SpokenLine& line : lines_of(level)) {
      CHECK(all.insert(line.words.english).second);
      CHECK(line.words.english.size() <= 42);
      occasions.insert(line.occasion);
    }
    CHECK(occasions.size() == static_cast<std::size_t>(Occasion::YourCentre) + 1);
  }
}

TEST_CASE("a character's face follows a game through an undo to a win and a resignation", "[chatter]") {
  BoardGame game = played("tictactoe", "");
  Chatter mouse(kWeakest, Seat::Two, Seed{1});
  const auto after = [&](std::string_view move) {
    game.play(game.position().notation().parse(move).value());
    return mouse.after_move(game);
  };
  CHECK(mouse.greet(game).mood == Mood::Pleased);
  CHECK(after("a1").mood == Mood::Thinking);
  CHECK(after("b3").mood == Mood::AtEase);
  CHECK(after("b1").mood == Mood::Worried);
  CHECK(after("c1").mood == Mood::Pleased);
  game.rewind(3);
  CHECK(occasion_for(kWeakest, mouse.after_move(game).line) == Occasion::Undo);
  CHECK(after("a3").mood == Mood::AtEase);  // Its own threat stays a secret.
  const Reaction beaten = after("c1");
  CHECK(beaten.mood == Mood::Beaten);
  CHECK(occasion_for(kWeakest, beaten.line) == Occasion::YourWin);

  game.rewind(4);
  CHECK_FALSE(mouse.after_move(game).line);
  game.end(Ending::lost_by(Seat::One, Ending::Cause::Resigned));
  CHECK(occasion_for(kWeakest, mouse.after_move(game).line) == Occasion::Resigned);
}

TEST_CASE("a resumed game does not hear again what it heard before", "[chatter]") {
  Random random(Seed{5});
  for (int number = 0; number < 20; ++number) {
    const Seed seed{random.next()};
    BoardGame game = played("othello", "");
    std::set<std::string> said;
    for (const std::size_t until : {30, 200}) {
      Chatter fox(Level{5}, Seat::Two, seed);
      CHECK(occasion_for(Level{5}, fox.greet(game).line) == (until == 30 ? Occasion::Greeting : Occasion::Return));
      while (game.plies().size() < until && !game.outcome()) {
        game.play(some_move(game, random));
        if (const auto line = fox.after_move(game).line) CHECK(said.insert(line->english()).second);
      }
    }
  }
}

/// Black's move along the top of a board of ten, over `discs` white ones.
BoardGame flip_of(std::size_t discs, bool from_the_corner) {
  std::string board(100, '-');
  board.replace(from_the_corner ? 1 : 11, discs + 1, std::string(discs, 'O') + 'X');
  return played("othello", from_the_corner ? "a1" : "a2", {{"size", "10"}, {"position", board + " X"}});
}

TEST_CASE("a corner, a long flip and a four have their flourishes, and lesser moves none", "[chatter]") {
  CHECK_FALSE(flourish_of(flip_of(5, false)));
  CHECK(flourish_of(flip_of(6, false)).value().kind == Flourish::Kind::LongFlip);
  CHECK(flourish_of(flip_of(6, false)).value().cells.size() == 6);
  CHECK(flourish_of(flip_of(1, true)).value().cells == std::vector{Cell{0, 0}});
  const std::string two_rows =
      "----------"
      "-OOOOOOOOX"
      "O---------"
      "X---------";
  CHECK(flourish_of(played("othello", "a2", {{"size", "10"}, {"position", two_rows + std::string(60, '-') + " X"}}))
            .value()
            .kind == Flourish::Kind::GreatFlip);

  CHECK(flourish_of(played("gomoku", "a15 a1 b15 c1 d15 e1 e15")).value().cells ==
        std::vector<Cell>{{0, 0}, {1, 0}, {3, 0}, {4, 0}});
  CHECK_FALSE(flourish_of(played("gomoku", "a15 e15 b15 c1 c15 e1 d15")));  // It has no room to grow.
  const std::string would_be_six = "a15 a1 b15 c1 f15 e1 c15 g1 d15";
  CHECK(flourish_of(played("gomoku", would_be_six)));
  CHECK_FALSE(flourish_of(played("gomoku", would_be_six, {{"rules", "standard"}})));
  CHECK_FALSE(flourish_of(played("tictactoe", "a1")));
}

TEST_CASE("a loser is told something that they did", "[chatter]") {
  const auto told = [](const BoardGame& game, Seat seat) { return what_went_well(game, seat).english(); };
  CHECK(told(played("tictactoe", "a1 b1 b2 c3 a3 a2 c1"), Seat::Two) == "You blocked 2 winning moves.");
  CHECK(told(played("tictactoe", "a1 a2 b1 b2 c1"), Seat::Two) == "You got within one move of a winning line.");
  CHECK(told(played("tictactoe", "a1 a2 b1 b3 c1"), Seat::Two) == "You played on to the very end.");
  CHECK(told(played("gomoku", "h8 a1 i8 a3 j8 k8"), Seat::Two) == "You spotted a three and stood in its way.");
  CHECK(told(flip_of(2, true), Seat::One) == "You took 1 corner.");
  CHECK(told(flip_of(4, false), Seat::One) == "You turned 4 discs with one move.");
  CHECK(told(played("othello", ""), Seat::One) == "The next game is a fresh start.");
}

}  // namespace
}  // namespace parlour
