#include "scenes/route/preferences.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "library/settings.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {
namespace {

constexpr std::string_view kAutomatic = "auto";
constexpr std::array<Named<bool>, 2> kDecks{{{"two-colour", false}, {"four-colour", true}}};
constexpr std::array<Named<bool>, 2> kChatter{{{"on", true}, {"off", false}}};

std::string word_at(const Options& values, std::string_view name) {
  return lower(trimmed(values.text(name).value_or("")));
}

ui::Theme theme_from(const Options& values) {
  const std::string word = word_at(values, "theme");
  if (word == "high-contrast") return ui::Theme::Contrast;
  return word == "dark" ? ui::Theme::Warm : values.choice("theme", kThemes);
}

/// "1.5" or "150%".
std::optional<float> scale_from(const Options& values) {
  std::string word = word_at(values, "scale");
  if (word == kAutomatic) return std::nullopt;
  const bool percent = word.ends_with('%');
  if (percent) word.pop_back();
  const double scale = parse_number<double>(word).value_or(0) / (percent ? 100 : 1);
  if (!(scale >= 0.5 && scale <= 4)) values.refuse("scale", "auto, or a number from 0.5 to 4, where 1 is normal");
  return static_cast<float>(scale);
}

double speed_from(const Options& values) {
  const auto speed = parse_number<double>(word_at(values, "animation-speed"));
  if (!speed || !(*speed >= 0 && *speed <= 100)) {
    values.refuse("animation-speed", "a number from 0 to 100, where 1 is normal");
  }
  return *speed;
}

/// A whole locale's name, such as ja_JP.UTF-8, will do.
std::optional<ui::Language> language_from(const Options& values) {
  const std::string word = word_at(values, "lang");
  if (word == kAutomatic) return std::nullopt;
  for (const auto& language : ui::kLanguages) {
    if (word.substr(0, word.find_first_of("_-.")) == language.name) return language.value;
  }
  return values.choice("lang", ui::kLanguages);
}

void put_into_force(House& house) {
  const Preferences& preferences = house.preferences;
  house.stage.set_theme(preferences.theme);
  house.stage.set_scale(preferences.scale);
  house.stage.set_speed(preferences.animation_speed);
  house.stage.set_volume(preferences.volume);
  house.stage.set_language(preferences.language.value_or(ui::system_language()));
}

}  // namespace

void Preferences::read(const Options& values) {
  if (values.has("theme")) theme = theme_from(values);
  if (values.has("deck")) four_colours = values.choice("deck", kDecks);
  if (values.has("chatter")) chatter = values.choice("chatter", kChatter);
  if (values.has("scale")) scale = scale_from(values);
  if (values.has("animation-speed")) animation_speed = speed_from(values);
  if (values.has("lang")) language = language_from(values);
  volume.percent = values.number("volume", {0, 100}).value_or(volume.percent);
}

Options Preferences::values() const {
  return {{"theme", std::string(name_of(theme, kThemes))},
          {"deck", std::string(name_of(four_colours, kDecks))},
          {"scale", scale ? std::to_string(std::lround(*scale * 100)) + "%" : std::string(kAutomatic)},
          {"animation-speed", exact_text(animation_speed)},
          {"volume", std::to_string(volume.percent)},
          {"chatter", std::string(name_of(chatter, kChatter))},
          {"lang", std::string(language ? name_of(*language, ui::kLanguages) : kAutomatic)}};
}

void load_preferences(House& house, const Options& flags) {
  const Options stored = house.library.settings().of(Section::Preferences);
  for (const auto& [name, value] : stored.all()) {
    try {
      house.preferences.read({{name, value}});
    } catch (const OptionError&) {
      continue;  // A value that this release does not know counts as the default.
    }
  }
  house.preferences.read(flags);
  put_into_force(house);
}

void set_preference(House& house, std::string_view name, std::string_view value) {
  house.preferences.read({{std::string(name), std::string(value)}});
  put_into_force(house);
  house.library.settings().set(Section::Preferences, name, value);
}

}  // namespace parlour::scenes
