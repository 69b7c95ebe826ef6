#include "coach/study/symmetry.hpp"

#include <algorithm>

#include "game/games.hpp"
#include "rules/board_position.hpp"

namespace parlour {
namespace {

/// SplitMix64's finaliser.
constexpr std::uint64_t scrambled(std::uint64_t number) {
  number = (number ^ (number >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  number = (number ^ (number >> 27U)) * 0x94D049BB133111EBULL;
  return number ^ (number >> 31U);
}

constexpr int cell_number(Cell cell) { return cell.row * kLargestBoard + cell.column; }

constexpr auto kPieceKeys = [] {
  std::array<std::uint64_t, 2 * kLargestBoard * kLargestBoard> keys{};
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = scrambled((i + 1) * 0x9E3779B97F4A7C15ULL);
  return keys;
}();

Diagram image_of(const Diagram& diagram, Symmetry symmetry) {
  Diagram image = diagram;
  for (int i = 0; i < diagram.size * diagram.size; ++i) {
    const Cell to = symmetry.of({i % diagram.size, i / diagram.size}, diagram.size);
    image.cells[to.row * diagram.size + to.column] = diagram.cells[i];
  }
  return image;
}

}  // namespace

std::vector<Symmetry> symmetries_of(const Record& record) {
  const Diagram start = diagram_of(*find_game(record.game).start(record.options));
  std::vector<Symmetry> all(kSymmetries.begin(), kSymmetries.end());
  if (!record.options.has("position")) std::erase_if(all, [&](Symmetry one) { return image_of(start, one) != start; });
  return all;
}

Record turned(Record record, Symmetry symmetry) {
  if (symmetry == Symmetry{}) return record;
  const PositionPtr start = find_game(record.game).start(record.options);
  if (record.options.has("position")) record.options.set("position", to_text(image_of(diagram_of(*start), symmetry)));
  record.moves.rename([symmetry, notation = start->notation()](std::string_view text) {
    auto move = notation.parse(text);
    if (!move || !(move->places() || move->offers()) || !on_board(move->cell, notation.size)) return std::string(text);
    move->cell = symmetry.of(move->cell, notation.size);
    return notation.text(*move);
  });
  return record;
}

PositionKey::PositionKey(const Position& position) : size_(position.size()), to_move_(position.to_move()) {
  for (int i = 0; i < size_ * size_; ++i) {
    const auto side = position.at({i % size_, i / size_});
    if (side) toggle({i % size_, i / size_}, *side);
    pieces_ += side ? 1 : 0;
  }
}

void PositionKey::toggle(Cell cell, Side side) {
  for (std::size_t i = 0; i < images_.size(); ++i)
    images_[i] ^= kPieceKeys[2 * cell_number(kSymmetries[i].of(cell, size_)) + index(side)];
}

void PositionKey::follow(const Position& next, const BoardEvents& events) {
  to_move_ = next.to_move();
  for (const BoardEvent& event : events) {
    if (const auto* placed = std::get_if<PiecePlaced>(&event)) {
      toggle(placed->cell, placed->side);
      ++pieces_;
    } else if (const auto* flipped = std::get_if<DiscsFlipped>(&event)) {
      for (const Cell cell : flipped->cells) {
        toggle(cell, Side::First);
        toggle(cell, Side::Second);
      }
    }
  }
}

std::uint64_t PositionKey::value() const {
  return scrambled(std::ranges::min(images_) + 2 * static_cast<std::uint64_t>(size_) + index(to_move_));
}

std::vector<Symmetry> PositionKey::to_standard() const {
  std::vector<Symmetry> found;
  for (std::size_t i = 0; i < images_.size(); ++i) {
    if (images_[i] == std::ranges::min(images_)) found.push_back(kSymmetries[i]);
  }
  return found;
}

int PositionKey::standard_cell(Cell cell) const {
  const std::uint64_t standard = std::ranges::min(images_);
  int least = kLargestBoard * kLargestBoard;
  for (std::size_t i = 0; i < images_.size(); ++i) {
    if (images_[i] == standard) least = std::min(least, cell_number(kSymmetries[i].of(cell, size_)));
  }
  return least;
}

void walk_line(const Record& record,
               const std::function<bool(const Position&, const PositionKey&, std::optional<Move>)>& visit,
               std::size_t count) {
  PositionPtr position;
  try {
    if (const auto start = find_game(record.game).start) position = start(record.options);
  } catch (const InputError&) {
    return;
  }
  if (!position) return;
  const Notation notation = position->notation();
  PositionKey key(*position);
  for (std::size_t ply = 0; ply < std::min(count, record.moves.size()) && !position->outcome(); ++ply) {
    const auto move = notation.parse(record.moves[ply]);
    if (!move || (move->places() && (!on_board(move->cell, notation.size) || position->at(move->cell)))) break;
    const bool chooses = !move->places() && move != Move::pass();
    if (chooses && position->refusal(*move)) break;
    if (!chooses && !visit(*position, key, move)) return;
    Position::Step step = position->after(*move);
    position = std::move(step.position);
    key.follow(*position, step.events);
  }
  visit(*position, key, std::nullopt);
}

}  // namespace parlour
