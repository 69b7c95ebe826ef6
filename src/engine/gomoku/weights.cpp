#include "engine/gomoku/weights.hpp"

#include <bit>

namespace parlour::gomoku {

const Weights& trained_weights() {
  // engine.cmake writes out assets/gomoku/network.bin as a list of numbers.
  static const auto weights = std::bit_cast<Weights>(std::array<std::uint16_t, kWeightCount>{
#include "gomoku_network.inc"
  });
  return weights;
}

}  // namespace parlour::gomoku
