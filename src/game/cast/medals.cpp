#include "game/cast/medals.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <set>
#include <utility>
#include <variant>

#include "game/blackjack/sitting.hpp"
#include "game/cast/deeds.hpp"

namespace parlour {
namespace {

constexpr Level kFox{5};

/// One seat's part in a board game that is over.
struct GamePlayed {
  const BoardGame& game;
  Seat seat;
  bool won;
  std::vector<Deed> deeds;
  std::vector<Cell> line;  ///< The one that it won with.

  [[nodiscard]] const Position& board() const { return game.position(); }
  [[nodiscard]] Side side() const { return board().side_of(seat); }
  [[nodiscard]] int pieces() const { return pieces_of(board(), seat); }
  [[nodiscard]] std::ptrdiff_t times(bool Deed::*fact) const { return std::ranges::count(deeds, true, fact); }
  [[nodiscard]] bool ever(bool (*test)(const Deed&)) const { return std::ranges::any_of(deeds, test); }
  [[nodiscard]] bool forked() const {
    return ever([](const Deed& deed) { return deed.threats.size() >= 2; });
  }
  [[nodiscard]] bool won_on_the_board() const { return won && board().outcome(); }
  [[nodiscard]] bool won_aslant() const {
    return !line.empty() && line.front().row != line.back().row && line.front().column != line.back().column;
  }

  [[nodiscard]] int worst_lead() const {
    int worst = 0;
    for (std::size_t count = 0; count < game.plies().size(); ++count)
      worst = std::min(worst, lead_of(*game.position_after(count), seat));
    return worst;
  }

  [[nodiscard]] bool holds_an_edge() const {
    const int last = board().size() - 1;
    std::array<bool, 4> whole{true, true, true, true};
    for (int along = 0; along <= last; ++along) {
      const std::array<Cell, 4> cells{{{along, 0}, {along, last}, {0, along}, {last, along}}};
      for (std::size_t edge = 0; edge < cells.size(); ++edge) whole[edge] &= board().at(cells[edge]) == side();
    }
    return std::ranges::count(whole, true) > 0;
  }

  /// Whether it played, unhelped, against one of the ladder's own opponents from `weakest` up.
  [[nodiscard]] bool faced(Level weakest) const {
    const Character* const rival = game.record().players[index(other(seat))].character();
    return rival && *rival == Character{rival->level} && rival->level >= weakest &&
           game.record().assistance == Assistance{};
  }
};

/// One hand of a round that is over.
struct HandPlayed {
  const blackjack::Hand& held;
  bool all_won;  ///< Of the seat's hands.
  int streak;    ///< The rounds in a row that the seat has won, with this one.

  [[nodiscard]] bool won() const { return held.result == blackjack::Result::Win; }
  [[nodiscard]] bool makes_21_with(std::size_t cards) const {
    return held.cards.total().value == blackjack::kTwentyOne && held.cards.size() >= cards;
  }
  [[nodiscard]] std::ptrdiff_t count(blackjack::Rank rank) const {
    return std::ranges::count(held.cards.all(), rank, &blackjack::Card::rank);
  }
  [[nodiscard]] bool has_a_black_jack() const {
    using blackjack::Suit;
    return std::ranges::any_of(held.cards.all(), [](blackjack::Card card) {
      return card.rank == blackjack::Rank::Jack && (card.suit == Suit::Spades || card.suit == Suit::Clubs);
    });
  }
};

std::size_t directions_turned(const Deed& deed) {
  std::set<Cell> ways;
  for (const Cell cell : deed.flipped)
    ways.insert({std::clamp(cell.column - deed.cell.column, -1, 1), std::clamp(cell.row - deed.cell.row, -1, 1)});
  return ways.size();
}

struct MedalRule {
  Medal medal;
  std::variant<bool (*)(const GamePlayed&), bool (*)(const HandPlayed&)> earns;
};

constexpr auto kMedalTable = std::to_array<MedalRule>({
    {{"tictactoe-first-win", msg("medal", "Three cheers"), msg("Win a game of tic-tac-toe.")},
     +[](const GamePlayed& its) { return its.won; }},
    {{"tictactoe-block", msg("medal", "Not so fast"), msg("Block a line that was about to win.")},
     +[](const GamePlayed& its) { return its.times(&Deed::blocks) >= 1; }},
    {{"tictactoe-quick", msg("medal", "Quick as a flash"), msg("Win with your first three marks.")},
     +[](const GamePlayed& its) { return !its.line.empty() && its.pieces() == 3; }},
    {{"tictactoe-slant", msg("medal", "Corner to corner"), msg("Win with a slanting line.")},
     +[](const GamePlayed& its) { return its.won_aslant(); }},
    {{"tictactoe-fork", msg("medal", "Two ways to win"), msg("Make two threats with one mark, and win.")},
     +[](const GamePlayed& its) { return its.won && its.forked(); }},
    {{"tictactoe-outside", msg("medal", "Round the outside"), msg("Win when the other player has the middle.")},
     +[](const GamePlayed& its) {
       return !its.line.empty() && its.board().at({1, 1}) == other(its.side());
     }},
    {{"tictactoe-dragon", msg("medal", "Dragon's equal"), msg("Draw with Dragon, without help.")},
     +[](const GamePlayed& its) { return its.board().outcome() == Outcome{} && its.faced(kStrongest); }},
    {{"othello-first-win", msg("medal", "True colours"), msg("Win a game of Othello.")},
     +[](const GamePlayed& its) { return its.won; }},
    {{"othello-corner", msg("medal", "Cornerstone"), msg("Take a corner.")},
     +[](const GamePlayed& its) { return its.times(&Deed::corner) >= 1; }},
    {{"othello-four-corners", msg("medal", "Four corners"), msg("Take all four corners in one game.")},
     +[](const GamePlayed& its) { return its.times(&Deed::corner) == 4; }},
    {{"othello-great-flip", msg("medal", "Somersault"), msg("Turn nine discs or more with one move.")},
     +[](const GamePlayed& its) {
       return its.ever([](const Deed& deed) { return deed.flipped.size() >= kGreatFlip; });
     }},
    {{"othello-starburst", msg("medal", "Starburst"), msg("Turn discs in four directions at once.")},
     +[](const GamePlayed& its) { return its.ever([](const Deed& deed) { return directions_turned(deed) >= 4; }); }},
    {{"othello-edge", msg("medal", "Castle wall"), msg("Finish a game with one whole edge.")},
     +[](const GamePlayed& its) { return its.holds_an_edge(); }},
    {{"othello-passes", msg("medal", "Under lock and key"), msg("Make the other player pass three times.")},
     +[](const GamePlayed& its) { return its.times(&Deed::forces_pass) >= 3; }},
    {{"othello-comeback", msg("medal", "Comeback"), msg("Win after being 20 discs behind.")},
     +[](const GamePlayed& its) { return its.won_on_the_board() && its.worst_lead() <= -20; }},
    {{"othello-photo-finish", msg("medal", "Photo finish"), msg("Win by only one or two discs.")},
     +[](const GamePlayed& its) { return its.won_on_the_board() && lead_of(its.board(), its.seat) <= 2; }},
    {{"othello-landslide", msg("medal", "Landslide"), msg("Win with three quarters of the board.")},
     +[](const GamePlayed& its) { return its.won && 4 * its.pieces() >= 3 * its.board().size() * its.board().size(); }},
    {{"othello-wipe-out", msg("medal", "Clean sweep"), msg("Win with every disc in your colour.")},
     +[](const GamePlayed& its) { return its.won && pieces_of(its.board(), other(its.seat)) == 0; }},
    {{"othello-fox", msg("medal", "Outfoxed"), msg("Beat Fox or better at Othello, without help.")},
     +[](const GamePlayed& its) { return its.won && its.faced(kFox); }},
    {{"othello-dragon", msg("medal", "Dragon tamer"), msg("Beat Dragon at Othello, without help.")},
     +[](const GamePlayed& its) { return its.won && its.faced(kStrongest); }},
    {{"gomoku-first-win", msg("medal", "High five"), msg("Win a game of Gomoku.")},
     +[](const GamePlayed& its) { return its.won; }},
    {{"gomoku-four", msg("medal", "Nearly there"), msg("Make a four: one stone short of five.")},
     +[](const GamePlayed& its) { return its.times(&Deed::four) >= 1; }},
    {{"gomoku-wall", msg("medal", "Brick wall"), msg("Block three fours in one game.")},
     +[](const GamePlayed& its) { return its.times(&Deed::blocks) >= 3; }},
    {{"gomoku-bridge", msg("medal", "Bridge builder"), msg("Win by filling the very middle of your five.")},
     +[](const GamePlayed& its) { return its.line.size() == 5 && its.line[2] == its.game.plies().back().move.cell; }},
    {{"gomoku-quick", msg("medal", "Against the clock"), msg("Win with eight stones or fewer.")},
     +[](const GamePlayed& its) { return !its.line.empty() && its.pieces() <= 8; }},
    {{"gomoku-double-four", msg("medal", "Double trouble"), msg("Make fours in two directions with one stone.")},
     +[](const GamePlayed& its) { return its.forked(); }},
    {{"gomoku-six", msg("medal", "One for luck"), msg("Win with six or more in a row.")},
     +[](const GamePlayed& its) { return its.line.size() >= 6; }},
    {{"gomoku-marathon", msg("medal", "Slow and steady"), msg("Win with 30 stones or more on the board.")},
     +[](const GamePlayed& its) { return its.won && its.pieces() >= 30; }},
    {{"gomoku-fox", msg("medal", "Fox catcher"), msg("Beat Fox or better at Gomoku, without help.")},
     +[](const GamePlayed& its) { return its.won && its.faced(kFox); }},
    {{"gomoku-dragon", msg("medal", "Dragon's pearl"), msg("Beat Dragon at Gomoku, without help.")},
     +[](const GamePlayed& its) { return its.won && its.faced(kStrongest); }},
    {{"blackjack-first-win", msg("medal", "Winning hand"), msg("Win a hand of Blackjack.")},
     +[](const HandPlayed& hand) { return hand.won(); }},
    {{"blackjack-natural", msg("medal", "A natural"), msg("Be dealt 21 in your first two cards.")},
     +[](const HandPlayed& hand) { return hand.held.natural(); }},
    {{"blackjack-twenty-one", msg("medal", "Bullseye"), msg("Draw cards to exactly 21.")},
     +[](const HandPlayed& hand) { return hand.makes_21_with(3); }},
    {{"blackjack-five-cards", msg("medal", "Five-card 21"), msg("Make 21 with five cards or more.")},
     +[](const HandPlayed& hand) { return hand.makes_21_with(5); }},
    {{"blackjack-sevens", msg("medal", "Lucky sevens"), msg("Make 21 with three sevens.")},
     +[](const HandPlayed& hand) { return hand.count(blackjack::Rank::Seven) == 3 && hand.held.cards.size() == 3; }},
    {{"blackjack-double", msg("medal", "Twice as nice"), msg("Double, and win the hand."), true},
     +[](const HandPlayed& hand) { return hand.held.doubled && hand.won(); }},
    {{"blackjack-split", msg("medal", "Twins"), msg("Split a pair, and win every hand."), true},
     +[](const HandPlayed& hand) { return hand.held.from_split && hand.all_won; }},
    {{"blackjack-nerve", msg("medal", "Steady nerves"), msg("Stand on 13 or less, and win.")},
     +[](const HandPlayed& hand) { return hand.won() && !hand.held.doubled && hand.held.cards.total().value <= 13; }},
    {{"blackjack-streak", msg("medal", "On fire"), msg("Win five rounds in a row.")},
     +[](const HandPlayed& hand) { return hand.streak >= 5; }},
    {{"blackjack-black-jack", msg("medal", "The real black jack"), msg("Be dealt an ace and a black jack.")},
     +[](const HandPlayed& hand) { return hand.held.natural() && hand.has_a_black_jack(); }},
});
static_assert(kMedalTable.size() <= MedalSet().size());

template <class Played>
MedalSet earned_by(const Played& played, const GameId& game) {
  MedalSet earned;
  for (std::size_t place = 0; place < kMedalTable.size(); ++place) {
    const MedalRule& rule = kMedalTable[place];
    earned[place] = rule.medal.belongs_to(game) && std::get<bool (*)(const Played&)>(rule.earns)(played);
  }
  return earned;
}

MedalSet board_medals(const BoardGame& game, Seat seat) {
  GamePlayed played{game, seat, game.record().ending->winner == index(seat), deeds_of(game, seat), {}};
  if (played.won && !game.plies().empty()) {
    if (const auto* const end = std::get_if<GameOver>(&game.plies().back().events.back())) played.line = end->line;
  }
  // A game that is given up at once is no win to tell of.
  return played.deeds.empty() ? MedalSet() : earned_by(played, game.record().game);
}

}  // namespace

std::span<const Medal> all_medals() {
  static const auto medals = [] {
    std::array<Medal, kMedalTable.size()> all{};
    std::ranges::transform(kMedalTable, all.begin(), &MedalRule::medal);
    return all;
  }();
  return medals;
}

std::vector<MedalSet> medals_in(const Record& record) {
  std::vector<MedalSet> earned(record.players.size());
  if (!record.from_start) return earned;
  if (record.game == blackjack::info().id) {
    const blackjack::Sitting sitting(record);
    for (std::size_t seat = 0; seat < earned.size(); ++seat) earned[seat] = sitting.medals(seat);
  } else if (record.finished()) {
    const BoardGame game(record);
    if (game.outcome()) earned = {board_medals(game, Seat::One), board_medals(game, Seat::Two)};
  }
  return earned;
}

void SeatMedals::note_round(const blackjack::Table& table, std::size_t seat) {
  const blackjack::Seat& place = table.seats()[seat];
  streak_ = score_of(place, table.rules()) > blackjack::Chips{} ? streak_ + 1 : 0;
  const bool all_won = std::ranges::all_of(
      place.hands(), [](const blackjack::Hand& hand) { return hand.result == blackjack::Result::Win; });
  for (const blackjack::Hand& hand : place.hands())
    earned_ |= earned_by(HandPlayed{hand, all_won, streak_}, blackjack::info().id);
}

}  // namespace parlour
