#include "sturdiness/monkey.hpp"

#include <cstdlib>
#include <set>
#include <thread>

#include "library/household.hpp"
#include "scenes/routes.hpp"
#include "sturdiness/inventions.hpp"
#include "sturdiness/witness.hpp"
#include "system/unicode.hpp"

namespace parlour::sturdiness {
namespace {

using ui::Key;
using ui::KeyPress;

constexpr const char* kHome = "monkey-home";
/// Stronger computers are never waited for.
constexpr Level kStrongestAwaited{3};

ui::Typesetter& one_typesetter() {
  static ui::Typesetter typesetter;
  return typesetter;
}

class Monkey {
 public:
  Monkey(const std::filesystem::path& folder, Trail& trail, Figures& figures)
      : data_(folder / "data"),
        trail_(trail),
        figures_(figures),
        seed_(Seed{trail.seed.load()}),
        random_(seed_),
        witness_(data_),
        hasty_(trail.seed % 4 == 3) {
    furnish(folder / kHome, random_);
    setenv("HOME", (folder / kHome).c_str(), 1);
    std::filesystem::current_path(folder / kHome);
  }

  std::uint64_t live() {
    launch();
    for (std::uint64_t deed = 0; events_ < kEventsInALife; ++deed) {
      random_ = Random(derived(seed_, deed));
      act();
      if (stage().quitting()) launch();
      if (random_.below(4) == 0) let_time_pass();
    }
    launch();
    program_.reset();
    return digest_;
  }

 private:
  [[nodiscard]] ui::Stage& stage() { return program_->stage; }
  [[nodiscard]] bool in_picker() { return stage().top()->name() == "open" || stage().top()->name() == "save"; }

  /// Counts an event, before it happens.
  void note(const std::string& what) {
    const std::string scene = stage().top()->name();
    ++figures_.events_by_scene[scene];
    ++events_;
    digest_ = Random(Seed{digest_ + std::hash<std::string>()(scene + what)}).next();
    auto& line = trail_.latest[trail_.events++ % trail_.latest.size()];
    line = {};
    (std::to_string(events_) + " " + scene + ": " + what).copy(line.data(), line.size() - 1);
  }

  void inspect() {
    insist(stage().top() != nullptr, "no scene is left");
    const bool changed = witness_.look(*program_);
    if (changed) ++figures_.changes;
    if (changed) mover_ = mover_in(program_->table()->record());
    if (hasty_ && (!witness_.record() || random_.below(8) > 0)) return;
    program_->library.flush();
    insist(!program_->library.trouble(), "games are not being saved");
    witness_.compare_with_store(*program_);
  }

  void launch() {
    if (program_) witness_.look(*program_);
    program_.reset();
    program_.emplace(data_, Seed{random_.next()}, clipboard_, one_typesetter());
    ++figures_.launches;
    witness_.compare_after_relaunch(*program_);
    stage().resize(size_);
    if (random_.below(3) == 0) {
      test::start_game(program_->house, any_game(random_));
    } else {
      test::show_title(program_->house);
      if (random_.below(3) == 0) wander_into_study();
    }
    frame({});
  }

  /// These screens lie too deep for chance alone.
  void wander_into_study() {
    using namespace scenes;
    const Record game = checked(any_game(random_));
    if (!find_game(game.game).start) {
      const route::School school{program_->library.household().playing(), game.options};
      return program_->house.go(random_.below(4) == 0 ? Route(route::Engines{}) : school);
    }
    program_->house.go(route::Study{{game}});
    if (random_.below(2) == 0) return;
    program_->house.go(
        random_.pick(std::array<Route, 3>{route::Editor{game}, route::Practise{game, Side::First}, route::Engines{}}));
  }

  ui::Drawing frame(ui::Time elapsed) {
    ++figures_.frames;
    ui::Drawing drawing = program_->turn(elapsed);
    for (const ui::Item& item : drawing) {
      const ui::Rect rect = bounds(item);
      insist(std::isfinite(rect.x + rect.y + rect.w + rect.h), "something is drawn nowhere");
    }
    inspect();
    return drawing;
  }

  /// Hints, charts and reviews are mostly abandoned half done. Now and then one is given a moment to arrive.
  void await_workers() {
    constexpr int kMostMilliseconds = 60;
    for (int waited = 0; waited < kMostMilliseconds && !witness_.record() && stage().top()->working(); ++waited) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      stage().update();
    }
  }

  /// While a weak computer thinks, time stands still or lasts until it has moved, so that no race decides the life.
  void let_time_pass() {
    const auto* const computer = witness_.record() && mover_ ? std::get_if<Character>(&*mover_) : nullptr;
    const bool awaited = computer != nullptr && !hasty_ && computer->level <= kStrongestAwaited;
    if (awaited && random_.below(4) > 0) program_->await_computer();
    if (random_.below(40) == 0) await_workers();
    frame(ui::Time(awaited ? 0 : random_.below(random_.below(3) == 0 ? 60 : 1500)));
  }

  /// One event climbs one folder at most, so the picker is sent home from just above it, still in the life's folder.
  void keep_picker_at_home() {
    const auto at_home = [&] {
      return std::ranges::any_of(frame({}), [](const ui::Item& item) {
        const auto* const text = std::get_if<ui::Text>(&item);
        return text && (text->passage.text.starts_with("~/") || text->passage.text.ends_with(std::string("/") + kHome));
      });
    };
    // A frame may close the picker, as the file that it was reading opens.
    if (!in_picker() || at_home() || !in_picker()) return;
    stage().handle(KeyPress{.character = 'h', .control = true});
    insist(at_home() || !in_picker(), "the file picker does not go home");
  }

  void send(const std::string& what, std::initializer_list<ui::Input> inputs) {
    if (stage().quitting()) return;
    note(what);
    for (const ui::Input& input : inputs) stage().handle(input);
    inspect();
    keep_picker_at_home();
  }

  void press(KeyPress key) {
    const std::string name = key.key == Key::Character ? to_utf8(key.character) : ui::Shortcut(key.key).label();
    if (key.control && key.character == 'v' && in_picker()) clipboard_ = any_file_name(random_);
    if (in_picker() && std::u32string_view(U"./~").find(key.character) != std::u32string_view::npos) return;
    send(std::string(key.control ? "Ctrl+" : "") + (key.shift ? "Shift+" : "") + name + (key.repeat ? ", held" : ""),
         {key});
  }

  [[nodiscard]] ui::Vec pixel_in(ui::Rect rect) {
    const ui::Vec at = rect.at(static_cast<float>(random_.fraction()), static_cast<float>(random_.fraction()));
    return {std::round(at.x * stage().scale()), std::round(at.y * stage().scale())};
  }

  void click(const std::string& what, ui::Vec at) {
    send("click on " + what, {ui::PointerMoved{at}, ui::PointerPressed{at}, ui::PointerReleased{at}});
  }

  void click_a_control() {
    std::vector<ui::Control> all = stage().top()->controls();
    std::erase_if(all, [](const ui::Control& control) { return control.rect.empty(); });
    std::set<std::string> ids;
    for (const ui::Control& control : all) {
      if (control.takes_focus && !ids.insert(control.id).second) insist(false, "two controls are called " + control.id);
    }
    insist(!all.empty(), "nothing can be clicked");
    const ui::Control control = random_.pick(all);
    const ui::Vec at = pixel_in(control.rect);
    click(control.id, at);
    if (random_.below(10) == 0) click("the same spot", at);
  }

  /// Random input alone would seldom finish a game.
  void play_on() {
    for (int moves = 1 + random_.below(6); moves > 0 && witness_.record() && !stage().quitting(); --moves) {
      for (const char c : typed_move(*witness_.record(), random_)) {
        press(c == '\n' ? KeyPress{Key::Enter} : KeyPress{.character = static_cast<char32_t>(c)});
      }
      if (moves > 1) let_time_pass();
    }
  }

  void resize() {
    constexpr std::array<platform::PixelSize, 6> kSizes{
        {{480, 480}, {640, 480}, {480, 640}, {1280, 800}, {8192, 480}, {480, 8192}}};
    size_ = random_.below(3) > 0 ? random_.pick(kSizes)
                                 : platform::PixelSize{480 + random_.below(3400), 480 + random_.below(1700)};
    note("resize to " + std::to_string(size_.width) + "x" + std::to_string(size_.height));
    stage().resize(size_);
  }

  /// The pointer leaves, and the program may get no turn for a long time.
  void lose_focus() {
    send("focus lost", {platform::PointerLeft{}});
    if (random_.below(4) == 0) frame(ui::Time(random_.below(600'000)));
  }

  void act() {
    constexpr std::u32string_view kTyped = U"abcdefghijklmnopqrstuvwxyzHS00112233445566789   -+.:'%é日😀";
    int roll = random_.below(1000);
    const auto falls_in = [&](int share) { return (roll -= share) < 0; };
    if (falls_in(90) && witness_.record()) return play_on();
    if (falls_in(260)) return click_a_control();
    if (falls_in(70)) return click("the window", pixel_in(stage().area()));
    if (falls_in(150)) return press({.character = random_.pick(kTyped), .repeat = random_.below(12) == 0});
    if (falls_in(70)) return press({Key::Enter});
    if (falls_in(190)) {
      return press({.key = static_cast<Key>(1 + random_.below(static_cast<int>(Key::F11))),
                    .shift = random_.below(8) == 0,
                    .repeat = random_.below(8) == 0});
    }
    if (falls_in(65))
      return press({.character = random_.pick(std::u32string_view(U"zzzyyhrnncvsoetbugabdfjklmpwx")), .control = true});
    if (falls_in(12)) {
      clipboard_ = any_paste(random_);
      return press({.character = 'v', .control = true});
    }
    if (falls_in(25)) return send("wheel", {ui::Scrolled{pixel_in(stage().area()), random_.below(9) - 4}});
    if (falls_in(30)) return send("pointer moved", {ui::PointerMoved{pixel_in(stage().area().inset(-40))}});
    if (falls_in(12)) return send("button held", {ui::PointerPressed{pixel_in(stage().area())}});
    if (falls_in(12)) return lose_focus();
    if (falls_in(6)) return resize();
    if (falls_in(4)) return press({.character = 'q', .control = true});
    note("window closed");
    stage().quit();
  }

  std::filesystem::path data_;
  Trail& trail_;
  Figures& figures_;
  Seed seed_;
  Random random_;
  Witness witness_;
  bool hasty_;  ///< It races the writer and the computer too, and so compares less often.
  std::string clipboard_;
  platform::PixelSize size_{1280, 800};
  std::optional<Role> mover_;
  int events_ = 0;
  std::uint64_t digest_ = 0;
  std::optional<Program> program_;
};

}  // namespace

std::uint64_t live(const std::filesystem::path& folder, Trail& trail, Figures& figures) {
  return Monkey(folder, trail, figures).live();
}

}  // namespace parlour::sturdiness
