#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/common/chosen_game.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "formats/print/sheet.hpp"
#include "system/files.hpp"

namespace parlour::app {
namespace {

/// A file's first game, unless --index names another.
void write_diagram(const Arguments& arguments, const std::filesystem::path& out) {
  Arguments source = arguments;
  source.operands.pop_back();
  const BoardGame game(chosen_game(source));
  Captions captions;
  for (const Side side : {Side::First, Side::Second}) {
    captions.sides[index(side)] = capitalised(game.position().notation().side(side));
    captions.names[index(side)] = game.record().players[index(game.position().seat_of(side))].name;
  }
  const std::string picture = diagram_png(game, captions);
  if (!arguments.flags.has("force")) ask_before_replacing(out);
  replace_file(out, picture);
  answer(arguments, {{"file", out.string()}, {"games", 1}, {"left_out", Json::array()}},
         "Wrote a diagram to " + out.string() + '\n');
}

void run_convert(const Arguments& arguments) {
  const bool stored = arguments.typed.has("id");
  if (arguments.operands.size() != (stored ? 1 : 2)) throw OptionError("convert needs two files: IN (or --id) and OUT");
  const std::filesystem::path out = arguments.operands.back();
  if (lower(out.extension().string()) == ".png") return write_diagram(arguments, out);
  Collection games(out.extension().string());
  if (stored || arguments.typed.has("index") || arguments.typed.has("moves")) {
    Arguments source = arguments;
    source.operands.pop_back();
    games.add(chosen_game(source));
  } else {
    const std::filesystem::path in = arguments.operands.front();
    const ReadReport report =
        read_each(in, chosen_reading(arguments), [&](std::size_t, const Record& game) { games.add(game); });
    if (report.failed > 0) {
      const std::string hint = games.size() > 0 ? " (nothing was written: --index converts one game)" : "";
      throw InputError(quoted_name(in) + ", " + report.errors.front() + hint);
    }
    for (const Phrase& note : report.notes) print_note(note.english());
  }
  if (!arguments.flags.has("force")) ask_before_replacing(out);
  replace_file(out, games.text());
  std::vector<std::string> lost;
  for (const Phrase& what : games.left_out()) lost.push_back(what.english());
  if (!lost.empty())
    print_note("left out, since " + out.extension().string() + " cannot hold them: " + joined(lost, "; "));
  answer(arguments, {{"file", out.string()}, {"games", games.size()}, {"left_out", lost}},
         "Wrote " + counted(static_cast<long long>(games.size()), "game") + " to " + out.string() + '\n');
}

}  // namespace

Command convert_command() {
  return {"convert", "IN OUT",
          "rewrite games in the format of OUT's extension: .json, .sgf, .ggf, .psq, .txt, .pgn or .png",
          Flags{{"force", "", "replace OUT if it exists, without asking"}} + game_flags(), run_convert};
}

}  // namespace parlour::app
