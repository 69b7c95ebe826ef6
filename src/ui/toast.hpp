// News that comes and goes by itself, over every scene. It takes no input, and outlasts a change of scene.
#pragma once

#include "ui/canvas.hpp"

namespace parlour::ui {

class Toast {
 public:
  virtual ~Toast() = default;

  /// Each time the loop turns, once those before it are over. It asks the stage for any further turn that it needs.
  /// False when it is over.
  virtual bool update() = 0;
  virtual void draw(Canvas& canvas) const = 0;
};

}  // namespace parlour::ui
