// Games from and to files and the clipboard. Whatever comes in is replayed by the rules before anyone sees it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "formats/encoding.hpp"
#include "formats/found.hpp"
#include "game/games.hpp"

namespace parlour {

/// Parlour's JSON under a name that a desktop can give to Parlour, as it cannot ".json".
inline constexpr std::string_view kOwnExtension = ".parlour";

struct ReadOptions {
  /// --game and the game's options, which win over what the file says.
  formats::Overrule overrule{};
  /// The game on the table. A bare list of moves is taken to be one like it.
  std::optional<Record> current{};
  /// The charset of the file's text, whatever the file declares.
  std::optional<std::string> encoding{};
  /// Reading ends soon after a request, and reports the games that it has come to.
  std::stop_token stop{};
};

struct CharsetGuess {
  std::string charset;             ///< For ReadOptions::encoding.
  Phrase title;                    ///< Such as "Japanese (Shift-JIS)".
  std::vector<std::string> names;  ///< The first game's players, as they would then read.
};

/// Those of the usual charsets that the file decodes in. Throws InputError for a file that cannot be read.
[[nodiscard]] std::vector<CharsetGuess> charsets_for(const std::filesystem::path& file);

/// By its extension alone.
[[nodiscard]] bool looks_like_a_game_file(const std::filesystem::path& file);

/// What reading came to. All lines are for a person.
struct ReadReport {
  std::size_t found = 0;       ///< Games, good or not.
  std::size_t failed = 0;      ///< Those that could not be read.
  std::vector<Phrase> errors;  ///< For the first few: "game 3: move 12: d4 is occupied".
  std::vector<Phrase> notes;   ///< What was left out or assumed, each said once.
};

/// Takes each good game, with its number in the file, counted from 1.
using GameSink = std::function<void(std::size_t number, Record game)>;

/// Hands over the games one at a time. Throws InputError for a file that cannot be read, is refused as a whole or
/// holds no game (WrongCharset where that is why), and OptionError for a wrong `overrule`.
ReadReport read_each(const std::filesystem::path& file, const ReadOptions& options, const GameSink& sink);

struct OpenedGame {
  Record record;
  std::size_t games_in_file = 1;
  std::vector<Phrase> notes;  ///< About this game, such as "GM[1] was read as Gomoku".
};

/// Game `number` of a file, counted from 1. Throws InputError, with one line that names the file and the cause.
[[nodiscard]] OpenedGame open_file(const std::filesystem::path& file, const ReadOptions& options = {},
                                   std::size_t number = 1);
/// Reads no further than it must, and replays none. Throws InputError, as `read_each` does.
[[nodiscard]] bool holds_many_games(const std::filesystem::path& file, const ReadOptions& options = {});
/// The first game in pasted text, which is UTF-8 whatever it declares. Throws InputError.
[[nodiscard]] OpenedGame open_text(std::string_view text, const ReadOptions& options = {});

/// The extensions, with their dots, of the formats that can hold this game. The one that holds all of it comes first.
[[nodiscard]] std::vector<std::string> extensions_for(const Record& record);

/// What that format cannot hold of this game, such as "variations". Throws as `file_text` does.
[[nodiscard]] std::vector<Phrase> left_out(const Record& record, std::string_view extension);

/// The game in the format of `extension`, with a final line end. Throws OptionError for an unknown extension, and
/// InputError for a format that cannot hold the game.
[[nodiscard]] std::string file_text(const Record& record, std::string_view extension);

/// The text of a file that may hold many games.
class Collection {
 public:
  explicit Collection(std::string_view extension) : extension_(lower(extension)) {}

  /// Throws as `file_text` does.
  void add(const Record& record);
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string text() const;
  /// Of any of the games.
  [[nodiscard]] const std::vector<Phrase>& left_out() const { return left_out_; }

 private:
  std::string extension_;
  std::string first_;  ///< As it is written when it stands alone.
  std::string all_;
  std::vector<Phrase> left_out_;
  std::size_t size_ = 0;
  bool tagged_ = false;
};

/// Writes the game in the format of the file's extension. It replaces an existing file, all at once or not at all:
/// asking first is the caller's part. Throws InputError.
void write_file(const std::filesystem::path& file, const Record& record);

/// "f5f6" for a board game with the usual setup, and our JSON for any other.
[[nodiscard]] std::string clipboard_text(const Record& record);

}  // namespace parlour
