// The scene stack, with the time, size and pointer that its scenes share. It has no window and no clock of its own:
// the program's loop, or a test, hands it input and the time, and takes its frames.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/language.hpp"
#include "ui/scene.hpp"
#include "ui/toast.hpp"

namespace parlour::ui {

/// What scenes may ask of the world outside the stage.
struct Host {
  std::function<void(const std::string&)> announce = [](const std::string&) {};
  std::function<void()> wake = [] {};  ///< Called from any thread, to have the loop turn.
  std::function<std::string()> paste = [] { return std::string(); };
  std::function<void(const std::string&)> copy = [](const std::string&) {};
  std::function<void()> toggle_fullscreen = [] {};
  std::function<void(Sound, Volume)> sound = [](Sound, Volume) {};  ///< Never called for silence.
};

class Stage {
 public:
  Stage(Host host, Typesetter& typesetter) : host_(std::move(host)), typesetter_(typesetter) {}
  ~Stage() { close(); }

  // The player's settings, any of which may change at any moment.
  void set_theme(Theme theme) { theme_ = theme; }
  void set_language(Language language);
  /// Zero is reduced motion: everything appears at once.
  void set_speed(double speed) { speed_ = speed; }
  void set_volume(Volume volume) { volume_ = volume; }
  /// How large to draw, where the window has the room. None follows the display.
  void set_scale(std::optional<float> scale);
  /// The display's DPI over 96.
  void set_display_scale(float scale);

  // For scenes. The changes to the stack are requests, carried out once the present input or update is done.
  void push(std::unique_ptr<Scene> scene);
  void pop();
  /// Takes the place of the whole stack.
  void replace(std::unique_ptr<Scene> scene);
  void quit() { quitting_ = true; }
  /// The player's way to quit, which `may_quit` can hold up.
  void ask_to_quit() { quitting_ = quitting_ || may_quit_(); }
  void guard_quitting(std::function<bool()> may_quit) { may_quit_ = std::move(may_quit); }
  /// The click being handled has put something else under the pointer, so the second half of a double click is dropped.
  /// A change of scene does this by itself.
  void spend_click() { last_click_.spent = last_click_.spent || clicking_; }
  /// A line for --announce. It goes out after the next frame, so a script that waits for it sees what a player sees.
  void announce(const Phrase& line) { lines_.push_back(say(line)); }
  /// A sentence shown over every scene for a few seconds.
  void notify(Phrase text);
  /// They are shown one after another.
  void toast(std::unique_ptr<Toast> toast) { toasts_.push_back(std::move(toast)); }
  /// Has the loop turn at `moment`, even if nothing moves. A request lasts for one turn.
  void wake_at(Time moment);

  [[nodiscard]] const Host& host() const { return host_; }
  [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.in(*catalogue_); }
  [[nodiscard]] Ruler ruler() const { return {typesetter_, *catalogue_}; }
  /// Whether the window is minimised, or on another workspace.
  [[nodiscard]] bool hidden() const { return hidden_; }
  /// Whether a key has been pressed since the last click.
  [[nodiscard]] bool keyboard_in_use() const { return keyboard_in_use_; }
  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] double speed() const { return speed_; }
  [[nodiscard]] Rect area() const { return {0, 0, size_.x, size_.y}; }
  [[nodiscard]] std::optional<Vec> pointer() const { return pointer_; }
  [[nodiscard]] Scene* top() const { return scenes_.empty() ? nullptr : scenes_.back().scene.get(); }
  /// From the bottom up.
  [[nodiscard]] std::vector<Scene*> stack() const;
  /// Whether a scene of this name is anywhere in the stack.
  [[nodiscard]] bool shows(std::string_view name) const;

  // For the loop, in this order: resize, advance, handle each input, update, draw, and presented.
  void resize(platform::PixelSize window);
  void set_hidden(bool hidden) { hidden_ = hidden; }
  void advance(Time now);
  /// `input` is in pixels.
  void handle(Input input);
  void update();
  [[nodiscard]] Drawing draw();
  void presented();

  /// Ends every scene. Call it before anything that they use is gone.
  void close();

  [[nodiscard]] float scale() const { return scale_; }
  [[nodiscard]] bool quitting() const { return quitting_; }
  /// When the loop must turn next if no input comes; none while everything is at rest.
  [[nodiscard]] std::optional<Time> next_turn() const;

 private:
  struct Layer {
    std::unique_ptr<Scene> scene;
    Tween arrival;
  };
  struct Request {
    enum class Kind : std::uint8_t { Push, Pop, Replace };
    Kind kind;
    std::unique_ptr<Scene> scene;
  };

  struct Click {
    Vec at;
    Time when{};
    bool spent = false;
  };

  void carry_out_requests();
  void play_sounds();
  [[nodiscard]] std::size_t lowest_visible() const;

  Host host_;
  Typesetter& typesetter_;
  std::function<bool()> may_quit_ = [] { return true; };
  Theme theme_ = Theme::Warm;
  Language language_ = Language::English;
  std::unique_ptr<const Catalogue> catalogue_ = load_catalogue(language_);
  double speed_ = 1;
  Volume volume_;
  std::optional<float> chosen_scale_;
  float display_scale_ = 1;
  std::vector<Layer> scenes_;
  std::vector<Request> requests_;
  std::deque<std::unique_ptr<Toast>> toasts_;
  std::vector<std::string> lines_;        ///< Announced since the last frame was drawn.
  std::vector<std::string> drawn_lines_;  ///< Those whose frame is on its way to the screen.
  const Scene* drawn_top_ = nullptr;
  Timeline timeline_;
  Time now_{};
  std::optional<Time> alarm_;
  Phrase notice_;
  Time notice_ends_{};
  platform::PixelSize window_{1280, 800};
  Vec size_{1280, 800};
  float scale_ = 1;
  std::optional<Vec> pointer_;
  Click last_click_;
  bool clicking_ = false;
  bool keyboard_in_use_ = false;
  bool hidden_ = false;
  bool quitting_ = false;
};

}  // namespace parlour::ui
