#include "coach/game_line.hpp"

namespace parlour {

std::string game_line(const Record& record) {
  std::vector<std::string> options;
  for (const auto& [name, value] : record.options.all()) options.emplace_back(name).append("=").append(value);
  return record.game.name + "\t" + joined(options, ",") + "\t" + joined(record.moves.line(), " ");
}

Record from_game_line(std::span<const std::string> fields) {
  Record record{.game = {fields[0]}, .moves = split(fields[2])};
  for (const std::string& option : split(fields[1], ",")) {
    const std::size_t equals = option.find('=');
    record.options.set(option.substr(0, equals), option.substr(equals + 1));
  }
  return record;
}

std::vector<std::string> tab_fields(std::string_view line) {
  std::vector<std::string> fields(1);
  for (const char c : line) {
    if (c == '\t') {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  return fields;
}

std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return std::to_string(hash);
}

std::string line_text(std::span<const Move> line, const Notation& notation) {
  std::string text;
  for (const Move move : line) text += (text.empty() ? "" : " ") + notation.text(move);
  return text;
}

}  // namespace parlour
