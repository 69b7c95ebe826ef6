#include "scenes/inspector.hpp"

#include <filesystem>
#include <typeinfo>

#include "support/catch.hpp"
#include "support/reference.hpp"
#include "system/files.hpp"

namespace parlour::test {
namespace {

using ui::Language;

constexpr std::array<platform::PixelSize, 6> kShapes{
    {{480, 480}, {640, 480}, {480, 640}, {800, 1280}, {3840, 2160}, {1280, 800}}};

bool is_among(const std::string& word, std::string_view list) { return std::ranges::count(split(list), word) > 0; }

bool stays_in_every_language(const std::string& word) {
  constexpr std::string_view kKeys = "Ctrl Enter Esc Tab Space Backspace Del Home End PgUp PgDn Shift";
  constexpr std::string_view kNames = "Parlour English NBoard Edax Piskvork Gomocup GTP gtp Hi Lo";
  constexpr std::string_view kOfFiles =
      "JSON SGF GGF PSQ WTHOR json sgf ggf psq txt pgn KB MB othello size "
      "Windows JIS GBK Big EUC KR";
  constexpr std::string_view kChartLetters = "Ds Rs Rp";
  return word.size() == 1 || word == std::string_view(kFortyLetters).substr(0, 9) ||  // As under a face.
         std::ranges::any_of(std::array<std::string_view, 5>{kKeys, kNames, kOfFiles, kChartLetters, kFortyLetters},
                             [&](std::string_view list) { return is_among(word, list); });
}

/// A notice floats over the scene for a moment, in an opaque bubble: a shadow, a fill, an edge and its words.
std::string words_in_bubble(const ui::Drawing& drawing) {
  const auto* const shadow = std::get_if<ui::Box>(&drawing.end()[-4]);
  const auto* const fill = std::get_if<ui::Box>(&drawing.end()[-3]);
  const auto* const words = std::get_if<ui::Text>(&drawing.back());
  return shadow && shadow->blur > 0 && fill && fill->colour.alpha == 255 && words ? words->passage.text : "";
}

std::string sources_of_scenes() {
  std::string all;
  for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder() / "src/scenes")) {
    if (file.is_regular_file()) all += read_bytes(file.path());
  }
  return all;
}

/// What stands between each `opening` and the next of the `closing` characters.
std::vector<std::string> passages(std::string_view source, std::string_view opening, std::string_view closing) {
  std::vector<std::string> found;
  for (std::size_t at = source.find(opening); at != std::string_view::npos; at = source.find(opening, at)) {
    at += opening.size();
    found.emplace_back(source.substr(at, source.find_first_of(closing, at) - at));
  }
  return found;
}

/// The classes that derive from Scene, however distantly, and from which none derives.
std::multiset<std::string> scene_classes(std::string_view source) {
  std::multimap<std::string, std::string> children;
  for (const std::string& head : passages(source, "\nclass ", "{;")) {
    const std::vector<std::string> words = split(head, " :\n");
    if (words.size() > 1) children.emplace(words.back(), words.front());
  }
  std::multiset<std::string> leaves;
  for (std::vector<std::string> open{"Scene"}; !open.empty();) {
    const std::string name = open.back();
    open.pop_back();
    const auto [first, last] = children.equal_range(name);
    if (first == last) leaves.insert(name);
    for (auto child = first; child != last; ++child) open.push_back(child->second);
  }
  return leaves;
}

/// Those that `name()` spells out, and those that are given to a Dialog.
std::set<std::string> scene_names(std::string_view source) {
  std::set<std::string> names;
  for (const std::string& body : passages(source, " name() const ", ";")) {
    const std::vector<std::string> pieces = split(body, "\"");
    for (std::size_t i = 1; i < pieces.size(); i += 2) names.insert(pieces[i]);
  }
  for (const std::string& name : passages(source, "Content{\"", "\"")) names.insert(name);
  for (const Game& game : games()) names.insert(game.info->id.name);
  return names;
}

}  // namespace

std::vector<std::string> latin_words(std::string_view text) {
  std::vector<std::string> words;
  const bool is_path = text.starts_with('/') || text.starts_with("…/") || text.starts_with('~');
  if (is_path || text == ui::own_name(Language::Vietnamese)) return words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t closing = text[at] == '\'' ? text.find('\'', at + 1) : std::string_view::npos;
    if (closing != std::string_view::npos) at = closing;
    std::string word;
    while (at < text.size() && is_letter(text[at])) word += text[at++];
    if (word.empty()) {
      ++at;
    } else if (!stays_in_every_language(word)) {
      words.push_back(std::move(word));
    }
  }
  return words;
}

void Inspector::note(const std::string& fault, const std::string& view) {
  faults_.emplace(scene_ + ": " + fault, view);
}

void Inspector::refuse_latin(const std::string& text, const std::string& view) {
  const std::vector<std::string> words = latin_words(text);
  if (!words.empty()) note(in_quotes(text) + " leaves " + words.front() + " untranslated", view);
}

void Inspector::read(Rig& rig, Language language, const std::string& view) {
  constexpr std::string_view kNoExcuse = "\a";
  const std::string covered = in_quotes(words_in_bubble(rig.drawing)) + " overlaps";
  for (const std::string& fault : rig.layout_faults(kNoExcuse)) {
    if (!fault.starts_with(covered)) note(fault, view);
  }
  for (const ui::Item& item : rig.drawing) {
    const auto* const text = std::get_if<ui::Text>(&item);
    if (!text) continue;
    const std::string& words = text->passage.text;
    if (language == Language::English) english_.insert(words);
    if (language == Language::Japanese) refuse_latin(words, view);
    // The others are in Latin letters, and borrow a few names.
    if (language != Language::English && english_.contains(words)) {
      const auto is_borrowed = [](const std::string& word) {
        return is_among(word, "Blackjack Gomoku Renju Swap Gomocup Long Pro Soosyrv Taraguchi");
      };
      if (!std::ranges::all_of(latin_words(words), is_borrowed)) refuse_latin(words, view);
    }
  }
}

/// The words that are not on screen: a greyed control's tip, and the free text of announced lines.
void Inspector::listen(Rig& rig) {
  for (const ui::Control& control : rig.stage.top()->controls()) {
    for (const Phrase& phrase : {control.label, control.why_not, control.spoken}) {
      refuse_latin(rig.stage.say(phrase), " the control " + control.id);
    }
  }
  for (const std::string& line : std::exchange(rig.announced, {})) {
    const std::vector<std::string> words = split(line, " ");
    if (!is_among(words.front(), "focus hint lesson note notice table text trouble")) continue;
    const std::size_t tokens = words.front() == "hint" ? 2 : 1;
    refuse_latin(joined(std::span(words).subspan(tokens), " "), " announced");
  }
}

void Inspector::look(Rig& rig, std::string_view scene) {
  rig.settle();
  rig.frame();
  REQUIRE(rig.scene() == scene);
  const ui::Scene& top = *rig.stage.top();
  scene_ = scene;
  names_.insert(scene_);
  types_.insert(typeid(top).name());
  listen(rig);
  english_.clear();
  for (const auto& [code, language] : ui::kLanguages) {
    rig.stage.set_language(language);
    for (const platform::PixelSize size : kShapes) {
      rig.stage.resize(size);
      for (const auto& [name, theme] : scenes::kThemes) {
        // A theme changes colours and moves nothing, so one small and one large window will do for the others.
        if (theme != ui::Theme::Warm && size != kShapes.front() && size != kShapes.back()) continue;
        rig.stage.set_theme(theme);
        rig.frame();
        read(rig, language, tr("{1}, {2}, {3}x{4}", code, name, size.width, size.height).english());
      }
    }
  }
  rig.stage.set_language(Language::Japanese);
  rig.announced.clear();
}

std::vector<std::string> Inspector::faults() const {
  std::vector<std::string> lines;
  lines.reserve(faults_.size());
  for (const auto& [fault, view] : faults_) lines.emplace_back(fault).append(" (").append(view).append(")");
  return lines;
}

std::vector<std::string> Inspector::unvisited() const {
  const std::string source = sources_of_scenes();
  std::vector<std::string> missed;
  const std::multiset<std::string> classes = scene_classes(source);
  for (const std::string& name : classes) {
    const std::string mangled = std::to_string(name.size()) + name;
    const auto is_it = [&](const std::string& type) { return type.find(mangled) != std::string::npos; };
    if (static_cast<std::size_t>(std::ranges::count_if(types_, is_it)) < classes.count(name)) missed.push_back(name);
  }
  std::ranges::set_difference(scene_names(source), names_, std::back_inserter(missed));
  return missed;
}

}  // namespace parlour::test
