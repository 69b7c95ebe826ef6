#include "scenes/blackjack/entry.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

void draw_blackjack_tile(Canvas& canvas, Rect rect) {
  canvas.add(Surface{Material::Felt, rect, kButtonCorner});
  const Vec size = Vec{0.45F, 0.63F} * rect.w;
  const auto lay = [&](const char* art, Vec centre, float degrees) {
    canvas.add(Sprite{"cards/shadow",
                      centre + Vec{2, 4},
                      {size.x * 1.24F, size.y * 1.17F},
                      {1, 1},
                      degrees,
                      colour::kWhite.faded(0.45F)});
    canvas.add(Sprite{art, centre, size, {1, 1}, degrees});
  };
  lay("cards/Kh", rect.at(0.37F, 0.46F), -12);
  lay("cards/As", rect.at(0.65F, 0.5F), 9);
  const Vec chip = Vec{0.21F, 0.21F} * rect.w;
  canvas.add(Sprite{"pieces/shadow", rect.at(0.2F, 0.85F), chip * 1.4F, {1, 1}, 0, colour::kWhite.faded(0.5F)});
  canvas.add(Sprite{"chips/5", rect.at(0.19F, 0.83F), chip});
}

}  // namespace

SceneEntry blackjack_entry() {
  return {.game = {"blackjack"},
          .tagline = "One to four seats",
          .draw_tile = draw_blackjack_tile,
          .rules = [](const Options&) { return std::vector<std::string>{"Come nearer to 21 than the dealer."}; }};
}

}  // namespace parlour::scenes
