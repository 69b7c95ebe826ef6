// Why a call to the system failed, in words that can be translated.
#pragma once

#include <system_error>

#include "base/phrase.hpp"

namespace parlour {

/// Such as "permission denied". A rare reason stays in the system's own words.
[[nodiscard]] Phrase system_reason(std::error_code error);

}  // namespace parlour
