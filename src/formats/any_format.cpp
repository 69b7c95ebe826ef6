#include "formats/any_format.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/psq.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "formats/wthor.hpp"

namespace parlour::formats {
namespace {

enum class Syntax : std::uint8_t { Json, GameTrees, Psq, Transcripts };

/// The first telling line decides, since a title may come before it and a player's name may hold anything.
Syntax syntax_of(std::string_view text) {
  const std::size_t json = find_json_object(text);
  const std::size_t tree = find_game_tree(text);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (is_psq_header(line)) return Syntax::Psq;
    if (line.size() > 1 && line[0] == '[' && is_letter(line[1]) && line.ends_with("\"]")) return Syntax::Transcripts;
    if (std::min(json, tree) < text.size() - rest.size()) return json < tree ? Syntax::Json : Syntax::GameTrees;
  }
  return Syntax::Transcripts;
}

void read_game_trees(std::string_view text, const Overrule& overrule, const Sink& sink) {
  for_each_game_tree(text, [&](const GameTree& tree) {
    deliver(sink, [&](Found& found) {
      if (!tree.complete) throw InputError(tr("the file ends before this game does: a closing ')' is missing"));
      if (tree.properties.empty()) throw InputError(tr("there is nothing between its brackets"));
      is_ggf(tree) ? read_ggf(tree, found) : read_sgf(tree, overrule, found);
    });
  });
}

}  // namespace

void read_any(std::string_view bytes, const Overrule& overrule, const Sink& sink, std::string_view wthor_players) {
  if (bytes.size() > kLargestFile) throw InputError(tr("it is larger than 64 MB"));
  if (is_wthor(bytes)) return read_wthor(bytes, wthor_players, sink);
  const std::string text = decode_text(bytes);
  if (text.starts_with("PK\x03\x04") || text.starts_with('\x1F'))
    throw InputError(tr("it is compressed: unpack it first"));
  const Syntax syntax = syntax_of(text);
  if (syntax == Syntax::Json) return read_json(text, sink);
  if (syntax == Syntax::GameTrees) return read_game_trees(text, overrule, sink);
  if (syntax == Syntax::Psq) return read_psq(text, overrule, sink);
  const std::string_view start = trimmed(text).substr(0, kDeepestNesting + 1);
  if (start.size() > kDeepestNesting && start.find_first_not_of("([{") == std::string_view::npos) {
    throw InputError(tr("its brackets are nested more than 2,000 deep"));
  }
  // Any bytes at all hold a few pairs that look like cells.
  if (text.find('\0') == std::string::npos) read_transcripts(text, overrule, sink);
}

}  // namespace parlour::formats
