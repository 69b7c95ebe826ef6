// RenLib's library: a binary tree of Renju moves on 15 x 15, with comments and labels. Read only.
#pragma once

#include "formats/found.hpp"

namespace parlour::formats {

[[nodiscard]] bool is_renlib(std::string_view bytes);
/// The format names no charset for its comments. Throws InputError.
void read_renlib(std::string_view bytes, std::string_view charset, Found& found);

}  // namespace parlour::formats
