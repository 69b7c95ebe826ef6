// One screen or overlay. A scene makes its view from its state; hover, focus, clicks and shortcuts are worked out here,
// once, so every action has a mouse way and a key.
#pragma once

#include <string>
#include <vector>

#include "ui/timeline.hpp"
#include "ui/widgets.hpp"

namespace parlour::ui {

using platform::Input;
using platform::PointerMoved;
using platform::PointerPressed;
using platform::PointerReleased;
using platform::Scrolled;

class Stage;

/// What a scene does to the one below it.
enum class Cover : std::uint8_t { Hides, Dims, Shows };

class Scene {
 public:
  explicit Scene(Stage& stage) : stage_(stage) {}
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  /// One word, as in the announced line "scene title".
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual Cover cover() const { return Cover::Hides; }
  /// Whether a worker has yet to supply something that is to be shown. A screenshot waits for it.
  [[nodiscard]] virtual bool working() const { return false; }
  /// What the scene says apart from its controls, for --announce when it comes to the top.
  [[nodiscard]] virtual Phrase spoken() const { return {}; }
  /// Whether keys are text just now, which an input method may compose.
  [[nodiscard]] virtual bool takes_text() const { return focus_takes_text_; }

  /// The scene is on top, for the first time or again.
  virtual void entered() {}
  /// It is about to be covered, or to end.
  virtual void leaving() {}
  /// Called on the top scene each time the loop turns, after the input: collect workers' answers here.
  virtual void update() {}

  /// As the view lays them out now, in the order that Tab visits them.
  [[nodiscard]] std::vector<Control> controls();
  /// Has the focus announced again.
  void forget_announced() { announced_focus_.reset(); }
  void handle(const Input& input);
  void draw(Canvas& canvas, bool on_top);
  /// The last frame drawn is on screen, and all input from before that has been handled.
  void presented() { seen_ = seen_ || drawn_; }

  [[nodiscard]] Timeline& timeline() { return timeline_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

 protected:
  [[nodiscard]] virtual Widget view() = 0;
  /// Sees each input before the controls do. Returns true to keep it from them.
  virtual bool intercept(const Input& /*input*/) { return false; }

  /// Input counts only for the decision that it was made for. Here a new one begins: until a frame has shown it, from
  /// the end of `shown` on, it is not `seen`, and the controls that decide do nothing.
  void ask_anew(Tween shown = {});
  [[nodiscard]] bool seen() const { return seen_; }

  [[nodiscard]] Stage& stage() const { return stage_; }
  /// The whole window, in layout units.
  [[nodiscard]] Rect area() const;
  /// None while the pointer is outside the window, or another scene is on top.
  [[nodiscard]] std::optional<Vec> pointer() const;
  void focus(std::string id) { focus_ = std::move(id); }
  [[nodiscard]] bool focused(std::string_view id) const { return focus_ == id; }
  /// For a scene whose Left and Right are busy: Up and Down go through the controls, as Tab does.
  bool tab_by_arrows(const Input& input);

 private:
  void press(const KeyPress& key, const std::vector<Control>& all, const Control* current);
  void point(const Input& input, const std::vector<Control>& all);
  void work(const Control& control);
  void announce_focus(const Control* control);
  /// Keeps the focus on a control that exists, and returns that control.
  const Control* settle_focus(const std::vector<Control>& all);

  Stage& stage_;
  Timeline timeline_;
  std::string focus_;
  bool focus_takes_text_ = false;
  std::string dragged_;
  std::optional<std::pair<std::string, Phrase>> announced_focus_;  ///< The control, and what was said of it.
  Tween question_;
  bool drawn_ = true;
  bool seen_ = true;
};

}  // namespace parlour::ui
