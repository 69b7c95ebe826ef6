// Bytes as people's editors save them, turned into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace parlour::formats {

/// UTF-8 with LF line ends and no byte-order mark. Takes UTF-8, UTF-16, UTF-32 and the charset that an SGF file
/// names; any other byte is read as Windows-1252.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Keeps what is UTF-8 already, and reads every other byte as Windows-1252.
[[nodiscard]] std::string as_utf8(std::string_view bytes);

/// What word processors and East Asian keyboards make of ASCII, turned back: full-width forms, dashes, odd spaces.
[[nodiscard]] std::string plain_punctuation(std::string_view utf8);

}  // namespace parlour::formats
