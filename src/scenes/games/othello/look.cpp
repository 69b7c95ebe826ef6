#include "scenes/games/othello/look.hpp"

#include "scenes/parts/board_view.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

class OthelloArt final : public BoardArt {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.border = 0.048F,
            .labels = colour::kOnWalnut,
            .cursor = colour::kText,
            .warning = colour::kBad,
            .arrival = motion::kDrop,
            .shows_legal = true,
            .counts_pieces = true};
  }

  void draw_board(Canvas& canvas, const BoardGeometry& board) const override {
    draw_framed(canvas, board, Material::Felt);
    draw_ruling(canvas, board.field, board.corner({1, 1}), board.pitch(), board.size - 1, colour::kFeltLine,
                board.pitch() > 48 ? 2 : 1);
    if (board.size < 8 || board.bare()) return;
    for (const int row : {2, board.size - 2}) {
      for (const int column : {2, board.size - 2})
        canvas.circle(board.corner({column, row}), board.pitch() > 48 ? 5 : 3.5F, colour::kFeltLine);
    }
  }

  void draw_piece(Canvas& canvas, Spot spot, Side side, float arrival) const override {
    draw_dropping(canvas, face(side), spot.centre, spot.pitch * kDiameter, arrival);
  }

  /// The disc rises, turns edge over edge, and shows its two-coloured rim on the way.
  void draw_turning(Canvas& canvas, Spot spot, Side side, float progress) const override {
    constexpr float kThickness = 0.13F;
    const float diameter = spot.pitch * kDiameter;
    const float angle = ease_in_out(progress) * kPi;
    const float lift = std::sin(angle);
    const bool past_upright = angle > kPi / 2;
    const Side up = past_upright ? side : other(side);
    const Vec stretch = Vec{std::max(std::abs(std::cos(angle)), 0.05F), 1} * (1 + 0.16F * lift);
    const Vec centre = spot.centre - Vec{0, 0.1F * diameter * lift};
    const Vec to_face{(past_upright ? -0.5F : 0.5F) * kThickness * diameter * lift, 0};
    draw_piece_shadow(canvas, spot.centre, diameter, lift, {std::max(stretch.x, 0.35F), 1});
    // Wide slices cost the most pixels, and one for each colour leaves no gap. Edge on, it takes more.
    const int slices = stretch.x > 0.35F ? 2 : 6;
    for (int slice = 0; lift > 0 && slice < slices; ++slice) {
      const float depth = 2 * static_cast<float>(slice) / static_cast<float>(slices) - 1;
      canvas.add(Sprite{
          face(depth < 0 ? other(up) : up), centre + to_face * depth, {diameter, diameter}, stretch, 0, rgb(0xb8b8b8)});
    }
    canvas.add(Sprite{.art = face(up),
                      .centre = centre + to_face,
                      .size = {diameter, diameter},
                      .stretch = stretch,
                      .tilt = past_upright ? -lift : lift});
  }

 private:
  static constexpr float kDiameter = 0.84F;

  static std::string face(Side side) { return side == Side::First ? "pieces/disc-black" : "pieces/disc-white"; }
};

const BoardArt& othello_art(const Options& /*options*/, const Options& /*view*/) {
  static const OthelloArt art;
  return art;
}

std::vector<Phrase> othello_rules(const Options& /*options*/) {
  return {tr("Black moves first. Place a disc so that a straight line of your opponent's discs lies between it and "
             "another of yours. Those discs turn to your colour, in all eight directions at once."),
          tr("Every move must turn at least one disc. Dots show where you can play."),
          tr("If you have no move, you pass, and your opponent plays again. You may not pass by choice."),
          tr("The game ends when neither side can move. Whoever has more discs wins."),
          tr("A disc in a corner can never be turned, so think twice before you play next to an empty one.")};
}

Aim othello_aim(const Options& /*options*/) {
  return {tr("Trap discs between two of yours to turn them. Whoever has more discs at the end wins."),
          "---- XOOX -XO- ---- X",
          {{1, 1}, {2, 1}}};
}

Phrase othello_choice(std::string_view option, const Options& options) {
  if (option == "size")
    return tr("8 × 8 is the usual board. 6 × 6 makes a good first game, and is over in five minutes.");
  if (option == "handicap")
    return tr("A head start: Black is given this many corners, and White begins. It earns no star or rating.");
  return options.text("opening") == "free"
             ? tr("Free: the game starts from the four discs in the middle.")
             : tr("Balanced: a few random moves that leave the game even, so that no two games are alike.");
}

std::vector<LessonStep> othello_lesson() {
  return {{{{"size", "6"}},
           "",
           tr("Trap a disc"),
           tr("You are Black. Play on a marked cell, so that a white disc lies between two of yours."),
           "c2 b3 e4 d5",
           tr("The trapped disc turns to your colour. Every move must turn at least one.")},
          {{{"position", "------ -X-XO- --OO-- -XO--- ------ ------ X"}},
           "",
           tr("In every direction"),
           tr("One disc can trap across, down and slanting, all at once. Try the marked cell."),
           "d4",
           tr("Three lines turned with one move.")},
          {{{"position", "------ -O---- --XO-- --OX-- ------ ------ X"}},
           "",
           tr("Take the corner"),
           tr("White has played next to a corner. Take it."),
           "a1",
           tr("Nothing can get behind a corner, so that disc is yours for good.")},
          {{},
           "f5 f6 d3 g5 h5 h4 f7",
           tr("No move, no turn"),
           tr("Now you are White. Play the marked cell, and see what is left for Black."),
           "h6",
           tr("Black can trap nothing and must pass, so White plays again.")},
          {{{"position", "XXXX OOOX OOXX -OOX X"}},
           "",
           tr("The count"),
           tr("When neither side can move, whoever has more discs wins. Play Black's last move."),
           "a4",
           tr("Black wins. Only the final count matters, so having few discs early on does no harm.")}};
}

}  // namespace

GameLook othello_look() {
  return {.game = {"othello"},
          .tagline = tr("Outflank and turn"),
          .draw_tile =
              [](Canvas& canvas, Rect rect) {
                draw_thumbnail(canvas, othello_art({}, {}), rect, parse_diagram("O--- -OX- -XXX -O-- X"));
              },
          .rules = othello_rules,
          .keys = board_keys(),
          .aim = othello_aim,
          .explain = othello_choice,
          .art = othello_art,
          .lesson = othello_lesson};
}

}  // namespace parlour::scenes
