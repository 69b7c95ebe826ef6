#include "scenes/screens/library/picker_scene.hpp"

#include "base/text.hpp"
#include "library/importing.hpp"
#include "library/imports.hpp"
#include "library/settings.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "system/calendar.hpp"
#include "system/files.hpp"
#include "system/unicode.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::size_t kLongestPath = 1000;

std::filesystem::path first_folder(const Options& stored) {
  std::filesystem::path last = stored.text("folder").value_or("");
  if (is_folder(last)) return last;
  std::error_code error;
  const std::filesystem::path here = std::filesystem::current_path(error);
  return error || here == "/" ? home_folder() : here;
}

void draw_item_icon(Canvas& canvas, Vec centre, const FolderItem& item) {
  if (item.is_folder) {
    canvas.box(Rect::around(centre + Vec{-5, -5}, {10, 6}), 2, colour::kWoodDark);
    canvas.box(Rect::around(centre + Vec{0, 1}, {20, 14}), 2, colour::kWoodLight);
    return;
  }
  canvas.outline(Rect::around(centre, {16, 20}), 3, 1.5F,
                 item.looks_like_a_game ? colour::kText : colour::kDisabledText);
  if (!item.looks_like_a_game) return;
  canvas.circle(centre + Vec{-2, -3}, 2.5F, colour::kAccent);
  canvas.circle(centre + Vec{2, 3}, 2.5F, colour::kText);
}

Phrase format_note(std::string_view extension) {
  if (extension == ".json") return tr("Parlour's own format keeps everything about the game.");
  if (extension == ".png") return tr("A picture in black on white, fit to print.");
  if (extension == ".txt") return tr("Plain moves, without the players or the date.");
  if (extension == ".pgn") return tr("Numbered moves, below the players and the date.");
  if (extension == ".ggf") return tr("For Othello programs such as NBoard and Edax.");
  return extension == ".psq" ? tr("For Piskvork and Gomocup programs.")
                             : tr("The format that most board game programs read.");
}

/// The end of a path says the most, so it is the beginning that gives way.
Widget path_label(const std::string& path) {
  return fitting([path](Rect room, const Ruler& ruler) {
    std::string shown = path;
    for (std::size_t at = path.find('/', 1); at != std::string::npos && ruler.width_of(shown, type::kLabel) > room.w;
         at = path.find('/', at + 1))
      shown = "…" + path.substr(at);
    return label(shown, type::kLabel);
  });
}

}  // namespace

PickerScene::PickerScene(House& house, route::ChooseFile route)
    : Scene(house.stage), house_(house), route_(std::move(route)), field_(kLongestPath), suggestion_stands_(saving()) {
  const Options stored = house_.library.settings().of(Section::Files);
  if (saving()) {
    extension_ = stored.text("format").value_or("");
    if (std::ranges::count(route_.extensions, extension_) == 0) extension_ = route_.extensions.front();
    field_.append(route_.name + extension_);
  }
  enter(first_folder(stored));
  focus("name");
}

Phrase PickerScene::field_hint() const {
  return saving() ? tr("A name for the file") : tr("Type part of a name, or a path");
}

Phrase PickerScene::field_in_words() const {
  if (!selected_) return field_.text().empty() ? field_hint() : field_.text();
  const FolderItem& item = shown_[*selected_];
  return item.is_folder ? tr("{1}, a folder", clean_line(item.name)) : clean_line(item.name);
}

void PickerScene::entered() { stage().announce("folder " + clean_line(short_path(folder_.path))); }

void PickerScene::complain(Phrase complaint) {
  complaint_ = std::move(complaint);
  if (!complaint_.empty()) stage().announce("notice " + complaint_);
}

void PickerScene::enter(const std::filesystem::path& path) {
  folder_ = list_folder(path);
  if (stage().top() == this) entered();
  complain(folder_.error);
  if (!saving()) field_.clear();
  list_matches();
}

void PickerScene::list_matches() {
  const std::string typed = saving() ? "" : search_key(field_.text());
  shown_ = folder_.items;
  std::erase_if(shown_, [&](const FolderItem& item) { return search_key(item.name).find(typed) == std::string::npos; });
  selected_ = !typed.empty() && !shown_.empty() ? std::optional<std::size_t>(0) : std::nullopt;
  rows_.reveal(0);
}

void PickerScene::set_name(std::string_view text) {
  field_.clear();
  field_.append(text);
  const std::string extension = lower(std::filesystem::path(text).extension().string());
  if (std::ranges::count(route_.extensions, extension) > 0) extension_ = extension;
}

void PickerScene::choose_format(const std::string& extension) {
  std::string stem = field_.text();
  if (lower(stem).ends_with(extension_)) stem.resize(stem.size() - extension_.size());
  extension_ = extension;
  set_name(stem.empty() ? "" : stem + extension);
  complaint_ = {};
  focus("name");
}

void PickerScene::accept() {
  const std::string typed(trimmed(field_.text()));
  std::error_code ignored;
  std::filesystem::path path = resolve(folder_.path, typed);
  const bool names_a_file = !saving() && !typed.empty() && std::filesystem::exists(path, ignored) && selected_ == 0U;
  const bool from_list = selected_ && !names_a_file;
  if (from_list) path = folder_.path / shown_[*selected_].name;
  if (!from_list && typed.empty()) {
    return complain(saving() ? tr("Type a name for the file.") : tr("Choose a file, or type its name."));
  }
  if (is_folder(path)) {
    if (saving() && !from_list) {
      suggestion_stands_ = true;
      set_name(route_.name + extension_);
    }
    return enter(path);
  }
  if (!route_.take) return open(path);
  if (!saving())
    return std::filesystem::is_regular_file(path, ignored)
               ? hand_over(path)
               : complain(tr("{1}.", tr("{1} is not a plain file", quoted_name(path))));
  // In "Ann v. Bo" or "round 1.2" the dot begins no extension.
  const std::string extension = path.extension().string();
  const bool has_extension =
      lower(extension) == kOwnExtension || (extension.size() >= 2 && extension.size() <= 5 &&
                                            std::all_of(extension.begin() + 1, extension.end(), is_letter));
  if (!has_extension || (extension_ == ".png" && lower(extension) != extension_)) path += extension_;
  if (!std::filesystem::exists(path, ignored)) return hand_over(path);
  confirm(stage(), tr("Replace this file?"),
          tr("{1} already exists. What it holds now will be lost.", quoted_name(path.filename())), tr("Replace"),
          [this, path] { hand_over(path); });
}

bool PickerScene::intercept(const Input& input) {
  if (!std::holds_alternative<KeyPress>(input)) return false;
  const auto& key = std::get<KeyPress>(input);
  if (const auto row = rows_.step(selected_, shown_.size(), key.key)) {
    selected_ = row;
    rows_.reveal(*row);
    if (saving() && !shown_[*row].is_folder) set_name(shown_[*row].name);
    focus("name");
    return true;
  }
  if (key.key == Key::Backspace && field_.text().empty()) {
    if (!key.repeat && !key.control && !saving()) enter(folder_.path.parent_path());
    return true;
  }
  const bool pasted = Shortcut::control('v').matches(key);
  const bool types = key.key == Key::Character && !key.control && (focused("name") || key.character != ' ');
  if (!pasted && !types && key.key != Key::Backspace) return false;
  if (std::exchange(suggestion_stands_, false)) field_.clear();
  if (pasted) field_.append(trimmed(stage().host().paste()));
  field_.edit(key);
  set_name(std::string(field_.text()));
  complaint_ = {};
  list_matches();
  focus("name");
  return true;
}

void PickerScene::hand_over(const std::filesystem::path& file) {
  Phrase notice;
  try {
    notice = route_.take(file);
  } catch (const InputError& error) {
    return complain(tr("{1}.", error.phrase().capitalised()));
  }
  house_.library.settings().set(Section::Files, "folder", file.parent_path().string());
  if (route_.extensions.size() > 1)
    house_.library.settings().set(Section::Files, "format", lower(file.extension().string()));
  stage().pop();
  if (!notice.empty()) stage().notify(notice);
}

void PickerScene::open(const std::filesystem::path& file, std::optional<std::string> charset) {
  std::error_code ignored;
  if (std::filesystem::is_other(file, ignored))  // A pipe or a device could keep the job waiting for ever.
    return complain(tr("{1}.", tr("{1} is not a plain file", quoted_name(file))));
  complaint_ = {};
  reading_.emplace(
      [file, charset = std::move(charset)](const std::stop_token& stop) {
        Read read{file, {.encoding = charset}};
        try {
          const ReadOptions options{.encoding = charset, .stop = stop};
          if (!holds_many_games(file, options)) read.game = open_file(file, options);
        } catch (const WrongCharset&) {
          if (charset || (read.charsets = charsets_for(file)).empty()) throw;
        }
        return read;
      },
      stage().host().wake);
}

void PickerScene::update() {
  if (!reading_ || !reading_->done()) return;
  Job<Read> finished = *std::exchange(reading_, std::nullopt);
  try {
    use(finished.take());
  } catch (const InputError& error) {
    complain(tr("{1}.", error.phrase().capitalised()));
  }
}

void PickerScene::import(const std::filesystem::path& path, const ReadOptions& options) const {
  house_.library.imports().add(path, options);
  house_.go(route::Title{});
  house_.go(route::Games{collection_for(path)});
}

void PickerScene::use(Read read) {
  house_.library.settings().set(Section::Files, "folder", read.file.parent_path().string());
  if (read.game && read.game->record.moves.has_variations()) stage().pop();  // Its study opens over what lies below.
  if (read.game) return house_.go(route::Opened{std::move(*read.game)});
  if (read.charsets.empty()) return import(read.file, read.options);
  constexpr std::size_t kMostOffered = 8;
  std::vector<Control> choices;
  for (const CharsetGuess& guess : std::span(read.charsets).first(std::min(read.charsets.size(), kMostOffered))) {
    choices.push_back(
        choice(guess.title + ": " +
                   in_quotes(joined(std::vector<Phrase>(guess.names.begin(), guess.names.end()), ", ").english()),
               static_cast<char>('1' + choices.size()),
               [this, file = read.file, charset = guess.charset] { open(file, charset); }));
  }
  choices.push_back(choice(tr("Cancel"), Key::Escape));
  ask(stage(), Dialog::Content{"charset", tr("Which names look right?"),
                               tr("This file does not say how its text is written."), std::move(choices)});
}

void PickerScene::click_on(std::size_t place) {
  const FolderItem item = shown_[place];
  const bool again = std::exchange(selected_, place) == place;
  focus("name");
  if (item.is_folder) {
    enter(folder_.path / item.name);
    stage().spend_click();
  } else if (saving()) {
    set_name(item.name);
  } else if (again) {
    route_.take ? hand_over(folder_.path / item.name) : open(folder_.path / item.name);
  }
}

Widget PickerScene::list_view() {
  if (shown_.empty()) {
    const bool narrowed = !saving() && !field_.text().empty();
    return panel(
        label(narrowed ? tr("No name here holds that. Enter tries it as a path.") : tr("Nothing in this folder"),
              type::kCaption, Align::Centre));
  }
  const auto make_row = [this](std::size_t place) {
    const FolderItem& item = shown_[place];
    const TextStyle style = type::kBody.in(item.is_folder || item.looks_like_a_game ? colour::kText : colour::kDimText);
    return list_row(
        row(8, picture([&item](Canvas& canvas, Rect rect) { draw_item_icon(canvas, rect.centre(), item); }).wide(26),
            label(clean_line(item.name), style).wide(0).grow(),
            label(item.is_folder ? "" : size_of(folder_.path / item.name), type::kCaption)),
        place == selected_, [this, place] { click_on(place); });
  };
  return panel(rows_.view(shown_.size(), make_row), {.inset = {kGap, 8}});
}

Widget PickerScene::view() {
  Widgets formats;
  for (const std::string& extension : route_.extensions) {
    formats.push_back(button({extension,
                              extension,
                              {},
                              [this, &extension] { choose_format(extension); },
                              {},
                              extension == extension_ ? Look::Chosen : Look::Choice,
                              extension + " " + format_note(extension)})
                          .grow(1, 84));
  }
  const Phrase hint =
      reading_   ? tr("Reading the file…")
      : saving() ? format_note(extension_)
      : route_.take
          ? Phrase(" ")
          : tr("Saved games, other programs' files, or plain moves. A file of many games is added to your games.");
  const auto selection = [this](Canvas& canvas, Rect rect) {
    const Rect inside = rect.inset(kPadding - 4, 11);
    if (!suggestion_stands_ || !focused("name")) return;
    canvas.box({inside.x, inside.y, std::min(inside.w, canvas.width_of(field_.text(), type::kLabel) + 3), inside.h}, 4,
               colour::kAccent.faded(0.25F));
  };
  const auto keep_suggestion = [this](float /*along*/) { suggestion_stands_ = false; };
  Widget field =
      layered(field_.view({.id = "name", .spoken = field_in_words(), .slide = keep_suggestion}, field_hint()),
              picture(selection));
  Widget body = column(
      kGap,
      row(kGap,
          panel(path_label(clean_line(short_path(folder_.path))), {.inset = {kPadding, 0}, .corner = kButtonCorner})
              .grow(),
          button({"up", trc("folder", "Up"), Shortcut::control('u'), [this] { enter(folder_.path.parent_path()); },
                  folder_.path.has_filename() ? "" : tr("This is the top folder.")}),
          button({"home", trc("folder", "Home"), Shortcut::control('h'), [this] { enter(home_folder()); }})),
      list_view().grow(),
      padded({4, 0}, middle(complaint_.empty() ? prose(hint, type::kCaption)
                                               : prose(complaint_, type::kCaption.in(colour::kBad))))
          .steady(36),
      saving() ? row(8, std::move(formats)).high(38) : Widget(),
      row(kGap, std::move(field).grow(),
          route_.take
              ? Widget()
              : button({"folder", tr("Add this folder"), Shortcut::control('a'), [this] { import(folder_.path); },
                        std::ranges::any_of(folder_.items, &FolderItem::looks_like_a_game)
                            ? ""
                            : tr("This folder has no file of games.")}),
          button({"accept", saving() ? tr("Save") : tr("Open"), Key::Enter, [this] { accept(); }, {}, Look::Main})
              .wide(150)));
  return page(stage(), {route_.title, tr("Esc goes back")},
              row(0, space().grow(0.01F), std::move(body).wide({0, 880}), space().grow(0.01F)));
}

route::ChooseFile file_for(const Record& game) {
  const auto save = [game](const std::filesystem::path& file) {
    write_file(file, game);
    const std::vector<Phrase> lost = left_out(game, lower(file.extension().string()));
    return tr("Saved as {1}.", quoted_name(file.filename()))
        .then(lost.empty() ? "" : tr("That format leaves out: {1}.", joined(lost, tr("; "))));
  };
  return {tr("Save the game"), game.game.name + "-" + (game.date.empty() ? today() : game.date), extensions_for(game),
          save};
}

}  // namespace parlour::scenes
