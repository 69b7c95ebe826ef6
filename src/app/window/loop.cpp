#include "app/window/loop.hpp"

#include <iostream>
#include <thread>

#include "app/window/frame_log.hpp"
#include "game/seats.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "library/purses.hpp"
#include "library/settings.hpp"
#include "library/strategies.hpp"
#include "platform/graphics.hpp"
#include "platform/resources.hpp"
#include "platform/window.hpp"
#include "scenes/parts/game_look.hpp"
#include "scenes/router/router.hpp"
#include "system/unicode.hpp"
#include "ui/render/renderer.hpp"
#include "ui/speaker.hpp"
#include "ui/typesetter.hpp"

namespace parlour::app {
namespace {

using platform::PixelSize;

constexpr PixelSize kUsualWindow{1280, 800};

void open_first_scene(scenes::House& house, const Launch& launch) {
  scenes::open_house(house);
  house.own_chips = launch.own_chips;
  Household& household = house.library.household();
  for (const Player& member : launch.named) {
    if (!household.has(member)) household.keep(store::plain_profile(member));
  }
  if (!launch.named.empty()) household.play_as(launch.named.front());
  if (launch.standard) blackjack::use_standard(house.library, *launch.standard);
  if (!launch.game) return house.go(scenes::route::Title{});
  if (launch.studied) {
    house.go(scenes::route::Title{});
    return house.go(scenes::route::Opened{*launch.game});
  }
  Record record = launch.game->record;
  if (!launch.played_before) seat_unnamed(record, household.playing());
  if (!launch.played_before && record.from_start && scenes::has_bets(record) && !record.night) {
    if (launch.any_rules && !household.may_bet(record.players)) {
      record.options = {{"rules", "simple"}, {"seats", std::to_string(record.players.size())}};
    } else if (launch.own_chips) {
      record = with_purses(house.library, std::move(record));
    }
  }
  const auto start = launch.played_before ? copied_start : new_start;
  house.go(scenes::route::Table{start(house.library, std::move(record))});
  if (!launch.game->notes.empty()) house.stage.notify(scenes::notes_sentence(*launch.game));
}

void print_line(const std::string& line) { std::cout << clean_line(line) << std::endl; }

PixelSize first_size(const Launch& launch, Library& library, const platform::Desktop& desktop) {
  if (launch.size) return *launch.size;
  const auto scaled = [&](int side) { return static_cast<int>(static_cast<float>(side) * desktop.scale()); };
  const PixelSize size = parse_window_size(library.settings().of(Section::Window).text("size").value_or(""))
                             .value_or(PixelSize{scaled(kUsualWindow.width), scaled(kUsualWindow.height)});
  const PixelSize screen = desktop.screen_size();
  return {std::min(size.width, screen.width), std::min(size.height, screen.height)};
}

void remember_size(Library& library, PixelSize size) {
  library.settings().set(Section::Window, "size", std::to_string(size.width) + "x" + std::to_string(size.height));
}

class Loop {
 public:
  Loop(platform::Window& window, scenes::House& house, ui::Renderer& renderer)
      : window_(window),
        house_(house),
        stage_(house.stage),
        library_(house.library),
        renderer_(renderer),
        size_(window.size()),
        remembered_size_(window.windowed_size()) {}

  /// Handles what has happened and draws what has changed. Returns how long the loop may then sleep.
  std::optional<std::chrono::milliseconds> turn() {
    const auto began = FrameLog::Clock::now();
    stage_.advance(now());
    take_input();
    stage_.set_hidden(window_.hidden());
    library_.poll();
    scenes::tell_news(house_);
    announce_trouble();
    stage_.update();
    if (stage_.quitting()) return std::chrono::milliseconds(0);
    const bool resizing = stage_.now() < resize_ends_;
    ui::Drawing drawing = stage_.draw();
    // After drawing, which is what gives a new scene its focus.
    window_.compose(stage_.top() != nullptr && stage_.top()->takes_text());
    if (!window_.hidden()) {
      const ui::Finish finish = resizing ? ui::Finish::Draft : ui::Finish::Sharp;
      const std::size_t painted = renderer_.show(std::move(drawing), stage_.scale(), finish, window_);
      if (painted > 0) log_.add(began, painted, renderer_.texture_bytes());
    }

    // What came in while the frame was being drawn was aimed at the frame before it.
    const bool more = take_input();
    stage_.presented();
    if (more) return std::chrono::milliseconds(0);
    if (resizing) stage_.wake_at(resize_ends_);
    auto next = stage_.next_turn();
    if (next && window_.hidden()) next = std::max(*next, stage_.now() + kHiddenTurn);
    if (!resizing && (!next || *next > now() + kRest)) rest();
    return next ? std::optional(std::chrono::ceil<std::chrono::milliseconds>(*next - now())) : std::nullopt;
  }

  void keep_size() {
    if (window_.windowed_size() != remembered_size_)
      remember_size(library_, remembered_size_ = window_.windowed_size());
  }

 private:
  /// A window whose size has stood this long is drawn sharp again.
  static constexpr ui::Time kResizePause{120};
  /// A game goes on in a minimised window, but nobody needs its animations.
  static constexpr ui::Time kHiddenTurn{250};
  /// A pause that is long enough for tidying up.
  static constexpr ui::Time kRest{100};

  [[nodiscard]] ui::Time now() const { return std::chrono::steady_clock::now() - started_; }

  void rest() {
    keep_size();
    renderer_.rest(window_);
  }

  /// The scenes show this line; a speech program must hear it too.
  void announce_trouble() {
    const auto trouble = library_.trouble();
    if (std::exchange(trouble_, trouble) != trouble && trouble) stage_.announce("trouble " + *trouble);
  }

  /// Returns whether anything has happened that needs a frame.
  bool take_input() {
    const platform::Window::Happenings happenings = window_.poll();
    for (const platform::Input& input : happenings.inputs) stage_.handle(input);
    if (happenings.closed) stage_.ask_to_quit();
    if (happenings.destroyed || platform::QuitSignals::received()) stage_.quit();
    if (happenings.picture_lost()) renderer_.forget_shown();
    if (std::exchange(size_, window_.size()) != window_.size()) {
      stage_.resize(size_);
      resize_ends_ = now() + kResizePause;
    }
    return !happenings.inputs.empty() || happenings.picture_lost() || happenings.closed || stage_.quitting();
  }

  platform::Window& window_;
  scenes::House& house_;
  ui::Stage& stage_;
  Library& library_;
  ui::Renderer& renderer_;
  FrameLog log_;
  PixelSize size_;
  PixelSize remembered_size_;
  ui::Time resize_ends_{};
  std::optional<Phrase> trouble_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace

void run_window(const Launch& launch) {
  const std::filesystem::path resources = platform::resource_folder();
  platform::Desktop desktop;
  // The first scene, its fonts and its art are got ready while the graphics driver loads.
  const platform::Driver driver;
  const platform::Bell bell;
  const platform::QuitSignals signals(bell);
  const auto wake = [&bell] { bell.ring(); };
  Library library(launch.data_folder, wake);
  const platform::LastWish store_the_game([&library] { library.flush(); });
  desktop.prepare();
  const PixelSize size = first_size(launch, library, desktop);
  std::optional<platform::Window> window;
  ui::Speaker speaker(derived(launch.seed, 2));
  ui::Host host{.wake = wake,
                .paste = platform::clipboard_text,
                .copy = platform::set_clipboard_text,
                .toggle_fullscreen = [&window] { window->toggle_fullscreen(); },
                .sound = [&speaker](ui::Sound sound, ui::Volume volume) { speaker.play(sound, volume); }};
  if (launch.announce)
    host.announce = [&library](const std::string& line) { library.after_saved([line] { print_line(line); }); };
  ui::Typesetter typesetter;
  ui::Stage stage(std::move(host), typesetter);
  stage.set_display_scale(desktop.scale());
  scenes::House house{stage, library, Random(derived(launch.seed, 1)), launch.labels};
  scenes::load_preferences(house, launch.preferences);
  open_first_scene(house, launch);
  stage.resize(size);
  stage.update();

  ui::Renderer renderer(resources, platform::cache_folder(), typesetter);
  renderer.prepare(stage.draw(), stage.scale());
  driver.wait();
  window.emplace(desktop, size);
  if (launch.fullscreen) window->toggle_fullscreen();
  renderer.move_into(*window);
  stage.resize(window->size());

  Loop loop(*window, house, renderer);
  while (!stage.quitting()) window->wait(bell, loop.turn());
  loop.keep_size();
  stage.presented();
  stage.close();
  library.flush();
}

void take_screenshot(const Launch& launch) {
  const platform::Desktop desktop;
  // Only the title scene shows stored games, and only one that was given on the command line would be added to them.
  Library library = launch.game ? Library() : Library(launch.data_folder, [] {});
  ui::Typesetter typesetter;
  ui::Stage stage(launch.announce ? ui::Host{print_line} : ui::Host{}, typesetter);
  scenes::House house{stage, library, Random(derived(launch.seed, 1)), launch.labels};
  scenes::load_preferences(house, launch.preferences);
  stage.set_speed(0);
  const PixelSize size = launch.size.value_or(launch.fullscreen ? desktop.screen_size() : kUsualWindow);
  stage.resize(size);
  open_first_scene(house, launch);
  library.flush();
  for (stage.update(); stage.top()->working(); stage.update()) std::this_thread::sleep_for(ui::motion::kFrame);

  ui::Renderer renderer(platform::resource_folder(), std::nullopt, typesetter);
  renderer.save(stage.draw(), size, stage.scale(), *launch.screenshot);
  stage.presented();
}

}  // namespace parlour::app
