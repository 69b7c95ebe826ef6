// The invariants of every board game and variant, over seeded random games.
#include <algorithm>

#include "base/random.hpp"
#include "rules/gomoku/position.hpp"
#include "rules/othello/position.hpp"
#include "rules/tictactoe/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour {
namespace {

/// Every cell, a ring of cells off the board, and every move that is no cell.
std::vector<Move> conceivable_moves(int size) {
  std::vector<Move> moves{Move::pass(), {Move::Kind::TakeFirst}, {Move::Kind::TakeSecond}, {Move::Kind::AddTwo}};
  for (int row = -1; row <= size; ++row) {
    for (int column = -1; column <= size; ++column)
      moves.insert(moves.end(), {Move::at({column, row}), Move::offer({column, row})});
  }
  for (int number = 1; number <= 10; ++number) moves.push_back(Move::naming(number));
  return moves;
}

template <class P>
bool accepts_exactly_the_listed(const P& position) {
  std::vector<Move> accepted = conceivable_moves(position.size());
  std::erase_if(accepted, [&](Move move) { return position.refusal(move).has_value(); });
  std::vector<Move> listed = position.legal_moves();
  std::ranges::sort(accepted);
  std::ranges::sort(listed);
  return accepted == listed;
}

/// What a scene would show that knew nothing but the events.
void follow(const BoardEvents& events, Diagram& picture, std::optional<Outcome>& outcome) {
  const auto put = [&](Cell cell, Side side) { picture.cells[cell.row * picture.size + cell.column] = side; };
  for (const BoardEvent& event : events) {
    if (const auto* placed = std::get_if<PiecePlaced>(&event)) put(placed->cell, placed->side);
    if (const auto* over = std::get_if<GameOver>(&event)) outcome = over->outcome;
    if (const auto* flipped = std::get_if<DiscsFlipped>(&event)) {
      for (const Cell cell : flipped->cells) put(cell, flipped->to);
    }
  }
}

template <BoardPosition P>
void check_random_games(const Options& options, int games) {
  const Options full = P::Setup::from(options).options();
  CAPTURE(P::info().id.name, full.all());
  REQUIRE(P::Setup::from(full).options() == full);
  for (int game = 0; game < games; ++game) {
    CAPTURE(game);
    Random random(Seed{static_cast<std::uint64_t>(game)});
    P position(P::Setup::from(options));
    Diagram picture = diagram_of(position);
    std::optional<Outcome> told;
    std::string transcript;
    bool sound = true;
    for (auto moves = position.legal_moves(); !moves.empty(); moves = position.legal_moves()) {
      // On a large board, trying every cell at every move would be all that the test did.
      if (random.below(position.size()) < 3) sound = sound && accepts_exactly_the_listed(position);
      const Move move = random.pick(moves);
      const std::string text = position.notation().text(move);
      sound = sound && !told && position.notation().parse(text) == move;
      transcript += text + " ";
      follow(position.play(move), picture, told);
    }
    CAPTURE(transcript);
    const Diagram end = diagram_of(position);
    REQUIRE(sound);
    REQUIRE(accepts_exactly_the_listed(position));
    REQUIRE((told && told == position.outcome()));
    REQUIRE((picture.cells == end.cells));
    REQUIRE((diagram_of(test::position_after<P>(transcript, full)) == end));
    REQUIRE((parse_diagram(to_text(end)) == end));
  }
}

}  // namespace

TEST_CASE("random games of tic-tac-toe keep the contract") { check_random_games<tictactoe::Position>({}, 2000); }

TEST_CASE("random games of Othello keep the contract on every size") {
  for (const char* size : {"4", "6", "8", "10"}) check_random_games<othello::Position>({{"size", size}}, 1000);
}

TEST_CASE("random games of Gomoku keep the contract under every rule set, size and opening") {
  for (const auto& rules : gomoku::kRuleNames) {
    for (int size = 5; size <= kLargestBoard; ++size) {
      for (const char* opening : {"free", "swap2"}) {
        check_random_games<gomoku::Position>(
            {{"rules", std::string(rules.name)}, {"size", std::to_string(size)}, {"opening", opening}},
            size < 10 ? 100 : 4);
      }
    }
  }
  for (const char* opening : {"swap", "pro", "long-pro", "taraguchi10", "soosyrv8"})
    check_random_games<gomoku::Position>({{"size", "9"}, {"opening", opening}}, 30);
}

}  // namespace parlour
