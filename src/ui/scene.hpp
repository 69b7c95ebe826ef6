// One screen or overlay. A scene lists its controls and draws itself; hover, focus, clicks and shortcuts are worked
// out here, once, so every action has a mouse way and a key.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/input.hpp"
#include "ui/canvas.hpp"
#include "ui/control.hpp"
#include "ui/timeline.hpp"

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
  /// Made afresh from the scene's state whenever they are needed, in the order that Tab visits them.
  [[nodiscard]] virtual std::vector<Control> controls() = 0;
  /// Whether a worker has yet to supply something that is to be shown. A screenshot waits for it.
  [[nodiscard]] virtual bool working() const { return false; }

  /// Whether a field for free text, such as a name, has the focus. Only then do keys go through an input method.
  [[nodiscard]] virtual bool takes_text() const { return false; }

  /// What the scene says apart from its controls, for --announce when it comes to the top.
  [[nodiscard]] virtual Phrase spoken() const { return {}; }

  /// The scene is on top, for the first time or again.
  virtual void entered() {}
  /// It is about to be covered, or to end.
  virtual void leaving() {}
  /// Called on the top scene each time the loop turns, after the input: collect workers' answers here.
  virtual void update() {}
  /// The last frame drawn is on screen, and all input from before that has been handled.
  virtual void presented() {}

  /// Has the focus announced again.
  void forget_announced() { announced_focus_.reset(); }
  void handle(const Input& input);
  void draw(Canvas& canvas, bool on_top);

  [[nodiscard]] Timeline& timeline() { return timeline_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }

 protected:
  /// Draws all but the controls that have a standard look, which are drawn over it.
  virtual void paint(Canvas& canvas) = 0;
  /// Sees each input before the controls do. Returns true to keep it from them.
  virtual bool intercept(const Input& /*input*/) { return false; }

  [[nodiscard]] Stage& stage() const { return stage_; }
  /// The whole window, in layout units.
  [[nodiscard]] Rect area() const;
  /// None while the pointer is outside the window, or another scene is on top.
  [[nodiscard]] std::optional<Vec> pointer() const;
  [[nodiscard]] bool hovering(Rect rect) const;

  void focus(std::string id) { focus_ = std::move(id); }
  [[nodiscard]] bool focused(std::string_view id) const { return focus_ == id; }

 private:
  void press(const KeyPress& key, const std::vector<Control>& all);
  void work(const Control& control);
  void announce_focus(const Control* control);
  /// Keeps the focus on a control that exists, and returns that control.
  const Control* settle_focus(const std::vector<Control>& all);

  Stage& stage_;
  Timeline timeline_;
  std::string focus_;
  std::optional<std::pair<std::string, Phrase>> announced_focus_;  ///< The control, and what was said of it.
};

}  // namespace parlour::ui
