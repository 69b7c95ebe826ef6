#include "formats/game_tree.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/found.hpp"

namespace parlour::formats {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
/// Bounds the memory for one game. A full 20 x 20 board with a comment and marks at every move has far fewer.
constexpr std::size_t kMostProperties = 100'000;

/// The bracket that closes the value opened at `open`, or the end of the text.
std::size_t end_of_value(std::string_view text, std::size_t open) {
  std::size_t at = open + 1;
  while (at < text.size() && text[at] != ']') at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

/// Early SGF spells names out, and only the capitals count: "AddBlack" is AB.
std::string property_name(std::string_view written) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  std::string name(written.substr(0, 32));
  if (name.size() > 2 && !std::ranges::all_of(name, is_small)) std::erase_if(name, is_small);
  for (char& c : name) c = is_small(c) ? static_cast<char>(c - 'a' + 'A') : c;
  return name;
}

/// Reads the game that opens at `at`, and returns where it ends, or npos if it never does.
template <class Visit>
std::size_t scan_tree(std::string_view text, std::size_t at, const Visit& visit) {
  int depth = 0;
  std::string_view name;
  while (at < text.size()) {
    const char c = text[at];
    const std::size_t start = at++;
    if (c == '[') {
      at = end_of_value(text, start) + 1;
      visit(name, text.substr(start + 1, at - start - 2));
    } else if (c == '(' || c == ')' || c == ';') {
      if (c == '(' && ++depth > kDeepestNesting) throw InputError(tr("its variations are nested more than 2,000 deep"));
      visit(text.substr(start, 1), "");
      if (c == ')' && --depth == 0) return at;
    } else if (is_letter(c) || is_digit(c)) {
      while (at < text.size() && (is_letter(text[at]) || is_digit(text[at]))) ++at;
      name = text.substr(start, at - start);
    }
  }
  return kNowhere;
}

}  // namespace

std::optional<std::string_view> GameTree::find(std::string_view name) const {
  const auto found = std::ranges::find(properties, name, &Property::name);
  return found == properties.end() ? std::nullopt : std::optional(trimmed(found->value));
}

std::size_t find_game_tree(std::string_view text, std::size_t from) {
  for (std::size_t open = text.find('(', from); open != kNowhere; open = text.find('(', open + 1)) {
    std::size_t at = open + 1;
    while (at < text.size() && is_space(text[at])) ++at;
    if (at < text.size() && text[at] == ';') return open;
    // Some programs leave out the first semicolon.
    const std::string_view next = text.substr(at, 3);
    if (next == "GM[" || next == "FF[" || next == "SZ[") return open;
  }
  return kNowhere;
}

void GameTree::walk(const std::function<void(const Property&)>& visit) const {
  scan_tree(text, 0, [&](std::string_view name, std::string_view value) { visit({property_name(name), value}); });
}

void for_each_game_tree(std::string_view text, const std::function<void(const GameTree&)>& visit) {
  const auto ignore = [](std::string_view /*name*/, std::string_view /*value*/) {};
  for (std::size_t at = find_game_tree(text); at != kNowhere;) at = find_game_tree(text, scan_tree(text, at, ignore));
  GameTree tree;
  for (std::size_t at = find_game_tree(text); at != kNowhere; at = find_game_tree(text, at)) {
    tree.properties.clear();
    tree.text = text.substr(at);
    bool on_main_line = true;
    at = scan_tree(text, at, [&](std::string_view name, std::string_view value) {
      on_main_line = on_main_line && name != ")" && tree.properties.size() < kMostProperties;
      if (on_main_line && name != "(" && name != ";") tree.properties.push_back({property_name(name), value});
    });
    tree.complete = at != kNowhere;
    visit(tree);
  }
}

std::string property_text(std::string_view name, std::string_view value) {
  std::string text = std::string(name) + '[';
  for (const char c : value) {
    if (c == ']' || c == '\\') text += '\\';
    text += c;
  }
  return text + ']';
}

}  // namespace parlour::formats
