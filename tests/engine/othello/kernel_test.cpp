#include "engine/othello/board/last_move.hpp"
#include "engine/othello/board/portable_kernel.hpp"
#include "plain.hpp"
#include "support/catch.hpp"

namespace parlour::othello {

TEMPLATE_TEST_CASE("the engine's moves, flips and scores are those of the rules", "[othello]", PortableKernel<4>,
                   PortableKernel<6>, PortableKernel<8>, PortableKernel<10>) {
  using K = TestType;
  Random random(Seed{1});
  for (int game = 0; game < 150; ++game) {
    Position position = plain::start(K::kSize);
    for (; !position.outcome(); position.play(random.pick(position.legal_moves()))) {
      const auto board = K::packed(plain::discs_of(position));
      typename K::Set legal = 0;
      bool same = true;
      for (auto left = K::empty(board); left != 0; left &= left - 1) {
        const Move move = Move::at(K::cell(first(left)));
        const auto flipped = K::flips(board, first(left));
        if (position.refusal(move)) {
          same = same && flipped == 0;
        } else {
          legal |= K::only(first(left));
          same = same && board.after(first(left), flipped) == K::packed(plain::discs_of(plain::after(position, move)));
        }
        if (count(K::empty(board)) == 1) REQUIRE(turned_by_last_move<K>(board.mine, first(left)) == count(flipped));
      }
      REQUIRE(same);
      REQUIRE((K::moves(board) == legal));
    }
    REQUIRE(K::final_score(K::packed(plain::discs_of(position))) == position.final_score(position.to_move()));
  }
}

TEMPLATE_TEST_CASE("a disc called stable is never turned, and every corner is one", "[othello]", PortableKernel<4>,
                   PortableKernel<6>, PortableKernel<8>, PortableKernel<10>) {
  using K = TestType;
  Random random(Seed{2});
  for (int game = 0; game < 300; ++game) {
    std::array<typename K::Set, 2> promised{};
    for (Position position = plain::start(K::kSize); !position.outcome();) {
      position.play(random.pick(position.legal_moves()));
      const auto board = K::packed(plain::discs_of(position));
      auto& theirs = promised[index(other(position.to_move()))];
      theirs |= K::stable(board);
      REQUIRE(count(theirs & ~board.theirs) + count(promised[index(position.to_move())] & ~board.mine) == 0);
      REQUIRE(count(board.theirs & (K::empty(board) == 0 ? K::kAll : K::kCorners) & ~theirs) == 0);
    }
  }
}

}  // namespace parlour::othello
