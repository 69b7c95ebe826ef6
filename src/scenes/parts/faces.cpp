#include "scenes/parts/faces.hpp"

#include "library/household.hpp"
#include "library/library.hpp"
#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"
#include "system/unicode.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr float kNameHeight = 28;

Widget face_cell(const FaceStrip::Face& face, float side, std::function<void()> choose,
                 std::function<bool()> at_cursor) {
  const auto paint = [picture = face.picture, chosen = face.chosen](Canvas& canvas, Rect rect) {
    if (chosen) canvas.ring(rect.centre(), rect.w / 2, 2.5F, colour::kAccent);
    picture(canvas, rect.inset(std::round(rect.w * (chosen ? 0.05F : 0.09F)) + 3));
  };
  const auto behind = [at_cursor = std::move(at_cursor)](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
    if (at_cursor()) draw_focus(canvas, rect.inset(3), kButtonCorner - 3);
  };
  const TextStyle style = face.chosen ? type::kLabel.in(colour::kAccent).sized(14) : type::kCaption;
  return worked({.id = "face " + face.name.english(), .act = std::move(choose), .takes_focus = false},
                column(0, square(paint).high({0, side}), label(face.name, style, Align::Centre).high(kNameHeight)),
                behind);
}

void draw_more(Canvas& canvas, Rect rect, ControlState state) {
  const Vec tip = rect.centre() + Vec{4, -kNameHeight / 2};
  if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
  canvas.polyline(std::array{tip + Vec{-8, -9}, tip, tip + Vec{-8, 9}}, 2.5F, colour::kText);
}

}  // namespace

Paint face_of(Library& library, const Player& player, Mood mood) {
  if (const Character* const character = player.character())
    return [level = character->level, mood](Canvas& canvas, Rect rect) { draw_character(canvas, rect, level, mood); };
  if (player.engine()) return draw_engine;
  if (!std::holds_alternative<Member>(player.role)) return draw_guest;
  return [avatar = library.household().profile(player).avatar](Canvas& canvas, Rect rect) {
    draw_avatar(canvas, rect, avatar);
  };
}

Phrase short_name(const Player& player) {
  constexpr std::size_t kMostLetters = 10;
  if (std::holds_alternative<Guest>(player.role)) return tr("Guest");
  const std::u32string letters = to_utf32(player.name);
  return letters.size() > kMostLetters ? to_utf8(letters.substr(0, kMostLetters - 1)) + "…" : shown_name(player);
}

Widget speech_bubble(const Phrase& words, float type_size, Tail tail) {
  if (words.empty()) return {};
  const auto paint = [tail](Canvas& canvas, Rect rect) {
    const bool up = tail != Tail::Left;
    const Vec root = up ? rect.corner() + Vec{tail == Tail::Up ? rect.w / 2 : 28, 0} : rect.at(0, 0.5F);
    const float turn = up ? 90 : 0;
    for (const float aside : {-6.0F, -2.0F, 2.0F, 6.0F})
      canvas.line(root + rotated({4, aside * 1.2F}, turn), root + rotated({-7, 0}, turn), 4, colour::kPaperLight);
    canvas.box(rect, kPanelCorner, colour::kPaperLight);
  };
  return backed(paint, padded({14, 8}, middle(prose(words, type::kLabel.sized(type_size).in(colour::kRoomDark)))));
}

bool FaceStrip::take_key(const KeyPress& key, const std::vector<Face>& faces) {
  const bool onward = key.key == Key::Right && cursor_ + 1 < faces.size();
  const bool back = key.key == Key::Left && cursor_ > 0;
  // A row in which nothing is chosen yet gives the face that the cursor is on.
  const bool stays =
      choosing_ == Choosing::One && !faces[cursor_].chosen && (key.key == Key::Left || key.key == Key::Right);
  const bool space =
      Shortcut(' ').matches(key) && !key.repeat && (choosing_ == Choosing::Several || !faces[cursor_].chosen);
  if (!onward && !back && !stays && !space) return false;
  if (!stays && !space) cursor_ = onward ? cursor_ + 1 : cursor_ - 1;
  if (space || choosing_ == Choosing::One) faces[cursor_].choose();
  return true;
}

Widget FaceStrip::cells(const std::vector<Face>& faces, float side, float width) {
  constexpr float kNarrowest = 58;
  constexpr float kArrow = 32;
  const bool all_fit = static_cast<float>(faces.size()) * kNarrowest <= width + 1;
  const std::size_t count =
      all_fit ? faces.size()
              : std::max<std::size_t>(1, static_cast<std::size_t>(std::max(0.0F, width - kArrow) / kNarrowest));
  const std::size_t last_first = faces.size() - count;
  if (std::exchange(revealed_, cursor_) != cursor_)
    first_ = std::clamp(first_, cursor_ + 1 - std::min(count, cursor_ + 1), cursor_);
  first_ = std::min(first_, last_first);

  Widgets all;
  for (std::size_t place = first_; place < first_ + count; ++place) {
    const auto choose = [this, place, act = faces[place].choose] {
      cursor_ = place;
      act();
    };
    all.push_back(face_cell(faces[place], side, choose, [this, place] { return focused_ && place == cursor_; })
                      .wide(0)
                      .grow(1, side + 12));
  }
  const auto turn = [this, count, last_first] { first_ = first_ == last_first ? 0 : first_ + count; };
  if (!all_fit) all.push_back(worked({.act = turn, .takes_focus = false}, space(), draw_more).wide(kArrow));
  return row(0, std::move(all));
}

Widget FaceStrip::view(Control control, std::vector<Face> faces, float side) {
  const auto chosen = std::ranges::find_if(faces, &Face::chosen);
  if (choosing_ == Choosing::One && chosen != faces.end()) cursor_ = static_cast<std::size_t>(chosen - faces.begin());
  cursor_ = std::min(cursor_, faces.size() - 1);
  const Face& current = faces[cursor_];
  control.spoken = control.label + ": " + (current.spoken.empty() ? current.name : current.spoken);
  if (!current.chosen) control.spoken += " · " + tr("Space chooses");
  control.edit = [this, faces](const KeyPress& key) { return take_key(key, faces); };
  const float wanted = (side + 12) * static_cast<float>(faces.size());
  Widget inside = fitting(
      [this, faces = std::move(faces), side](Rect room, const Ruler& /*ruler*/) { return cells(faces, side, room.w); });
  return worked(std::move(control), std::move(inside),
                [this](Canvas& /*canvas*/, Rect /*rect*/, ControlState state) { focused_ = state.focused; })
      .wide({std::min(wanted, 140.0F), wanted})
      .high({36 + kNameHeight, side + kNameHeight});
}

}  // namespace parlour::scenes
