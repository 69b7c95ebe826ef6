#include "scenes/rig.hpp"

#include <stdexcept>
#include <thread>

#include "scenes/contrast.hpp"
#include "scenes/routes.hpp"

namespace parlour::test {
namespace {

ui::Typesetter& shared_typesetter() {
  static ui::Typesetter typesetter;
  return typesetter;
}

bool within(ui::Rect inner, ui::Rect outer) {
  return inner.inset(0.5F).joined(outer.inset(-0.5F)).w <= outer.w + 1.1F &&
         inner.inset(0.5F).joined(outer.inset(-0.5F)).h <= outer.h + 1.1F;
}

/// A line's box less the empty room above and below its letters.
ui::Rect inked(const ui::Text& text) { return text.rect.inset(0.5F, text.passage.size * 0.22F); }

}  // namespace

Rig::Rig(double speed, platform::PixelSize size)
    : stage({.announce = [this](const std::string& line) { announced.push_back(line); },
             .paste = [this] { return clipboard; },
             .copy = [this](const std::string& text) { clipboard = text; },
             .sound = [this](ui::Sound sound, ui::Volume) { sounds.push_back(sound); }},
            shared_typesetter()) {
  scenes::open_house(house);
  scenes::load_preferences(house, {{"animation-speed", exact_text(speed)}, {"lang", "en"}});
  stage.resize(size);
}

void Rig::start(const std::string& game, const Options& options, const std::string& moves,
                const std::vector<std::string>& players) {
  const Game& entry = find_game(game);
  Record record{entry.info->id, options, Seed{1}, entry.split_moves(moves)};
  for (const std::string& player : players) record.players.push_back({"", parse_role("player", player, kWeakest)});
  record.from_start = true;
  test::start_game(house, record);
  frame();
}

void Rig::resize(platform::PixelSize size) {
  stage.resize(size);
  frame();
}

void Rig::frame(ui::Time elapsed) {
  stage.advance(now_ += elapsed);
  library.poll();
  scenes::tell_news(house);
  stage.update();
  drawing = stage.draw();
  stage.presented();
}

void Rig::wait(std::chrono::seconds time) {
  for (; time.count() > 0; --time) {
    frame(ui::Time(500));
    frame(ui::Time(500));
  }
}

void Rig::settle() {
  frame();
  do {
    frame(ui::Time(200));
  } while (stage.top() && stage.top()->timeline().busy());
  frame(ui::motion::kSceneChange);
  if (stage.top()) until([&] { return !stage.top()->working(); });
}

void Rig::until(const std::function<bool()>& done) {
  constexpr int kMostTurns = 60'000;
  for (int turn = 0; !done(); ++turn) {
    if (turn == kMostTurns) throw std::runtime_error("what the test waits for never came");
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    frame(ui::Time(100));
  }
}

void Rig::press(ui::Key key) { press(ui::KeyPress{key}); }

void Rig::type(std::string_view text) {
  for (const char c : text)
    press(c == '\n' ? ui::KeyPress{ui::Key::Enter} : ui::KeyPress{.character = static_cast<char32_t>(c)});
}

void Rig::control(char letter) { press(ui::KeyPress{.character = static_cast<char32_t>(letter), .control = true}); }

void Rig::click(ui::Vec at) {
  const ui::Vec pixel = at * stage.scale();
  stage.handle(ui::PointerMoved{pixel});
  stage.handle(ui::PointerPressed{pixel});
  stage.handle(ui::PointerReleased{pixel});
}

ui::Control Rig::find(std::string_view id) const {
  for (ui::Control& one : stage.top()->controls()) {
    if ((one.id == id || one.label.english() == id) && !one.rect.empty()) return one;
  }
  throw std::runtime_error("the scene " + scene() + " has no control " + std::string(id));
}

bool Rig::shows(std::string_view words) const {
  return std::ranges::any_of(drawing, [&](const ui::Item& item) {
    const auto* const text = std::get_if<ui::Text>(&item);
    return text && text->passage.text.find(words) != std::string::npos;
  });
}

bool Rig::heard(std::string_view line) const { return std::ranges::find(announced, line) != announced.end(); }

std::vector<std::string> Rig::layout_faults(std::string_view may_be_cut) {
  std::vector<std::string> faults;
  std::vector<ui::Text> texts;
  std::vector<std::pair<ui::Text, double>> faint;
  for (const ui::Item& item : drawing) {
    if (const auto* box = std::get_if<ui::Box>(&item); box && box->outline == 0 && box->blur == 0) {
      const bool covers = box->colour.alpha == 255 || box->rect == stage.area();
      if (covers) std::erase_if(texts, [&](const ui::Text& under) { return within(inked(under), box->rect); });
      if (covers) std::erase_if(faint, [&](const auto& under) { return within(inked(under.first), box->rect); });
    }
    const auto* const text = std::get_if<ui::Text>(&item);
    if (!text) continue;
    const std::string words = in_quotes(text->passage.text);
    if (!within(inked(*text), stage.area())) faults.push_back(words + " leaves the window");
    if (shared_typesetter().measure(text->passage).cut_short &&
        text->passage.text.find(may_be_cut) == std::string::npos) {
      faults.push_back(words + " is cut short");
    }
    if (shared_typesetter().measure(text->passage).missing_glyphs > 0) faults.push_back(words + " lacks a glyph");
    const auto contrast = least_contrast(*text, {drawing.data(), &item});
    if (contrast && *contrast < 4.5) faint.emplace_back(*text, *contrast);
    for (const ui::Text& earlier : texts) {
      if (inked(earlier).overlaps(inked(*text)))
        faults.push_back(words + " overlaps " + in_quotes(earlier.passage.text));
    }
    texts.push_back(*text);
  }
  for (const auto& [text, contrast] : faint)
    faults.push_back(in_quotes(text.passage.text) + " has a contrast of " + std::to_string(contrast));

  const std::vector<ui::Control> all = stage.top()->controls();
  for (const ui::Control& one : all) {
    if (one.rect.empty()) continue;
    if (!within(one.rect, stage.area())) faults.push_back("the control " + one.id + " leaves the window");
    for (const ui::Control& other : all) {
      const bool apart =
          other.rect.empty() || !one.rect.inset(0.5F).overlaps(other.rect) || !one.takes_focus || !other.takes_focus;
      if (&other > &one && !apart) faults.push_back("the controls " + one.id + " and " + other.id + " overlap");
    }
  }
  return faults;
}

}  // namespace parlour::test
