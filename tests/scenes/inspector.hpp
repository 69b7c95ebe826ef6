// Looks at a scene in every language, theme and shape of window, and collects what a player would find wrong.
#pragma once

#include <map>
#include <set>

#include "scenes/rig.hpp"

namespace parlour::test {

inline constexpr const char* kFortyLetters = "Maximiliana Wolfeschlegelsteinhausenberg";

/// The words in Latin letters that `text` holds, less those that stay in every language: keys, cells, formats, the
/// tests' own names, and whatever is quoted.
[[nodiscard]] std::vector<std::string> latin_words(std::string_view text);

class Inspector {
 public:
  /// Waits until the top scene, which must be `scene`, is at rest. It leaves the rig in Japanese, so that what is
  /// announced up to the next look is checked too.
  void look(Rig& rig, std::string_view scene);

  /// Each fault once, for each scene, with the first view in which it was seen.
  [[nodiscard]] std::vector<std::string> faults() const;
  /// The scenes' classes and names that src/scenes holds, and that were never looked at.
  [[nodiscard]] std::vector<std::string> unvisited() const;

 private:
  void note(const std::string& fault, const std::string& view);
  void read(Rig& rig, ui::Language language, const std::string& view);
  void listen(Rig& rig);
  void refuse_latin(const std::string& text, const std::string& view);

  std::map<std::string, std::string> faults_;  ///< From a scene and its fault to the view in which that was seen.
  std::string scene_;
  std::set<std::string> english_;  ///< What the present scene shows in English.
  std::set<std::string> names_;
  std::set<std::string> types_;
};

}  // namespace parlour::test
