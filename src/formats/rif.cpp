#include "formats/rif.hpp"

#include <expat.h>

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "formats/fields.hpp"

namespace parlour::formats {
namespace {

/// One row of a table, such as a player or a game: its attributes, and the text of the elements inside it.
struct Row {
  std::string kind;
  std::vector<std::pair<std::string, std::string>> fields{};

  [[nodiscard]] std::string operator[](std::string_view name) const {
    const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.first == name; });
    return found == fields.end() ? "" : std::string(trimmed(found->second));
  }
};

/// Gathers the rows of <database><TABLE><ROW>. Nothing may be thrown through the library, so they are handed on later.
struct RowGatherer {
  static constexpr int kRowDepth = 3;
  static constexpr std::size_t kMostFields = 50;

  XML_Parser parser;
  std::string root{};
  int depth = 0;
  Row open{};
  std::vector<Row> whole{};

  void start(const char* name, const char** attributes) {
    if (++depth == 1) root = lower(name);
    if (depth > kDeepestNesting) XML_StopParser(parser, XML_FALSE);
    if (depth == kRowDepth + 1 && open.fields.size() < kMostFields) open.fields.emplace_back(lower(name), "");
    if (depth != kRowDepth) return;
    open = {lower(name)};
    for (; *attributes != nullptr && open.fields.size() < kMostFields; attributes += 2) {
      open.fields.emplace_back(lower(attributes[0]), attributes[1]);
    }
  }

  void end() {
    if (depth-- == kRowDepth) whole.push_back(std::move(open));
  }
};

/// Returns why the XML ends early, or nothing.
Phrase for_each_row(std::string_view text, const std::function<void(Row&)>& visit) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> owner(XML_ParserCreate("UTF-8"), XML_ParserFree);
  RowGatherer rows{owner.get()};
  XML_SetUserData(rows.parser, &rows);
  XML_SetElementHandler(
      rows.parser,
      [](void* self, const char* name, const char** attributes) {
        static_cast<RowGatherer*>(self)->start(name, attributes);
      },
      [](void* self, const char* /*name*/) { static_cast<RowGatherer*>(self)->end(); });
  XML_SetCharacterDataHandler(rows.parser, [](void* data, const char* part, int length) {
    RowGatherer& self = *static_cast<RowGatherer*>(data);
    if (self.depth > RowGatherer::kRowDepth) self.open.fields.back().second.append(part, length);
  });
  // An archive defines no entities, with which a small file could swell.
  XML_SetEntityDeclHandler(
      rows.parser, [](void* self, auto...) { XML_StopParser(static_cast<RowGatherer*>(self)->parser, XML_FALSE); });
  for (bool sound = true; !text.empty() && sound;) {
    const std::string_view part = text.substr(0, 1U << 18U);
    text.remove_prefix(part.size());
    sound = XML_Parse(rows.parser, part.data(), static_cast<int>(part.size()), text.empty() ? 1 : 0) == XML_STATUS_OK;
    if (!rows.root.empty() && rows.root != "database") throw InputError(tr("it is XML, but not RenjuNet's archive"));
    for (Row& row : std::exchange(rows.whole, {})) visit(row);
  }
  // What follows the last tag, such as a mail's signature, holds no game.
  if (XML_GetErrorCode(rows.parser) == XML_ERROR_NONE || (rows.depth == 0 && !rows.root.empty())) return {};
  return tr("its XML is broken or cut short at line {1}, so the rest was not read",
            XML_GetCurrentLineNumber(rows.parser));
}

class Tables {
 public:
  void add(Row row) {
    constexpr std::array<std::string_view, 6> kKinds{"player", "tournament", "rule", "opening", "country", "city"};
    if (std::ranges::find(kKinds, row.kind) == kKinds.end()) return;
    if (rows_.size() >= kMostItems / 4) throw InputError(tr("it has more than 250,000 players and tournaments"));
    std::string key = row.kind + " " + row["id"];
    rows_.emplace(std::move(key), std::move(row));
  }

  /// An empty row where there is none.
  [[nodiscard]] const Row& find(const std::string& kind, const std::string& id) const {
    const auto found = id.empty() ? rows_.end() : rows_.find(kind + " " + id);
    return found == rows_.end() ? none_ : found->second;
  }

 private:
  std::unordered_map<std::string, Row> rows_;
  Row none_;
};

void read_rif_game(const Row& game, const Tables& tables, Found& found) {
  Record& record = found.record;
  begin_gomoku(found, 15);
  const Row& tournament = tables.find("tournament", game["tournament"]);
  const Row& rule = tables.find("rule", game["rule"].empty() ? tournament["rule"] : game["rule"]);
  // The archive's rules are openings, in two categories. Its Gomoku takes exactly five.
  const bool gomoku = rule["category"] == "2" || lower(rule["name"]).find("gomoku") != std::string::npos;
  set_gomoku_rules(found, rule["name"], gomoku ? "standard" : "renju");
  for (const char* const side : {"black", "white"}) {
    const Row& player = tables.find("player", game[side]);
    record.players.push_back({tidy_name(player["name"] + " " + player["surname"])});
  }
  record.date = tidy_date(tournament["start"]);
  if (record.date.empty()) record.date = tidy_date(tournament["year"]);
  const std::string city = tables.find("city", tournament["city"])["name"];
  const std::string country = tables.find("country", tournament["country"])["name"];
  record.details = {tidy_name(tournament["name"]), tidy_name(game["round"]),
                    tidy_name(city + (city.empty() || country.empty() ? "" : ", ") + country)};
  const std::string result = game["bresult"];
  if (result == "1" || result == "0") record.ending = Ending{Ending::Cause::Stated, result == "1" ? 0 : 1};
  if (result == "0.5" || result == "0,5") record.ending = stated_draw();

  for (const std::string& move : split(lower(game["move"].substr(0, 4 * kMostMoves)), " \t\n,")) {
    found.play(move == "--" || move == "-" ? "pass" : move);
  }
  found.comment(NodeId::Root, game["info"]);
  if (const std::string name = tables.find("opening", game["opening"])["name"]; !name.empty()) {
    found.carry(NodeId::Root, "ON", name);
  }
  if (game["swap"] != "-") found.carry_tag("Swap", game["swap"]);
  found.carry_tag("BlackTime", game["btime"]);
  found.carry_tag("WhiteTime", game["wtime"]);
  mark_offers(found, split(lower(game["alt"].substr(0, kMostMoves)), " ,;"));
}

}  // namespace

void read_rif(std::string_view text, const Sink& sink) {
  Tables tables;
  const Phrase fault = for_each_row(text, [&](Row& row) { tables.add(std::move(row)); });
  for_each_row(text, [&](const Row& row) {
    if (row.kind == "game") deliver(sink, [&](Found& found) { read_rif_game(row, tables, found); });
  });
  if (!fault.empty()) sink({.error = fault});
}

}  // namespace parlour::formats
