#include <array>

#include "game/avatar.hpp"

namespace parlour {

const AvatarPicture& picture_of(Avatar avatar) {
  static constexpr std::array<AvatarPicture, kAvatarPictures> kPictures{{
      {msg("Panda"), "avatars/panda"},
      {msg("Girl with bunches"), "avatars/bunches"},
      {msg("Boy with a cap"), "avatars/cap"},
      {msg("Curly hair"), "avatars/curls"},
      {msg("Tousled hair"), "avatars/tousled"},
      {msg("Bobbed hair"), "avatars/bob"},
      {msg("Headphones"), "avatars/headphones"},
      {msg("Long hair"), "avatars/waves"},
      {msg("Glasses"), "avatars/glasses"},
      {msg("Headscarf"), "avatars/scarf"},
      {msg("Beard"), "avatars/beard"},
      {msg("Grandmother"), "avatars/granny"},
      {msg("Grandfather"), "avatars/grandpa"},
      {msg("Frog"), "avatars/frog"},
      {msg("Astronaut"), "avatars/astronaut"},
      {msg("Puppy"), "avatars/puppy"},
  }};
  return kPictures[avatar.picture % kPictures.size()];
}

const AvatarGround& ground_of(Avatar avatar) {
  static constexpr std::array<AvatarGround, kAvatarColours> kGrounds{{
      {msg("Pink"), 0xbd4d78},
      {msg("Blue"), 0x3a6ea8},
      {msg("Purple"), 0x6f5aa8},
      {msg("Green"), 0x42873f},
      {msg("Orange"), 0xd5722c},
      {msg("Turquoise"), 0x1f8f96},
      {msg("Red"), 0xb3352e},
      {msg("Yellow"), 0xc9a227},
  }};
  return kGrounds[avatar.colour % kGrounds.size()];
}

}  // namespace parlour
