// Bytes as people's programs save them, turned into UTF-8. No charset is ever guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/errors.hpp"

namespace parlour {

/// A file's bytes do not fit the charset that was given, declared or assumed.
class WrongCharset : public InputError {
 public:
  using InputError::InputError;
};

namespace formats {

/// The charset that a byte-order mark names.
[[nodiscard]] std::optional<std::string> marked_charset(std::string_view bytes);

/// UTF-8 with LF line ends and no byte-order mark. Throws WrongCharset.
[[nodiscard]] std::string decode_text(std::string_view bytes, std::string_view charset);

/// What word processors and East Asian keyboards make of ASCII, turned back: full-width forms, dashes, odd spaces.
/// Arrows, stones and other pictures become spaces.
[[nodiscard]] std::string plain_punctuation(std::string_view utf8);

}  // namespace formats
}  // namespace parlour
