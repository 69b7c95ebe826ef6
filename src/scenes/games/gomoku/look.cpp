#include "scenes/games/gomoku/look.hpp"

#include "rules/gomoku/position.hpp"
#include "scenes/parts/board_view.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Stones on the crossings of a wooden board.
class StoneArt final : public BoardArt {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.border = 0.04F,
            .labels = colour::kOnWood,
            .cursor = colour::kCursorOnWood,
            .warning = rgb(0x9c1f18),
            .arrival = motion::kDrop};
  }

  void draw_board(Canvas& canvas, const BoardGeometry& board) const override {
    canvas.add(Surface{Material::Maple, board.frame, kButtonCorner});
    const Rect lines = board.field.inset(board.pitch() / 2);
    const Colour ink = colour::kOnWood.faded(board.pitch() < 14 ? 0.3F : 0.8F);
    draw_ruling(canvas, board.bare() ? board.field : lines, lines.corner(), board.pitch(), board.size, ink, 1);
    if (board.bare()) return;
    canvas.outline(lines.inset(-1), 0, 2, colour::kOnWood);
    if (board.size < 9) return;
    const int near = board.size < 13 ? 2 : 3;
    const float radius = board.pitch() > 30 ? 4.5F : 3.2F;
    for (const int row : {near, board.size - 1 - near}) {
      for (const int column : {near, board.size - 1 - near})
        canvas.circle(board.centre({column, row}), radius, colour::kOnWood);
    }
    if (board.size % 2 == 1) canvas.circle(board.field.centre(), radius, colour::kOnWood);
  }

  void draw_piece(Canvas& canvas, Spot spot, Side side, float arrival) const override {
    draw_dropping(canvas, side == Side::First ? "pieces/stone-black" : "pieces/stone-white", spot.centre,
                  spot.pitch * 0.95F, arrival);
  }
};

/// X and O in ink on squared paper, as Caro is played in Vietnam.
class PaperArt final : public BoardArt {
 public:
  [[nodiscard]] Traits traits() const override {
    return {.border = 0.045F,
            .labels = colour::kCursorOnWood,
            .cursor = colour::kOnWood,
            .warning = colour::kCardRed,
            .arrival = motion::kPenStroke,
            .solid_pieces = false};
  }

  void draw_board(Canvas& canvas, const BoardGeometry& board) const override {
    canvas.add(Surface{Material::Paper, board.frame, 6});
    if (board.size == 1) return;
    const int skipped = board.bare() ? 1 : 0;
    draw_ruling(canvas, board.field, board.corner({skipped, skipped}), board.pitch(), board.size + 1 - 2 * skipped,
                colour::kPaperLine, 1);
  }

  void draw_piece(Canvas& canvas, Spot spot, Side side, float arrival) const override {
    draw_pen_mark(canvas, Rect::around(spot.centre, Vec{0.56F, 0.56F} * spot.pitch), side, spot.pitch * 0.085F,
                  side == Side::First ? colour::kBlueInk : colour::kCardRed, arrival);
  }
};

bool is_caro(const Options& options) { return options.text("rules").value_or("").starts_with("caro"); }

const BoardArt& gomoku_art(const Options& options, const Options& view) {
  static const StoneArt stones;
  static const PaperArt paper;
  if (is_caro(options) && view.has("paper")) return paper;
  return stones;
}

std::vector<ViewSwitch> gomoku_switches(const Options& options) {
  std::vector<ViewSwitch> all{{"numbers", tr("Show move numbers"), tr("Hide move numbers"), 'm'}};
  if (is_caro(options)) all.push_back({"paper", tr("Play on paper"), tr("Play with stones"), 'p'});
  return all;
}

Phrase winning_rule(gomoku::Rules rules) {
  switch (rules) {
    case gomoku::Rules::Standard:
      return tr("Standard: exactly five wins. A line of six or more is allowed, but does not win.");
    case gomoku::Rules::Renju:
      return tr(
          "Renju: White wins with five or more. Black needs exactly five, and may not make a line of six, two "
          "fours or two open threes with one stone, unless that stone makes five. Red crosses mark those cells.");
    case gomoku::Rules::Caro:
      return tr(
          "Caro: exactly five wins, unless an enemy stone touches each end of it. The edge of the board is no "
          "block.");
    case gomoku::Rules::CaroOverline:
      return tr(
          "Caro with overlines: five wins unless an enemy stone touches each end of it, and six or more always "
          "wins. The edge of the board is no block.");
    case gomoku::Rules::Freestyle: break;
  }
  return tr("Freestyle: five or more wins.");
}

/// Or a word of advice, where there is no rule.
Phrase opening_rule(Opening opening) {
  switch (opening) {
    case Opening::Swap2:
      return tr(
          "Swap2: the first player lays two black stones and a white one. The second then takes Black, "
          "takes White, or adds one stone of each colour and hands the choice back. White moves next.");
    case Opening::Swap:
      return tr("Swap: the first player lays two black stones and a white one. The second then picks a colour.");
    case Opening::Pro:
    case Opening::LongPro:
      return tr("Black begins on the centre, and must play its second stone at least {1} lines from there.",
                opening == Opening::Pro ? 3 : 4);
    case Opening::Taraguchi10:
      return tr(
          "For Renju. Five stones go ever further from the centre, and after each the other player picks a colour. "
          "Or Black offers ten fifth moves, and White keeps one.");
    case Opening::Soosyrv8:
      return tr(
          "For Renju. One lays three stones, and the other picks a colour. White plays and names a number, and the "
          "other picks again. Black offers that many fifth moves, and White keeps one.");
    case Opening::Free:
    case Opening::Balanced: break;
  }
  return tr(
      "Three in a row with room at both ends must be blocked at once: one more stone makes a four "
      "that cannot be stopped.");
}

std::vector<Phrase> gomoku_rules(const Options& options) {
  const auto setup = gomoku::Position::Setup::from(options);
  std::vector<Phrase> all{tr("Black moves first. Take turns to place one stone on any free point. Stones never move "
                             "and are never captured."),
                          tr("Make an unbroken line of five: across, down or slanting. A full board is a draw."),
                          winning_rule(setup.rules)};
  all.push_back(opening_rule(setup.opening));
  return all;
}

Aim gomoku_aim(const Options& /*options*/) {
  return {tr("Get five of your stones in a row: across, down or slanting."),
          "------- -----X- --OOX-- --OX--- --XO--- -X----- ------- O",
          {{5, 1}, {4, 2}, {3, 3}, {2, 4}, {1, 5}}};
}

Phrase gomoku_choice(std::string_view option, const Options& options) {
  if (option == "size") return tr("15 × 15 is the usual board. 9 × 9 makes a quick first game.");
  if (option == "rules") return winning_rule(gomoku::Position::Setup::from(options).rules);
  if (option == "handicap")
    return tr("A head start: Black places this many more stones first. It earns no star or rating.");
  if (options.text("opening") == "free")
    return tr("Free: Black begins anywhere. Between strong players, Black then nearly always wins.");
  return options.text("opening") == "balanced"
             ? tr("Balanced: a few random moves that leave the game even, so that no two games are alike.")
             : opening_rule(gomoku::Position::Setup::from(options).opening);
}

std::vector<LessonStep> gomoku_lesson() {
  const Options small{{"size", "9"}};
  return {{small, "", tr("Place a stone"),
           tr("You are Black. Stones go on the crossings, and never move. Begin in the middle."), "e5",
           tr("Now it is White's turn. You each place one stone at a time.")},
          {small, "c5 c4 d5 d4 e5 e3 f5 b5", tr("Five in a row"),
           tr("Five of your stones in an unbroken line win: across, down or slanting. Finish this one."), "g5",
           tr("That is a win.")},
          {small, "e5 c3 b3 d3 d6 e3 g6 f3", tr("Block a four"),
           tr("White has four in a row, and wins next move unless you stop it."), "g3",
           tr("A four must always be answered at once.")},
          {small, "e5 d4 d6 e4 h8 f4", tr("Stop an open three"),
           tr("White's three has room at both ends. Block one end now."), "c4 g4",
           tr("One more stone would have made a four with two ends, and you can block only one.")},
          {small, "d5 d4 e5 e3 f5 h2", tr("Make an open four"),
           tr("This time White has left your three alone. Make it four."), "c5 g5",
           tr("White can block one end, and you win at the other. Two threats at once win games.")}};
}

}  // namespace

GameLook gomoku_look() {
  return {.game = {"gomoku"},
          .tagline = tr("Five in a row"),
          .draw_tile =
              [](Canvas& canvas, Rect rect) {
                draw_thumbnail(canvas, gomoku_art({}, {}), rect,
                               parse_diagram("------ ----X- -OOX-- --XO-- -X---- ------ O"));
              },
          .rules = gomoku_rules,
          .keys = board_keys({{"Ctrl+M, Ctrl+P", tr("Move numbers; Caro on paper, or Renju's pass")}}),
          .aim = gomoku_aim,
          .explain = gomoku_choice,
          .art = gomoku_art,
          .switches = gomoku_switches,
          .lesson = gomoku_lesson};
}

}  // namespace parlour::scenes
