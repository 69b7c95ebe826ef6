#include "scenes/games/tictactoe/look.hpp"

#include "scenes/parts/board_view.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Coloured chalk on a school slate.
class SlateArt final : public BoardArt {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.border = 0.048F,
            .labels = colour::kOnWalnut,
            .cursor = colour::kAccent,
            .warning = colour::kBad,
            .arrival = motion::kPenStroke,
            .solid_pieces = false,
            .keypad = true};
  }

  void draw_board(Canvas& canvas, const BoardGeometry& board) const override {
    draw_framed(canvas, board, Material::Slate);
    const Rect lines = board.field.inset(board.pitch() * 0.16F);
    const float width = std::max(2.0F, board.pitch() * 0.034F);
    // Drawn by hand, so no line is quite straight.
    const float slant = board.pitch() * 0.012F;
    for (int i = 1; i < board.size; ++i) {
      const Vec crossing = board.corner({i, i});
      const float off = i % 2 == 0 ? slant : -slant;
      canvas.line({crossing.x - off, lines.y}, {crossing.x + off, lines.bottom()}, width, colour::kChalk);
      canvas.line({lines.x, crossing.y - off}, {lines.right(), crossing.y + off}, width, colour::kChalk);
    }
  }

  void draw_piece(Canvas& canvas, Spot spot, Side side, float arrival) const override {
    const Rect rect = Rect::around(spot.centre, Vec{0.5F, 0.5F} * spot.pitch);
    const float width = std::max(spot.pitch * 0.078F, std::min(3.5F, spot.pitch * 0.12F));
    draw_pen_mark(canvas, rect.moved(Vec{0.12F, 0.24F} * width), side, width, colour::kSlateDark, arrival);
    draw_pen_mark(canvas, rect, side, width, side == Side::First ? colour::kBad : colour::kGood, arrival);
  }
};

const BoardArt& slate_art(const Options& /*options*/, const Options& /*view*/) {
  static const SlateArt art;
  return art;
}

std::vector<Phrase> tictactoe_rules(const Options& /*options*/) {
  return {tr("X moves first. Take turns to mark a free cell."),
          tr("Three of your marks in a line win: across, down or corner to corner. A full board is a draw."),
          tr("Two threats at once cannot both be blocked. That is how games are won, but not against the Dragon, who "
             "never loses.")};
}

Aim tictactoe_aim(const Options& /*options*/) {
  return {tr("Get three of your marks in a row: across, down or corner to corner."),
          "X-O OX- --X O",
          {{0, 0}, {1, 1}, {2, 2}}};
}

std::vector<LessonStep> tictactoe_lesson() {
  return {{{},
           "",
           tr("Mark a cell"),
           tr("You are X, and X goes first. Take the centre."),
           "b2",
           tr("Now O marks a free cell, and so on by turns.")},
          {{},
           "a1 b1 b2 c1",
           tr("Three in a line"),
           tr("Three of your marks in a line win: across, down or corner to corner. Finish this one."),
           "c3",
           tr("That is a win.")},
          {{},
           "b2 a1 c3 a3",
           tr("Block"),
           tr("O has two in a line, and wins next move unless you stop it."),
           "a2",
           tr("Always look at what your opponent threatens.")},
          {{},
           "a1 b2 c3 c1",
           tr("Make a fork"),
           tr("Here one move blocks O and gives you two lines of two. Play it."),
           "a3",
           tr("O can block only one of them. That is how games are won.")}};
}

}  // namespace

GameLook tictactoe_look() {
  return {
      .game = {"tictactoe"},
      .tagline = tr("A minute a game"),
      .draw_tile = [](Canvas& canvas,
                      Rect rect) { draw_thumbnail(canvas, slate_art({}, {}), rect, parse_diagram("X-O OX- --- X")); },
      .rules = tictactoe_rules,
      .keys = board_keys({{tr("1 to 9"), tr("The cells, as on a keypad")}}),
      .aim = tictactoe_aim,
      .art = slate_art,
      .lesson = tictactoe_lesson};
}

}  // namespace parlour::scenes
