#include "formats/print/sheet.hpp"

#include <algorithm>

#include <sstream>

#include "base/system_reason.hpp"
#include "formats/fields.hpp"
#include "system/child_process.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour {
namespace {

/// What parlour-print reads. Lengths are pixels, and an ink runs from 0 for black to 1 for white.
class Page {
 public:
  struct Type {
    double size;
    double anchor = 0;  ///< 0 is its left end, and 1 its right.
    double room = 2000;
    bool bold = false;
    double ink = 0;
  };

  Page(int width, int height) { put(width, height); }

  void line(double x, double y, double to_x, double to_y, double width) { put("line", x, y, to_x, to_y, width); }
  void disc(double x, double y, double radius, double ink) { put("disc", x, y, radius, ink); }
  void text(double x, double y, Type type, std::string_view words) {
    put("text", x, y, type.size, type.anchor, type.room, type.bold, type.ink, clean_line(words));
  }
  void piece(double x, double y, double radius, Side side) {
    disc(x, y, radius, 0);
    if (side == Side::Second) disc(x, y, radius - std::max(2.0, radius / 22), 1);
  }

  [[nodiscard]] std::string png() const {
    using namespace std::chrono_literals;
    try {
      ChildProcess printer({(install_prefix() / "libexec/parlour/parlour-print").string()}, ChildProcess::Origin::Ours);
      ChildProcess::Traffic traffic{script_.str()};
      for (const auto start = std::chrono::steady_clock::now();
           !printer.output_closed() && std::chrono::steady_clock::now() - start < 60s;) {
        printer.exchange(traffic, 100ms);
        if (traffic.unsent.empty()) printer.close_input();
      }
      if (traffic.output.ends_with("IEND\xAE\x42\x60\x82")) return std::move(traffic.output);
    } catch (const std::system_error& error) {
      throw InputError(
          tr("pictures are drawn by {1}, which cannot be run ({2})", "'parlour-print'", system_reason(error.code())));
    }
    throw InputError(tr("the picture could not be drawn"));
  }

 private:
  template <class... Fields>
  void put(const Fields&... fields) {
    ((script_ << fields << ' '), ...) << '\n';
  }

  std::ostringstream script_;
};

void print_board(Page& page, const BoardGame& game, double left, double top, double side) {
  const Position& start = *game.position_after(0);
  const Notation notation = start.notation();
  const int size = start.size();
  const double border = side * 0.05;
  const double pitch = (side - 2 * border) / size;
  const auto x_of = [&](double column) { return left + border + (column + 0.5) * pitch; };
  const auto y_of = [&](double row) { return top + border + (row + 0.5) * pitch; };
  // Gomoku's stones lie where lines cross, and other pieces between them.
  const double reach = game.record().game.name == formats::kGomoku ? 0 : 0.5;
  const double last = size - 1 + reach;
  for (int i = 0; i - reach <= last; ++i) {
    const double width = i == 0 || i - reach == last ? 6 : 2;
    page.line(x_of(-reach), y_of(i - reach), x_of(last), y_of(i - reach), width);
    page.line(x_of(i - reach), y_of(-reach), x_of(i - reach), y_of(last), width);
  }
  const double letters = notation.rows == RowNumbers::FromBottom ? top + side - border / 2 : top + border / 2;
  for (int i = 0; i < size; ++i) {
    page.text(x_of(i), letters, {border * 0.5, 0.5}, std::string(1, Notation::column_letter(i)));
    page.text(left + border / 2, y_of(i), {border * 0.5, 0.5}, std::to_string(notation.row_number(i)));
  }
  const double radius = pitch * (reach == 0 ? 0.48 : 0.43);
  for (int i = 0; i < size * size; ++i) {
    const Cell cell{i % size, i / size};
    if (const auto owner = start.at(cell)) page.piece(x_of(cell.column), y_of(cell.row), radius, *owner);
  }
  for (std::size_t ply = 0, number = 0; ply < game.plies().size(); ++ply) {
    const Move move = game.plies()[ply].move;
    if (!move.places()) continue;
    const Side mover = game.position_after(ply)->to_move();
    page.piece(x_of(move.cell.column), y_of(move.cell.row), radius, mover);
    page.text(x_of(move.cell.column), y_of(move.cell.row),
              {radius, 0.5, radius * 1.6, true, mover == Side::First ? 1.0 : 0}, std::to_string(++number));
  }
}

void print_players(Page& page, const Captions& captions, double left, double y, double width) {
  for (const Side side : {Side::First, Side::Second}) {
    const double x = left + (side == Side::First ? 0 : width / 2);
    const std::string& name = captions.names[index(side)];
    page.piece(x + 22, y, 22, side);
    page.text(x + 62, y, {42, 0, width / 2 - 90, true}, name.empty() ? captions.sides[index(side)] : name);
  }
}

}  // namespace

std::string diagram_png(const BoardGame& game, const Captions& captions) {
  constexpr int kSide = 1600;
  const bool named = captions.names != std::array<std::string, 2>{};
  Page page(kSide, kSide + (named ? 130 : 0));
  print_board(page, game, 0, 0, kSide);
  if (named) print_players(page, captions, 80, kSide + 35, kSide - 160);
  return page.png();
}

std::string score_sheet_png(const BoardGame& game, const Captions& captions) {
  constexpr int kWidth = 1654;
  constexpr double kMargin = 130;
  constexpr double kText = kWidth - 2 * kMargin;
  constexpr double kBoard = 1240;
  constexpr double kListTop = 1700;
  Page page(kWidth, 2339);
  page.text(kMargin, 150, {72, 0, kText / 2, true}, captions.title);
  page.text(kWidth - kMargin, 158, {42, 1, kText / 2}, captions.result);
  page.text(kMargin, 228, {34, 0, kText}, captions.occasion);
  page.line(kMargin, 275, kWidth - kMargin, 275, 3);
  print_players(page, captions, kMargin, 345, kText);
  print_board(page, game, (kWidth - kBoard) / 2, 410, kBoard);

  std::vector<std::size_t> listed;
  for (std::size_t ply = 0; ply < game.plies().size(); ++ply) {
    if (game.plies()[ply].move.places() || game.plies()[ply].move == Move::pass()) listed.push_back(ply);
  }
  std::size_t rows = 10;
  while (rows * rows * 7 < listed.size() * 10) rows += 2;
  const double scale = 10.0 / static_cast<double>(rows);
  for (std::size_t i = 0; i < listed.size(); ++i) {
    const std::size_t column = i / rows;
    const double x = kMargin + static_cast<double>(column) * kText / 7 * scale;
    const double y = kListTop + (static_cast<double>(i % rows) + 0.5) * 52 * scale;
    const Position& before = *game.position_after(listed[i]);
    const Move move = game.plies()[listed[i]].move;
    if (move.places())
      page.text(x + 52 * scale, y, {28 * scale, 1, 60 * scale, false, 0.35},
                std::to_string(game.placements(listed[i] + 1)));
    page.piece(x + 76 * scale, y, 11 * scale, before.to_move());
    page.text(x + 98 * scale, y, {32 * scale, 0, 96 * scale},
              move.places() ? before.notation().text(move) : captions.pass);
  }
  return page.png();
}

}  // namespace parlour
