#include "formats/transcript.hpp"

#include <algorithm>
#include <utility>

#include "formats/board_string.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/move_line.hpp"
#include "formats/move_lists.hpp"

namespace parlour::formats {
namespace {

constexpr std::array<std::string_view, 4> kSetupTags{"size", "rules", "opening", "position"};

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + capitalised(name) + " \"";
  for (const char c : value) line += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return line + "\"]\n";
}

std::string setup_tags(const Record& record, const Options& setup) {
  std::string text = tag_line("game", record.game.name);
  for (const auto& [name, value] : setup.all()) text += tag_line(name, value);
  return text;
}

struct Tag {
  std::string name;
  std::string value;
};

/// [Black "Ann"], or "Black: Ann" for the names that a heading may have.
std::optional<Tag> read_tag(std::string_view line) {
  const std::size_t quote = line.find('"');
  if (line.starts_with('[') && line.ends_with("\"]") && quote + 2 < line.size() && is_letter(line[1])) {
    Tag tag{lower(trimmed(line.substr(1, quote - 1))), ""};
    for (std::size_t at = quote + 1; at + 2 < line.size(); ++at) tag.value += line[line[at] == '\\' ? ++at : at];
    return tag;
  }
  const std::size_t colon = line.substr(0, 8).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const Tag tag{lower(trimmed(line.substr(0, colon))), std::string(trimmed(line.substr(colon + 1)))};
  constexpr std::array<std::string_view, 6> kHeadings{"black", "white", "date", "game", "rules", "size"};
  const bool known = std::ranges::find(kHeadings, tag.name) != kHeadings.end();
  const MoveLine moves = read_move_line(tag.value, false);
  return known && (moves.moves.empty() || moves.strays > 0) ? std::optional(tag) : std::nullopt;
}

/// Gathers lines into games. A game ends where the next one's tags, title, board or move number 1 begin.
class TranscriptReader {
 public:
  TranscriptReader(const Overrule& overrule, const Sink& sink) : overrule_(overrule), sink_(sink) {}

  void read_line(std::string_view written) {
    if (const auto tag = read_tag(written)) {
      if (!lines_.empty() || board_ || tags_.has(tag->name)) finish();
      if (tags_.all().size() < kMostMoves) tags_.set(tag->name, tag->value);
      return;
    }
    const std::string plain = plain_punctuation(written);
    const std::string_view line = trimmed(take_board(trimmed(plain)));
    const bool choices =
        lower(overrule_.options.text("opening").value_or(tags_.text("opening").value_or(""))) == "swap2";
    MoveLine moves = read_move_line(line, choices);
    if (!moves.holds_moves(!lines_.empty())) {
      if (!lines_.empty() && !after_title_ && moves.may_be_slip()) {
        slip_ = moves.moves.front();
      } else {
        after_title_ = after_title_ || moves.strays > 0;
      }
      return;
    }
    if (!lines_.empty() && (moves.number ? moves.number == 1 && !ends_with_black_ : after_title_)) finish();
    ends_with_black_ = moves.number == 1 && moves.moves.size() == 1 && lines_.empty();
    after_title_ = false;
    if (!slip_.empty()) lines_.back().push_back(std::exchange(slip_, {}));
    lines_.push_back(std::move(moves.moves));
    // No game has this many lines, so there is no need to see the rest before delivering these.
    if (lines_.size() >= kMostMoves / 2) finish_long_list();
  }

  void finish() {
    if (in_long_list_ || one_game_a_line(lines_)) {
      for (MoveList& line : lines_) deliver_game(std::move(line));
    } else if (!lines_.empty() || board_ || named_game()) {
      MoveList whole;
      for (const MoveList& line : lines_) whole.insert(whole.end(), line.begin(), line.end());
      deliver_game(std::move(whole));
    }
    lines_.clear();
    slip_.clear();
    tags_ = {};
    board_.reset();
    in_long_list_ = false;
  }

 private:
  /// In other people's files, "Game" may be the game's title or its number in a match.
  [[nodiscard]] std::optional<GameId> named_game() const {
    const std::string name = lower(tags_.text("game").value_or(""));
    if (name == "reversi") return GameId{std::string(kOthello)};
    const bool known = name == kOthello || name == kGomoku || name == kTicTacToe || tagged_game() != nullptr;
    return known ? std::optional(GameId{name}) : std::nullopt;
  }

  [[nodiscard]] const GameInfo* tagged_game() const {
    const auto found =
        std::ranges::find(overrule_.known, GameId{lower(tags_.text("game").value_or(""))}, &GameInfo::id);
    return found == overrule_.known.end() ? nullptr : *found;
  }

  void finish_long_list() {
    const Options tags = tags_;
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

  void deliver_game(MoveList moves) const {
    deliver(sink_, [&](Found& found) {
      Record& record = found.record;
      std::vector<std::string_view> names(kSetupTags.begin(), kSetupTags.end());
      if (const GameInfo* const tagged = tagged_game()) {
        for (const OptionInfo& option : tagged->options) names.push_back(option.name);
      }
      for (const std::string_view name : names) {
        if (const auto value = tags_.text(name)) record.options.set(name, *value);
      }
      // In other people's files, "Opening" is the opening's name.
      if (const auto opening = tags_.text("opening"); opening != "swap2" && opening != "balanced") {
        record.options.erase("opening");
      }
      const std::optional<GameId> game = overrule_.game ? overrule_.game : named_game();
      if (board_) {
        const Diagram start = diagram_of_marks(*board_);
        record.game = game.value_or(game_of(start));
        set_start(record, start);
      } else {
        record.game = game ? *game : guess_game(moves);
        found.game_guessed = !game && record.options.all().empty();
      }
      if (record.game.name == kGomoku) {
        if (!record.options.has("size") && !record.options.has("position") && !overrule_.options.has("position")) {
          record.options.set("size", std::to_string(gomoku_size_for(moves)));
        }
        record.options.erase("rules");
        set_gomoku_rules(found, tags_.text("rules").value_or(""));
      }
      for (const std::string_view side : {"black", "white"}) {
        record.players.push_back({tidy_name(tags_.text(side).value_or(""))});
      }
      record.date = tidy_date(tags_.text("date").value_or(""));
      record.moves = std::move(moves);
      if (record.game.name == kOthello) drop_closing_passes(record);
    });
  }

  const Overrule& overrule_;
  const Sink& sink_;
  Options tags_;
  std::optional<BoardString> board_;
  std::vector<std::string> rows_;  ///< Of a picture of a board that is not yet whole.
  std::vector<MoveList> lines_;
  std::string slip_;  ///< A short word on a line of its own: a mistyped move if the game goes on, else a remark.
  bool after_title_ = false;
  bool ends_with_black_ = false;  ///< After "1. f5", the line "1... d6" is the same game.
  bool in_long_list_ = false;
};

}  // namespace

void read_transcripts(std::string_view text, const Overrule& overrule, const Sink& sink) {
  TranscriptReader reader(overrule, sink);
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (!line.empty()) reader.read_line(line);
  }
  reader.finish();
}

std::string write_transcript(const Record& record, const Options& setup) {
  MoveList placed = record.moves.line();
  std::erase(placed, "pass");
  const bool told_by_moves = setup.all().empty() && !placed.empty() && guess_game(placed) == record.game;
  const bool has_words = std::ranges::any_of(placed, [](const std::string& move) { return !is_digit(move.back()); });
  return (told_by_moves ? "" : setup_tags(record, setup)) + joined(placed, has_words ? " " : "");
}

std::string write_pgn(const Record& record, const Options& setup) {
  std::string text = setup_tags(record, setup);
  std::string date = record.date;
  std::ranges::replace(date, '-', '.');
  if (!date.empty()) text += tag_line("date", date);
  text += tag_line("black", name_at(record, Side::First)) + tag_line("white", name_at(record, Side::Second));
  for (std::size_t i = 0; i < record.moves.size(); ++i) {
    text += (i % 2 == 0 ? "\n" + std::to_string(i / 2 + 1) + ". " : " ") + record.moves[i];
  }
  return text;
}

}  // namespace parlour::formats
