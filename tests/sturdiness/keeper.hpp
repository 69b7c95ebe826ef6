// Runs the monkey in a process of its own, so that however that ends, its seed is told.
#pragma once

#include <cstdint>

namespace parlour::sturdiness {

/// Lives one seed after another until there have been `events`. False after a fault, a crash or a hang.
[[nodiscard]] bool keep_monkey(std::uint64_t events, std::uint64_t first_seed);

}  // namespace parlour::sturdiness
