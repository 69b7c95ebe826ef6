// The two ways in which input can be broken. Both carry one line for a person, and are caught once, in `app`.
#pragma once

#include <memory>
#include <stdexcept>

#include "base/phrase.hpp"

namespace parlour {

/// A file, a move or a job that cannot be used or done. Exit status 1.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Phrase line)
      : std::runtime_error(line.english()), line_(std::make_shared<const Phrase>(std::move(line))) {}

  /// What `what()` says in English, for the window to say in the player's language.
  [[nodiscard]] const Phrase& phrase() const { return *line_; }

 private:
  std::shared_ptr<const Phrase> line_;  ///< Shared, so that copying an exception cannot throw.
};

/// A flag or an option's value that is not allowed. Exit status 2 when it came from the command line.
class OptionError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace parlour
