#include "engine/coach/kinds.hpp"

#include <algorithm>
#include <array>

namespace parlour {
namespace {

struct KindWords {
  ReasonKind kind;
  std::string_view code;
  Message title;
  Message deed;
  Message lesson;
};

using enum ReasonKind;

// TRANSLATORS: Each kind of mistake has a title, a deed, which follows the name of a move, and a lesson.
constexpr auto kKindWords = std::to_array<KindWords>({
    {CornerMissed, "corner-missed", msg("Missing a corner"), msg("deed", "misses a corner"),
     msg("A disc in a corner can never be turned, and it makes the discs beside it safe too. Before each move, look at "
         "all four corners.")},
    {CornerEarly, "corner-early", msg("Taking a corner too soon"), msg("deed", "takes the corner too soon"),
     msg("A corner that cannot be taken from you is a spare move. Play the urgent move first, and keep the corner for "
         "later.")},
    {CornerGiven, "corner-given", msg("Giving up a corner"), msg("deed", "gives up a corner"),
     msg("Your opponent needs one of your discs next to a corner to take it. Before you move, look at which discs will "
         "turn, and ask what the answer will be.")},
    {CornerChance, "corner-chance", msg("Letting a corner slip"), msg("deed", "lets a corner slip"),
     msg("When your opponent has a disc next to an empty corner, look for a move that gives you a disc in line with "
         "it. Then the corner is yours.")},
    {XSquare, "x-square", msg("Playing an X-square"), msg("deed", "is a risky X-square"),
     msg("The cell diagonally next to an empty corner is an X-square. A disc there is a stepping stone to the corner, "
         "so stay away until you have a reason.")},
    {CSquare, "c-square", msg("Playing a C-square"), msg("deed", "is a risky C-square"),
     msg("The edge cells next to an empty corner are C-squares. A disc there can be attacked along the edge, and then "
         "the corner falls.")},
    {Diagonal, "diagonal", msg("Losing a diagonal"), msg("deed", "loses the long diagonal"),
     msg("Your disc on an X-square is safe only while your opponent has no disc on that long diagonal. Watch every "
         "move that turns a disc on it.")},
    {Wedge, "wedge", msg("Allowing a wedge"), msg("deed", "allows a wedge"),
     msg("A disc that lands between two of yours on an edge is a wedge: you cannot turn it back. Beware of leaving a "
         "gap of one cell.")},
    {UnbalancedEdge, "unbalanced-edge", msg("Unbalanced edges"), msg("deed", "makes an unbalanced edge"),
     msg("A row of discs that touches one empty corner and stops short of the other is unbalanced. Your opponent can "
         "offer you one corner, wedge in, and take the whole edge.")},
    {EdgeLost, "edge-lost", msg("Giving up an edge"), msg("deed", "gives up an edge"),
     msg("An edge that is joined to a corner stays with its owner to the end. Before you play on or near an edge, work "
         "out who will move there last.")},
    {StableDiscs, "stable-discs", msg("Losing safe discs"), msg("deed", "loses safe discs"),
     msg("Discs that can never be turned are called stable. They grow from a corner along the edges, and only they are "
         "sure to count at the end.")},
    {Parity, "parity", msg("Losing the last move"), msg("deed", "loses the last move"),
     msg("Whoever fills the last cell of a region keeps what it turns. Count the empty cells: play into regions with "
         "an odd number, and leave the even ones to your opponent.")},
    {Access, "access", msg("Opening a good cell"), msg("deed", "lets your opponent in"),
     msg("Every disc that you turn may open a cell to your opponent. Find the cell that they want most, and choose a "
         "move that keeps it shut.")},
    {Tempo, "tempo", msg("Losing a tempo"), msg("deed", "loses a tempo"),
     msg("Good moves run out, and whoever has one more wins a tempo. When both sides can use the same cell, take it "
         "first, and save the moves that only you can play.")},
    {Mobility, "mobility", msg("Opening the board"), msg("deed", "opens the board"),
     msg("A player with few moves must soon make a bad one. Count the replies that each move leaves, and prefer the "
         "move that leaves the fewest.")},
    {Frontier, "frontier", msg("Building walls"), msg("deed", "builds a wall"),
     msg("Discs next to empty cells are your frontier. Your opponent moves by jumping them, and you cannot. Keep your "
         "discs few, and in the middle.")},
    {QuietMove, "quiet-move", msg("Missing a quiet move"), msg("deed", "misses a quiet move"),
     msg("A quiet move turns only discs that are walled in by others, so it gives your opponent next to nothing new. "
         "Look for one on every turn.")},
    {FewMoves, "few-moves", msg("Running out of moves"), msg("deed", "leaves you short of moves"),
     msg("You can only move by jumping your opponent's discs. Leave some of them on the outside, and ask what you will "
         "play next time.")},
    {Pressure, "pressure", msg("Easing the pressure"), msg("deed", "lets your opponent breathe"),
     msg("When your opponent's safe moves are running low, do not make new ones for them. Use up the good cells, until "
         "they must play next to a corner.")},
    {Miscount, "miscount", msg("Miscounting the ending"), msg("deed", "miscounts the ending"),
     msg("With few cells left, do not guess. Play each line out in your head, adding the discs that you win and taking "
         "away those that you lose.")},
    {Foul, "foul", msg("Playing a foul"), msg("deed", "is a foul"),
     msg("In Renju, Black may not make two open threes, two fours or six in a row with one stone. Only a five outranks "
         "that.")},
    {FoulTrap, "foul-trap", msg("Traps on forbidden cells"), msg("deed", "overlooks a forbidden cell"),
     msg("Black may not play on a forbidden cell, even to block. White wins by making a four whose last cell is "
         "forbidden.")},
    {FiveMissed, "five-missed", msg("Missing a five"), msg("deed", "misses a five"),
     msg("Before anything else, look along each of your lines for four stones and a gap. A five wins, whatever your "
         "opponent threatens.")},
    {FourLeft, "four-left", msg("Not blocking a four"), msg("deed", "leaves a four open"),
     msg("A four wins on the next move, even with a gap in it. After each of your opponent's stones, look along all "
         "four lines through it.")},
    {ThreeLeft, "three-left", msg("Not blocking a three"), msg("deed", "leaves a three open"),
     msg("A three with room at both ends becomes a four that cannot be blocked. Stop it at once; only a four of your "
         "own is faster.")},
    {WinByFours, "win-by-fours", msg("Missing a win by fours"), msg("deed", "misses a win by fours"),
     msg("A four leaves only one answer, so a chain of fours can be read to its end. Look for one that finishes with "
         "two ways to make five.")},
    {WinByThreats, "win-by-threats", msg("Missing a win by threats"), msg("deed", "misses a forced win"),
     msg("Threes and fours must be answered, so you choose where the game goes. Pick threats that add a stone to a "
         "second line, until one stone makes two threats.")},
    {WrongSide, "wrong-side", msg("Blocking on the wrong side"), msg("deed", "blocks on the wrong side"),
     msg("A three can be blocked in two or three places. Choose the side where your opponent has more stones, or where "
         "your stone starts a line of its own.")},
    {WastedFour, "wasted-four", msg("Wasting a four"), msg("deed", "wastes a four"),
     msg("A four can be played only once, and it hands your opponent a free stone. Keep it until it wins, or until you "
         "need it to defend.")},
    {WastedThree, "wasted-three", msg("Wasting a three"), msg("deed", "wastes a three"),
     msg("A three that leads nowhere uses up your line, and the block may help your opponent. Build a second line "
         "first, and attack when you can keep going.")},
    {AttackAllowed, "attack-allowed", msg("Allowing a winning attack"), msg("deed", "allows a winning attack"),
     msg("Before a quiet move, imagine that you pass. If your opponent could then win by one threat after another, put "
         "your stone in the way.")},
    {KeyPoint, "key-point", msg("Missing the key point"), msg("deed", "misses the key point"),
     msg("Where two lines cross, one stone does two jobs. Find the crossings, yours and your opponent's, and get there "
         "first.")},
    {Initiative, "initiative", msg("Giving up the initiative"), msg("deed", "gives up the initiative"),
     msg("Whoever makes the threats leads the game, and the other can only follow. Prefer the move that keeps your "
         "threats coming, or that blocks and threatens at once.")},
    {FarAway, "far-away", msg("Playing too far away"), msg("deed", "is too far from the play"),
     msg("Stones win by working together. Play within two cells of the others, and away from the edge, where lines "
         "have no room.")},
    {FewLines, "few-lines", msg("Stones that do too little"), msg("deed", "does too little"),
     msg("A good stone does several jobs: it adds to your lines and cuts your opponent's. Count the open lines through "
         "a cell before you choose it.")},
    {ForkAllowed, "fork-allowed", msg("Allowing a fork"), msg("deed", "allows a fork"),
     msg("A fork makes two threats with one move, and you can block only one. Find the cell where two of your "
         "opponent's lines cross, and spoil it in time.")},
    {ForkMissed, "fork-missed", msg("Missing a fork"), msg("deed", "misses a fork"),
     msg("One threat is blocked, but two at once win. Look for a cell that lies on two of your open lines.")},
    {WinMissed, "win-missed", msg("Missing a win"), msg("deed", "misses a win"),
     msg("First look for a line of your own that you can finish. If there is one, nothing else matters.")},
    {BlockMissed, "block-missed", msg("Missing a block"), msg("deed", "misses a block"),
     msg("If you cannot win at once, look for a line that your opponent could finish, and take its last cell.")},
});

const KindWords& words_of(ReasonKind kind) { return *std::ranges::find(kKindWords, kind, &KindWords::kind); }

}  // namespace

std::string_view code_of(ReasonKind kind) { return words_of(kind).code; }
Message title_of(ReasonKind kind) { return words_of(kind).title; }
Message deed_of(ReasonKind kind) { return words_of(kind).deed; }
Message lesson_of(ReasonKind kind) { return words_of(kind).lesson; }

std::optional<ReasonKind> kind_with_code(std::string_view code) {
  const auto* const found = std::ranges::find(kKindWords, code, &KindWords::code);
  return found == kKindWords.end() ? std::nullopt : std::optional(found->kind);
}

}  // namespace parlour
