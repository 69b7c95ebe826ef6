#include "app/window/loop.hpp"

#include <atomic>
#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include "platform/resources.hpp"
#include "platform/window.hpp"
#include "play/archive.hpp"
#include "scenes/files/file_commands.hpp"
#include "scenes/table/opening.hpp"
#include "ui/render/renderer.hpp"
#include "ui/speaker.hpp"
#include "ui/typesetter.hpp"

namespace parlour::app {
namespace {

using platform::PixelSize;

constexpr PixelSize kUsualWindow{1280, 800};
constexpr const char* kWindowSettings = "window";

/// While it lives, a signal to end is a request to quit, so that the game is stored on the way out.
class QuitSignals {
 public:
  explicit QuitSignals(const platform::Bell& bell) {
    waiting = &bell;
    for (const int number : kSignals) {
      std::signal(number, [](int) {
        received = true;
        waiting.load()->ring();
      });
    }
    std::signal(SIGPIPE, SIG_IGN);  // Whoever read --announce may go; the game goes on.
  }
  ~QuitSignals() {
    for (const int number : kSignals) std::signal(number, SIG_DFL);
  }

  static inline std::atomic<bool> received = false;

 private:
  static constexpr std::array kSignals{SIGTERM, SIGINT, SIGHUP};
  static inline std::atomic<const platform::Bell*> waiting = nullptr;
};

void open_first_scene(scenes::House& house, const Launch& launch) {
  if (launch.game && launch.played_before) return scenes::open_at_table(house, *launch.game);
  if (launch.game) return scenes::start_game(house, launch.game->game.record);
  scenes::show_title(house);
}

void print_line(const std::string& line) { std::cout << ui::clean_line(line) << std::endl; }

PixelSize first_size(const Launch& launch, play::Archive& archive, PixelSize screen) {
  if (launch.size) return *launch.size;
  const PixelSize size =
      parse_window_size(archive.remembered(kWindowSettings).text("size").value_or("")).value_or(kUsualWindow);
  return {std::min(size.width, screen.width), std::min(size.height, screen.height)};
}

void remember_size(play::Archive& archive, PixelSize size) {
  archive.remember(kWindowSettings, {{"size", std::to_string(size.width) + "x" + std::to_string(size.height)}});
}

class Loop {
 public:
  Loop(platform::Window& window, ui::Stage& stage, play::Archive& archive, ui::Typesetter& typesetter,
       ui::Renderer& renderer)
      : window_(window),
        stage_(stage),
        archive_(archive),
        typesetter_(typesetter),
        renderer_(renderer),
        size_(window.windowed_size()) {}

  /// Handles what has happened and draws what has changed. Returns how long the loop may then sleep.
  std::optional<std::chrono::milliseconds> turn() {
    stage_.resize(window_.size());
    stage_.advance(now());
    take_input();
    archive_.poll();
    announce_trouble();
    stage_.update();
    if (stage_.quitting()) return std::chrono::milliseconds(0);
    const PixelSize size = window_.size();
    stage_.resize(size);
    const bool changed = renderer_.render(stage_.draw(typesetter_), size, stage_.scale());
    if (std::exchange(uncovered_, false) || changed) renderer_.show_in(window_);

    // What came in while the frame was being drawn was aimed at the frame before it.
    const bool more = take_input();
    stage_.presented();
    if (window_.windowed_size() != size_) remember_size(archive_, size_ = window_.windowed_size());
    const auto next = more || window_.size() != size ? stage_.now() : stage_.next_turn();
    if (!next && changed) platform::return_free_memory();
    return next ? std::optional(std::chrono::ceil<std::chrono::milliseconds>(*next - now())) : std::nullopt;
  }

 private:
  [[nodiscard]] ui::Time now() const { return std::chrono::steady_clock::now() - started_; }

  /// The scenes show this line; a speech program must hear it too.
  void announce_trouble() {
    const auto trouble = archive_.trouble();
    if (std::exchange(trouble_, trouble) != trouble && trouble) stage_.announce("trouble " + *trouble);
  }

  bool take_input() {
    const platform::Window::Happenings happenings = window_.poll();
    for (const platform::Input& input : happenings.inputs) stage_.handle(input);
    if (happenings.closed || QuitSignals::received) stage_.quit();
    uncovered_ = uncovered_ || happenings.uncovered;
    return !happenings.inputs.empty() || uncovered_;
  }

  platform::Window& window_;
  ui::Stage& stage_;
  play::Archive& archive_;
  ui::Typesetter& typesetter_;
  ui::Renderer& renderer_;
  PixelSize size_;
  std::optional<Phrase> trouble_;
  bool uncovered_ = false;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace

void run_window(const Launch& launch) {
  constexpr PixelSize kIcon{64, 64};
  const std::filesystem::path resources = platform::resource_folder();
  platform::Desktop desktop;
  const platform::Bell bell;
  const QuitSignals signals(bell);
  const auto wake = [&bell] { bell.ring(); };
  play::Archive archive(launch.data_folder, wake);
  const PixelSize size = first_size(launch, archive, desktop.screen_size());
  std::optional<platform::Window> window;
  ui::Speaker speaker(derived(launch.seed, 2));
  ui::Host host{.wake = wake,
                .paste = platform::clipboard_text,
                .copy = platform::set_clipboard_text,
                .toggle_fullscreen = [&window] { window->toggle_fullscreen(); },
                .sound = [&speaker](ui::Sound sound, ui::Volume volume) { speaker.play(sound, volume); }};
  if (launch.announce)
    host.announce = [&archive](const std::string& line) { archive.after_saved([line] { print_line(line); }); };
  ui::Stage stage(std::move(host));
  scenes::House house{stage, archive, Random(derived(launch.seed, 1)), launch.labels};
  scenes::load_preferences(house, launch.preferences);
  open_first_scene(house, launch);
  stage.resize(size);
  stage.update();

  // The first frame's fonts and art are got ready while the graphics driver loads.
  ui::Typesetter typesetter;
  ui::Renderer renderer(resources, typesetter);
  auto icon = std::async(std::launch::async, [&] {
    renderer.prepare(stage.draw(typesetter), stage.scale());
    return ui::svg_image(resources / "assets/icon.svg", kIcon, 0).straight();
  });
  window.emplace(desktop, size);
  if (launch.fullscreen) window->toggle_fullscreen();
  window->set_icon(icon.get(), kIcon);

  Loop loop(*window, stage, archive, typesetter, renderer);
  while (!stage.quitting()) desktop.wait(bell, loop.turn());
  stage.presented();
  archive.flush();
}

void take_screenshot(const Launch& launch) {
  const platform::Desktop desktop;
  // Only the title scene shows stored games, and only one that was given on the command line would be added to them.
  play::Archive archive = launch.game ? play::Archive() : play::Archive(launch.data_folder, [] {});
  ui::Stage stage(launch.announce ? ui::Host{print_line} : ui::Host{});
  scenes::House house{stage, archive, Random(derived(launch.seed, 1)), launch.labels};
  scenes::load_preferences(house, launch.preferences);
  stage.set_speed(0);
  const PixelSize size = launch.size.value_or(launch.fullscreen ? desktop.screen_size() : kUsualWindow);
  stage.resize(size);
  open_first_scene(house, launch);
  archive.flush();
  for (stage.update(); stage.top()->working(); stage.update()) std::this_thread::sleep_for(ui::motion::kFrame);

  ui::Typesetter typesetter;
  ui::Renderer renderer(platform::resource_folder(), typesetter);
  renderer.render(stage.draw(typesetter), size, stage.scale());
  renderer.save(*launch.screenshot);
  stage.presented();
}

}  // namespace parlour::app
