// What the settings scene sets. Preferences are stored, and given on the command line, as named values.
#pragma once

#include "ui/language.hpp"
#include "ui/sound.hpp"
#include "ui/theme.hpp"

namespace parlour::scenes {

struct House;

inline constexpr std::array<Named<ui::Theme>, 3> kThemes{
    {{"warm", ui::Theme::Warm}, {"light", ui::Theme::Light}, {"contrast", ui::Theme::Contrast}}};

struct Preferences {
  ui::Theme theme = ui::Theme::Warm;
  bool four_colours = false;
  std::optional<float> scale{};  ///< None follows the display.
  double animation_speed = 1;
  ui::Volume volume{75};
  bool chatter = true;
  std::optional<ui::Language> language{};  ///< None follows the system.

  /// Takes over those of theme, deck, scale, animation-speed, volume, chatter and lang that `values` has. Throws
  /// OptionError.
  void read(const Options& values);
  [[nodiscard]] Options values() const;
  bool operator==(const Preferences&) const = default;
};

/// Puts into force what is stored, and over that `flags`, which last for this run only.
void load_preferences(House& house, const Options& flags);

/// Puts one value into force, and stores it.
void set_preference(House& house, std::string_view name, std::string_view value);

}  // namespace parlour::scenes
