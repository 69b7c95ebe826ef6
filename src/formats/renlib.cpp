#include "formats/renlib.hpp"

#include <algorithm>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

constexpr std::size_t kLibraryHeader = 20;

/// Nodes come depth first. Each is a cell and these flags, and then the pairs of bytes that the flags announce.
enum NodeFlag : std::uint16_t {
  Extended = 0x01,
  NoMove = 0x02,  ///< It only holds a label.
  Commented = 0x08,
  Marked = 0x10,
  OldComment = 0x20,
  Leaf = 0x40,
  HasSibling = 0x80,
  Labelled = 0x100,
};

std::array<unsigned char, 2> take_pair(std::string_view& bytes) {
  if (bytes.size() < 2) throw InputError(tr("the file ends before this game does"));
  const std::string_view pair = std::exchange(bytes, bytes.substr(2));
  return {static_cast<unsigned char>(pair[0]), static_cast<unsigned char>(pair[1])};
}

/// It ends with a zero, or in the old form with a letter that has its top bit set.
std::string take_text(std::string_view& bytes, std::string_view charset, bool old = false) {
  std::string text;
  for (bool more = true; more;) {
    for (const unsigned char byte : take_pair(bytes)) {
      if (more && byte != 0) text += static_cast<char>(old ? byte & 0x7FU : byte);
      more = more && (old ? byte < 0x80 : byte != 0);
    }
  }
  text = decode_text(text, charset);
  std::ranges::replace(text, '\b', '\n');  // It parts a comment's heading from its body.
  return text;
}

}  // namespace

bool is_renlib(std::string_view bytes) { return bytes.starts_with("\xFFRenLib\xFF"); }

void read_renlib(std::string_view bytes, std::string_view charset, Found& found) {
  if (bytes.size() < kLibraryHeader) throw InputError(tr("the file ends before this game does"));
  bytes.remove_prefix(kLibraryHeader);
  const Notation notation = begin_gomoku(found, 15);
  std::vector<NodeId> forks;
  NodeId parent = NodeId::Root;
  for (bool first = true, more = !bytes.empty(); more; first = false) {
    const auto [place, low_flags] = take_pair(bytes);
    unsigned flags = low_flags;
    if ((flags & Extended) != 0) flags |= static_cast<unsigned>(take_pair(bytes)[1]) << 8U;
    const auto has = [&](NodeFlag flag) { return (flags & flag) != 0; };
    const Cell cell{place % 16 - 1, place / 16};
    if (place != 0 && !on_board(cell, notation.size)) throw InputError(kOffBoard.said_of(std::to_string(place)));

    const bool is_move = !(first && place == 0) && !(has(NoMove) && has(Leaf));
    const NodeId node = is_move ? found.add(parent, place == 0 ? "pass" : notation.text(cell)) : parent;
    if (has(Commented) || has(OldComment)) found.comment(node, take_text(bytes, charset, has(OldComment)));
    if (has(Labelled)) {
      const std::string label = take_text(bytes, charset);
      if (place != 0) found.mark(parent, {notation.text(cell), Mark::Shape::Label, label});
    }
    if (has(Marked) && is_move) found.carry(node, "HO", "1");

    if (has(HasSibling)) forks.push_back(parent);
    parent = node;
    more = !has(Leaf) || !forks.empty();
    if (has(Leaf) && more) {
      parent = forks.back();
      forks.pop_back();
    }
    if (more && bytes.empty()) {
      found.notes.push_back(tr("the file ends before this game does"));
      more = false;
    }
  }
}

}  // namespace parlour::formats
