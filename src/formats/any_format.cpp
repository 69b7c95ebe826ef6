#include "formats/any_format.hpp"

#include <algorithm>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/move_line.hpp"
#include "formats/psq.hpp"
#include "formats/renlib.hpp"
#include "formats/rif.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"
#include "formats/wthor.hpp"
#include "formats/yixin.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::formats {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00A0";

enum class Syntax : std::uint8_t { Json, GameTrees, Xml, Psq, Lines };

struct Start {
  Syntax syntax;
  std::size_t at = 0;
};

/// The first telling line decides, since a title may come before it and a player's name may hold anything.
Start start_of_games(std::string_view text) {
  const std::size_t json = find_json_object(text);
  const std::size_t tree = find_game_tree(text);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (is_psq_header(line)) return {Syntax::Psq};
    if (const std::string word = lower(line.substr(0, 9)); word.starts_with("<?xml") || word == "<database") {
      return {Syntax::Xml, static_cast<std::size_t>(line.data() - text.data())};
    }
    if (begins_with_tag(line)) break;
    if (std::min(json, tree) < text.size() - rest.size()) return {json < tree ? Syntax::Json : Syntax::GameTrees};
  }
  return {Syntax::Lines};
}

/// SGF's CA, or the encoding in XML's header. Having been found as ASCII, it cannot be UTF-16 or UTF-32.
std::optional<std::string> declared_charset(std::string_view bytes) {
  constexpr std::size_t kHead = 1U << 20U;
  const auto [syntax, start] = start_of_games(bytes.substr(0, kHead));
  if (syntax != Syntax::GameTrees && syntax != Syntax::Xml) return std::nullopt;
  const std::string head = lower(bytes.substr(start, syntax == Syntax::Xml ? 100 : kHead));
  const std::string_view key = syntax == Syntax::Xml ? "encoding" : "ca[";
  for (std::size_t at = head.find(key); at != std::string::npos; at = head.find(key, at + 1)) {
    const std::vector<std::string> words = split(head.substr(at + key.size(), 40), "]=\"' ");
    if (at == 0 || is_letter(head[at - 1]) || words.empty()) continue;
    if (decoded("(;", words[0]) == "(;") return words[0];
  }
  return std::nullopt;
}

std::string text_of(const Content& content) {
  std::optional<std::string> charset = content.encoding ? content.encoding : marked_charset(content.bytes);
  if (!charset) charset = declared_charset(content.bytes);
  // Any bytes at all hold a few pairs that look like cells.
  if (!charset && content.bytes.find('\0') < content.bytes.find_last_not_of('\0')) {
    throw WrongCharset(tr("it holds no game, unless it is UTF-16 with no byte-order mark: say so with --encoding"));
  }
  return decode_text(content.bytes, charset.value_or("UTF-8"));
}

/// Lines as they were before a web page gave them no-break spaces, or a mail quoted them.
void restore_lines(std::string& text) {
  const auto quoted = [&](std::size_t at) { return text[at] == '>' && (at == 0 || text[at - 1] == '\n'); };
  std::ptrdiff_t quotes = 0;
  for (std::size_t at = text.find('>'); at != std::string::npos; at = text.find('>', at + 1))
    quotes += quoted(at) ? 1 : 0;
  const bool is_mail = 2 * quotes >= std::ranges::count(text, '\n');
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == kNoBreakSpace[0] && text[at + 1] == kNoBreakSpace[1]) text.replace(at, 2, " \r");
    if (!is_mail || !quoted(at)) continue;
    for (std::size_t next = at; text[next] == '>' || text[next] == ' '; ++next) text[next] = '\r';
  }
  std::erase(text, '\r');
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

void read_any(Content content, const Overrule& overrule, const Sink& sink) {
  const std::string_view bytes = content.bytes;
  if (bytes.size() > kLargestFile) throw InputError(tr("it is larger than 256 MB"));
  if (is_renlib(bytes)) {
    return deliver(sink, [&](Found& found) { read_renlib(bytes, content.encoding.value_or("UTF-8"), found); });
  }
  if (is_pos(bytes, content.extension)) return deliver(sink, [&](Found& found) { read_pos(bytes, found); });
  if (is_wthor(bytes)) return read_wthor(content, sink);
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with('\x1F'))
    throw InputError(tr("it is compressed: unpack it first"));
  std::string text = text_of(content);
  std::string().swap(content.bytes);

  if (start_of_games(text).syntax == Syntax::Lines) restore_lines(text);
  const auto [syntax, start] = start_of_games(text);
  if (syntax == Syntax::Json) return read_json(text, sink);
  if (syntax == Syntax::GameTrees) return read_game_trees(text, overrule, sink);
  if (syntax == Syntax::Xml) return read_rif(std::string_view(text).substr(start), sink);
  if (syntax == Syntax::Psq) return read_psq(text, overrule, sink);
  if (is_sav(text)) return deliver(sink, [&](Found& found) { read_sav(text, found); });
  if (is_rec(text)) return deliver(sink, [&](Found& found) { read_rec(text, overrule, found); });
  const std::string_view opening = trimmed(text).substr(0, kDeepestNesting + 1);
  if (opening.size() > kDeepestNesting && opening.find_first_not_of("([{") == std::string_view::npos) {
    throw InputError(tr("its brackets are nested more than 2,000 deep"));
  }
  if (text.find('\0') == std::string::npos) read_transcripts(text, overrule, sink);
}

}  // namespace parlour::formats
