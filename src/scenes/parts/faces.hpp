// Players as faces: anyone's picture, a row to pick from, and a bubble for what they say.
#pragma once

#include "game/characters.hpp"
#include "game/player.hpp"
#include "ui/widgets.hpp"

namespace parlour {
class Library;
}

namespace parlour::scenes {

/// A member's avatar, a character's portrait, or the picture for a guest or an engine.
[[nodiscard]] ui::Paint face_of(Library& library, const Player& player, Mood mood = Mood::AtEase);

/// As much of a name as fits under a face.
[[nodiscard]] Phrase short_name(const Player& player);

/// Where the one who speaks is.
enum class Tail : std::uint8_t { Left, UpLeft, Up };
/// Empty words are nothing.
[[nodiscard]] ui::Widget speech_bubble(const Phrase& words, float type_size = 16, Tail tail = Tail::Left);

/// One control: Left and Right go along it. Where the faces do not all fit, an arrow turns to the others.
class FaceStrip {
 public:
  struct Face {
    Phrase name;
    ui::Paint picture;
    bool chosen = false;
    std::function<void()> choose;
    Phrase spoken{};  ///< Where the name does not say it all.
  };
  enum class Choosing : std::uint8_t {
    One,      ///< An arrow chooses the face that it comes to.
    Several,  ///< Space does.
  };

  explicit FaceStrip(Choosing choosing = Choosing::One) : choosing_(choosing) {}

  /// `control` gives the id, the label and any action on Enter. `side` is a face's largest width.
  [[nodiscard]] ui::Widget view(ui::Control control, std::vector<Face> faces, float side);

 private:
  [[nodiscard]] bool take_key(const ui::KeyPress& key, const std::vector<Face>& faces);
  [[nodiscard]] ui::Widget cells(const std::vector<Face>& faces, float side, float width);

  Choosing choosing_;
  std::size_t cursor_ = 0;
  std::size_t first_ = 0;                ///< In view.
  std::optional<std::size_t> revealed_;  ///< The cursor's place when it was last brought into view.
  bool focused_ = false;                 ///< In the frame being painted.
};

}  // namespace parlour::scenes
