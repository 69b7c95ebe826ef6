#include "formats/yixin.hpp"

#include <set>

#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

constexpr int kPosBoard = 15;

/// The next line that is not blank.
std::vector<std::string> take_fields(std::string_view& text) {
  std::vector<std::string> fields;
  while (fields.empty() && !text.empty()) fields = fields_of(take_line(text));
  return fields;
}

/// The height, width and count, after any title.
std::optional<std::array<int, 3>> take_sav_header(std::string_view& text) {
  std::array<int, 3> numbers{};
  std::size_t titles = 0;
  for (std::size_t i = 0; i < numbers.size();) {
    const std::vector<std::string> fields = take_fields(text);
    const auto number = fields.size() == 1 ? parse_number<std::uint16_t>(fields[0]) : std::nullopt;
    if (number) {
      numbers[i++] = *number;
    } else if (i > 0 || ++titles > 3) {
      return std::nullopt;
    }
  }
  return numbers[0] >= 5 && numbers[0] < 100 ? std::optional(numbers) : std::nullopt;
}

}  // namespace

bool is_pos(std::string_view bytes, std::string_view extension) {
  if (bytes.empty()) return false;
  const std::size_t count = static_cast<unsigned char>(bytes[0]);
  const std::string_view stones = bytes.substr(1, count);
  const std::set<unsigned char> cells(stones.begin(), stones.end());
  if (cells.size() != count || (count > 0 && *cells.rbegin() >= kPosBoard * kPosBoard)) return false;
  return extension == ".pos" || (bytes.size() == count + 1 && stones.starts_with(kPosBoard * kPosBoard / 2));
}

void read_pos(std::string_view bytes, Found& found) {
  const Notation notation = begin_gomoku(found, kPosBoard);
  for (const char byte : bytes.substr(1, static_cast<unsigned char>(bytes[0]))) {
    const int place = static_cast<unsigned char>(byte);
    found.play(notation.text(Cell{place / kPosBoard, place % kPosBoard}));
  }
}

bool is_sav(std::string_view text) { return take_sav_header(text).has_value(); }

void read_sav(std::string_view text, Found& found) {
  const auto [height, width, count] = take_sav_header(text).value();
  if (height != width || height > kLargestBoard) refuse_size(std::to_string(width) + "x" + std::to_string(height));
  const Notation notation = begin_gomoku(found, height);
  for (int i = 0; i < count; ++i) {
    const std::vector<std::string> fields = take_fields(text);
    if (fields.empty()) throw InputError(tr("the file ends before this game does"));
    const auto number = [&](std::size_t at) {
      return fields.size() == 2 ? parse_number<int>(fields[at]).value_or(-1) : -1;
    };
    const Cell cell{number(1), number(0)};
    if (!on_board(cell, height)) refuse_next_move(found.record, kOffBoard.said_of(in_quotes(joined(fields, " "))));
    found.play(notation.text(cell));
  }
  if (const std::vector<std::string> more = take_fields(text); more.size() == 2 && parse_number<int>(more[0])) {
    throw InputError(tr("it has more stones than the {1} that it counts", count));
  }
}

}  // namespace parlour::formats
