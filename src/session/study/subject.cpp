#include "session/study/subject.hpp"

#include "library/collections.hpp"

namespace parlour {

Subject subject_of(Library& library, GameKey key, const Record& record, std::optional<std::size_t> after) {
  const auto number = library.number_of(key);
  auto stored = number ? library.collections().game(*number) : std::nullopt;
  if (!stored || stored->entry.record.moves.line() != record.moves.line()) return {record, after};
  Subject subject{record, after, std::move(stored)};
  subject.record.moves = subject.stored->entry.record.moves;  // With any notes that it has gained since.
  return subject;
}

}  // namespace parlour
