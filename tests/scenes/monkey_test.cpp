// A seeded monkey at the real scene stack. A failure names its seed; PARLOUR_MONKEY_SEEDS runs more of them.
#include <cstdlib>

#include "scenes/rig.hpp"
#include "scenes/table/opening.hpp"
#include "scenes/table/table_scene.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

/// It stays out of the file picker, where it could write anywhere.
bool leads_to_files(const ui::Control& control) {
  return control.shortcut && (control.shortcut->label() == "Ctrl+S" || control.shortcut->label() == "Ctrl+O");
}

void click_somewhere(Rig& rig, Random& random) {
  const std::vector<ui::Control> all = rig.stage.top()->controls();
  const ui::Rect target = random.below(4) == 0 ? rig.stage.area() : random.pick(all).rect;
  const ui::Vec at = target.at(static_cast<float>(random.fraction()), static_cast<float>(random.fraction()));
  const auto is_barred = [&](const ui::Control& one) {
    return one.rect.contains(at) && (leads_to_files(one) || one.label.english() == "Quit");
  };
  if (std::ranges::none_of(all, is_barred)) rig.click(at);
}

void do_something(Rig& rig, Random& random) {
  constexpr std::array kPastes{"f5d6c3", "h8 i9 h8", "(;GM[4]SZ[99];B[", "{\"game\":", "\xFF\xFE\x01 日本語", ""};
  constexpr std::string_view kLetters = "abcdefghiklmnoprstw0123456789 ";
  const int roll = random.below(100);
  if (roll < 40) return click_somewhere(rig, random);
  if (roll < 55) return rig.type(std::string(1, random.pick(kLetters)));
  if (roll < 63) return rig.press(ui::Key::Enter);
  if (roll < 74) return rig.press({.key = static_cast<ui::Key>(1 + random.below(16)), .repeat = random.below(8) == 0});
  if (roll < 80) {
    rig.clipboard = random.pick(kPastes);
    return rig.control(random.pick(std::string_view("zzyyhhrnvcemptg")));
  }
  if (roll < 82) return rig.stage.handle(ui::Scrolled{rig.stage.area().centre(), random.below(7) - 3});
  if (roll < 83) return rig.resize({480 + random.below(1500), 480 + random.below(1000)});
  rig.frame(ui::Time(random.below(600)));
}

}  // namespace

TEST_CASE("random input never breaks a scene, and the stored game is always the one on the table", "[monkey]") {
  const char* const asked = std::getenv("PARLOUR_MONKEY_SEEDS");
  const int seeds = parse_number<int>(asked ? asked : "").value_or(6);
  for (int seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    Random random(Seed{static_cast<std::uint64_t>(seed)});
    Rig rig(seed % 3);
    scenes::show_title(rig.house);
    rig.frame();
    for (int event = 0; event < 1000; ++event) {
      REQUIRE_NOTHROW(do_something(rig, random));
      const auto* const table = dynamic_cast<scenes::TableScene*>(rig.stage.top());
      const auto stored =
          table && table->record().moves.size() > 1 ? rig.archive.to_continue(table->record().game) : std::nullopt;
      if (stored && stored->game.record.seed == table->record().seed)
        REQUIRE(stored->game.record.moves == table->record().moves);
    }
  }
}

}  // namespace parlour::test
