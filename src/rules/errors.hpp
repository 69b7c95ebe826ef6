// The two ways in which input can be broken. Both carry one line for a person, and are caught once, in `app`.
#pragma once

#include <stdexcept>

namespace parlour {

/// A file, a move or a job that cannot be used or done. Exit status 1.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A flag or an option's value that is not allowed. Exit status 2 when it came from the command line.
class OptionError : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace parlour
