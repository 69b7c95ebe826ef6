// The window's settings. Each value is written by itself, so that two windows do not undo each other's.
#pragma once

#include <map>

#include "base/options.hpp"

namespace parlour {

class Vault;

enum class Section : std::uint8_t {
  Window,
  Preferences,
  View,
  Files,
  Blackjack,
  NightSetup,
  Household,
  Study,
  Engines
};

class Settings {
 public:
  explicit Settings(Vault& vault) : vault_(vault) {}

  [[nodiscard]] Options of(Section section) { return values(section); }
  /// None removes the value.
  void set(Section section, std::string_view name, std::optional<std::string_view> value);
  /// For a flag: it is never stored.
  void set_for_this_run(Section section, std::string_view name, std::string_view value) {
    values(section).set(name, value);
  }

 private:
  [[nodiscard]] Options& values(Section section);

  Vault& vault_;
  std::map<Section, Options> sections_;
};

}  // namespace parlour
