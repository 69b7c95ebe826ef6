#include "formats/pgn.hpp"

#include <algorithm>
#include <cmath>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "game/glyphs.hpp"
#include "game/seats.hpp"
#include "system/unicode.hpp"

namespace parlour::formats {
namespace {

/// The tags that have fields of their own, bar some values of the last four. Any other is carried along.
constexpr std::array<std::string_view, 21> kReadTags{
    "game",        "handicap",  "size",      "rules",    "position", "fen",         "setup",
    "gametype",    "event",     "site",      "date",     "round",    "black",       "white",
    "termination", "blackrank", "whiterank", "blackelo", "whiteelo", "timecontrol", "result"};

/// Tags and their properties in SGF.
constexpr std::array<Named<std::string_view>, 9> kTagProperties{{{"Title", "GN"},
                                                                 {"Comment", "GC"},
                                                                 {"Annotator", "AN"},
                                                                 {"Source", "SO"},
                                                                 {"Copyright", "CP"},
                                                                 {"OpeningName", "ON"},
                                                                 {"BlackTeam", "BT"},
                                                                 {"WhiteTeam", "WT"},
                                                                 {"Overtime", "OT"}}};

constexpr std::array<Named<Ending::Cause>, 5> kTerminations{{{"resignation", Ending::Cause::Resigned},
                                                             {"time forfeit", Ending::Cause::Time},
                                                             {"rules infraction", Ending::Cause::Foul},
                                                             {"agreement", Ending::Cause::Agreed},
                                                             {"adjudication", Ending::Cause::Stated}}};

/// "1-0", "1/2-1/2" or "33-31": the first figure is Black's.
std::optional<Ending> pgn_ending(const std::string& result) {
  const std::vector<std::string> figures = split(plain_punctuation(result.substr(0, 40)), "-: ");
  if (figures.size() != 2) return lower(result) == "draw" ? std::optional(stated_draw()) : std::nullopt;
  const auto points = [](const std::string& figure) {
    return figure == "1/2" || figure == "½" ? 0.5 : parse_number<double>(figure);
  };
  const auto black = points(figures[0]);
  const auto white = points(figures[1]);
  return black && white && *black + *white > 0 ? std::optional(stated_lead(*black - *white)) : std::nullopt;
}

void read_pgn_tags(const Tags& tags, const std::string& marker, Found& found) {
  Record& record = found.record;
  const auto known = [&](std::string_view name) {
    const std::string value = tidy_name(tags[name]);
    return value == "?" || value == "-" ? "" : value;
  };
  record.players = {{tidy_name(tags["black"])}, {tidy_name(tags["white"])}};
  set_date(found, tags["date"]);
  record.details = {known("event"), known("round"), known("site")};
  const bool ranked = tags.find("blackrank") || tags.find("whiterank");
  set_ranks(record, known(ranked ? "blackrank" : "blackelo"), known(ranked ? "whiterank" : "whiteelo"));
  if (ranked) found.carry_tag("BlackElo", known("blackelo"));
  if (ranked) found.carry_tag("WhiteElo", known("whiteelo"));
  const std::string control = known("timecontrol");
  if (parse_number<double>(control)) {
    found.carry(NodeId::Root, "TM", control);
  } else {
    found.carry_tag("TimeControl", control);
  }

  record.ending = pgn_ending(tags["result"]);
  if (!record.ending) record.ending = pgn_ending(marker);
  const std::string why = lower(tags["termination"]);
  if (record.ending && record.ending->winner) record.ending->cause = cause_named(why);
  found.result_firm = why == "adjudication" || why == "agreement";
  if (std::ranges::find(kTerminations, why, &Named<Ending::Cause>::name) == kTerminations.end() &&
      cause_named(why) == Ending::Cause::Stated) {
    found.carry_tag("Remark", why == "normal" ? "" : known("termination"));
  }

  for (const auto& [name, value] : tags.all) {
    const std::string word = lower(name);
    if (std::ranges::find(kReadTags, word) != kReadTags.end() || record.options.has(word) || known(word).empty())
      continue;
    const auto* const twin =
        std::ranges::find_if(kTagProperties, [&](const auto& tag) { return lower(tag.name) == word; });
    if (twin != kTagProperties.end() || word == "opening") {
      found.carry(NodeId::Root, word == "opening" ? "ON" : twin->value, value);
    } else {
      found.carry_tag(name, value);
    }
  }
}

/// A move's times stand in its comment, as [%emt 0:00:12] for the time taken and [%clk 0:04:48] for the time left.
void read_pgn_comment(std::string_view written, NodeId node, Side mover, Found& found) {
  std::string text(written);
  for (const std::string_view command : {"[%emt ", "[%clk "}) {
    const std::size_t start = text.find(command);
    const std::size_t end = text.find(']', start);
    if (end == std::string::npos || node == NodeId::Root) continue;
    const auto seconds = parse_seconds(text.substr(start + command.size(), end - start - command.size()));
    if (!seconds) continue;
    found.carry(node, command == "[%emt " ? kTimeTaken : mover == Side::First ? "BL" : "WL", seconds_text(*seconds));
    text.erase(start, end + 1 - start);
  }
  found.comment(node, text);
}

void read_glyph(std::string_view sign, NodeId node, Found& found) {
  for (std::size_t i = 0; i < kGlyphs.size(); ++i) {
    if (sign == kGlyphs[i].sign || sign == "$" + std::to_string(i + 1))
      return found.carry(node, kGlyphs[i].property, kGlyphs[i].value);
  }
  if (sign.starts_with('$')) found.carry(node, "NG", sign.substr(1));
}

/// A line of moves from `parent`, with what stands among them. A variation replaces the move before it.
void grow_line(const MoveLine& line, NodeId parent, Side first, int depth, Found& found) {
  if (depth > kDeepestNesting / 2) throw InputError(tr("its variations are nested too deep"));
  std::vector<NodeId> nodes{parent};
  for (const std::string& move : line.moves) nodes.push_back(found.add(nodes.back(), move));
  for (const auto& [kind, before, text] : line.asides) {
    const std::size_t count = std::clamp<std::size_t>(before, depth > 0 ? 1 : 0, line.moves.size());
    const Side mover = count % 2 == 1 ? first : other(first);
    if (kind == Aside::Glyph && count > 0) read_glyph(text, nodes[count], found);
    if (kind != Aside::Comment && kind != Aside::Bracketed) continue;
    const MoveLine inner = kind == Aside::Comment ? MoveLine{} : read_move_line(text, line.dialect);
    if (count > 0 && inner.cells + inner.passes > 0 && inner.strays == 0 && inner.words == 0) {
      grow_line(inner, nodes[count - 1], mover, depth + 1, found);
    } else {
      read_pgn_comment(text, nodes[count], mover, found);
    }
  }
}

/// On PlayOK the seats take turns to write a stone, a choice of colour, or "--" for nothing; and the tags name seats.
/// Renju begins "h8 --", and has its fifth move offered at least twice and then named again.
void read_playok(MoveLine line, Found& found) {
  const auto slots_before = [&](std::size_t stone) {
    return stone + std::ranges::count_if(line.asides, [&](const Aside& aside) {
             return aside.kind == Aside::Slot && aside.after <= stone;
           });
  };
  bool swapped = false;
  std::size_t slots = 0;
  for (const auto& [kind, after, text] : line.asides) {
    if (kind != Aside::Slot) continue;
    if (text[0] != '-') swapped = (text == "black") == ((after + slots) % 2 == 1);
    ++slots;
  }
  std::vector<std::string> offers;
  if (!line.moves.empty() && slots_before(1) > 1) {
    if (found.rules_guessed) set_gomoku_rules(found, "renju");
    const auto fifth = line.moves.begin() + std::min<std::ptrdiff_t>(4, std::ssize(line.moves));
    auto chosen = fifth;
    while (chosen != line.moves.end() && std::find(fifth, chosen, *chosen) == chosen) ++chosen;
    if (chosen != line.moves.end() || chosen - fifth <= 2) offers.assign(fifth, chosen);
    line.moves.erase(fifth, fifth + std::ssize(offers));
    for (Aside& aside : line.asides) aside.after -= aside.after > 4 ? std::min(aside.after - 4, offers.size()) : 0;
  } else if (line.moves.size() > 5) {
    swapped = slots_before(5) % 2 == 0;  // The sixth stone is White's, under any opening.
  }
  if (found.rules_guessed) set_gomoku_rules(found, "standard");
  grow_line(line, NodeId::Root, Side::First, 0, found);
  mark_offers(found, offers);
  if (swapped) swap_seats(found.record);
}

bool is_playok(const Tags& tags, const MoveLine& line) {
  if (tags.find("game") || line.dialect.choices) return false;
  const auto count = [&](const auto& holds) { return std::ranges::count_if(line.asides, holds); };
  const auto blanks = count([](const Aside& aside) { return aside.kind == Aside::Slot && aside.text[0] == '-'; });
  const auto choices = count([&](const Aside& aside) { return aside.kind == Aside::Slot && aside.text[0] != '-'; });
  const bool chooses = choices == 1 && count([&](const Aside& aside) {
                                         return aside.kind == Aside::Slot && aside.text[0] != '-' &&
                                                (aside.after == 3 || aside.after == 5) &&
                                                aside.after < line.moves.size();
                                       }) == 1;
  const std::string site = lower(tags["site"]);
  return tags.find("gametype") || site.find("playok") != std::string::npos ||
         site.find("kurnik") != std::string::npos || (chooses && (blanks > 0 || line.dialect.tagged));
}

std::string clock_command(std::string_view name, const std::string& value) {
  const auto seconds = parse_seconds(value);
  if (!seconds) return "";
  const long long whole = std::llround(*seconds * 1000) / 60'000;
  const std::string rest = seconds_text(100 + *seconds - 60 * static_cast<double>(whole)).substr(1);
  return "[%" + std::string(name) + " " + std::to_string(whole / 60) + ":" +
         std::to_string(100 + whole % 60).substr(1) + ":" + rest + "] ";
}

std::string pgn_notes(const Notes& notes) {
  std::string text;
  std::string said;
  for (const auto& [name, values] : notes.foreign) {
    const std::string& value = values.front();
    for (std::size_t i = 0; i < kGlyphs.size(); ++i) {
      const bool emphasis_fits = kGlyphs[i].value.empty() || (value == "2") == (kGlyphs[i].value == "2");
      if (name == kGlyphs[i].property && emphasis_fits) text += " $" + std::to_string(i + 1);
    }
    for (const std::string& number : values)
      text += name == "NG" && parse_number<unsigned>(number) ? " $" + number : "";
    if (name == kTimeTaken || name == "BL" || name == "WL")
      said += clock_command(name == kTimeTaken ? "emt" : "clk", value);
  }
  // A brace would end the comment, and a line that begins with a bracket would begin another game.
  for (const char c : notes.comment) said.append(c == '[' && said.ends_with('\n') ? " " : "") += c == '}' ? ')' : c;
  return said.empty() ? text : text + " {" + std::string(trimmed(said)) + "}";
}

void write_pgn_line(const MoveTree& tree, NodeId first, std::size_t ply, bool main, std::string& text) {
  bool fresh = true;
  for (std::vector<NodeId> next = main ? tree.children(first) : std::vector{first}; !next.empty();
       next = tree.children(next[0]), ++ply) {
    if (!text.ends_with('(')) text += fresh || ply % 2 == 0 ? '\n' : ' ';
    if (fresh || ply % 2 == 0) text += std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ");
    text += tree.move(next[0]) + pgn_notes(tree.notes(next[0]));
    fresh = next.size() > 1;
    for (std::size_t i = 1; i < next.size(); ++i) {
      write_pgn_line(tree, next[i], ply, false, text += "\n(");
      text += ')';
    }
  }
}

std::string fen_of(const Diagram& start) {
  std::string fen;
  for (int row = start.size - 1; row >= 0; --row) {
    for (int column = 0; column < start.size; ++column) {
      const auto disc = start.at({column, row});
      if (!disc && !fen.empty() && is_digit(fen.back())) {
        ++fen.back();
      } else {
        fen += !disc ? '1' : disc == Side::First ? 'p' : 'P';
      }
    }
    fen += row > 0 ? '/' : ' ';
  }
  return fen + (start.to_move == Side::First ? "b" : "w") + " - - 0 1";
}

}  // namespace

std::optional<std::string> Tags::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      all, [&](const Tag& tag) { return tag.name.size() == name.size() && lower(tag.name) == name; });
  return found == all.end() ? std::nullopt : std::optional(found->value);
}

std::optional<Tag> take_tag(std::string_view& line) {
  const std::size_t quote = line.substr(0, 80).find('"');
  if (!line.starts_with('[') || quote == std::string_view::npos) return std::nullopt;
  Tag tag{std::string(trimmed(line.substr(1, quote - 1))), ""};
  if (tag.name.empty() || !is_letter(tag.name[0])) return std::nullopt;
  // A quote that no bracket follows is one that someone forgot to escape.
  for (std::size_t at = quote + 1; at + 1 < line.size(); ++at) {
    if (const std::size_t next = line[at] == '"' ? line.find_first_not_of(" \t", at + 1) : at;
        next < line.size() && line[next] == ']' && next > at) {
      line = trimmed(line.substr(next + 1));
      return tag;
    }
    tag.value += line[line[at] == '\\' ? ++at : at];
  }
  return std::nullopt;
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + capitalised(name) + " \"";
  for (const char c : clean_line(value)) line += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return line + "\"]\n";
}

Diagram read_fen(std::string_view fen) {
  const std::vector<std::string> words = split(fen.substr(0, kMostMoves));
  std::string marks;
  for (const std::string& rank : split(words.empty() ? "" : words[0], "/")) {
    if (rank.find_first_of("kK") != std::string::npos) refuse_game(tr("chess"));
    std::string row;
    for (const char c : rank) row += is_digit(c) ? std::string(c - '0', '-') : c == 'p' ? "X" : c == 'P' ? "O" : "???";
    marks.insert(0, row.size() == 8 ? row : "?");  // The last row comes first.
  }
  const std::string side = words.size() > 1 ? lower(words[1]) : "";
  if (marks.size() != 64 || marks.find('?') != std::string::npos || (side != "b" && side != "w")) {
    throw InputError(tr("its FEN {1} is not eight rows of p, P and figures, then b or w", in_quotes(fen)));
  }
  return parse_diagram(marks + (side == "b" ? " X" : " O"));
}

void read_pgn(const Tags& tags, const MoveLine& moves, Found& found) {
  read_pgn_tags(tags, moves.result, found);
  if (found.record.game.name == kGomoku && is_playok(tags, moves)) return read_playok(moves, found);
  const bool white_begins = found.record.options.text("position").value_or("").ends_with('O') ||
                            (found.record.game.name == kOthello && handicap_of(found.record) > 0);
  MoveLine line = moves;
  // Elsewhere "--" is PGN's pass, which only Renju cannot do without.
  for (std::size_t i = 0; i < line.asides.size() && line.number && found.record.options.text("rules") == "renju"; ++i) {
    if (line.asides[i].kind != Aside::Slot || line.asides[i].text != "--" || line.moves.size() >= kMostMoves) continue;
    line.moves.emplace(line.moves.begin() + static_cast<std::ptrdiff_t>(line.asides[i].after), "pass");
    for (std::size_t later = i + 1; later < line.asides.size(); ++later) ++line.asides[later].after;
  }
  grow_line(line, NodeId::Root, white_begins ? Side::Second : Side::First, 0, found);
}

bool pgn_holds(std::string_view property, bool at_root) {
  if (at_root) {
    return property == kOtherTag || property == "TM" ||
           std::ranges::find(kTagProperties, property, &Named<std::string_view>::value) != kTagProperties.end();
  }
  return property == kTimeTaken || property == "BL" || property == "WL" || property == "NG" ||
         std::ranges::find(kGlyphs, property, &Glyph::property) != kGlyphs.end();
}

std::string write_pgn(const Record& record, const Options& setup) {
  const auto or_unknown = [](const std::string& value) { return value.empty() ? "?" : value; };
  std::string date = record.date + std::string("????.??.??").substr(record.date.size());
  std::ranges::replace(date, '-', '.');
  const std::optional<Ending>& end = record.ending;
  const std::string result = !end ? "*" : !end->winner ? "1/2-1/2" : end->winner == 0U ? "1-0" : "0-1";
  Tags tags{{{"event", or_unknown(record.details.event)},
             {"site", or_unknown(record.details.place)},
             {"date", date},
             {"round", or_unknown(record.details.round)},
             {"black", name_at(record, Side::First)},
             {"white", name_at(record, Side::Second)},
             {"result", result},
             {"game", record.game.name}}};
  const auto add = [&](std::string_view name, std::string_view value) {
    if (!value.empty() && !tags.find(lower(name)) && tags.all.size() < kMostMoves)
      tags.all.push_back({std::string(name), std::string(value)});
  };
  for (const auto& [name, value] : setup.all()) add(name, value);
  if (record.game.name == kOthello && !from_usual_start(record) && !setup.has("size"))
    add("FEN", fen_of(start_of(record)));
  if (record.game.name == kGomoku) add("rules", record.options.text("rules").value_or(""));
  if (end) add("Termination", name_of(end->cause, kTerminations));
  for (std::size_t seat = 0; seat < record.details.ranks.size(); ++seat)
    add(seat == 0 ? "BlackRank" : "WhiteRank", record.details.ranks[seat]);
  const Notes& root = record.moves.notes(NodeId::Root);
  add("TimeControl", carried(root, "TM"));
  for (const auto& [tag, property] : kTagProperties) add(tag, carried(root, property));
  for (const auto& [property, values] : root.foreign) {
    for (const std::string& value : property == kOtherTag ? values : std::vector<std::string>{}) {
      const std::string name = value.substr(0, value.find(':'));
      const bool sound = name.size() < std::min<std::size_t>(value.size(), 60) && is_letter(value[0]) &&
                         std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
      const std::string word = lower(name);
      const bool ours =
          word == "opening" || std::ranges::find(kReadTags.begin(), kReadTags.end() - 4, word) != kReadTags.end() - 4;
      if (sound && !ours) add(name, value.substr(name.size() + 1));
    }
  }
  std::string text;
  for (const auto& [name, value] : tags.all) text += tag_line(name, value);
  if (const std::string said = pgn_notes({root.comment}); !said.empty()) text += "\n" + said.substr(1);
  write_pgn_line(record.moves, NodeId::Root, 0, true, text);
  return text + (text.ends_with('\n') ? "\n" : " ") + result;
}

}  // namespace parlour::formats
