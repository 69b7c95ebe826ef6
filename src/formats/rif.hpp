// RenjuNet's archive: XML, with tables of players, tournaments and rules that its games refer to. Read only.
#pragma once

#include "formats/found.hpp"

namespace parlour::formats {

/// `text` is UTF-8, and begins with its first tag. Where the XML breaks, the games before that are delivered, and then
/// an error. Throws InputError for XML that is no such archive.
void read_rif(std::string_view text, const Sink& sink);

}  // namespace parlour::formats
