#include "scenes/files/picker_scene.hpp"

#include "library/library.hpp"
#include "scenes/chip.hpp"
#include "scenes/overlays/dialog.hpp"
#include "system/files.hpp"
#include "ui/typesetter.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr const char* kPickerSettings = "files";
constexpr std::size_t kLongestPath = 1000;
constexpr float kItemHeight = 38;
constexpr Time kDoubleClick{400};

std::filesystem::path first_folder(const Options& remembered) {
  std::filesystem::path last = remembered.text("folder").value_or("");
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
  if (extension == ".txt") return tr("Plain moves, without the players or the date.");
  if (extension == ".pgn") return tr("Numbered moves, below the players and the date.");
  if (extension == ".ggf") return tr("For Othello programs such as NBoard and Edax.");
  return extension == ".psq" ? tr("For Piskvork and Gomocup programs.")
                             : tr("The format that most board game programs read.");
}

}  // namespace

PickerScene::PickerScene(House& house, Request request)
    : Scene(house.stage),
      house_(house),
      request_(std::move(request)),
      rows_(kItemHeight),
      field_(kLongestPath),
      suggestion_stands_(saving()) {
  const Options remembered = house_.library.remembered(kPickerSettings);
  if (saving()) {
    extension_ = remembered.text("format").value_or("");
    if (std::ranges::count(request_.extensions, extension_) == 0) extension_ = request_.extensions.front();
    field_.append(request_.suggested_name + extension_);
  }
  enter(first_folder(remembered));
  focus("name");
}

PickerScene::Layout PickerScene::layout() const {
  constexpr float kWidest = 880;
  Layout places{page_layout(area())};
  const Rect body = places.page.body;
  Rect rest = Rect::around(body.centre(), {std::min(body.w, kWidest), body.h});
  Rect top = rest.cut_top(kButtonHeight, kGap);
  places.home = top.cut_right(124, kGap);
  places.up = top.cut_right(124, kGap);
  places.path = top;
  Rect last = rest.cut_bottom(kButtonHeight, kGap);
  places.accept = last.cut_right(150, kGap);
  places.field = last;
  if (saving()) {
    Rect formats = rest.cut_bottom(38, kGap);
    for (std::size_t i = 0; i < request_.extensions.size(); ++i) places.formats.push_back(formats.cut_left(84, 8));
  }
  places.message = rest.cut_bottom(40, 6);
  places.list = rest;
  return places;
}

Phrase PickerScene::field_hint() const {
  return saving() ? tr("A name for the file") : tr("Type part of a name, or a path");
}

Phrase PickerScene::field_in_words() const {
  if (!selected_) return field_.text().empty() ? field_hint() : field_.text();
  const FolderItem& item = shown_[*selected_];
  return item.is_folder ? tr("{1}, a folder", clean_line(item.name)) : clean_line(item.name);
}

std::vector<ui::Control> PickerScene::controls() {
  const Layout places = layout();
  rows_.fit(places.list.inset(kGap, 8), shown_.size());
  std::vector<ui::Control> all{
      {.id = "name", .rect = places.field, .look = Look::Custom, .spoken = field_in_words()},
      {"accept", places.accept, saving() ? tr("Save") : tr("Open"), Key::Enter, [this] { accept(); }, Look::Main}};
  for (std::size_t i = 0; i < request_.extensions.size(); ++i) {
    const std::string& extension = request_.extensions[i];
    all.push_back({extension, places.formats[i], extension, std::nullopt,
                   [this, &extension] { choose_format(extension); }, Look::Custom});
    all.back().spoken = extension + " " + format_note(extension);
  }
  all.push_back({"up", places.up, trc("folder", "Up"), Shortcut::control('u'),
                 [this] { enter(folder_.path.parent_path()); }, Look::Button,
                 folder_.path.has_filename() ? "" : tr("This is the top folder.")});
  all.push_back({"home", places.home, trc("folder", "Home"), Shortcut::control('h'), [this] { enter(home_folder()); }});
  all.push_back(back_control(places.page, Key::Escape, [this] { stage().pop(); }));
  return all;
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
  const std::string typed = saving() ? "" : lower(field_.text());
  shown_ = folder_.items;
  std::erase_if(shown_, [&](const FolderItem& item) { return lower(item.name).find(typed) == std::string::npos; });
  selected_ = !typed.empty() && !shown_.empty() ? std::optional<std::size_t>(0) : std::nullopt;
  rows_.reveal(0);
}

void PickerScene::set_name(std::string_view text) {
  field_.clear();
  field_.append(text);
  const std::string extension = lower(std::filesystem::path(text).extension().native());
  if (std::ranges::count(request_.extensions, extension) > 0) extension_ = extension;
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
      set_name(request_.suggested_name + extension_);
    }
    return enter(path);
  }
  if (!saving()) return use(path);
  // In "Ann v. Bo" or "round 1.2" the dot begins no extension.
  const std::string extension = path.extension();
  if (extension.size() < 2 || extension.size() > 5 || !std::all_of(extension.begin() + 1, extension.end(), is_letter)) {
    path += extension_;
  }
  if (!std::filesystem::exists(path, ignored)) return use(path);
  confirm(stage(), tr("Replace this file?"),
          tr("{1} already exists. What it holds now will be lost.", quoted_name(path.filename())),
          {tr("Replace"), Key::Enter, [this, path] { use(path); }}, tr("Cancel"));
}

void PickerScene::use(const std::filesystem::path& file) {
  try {
    request_.use(file);
  } catch (const InputError& error) {
    return complain(tr("{1}.", error.phrase().capitalised()));
  }
  Options remembered = house_.library.remembered(kPickerSettings);
  remembered.set("folder", file.parent_path().native());
  if (saving()) remembered.set("format", lower(file.extension().native()));
  house_.library.remember(kPickerSettings, remembered);
}

bool PickerScene::take_key(const KeyPress& key) {
  if (const auto row = rows_.step(selected_, key.key)) {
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

bool PickerScene::take_click(Vec at) {
  if (layout().field.contains(at)) suggestion_stands_ = false;
  const auto row = rows_.row_at(at);
  if (!row) return false;
  // One click enters a folder, so the second of a double click must not fall on whatever that has brought up.
  if (stage().now() < deaf_until_ && length(last_click_ - at) < 4) return true;
  const FolderItem item = shown_[*row];
  const bool again = std::exchange(selected_, row) == row;
  focus("name");
  if (item.is_folder) {
    enter(folder_.path / item.name);
    last_click_ = at;
    deaf_until_ = stage().now() + kDoubleClick;
  } else if (saving()) {
    set_name(item.name);
  } else if (again) {
    use(folder_.path / item.name);
  }
  return true;
}

bool PickerScene::intercept(const Input& input) {
  rows_.fit(layout().list.inset(kGap, 8), shown_.size());
  if (const auto* key = std::get_if<KeyPress>(&input)) return take_key(*key);
  if (const auto* click = std::get_if<PointerPressed>(&input)) return take_click(click->at);
  if (const auto* wheel = std::get_if<Scrolled>(&input)) rows_.scroll(3 * wheel->steps);
  return false;
}

void PickerScene::paint_list(Canvas& canvas, Rect rect) {
  canvas.panel(rect);
  if (shown_.empty()) {
    const bool narrowed = !saving() && !field_.text().empty();
    canvas.text(narrowed ? tr("No name here holds that. Enter tries it as a path.") : tr("Nothing in this folder"),
                rect.inset(kPadding), type::kCaption, Align::Centre);
  }
  for (std::size_t row = rows_.begin(); row < rows_.end(); ++row) {
    const FolderItem& item = shown_[row];
    Rect line = rows_.rect(row);
    if (row == selected_ || hovering(line)) {
      canvas.box(line.inset(0, 1), 8, row == selected_ ? colour::kAccentWash : colour::kRaised);
    }
    if (row == selected_) canvas.outline(line.inset(0, 1), 8, 1, colour::kAccent);
    draw_item_icon(canvas, line.cut_left(44).centre(), item);
    if (!item.is_folder)
      canvas.text(size_of(folder_.path / item.name), line.cut_right(96, 8).inset(10, 0), type::kCaption, Align::Right);
    canvas.text(clean_line(item.name), line,
                type::kBody.in(item.is_folder || item.looks_like_a_game ? colour::kText : colour::kDimText));
  }
  rows_.draw_bar(canvas);
}

void PickerScene::paint(Canvas& canvas) {
  const Layout places = layout();
  draw_heading(canvas, places.page,
               {saving() ? tr("Save the game") : tr("Open a game"), tr("Esc goes back"), false,
                hovering(places.page.back), focused(kBack)});
  // The end of a path says the most, so it is the beginning that gives way.
  const std::string path = clean_line(short_path(folder_.path));
  const Rect room = places.path.inset(kPadding, 0);
  std::string shown = path;
  for (std::size_t at = path.find('/', 1); at != std::string::npos && canvas.width_of(shown, type::kLabel) > room.w;
       at = path.find('/', at + 1)) {
    shown = "…" + path.substr(at);
  }
  canvas.panel(places.path, kButtonCorner);
  canvas.text(shown, room, type::kLabel);
  paint_list(canvas, places.list);

  const Phrase hint =
      saving() ? format_note(extension_)
               : tr("JSON, SGF, GGF, PSQ, WTHOR or plain moves. A file of many games is added to your games.");
  const Phrase& message = complaint_.empty() ? hint : complaint_;
  const TextStyle style = complaint_.empty() ? type::kCaption : type::kCaption.in(colour::kBad);
  const Rect line = places.message.inset(4, 0);
  canvas.paragraph(message,
                   Rect::around(line.centre(), {line.w, std::min(line.h, canvas.height_of(message, line.w, style))}),
                   style);
  for (std::size_t i = 0; i < request_.extensions.size(); ++i) {
    const std::string& extension = request_.extensions[i];
    draw_chip(canvas, places.formats[i], extension,
              {extension == extension_, hovering(places.formats[i]), focused(extension)});
  }
  field_.draw(canvas, places.field, field_hint(), focused("name"));
  if (suggestion_stands_ && focused("name")) {
    const Rect inside = places.field.inset(kPadding - 4, 11);
    canvas.box({inside.x, inside.y, std::min(inside.w, canvas.width_of(field_.text(), type::kLabel) + 3), inside.h}, 4,
               colour::kAccent.faded(0.25F));
  }
}

}  // namespace parlour::scenes
