#include "formats/transcript.hpp"

#include <algorithm>
#include <utility>

#include "formats/board_string.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/move_line.hpp"
#include "formats/move_lists.hpp"
#include "formats/pgn.hpp"

namespace parlour::formats {
namespace {

constexpr std::array<std::string_view, 4> kSetupTags{"size", "rules", "opening", "position"};

/// "Black: Ann", for the names that a heading may have.
std::optional<Tag> read_heading(std::string_view line) {
  const std::size_t colon = line.substr(0, 8).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const Tag tag{lower(trimmed(line.substr(0, colon))), std::string(trimmed(line.substr(colon + 1)))};
  constexpr std::array<std::string_view, 8> kHeadings{"black", "white", "date",  "game",
                                                      "rules", "size",  "event", "round"};
  if (std::ranges::find(kHeadings, tag.name) == kHeadings.end()) return std::nullopt;
  const MoveLine moves = read_move_line(tag.value, {});
  return moves.moves.empty() || moves.strays + moves.words > 0 ? std::optional(tag) : std::nullopt;
}

/// A line of tags as it was before a word processor curled its quotes, or a spreadsheet doubled them.
std::string restored_tags(std::string_view line) {
  if (!line.starts_with("\"[")) return line.starts_with('[') ? plain_punctuation(line) : "";
  std::string text;
  bool quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '"' && !(quoted && line.substr(at, 2) == "\"\"")) {
      quoted = !quoted;
    } else {
      text += line[at] == '"' ? line[++at] : quoted ? line[at] : ',';
    }
  }
  text.erase(text.find_last_not_of(',') + 1);
  return text;
}

/// PDN numbers the games, and PlayOK follows it: 60 and 61 are its Gomoku.
std::optional<GameId> typed_game(const std::string& type) {
  const auto number = parse_number<int>(trimmed(type.substr(0, type.find(','))));
  if (!number) return std::nullopt;
  if (*number / 10 == 5 || *number / 10 == 6) return GameId{std::string(*number < 60 ? kOthello : kGomoku)};
  refuse_game(*number == 0                    ? tr("chess")
              : *number >= 20 && *number < 50 ? tr("draughts")
                                              : in_quotes("GameType " + type));
}

/// Pawns' moves look like cells, but no cell has a piece's letter before it.
bool is_chess(const MoveList& moves) {
  const auto moves_piece = [](const std::string& word) {
    return word.size() >= 3 && word.size() <= 5 && std::string_view("nbrqk").find(word[0]) != std::string_view::npos &&
           word.end()[-2] >= 'a' && word.end()[-2] <= 'h' && word.back() >= '1' && word.back() <= '8';
  };
  return moves.size() > 2 && moves[0].back() <= '4' && std::ranges::any_of(moves, [&](const std::string& word) {
           return (moves_piece(word) && word[0] != 'b') || (word.size() == 4 && word[1] == 'x');
         });
}

/// Gathers lines into games. A game ends where the next one's tags, title, board or move number 1 begin.
class TranscriptReader {
 public:
  TranscriptReader(const Overrule& overrule, const Sink& sink) : overrule_(overrule), sink_(sink) {}

  void read(std::string_view text) {
    const char* unclosed_until = text.data();
    while (!text.empty()) {
      const std::string_view rest = text;
      std::string_view line = take_tags(take_line(text));
      // A comment, and in PGN a variation, may run over several lines.
      const char* const openers = tagged_ ? "{(" : "{";
      for (std::size_t at = line.find_first_of(openers);
           at != std::string_view::npos && line.data() >= unclosed_until;) {
        const std::string_view whole = rest.substr(line.data() - rest.data());
        const std::size_t end = end_of_aside(whole, at);
        if (end == std::string_view::npos) {
          std::string_view after = whole.substr(at);
          while (!after.empty() && !begins_with_tag(after)) static_cast<void>(take_line(after));
          unclosed_until = after.data();
          break;
        }
        if (end >= line.size()) {
          line = whole.substr(0, whole.find('\n', end));
          text = whole.substr(line.size());
        }
        at = line.find_first_of(openers, end);
      }
      if (!line.empty()) read_line(line);
    }
    finish();
  }

 private:
  [[nodiscard]] bool has_begun() const { return !lines_.empty(); }

  void add_tag(Tag tag) {
    // Edax writes its date twice.
    if (!tags_.all.empty() && tags_.all.back().name == "Date" && tag.name == "Date" && !has_begun())
      tags_.all.pop_back();
    if (has_begun() || board_ || tags_.find(lower(tag.name))) finish();
    if (tags_.all.empty()) before_ = {};
    if (tags_.all.size() < kMostMoves) tags_.all.push_back(std::move(tag));
  }

  /// Returns the rest of the line.
  std::string_view take_tags(std::string_view line) {
    if (auto heading = read_heading(line)) {
      add_tag(std::move(*heading));
      return "";
    }
    const auto take_all = [&](std::string_view rest) {
      while (auto tag = take_tag(rest)) {
        add_tag(std::move(*tag));
        tagged_ = true;
      }
      return rest;
    };
    if (const std::string_view rest = take_all(line); rest.size() < line.size()) return rest;
    const std::string restored = restored_tags(line);
    return !restored.empty() && take_all(restored).empty() ? "" : line;
  }

  void read_line(std::string_view line) {
    const std::string plain = plain_punctuation(line.substr(0, 8 * kMostMoves));
    if (const std::string_view rest = take_board(trimmed(plain)); rest.size() < trimmed(plain).size()) {
      line = line.substr(line.ends_with(rest) ? line.size() - rest.size() : line.size());
    }
    const bool choices = lower(overrule_.options.text("opening").value_or(tags_["opening"])).starts_with("swap");
    if (const std::size_t scheme = line.find("://"); scheme < line.find_first_of("{;#")) {
      const std::string_view link = line.substr(scheme, line.find_first_of(" \t>\"", scheme) - scheme);
      if (read_linked_game(link)) return;
      line = line.substr(0, line.find_last_of(' ', scheme) + 1);
    }
    MoveLine moves = read_move_line(line, {tagged_, choices});
    if (!moves.holds_moves(has_begun()) || begins_with_tag(line)) {
      if (has_begun() && !after_title_ && moves.may_be_slip() && moves.words == 0) {
        slip_ = moves.moves.front();
      } else if (moves.moves.empty() && moves.words == 0) {
        (has_begun() ? lines_.back() : before_).append(std::move(moves));
      } else {
        after_title_ = true;
        const bool tells = (has_begun() && moves.cells > 1) || begins_with_tag(line);
        if (tells && skipped_.empty()) skipped_ = in_quotes(line);
      }
      return;
    }
    if (has_begun() && (moves.number ? moves.number == 1 && !ends_with_black_ : after_title_)) finish();
    ends_with_black_ = moves.number == 1 && moves.moves.size() == 1 && !has_begun();
    after_title_ = false;
    if (!slip_.empty()) lines_.back().moves.push_back(std::exchange(slip_, {}));
    lines_.push_back(std::move(moves));
    // No game has this many lines, so there is no need to see the rest before delivering these.
    if (lines_.size() >= kMostMoves / 2) finish_long_list();
  }

  /// Nothing is fetched: a link counts only for the moves that are in it.
  bool read_linked_game(std::string_view link) {
    MoveLine moves = read_link(link);
    if (moves.moves.empty()) return false;
    if (has_begun()) finish();
    const std::string words = lower(link);
    const auto has = [&](std::string_view word) { return words.find(word) != std::string::npos; };
    if ((has("g=gm") || has("gomoku") || has("renju")) && !tags_.find("game"))
      tags_.all.push_back({"game", std::string(kGomoku)});
    lines_.push_back(std::move(moves));
    finish();
    return true;
  }

  void finish() {
    std::vector<MoveList> lists;
    for (const MoveLine& line : lines_) lists.push_back(line.moves);
    if (in_long_list_ || (!tags_.find("result") && one_game_a_line(lists))) {
      for (const MoveLine& line : lines_) deliver_game(line);
    } else if (has_begun() || board_ || named_game() || tags_.find("fen") || tags_.find("result")) {
      MoveLine whole{has_begun() ? lines_[0].dialect : Dialect{}};
      if (tagged_) whole.append(std::move(before_));
      for (MoveLine& line : lines_) whole.append(std::move(line));
      deliver_game(whole);
    }
    lines_.clear();
    before_ = {};
    slip_.clear();
    skipped_.clear();
    tags_ = {};
    board_.reset();
    in_long_list_ = tagged_ = false;
  }

  /// In other people's files, "Game" may be the game's title or its number in a match.
  [[nodiscard]] std::optional<GameId> named_game() const {
    const std::string name = lower(tags_["game"]);
    if (name == "reversi") return GameId{std::string(kOthello)};
    const bool known = name == kOthello || name == kGomoku || name == kTicTacToe || tagged_game() != nullptr;
    return known ? std::optional(GameId{name}) : std::nullopt;
  }

  [[nodiscard]] const GameInfo* tagged_game() const {
    const auto found = std::ranges::find(overrule_.known, GameId{lower(tags_["game"])}, &GameInfo::id);
    return found == overrule_.known.end() ? nullptr : *found;
  }

  void finish_long_list() {
    const Tags tags = tags_;
    in_long_list_ = true;
    finish();
    in_long_list_ = true;
    tags_ = tags;
  }

  /// Takes a board, or a row of one, from the start of the line, and returns the rest.
  std::string_view take_board(std::string_view line) {
    constexpr std::size_t kLongestRow = kLargestBoard;
    BoardString found = read_board_string(line);
    const std::size_t marks = found.marks.size();
    const bool has_pieces = found.marks.find('O') != std::string::npos || found.marks.ends_with("-X") ||
                            found.marks.find("X-") != std::string::npos;
    const bool only_number_follows = std::ranges::all_of(trimmed(found.rest), is_digit);
    if (board_ && lines_.empty() && marks <= 1 && found.rest.empty()) {
      if (marks == 1 && found.marks != "-") board_->to_move = found.marks == "X" ? Side::First : Side::Second;
      if (found.to_move) board_->to_move = found.to_move;
      return "";
    }
    const bool small_board = marks >= 9 && found.ends_with_side;
    if (has_pieces && (marks > kLongestRow || small_board)) {
      const std::string_view rest = found.rest;
      begin_board(std::move(found));
      return rest;
    }
    if (marks < 3 || !only_number_follows) {
      if (!line.empty()) rows_.clear();
      return is_column_heading(line) ? "" : line;
    }
    if (!rows_.empty() && rows_.back().size() != marks) rows_.clear();
    rows_.push_back(found.marks);
    if (rows_.size() == marks) begin_board({joined(std::exchange(rows_, {}), "")});
    return "";
  }

  static bool is_column_heading(std::string_view line) {
    std::string letters = lower(line.substr(0, 100));
    std::erase_if(letters, is_space);
    return letters.size() >= 3 && std::string_view("abcdefghijklmnopqrst").starts_with(letters);
  }

  void begin_board(BoardString board) {
    if (!lines_.empty() || board_) finish();
    board.rest = {};
    board_ = std::move(board);
  }

  /// The game and its options.
  void read_setup(const MoveList& moves, Found& found) const {
    Record& record = found.record;
    std::vector<std::string_view> names(kSetupTags.begin(), kSetupTags.end());
    if (const GameInfo* const tagged = tagged_game()) {
      for (const OptionInfo& option : tagged->options) names.push_back(option.name);
    }
    for (const std::string_view name : names) {
      if (const auto value = tags_.find(name)) record.options.set(name, *value);
    }
    // In other people's files, "Opening" is the opening's name.
    constexpr std::array<std::string_view, 5> kOurs{"balanced", "swap2", "swap", "pro", "long-pro"};
    if (std::ranges::count(kOurs, tags_["opening"]) == 0) record.options.erase("opening");
    std::optional<GameId> game = overrule_.game ? overrule_.game : named_game();
    if (!game) game = typed_game(tags_["gametype"]);
    if (!game && (is_chess(moves) || lower(tags_["game"]) == "chess")) refuse_game(tr("chess"));
    if (!game && lower(tags_["game"]) == "go") refuse_game(trc("game", "Go"));
    if (board_ || (tags_.find("fen") && !tags_.find("position"))) {
      const Diagram start = board_ ? diagram_of_marks(*board_) : read_fen(tags_["fen"]);
      record.game = game.value_or(game_of(start));
      set_start(record, start);
    } else {
      record.game = game ? *game : guess_game(moves);
      found.game_guessed = !game && record.options.all().empty();
    }
    if (record.game.name != kGomoku) return;
    if (!record.options.has("size") && !record.options.has("position") && !overrule_.options.has("position")) {
      const std::vector<std::string> type = split(tags_["gametype"], ", ");
      record.options.set("size", type.size() > 1 ? type[1] : std::to_string(gomoku_size_for(moves)));
    }
    record.options.erase("rules");
    set_gomoku_rules(found, tags_["rules"]);
  }

  void deliver_game(const MoveLine& line) const {
    deliver(sink_, [&](Found& found) {
      if (line.unclosed) throw InputError(tr("a comment or a variation in it is never closed"));
      if (line.asides.size() > kMostItems) found.refuse_more();
      if (!skipped_.empty()) found.notes.push_back(tr("the line {1} was taken for a remark, and left out", skipped_));
      read_setup(line.moves, found);
      if (!named_game() && !tags_["game"].empty()) found.carry(NodeId::Root, "GN", tags_["game"]);
      read_pgn(tags_, line, found);
    });
  }

  const Overrule& overrule_;
  const Sink& sink_;
  Tags tags_;
  bool tagged_ = false;  ///< In brackets, as PGN has them.
  std::optional<BoardString> board_;
  std::vector<std::string> rows_;  ///< Of a picture of a board that is not yet whole.
  std::vector<MoveLine> lines_;
  MoveLine before_;      ///< What is said before the first move.
  std::string slip_;     ///< A short word on a line of its own: a mistyped move if the game goes on, else a remark.
  std::string skipped_;  ///< The first remark that might have been moves or a tag.
  bool after_title_ = false;
  bool ends_with_black_ = false;  ///< After "1. f5", the line "1... d6" is the same game.
  bool in_long_list_ = false;
};

}  // namespace

void read_transcripts(std::string_view text, const Overrule& overrule, const Sink& sink) {
  TranscriptReader(overrule, sink).read(text);
}

std::string write_transcript(const Record& record, const Options& setup) {
  MoveList placed = record.moves.line();
  if (setup.text("rules") != "renju") std::erase(placed, "pass");
  std::string tags = tag_line("game", record.game.name);
  for (const auto& [name, value] : setup.all()) tags += tag_line(name, value);
  const bool told_by_moves = setup.all().empty() && !placed.empty() && guess_game(placed) == record.game;
  const bool has_words = std::ranges::any_of(placed, [](const std::string& move) { return !is_digit(move.back()); });
  return (told_by_moves ? "" : tags) + joined(placed, has_words ? " " : "");
}

}  // namespace parlour::formats
