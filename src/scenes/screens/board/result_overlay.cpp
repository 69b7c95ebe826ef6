#include "scenes/screens/board/result_overlay.hpp"

#include "library/reviews.hpp"
#include "scenes/parts/confetti.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr Time kCheer{2000};
// The star flies to its row between these shares of the cheer.
constexpr float kTakeOff = 0.4F;
constexpr float kLanding = 0.7F;

void draw_cross(Canvas& canvas, Rect rect, ControlState state) {
  if (state.hovered) canvas.box(rect, kButtonCorner, colour::kRaised);
  if (state.focused) draw_focus(canvas, rect.inset(4), 6);
  for (const Vec arm : {Vec{5, 5}, Vec{5, -5}})
    canvas.line(rect.centre() - arm, rect.centre() + arm, 2, colour::kDimText);
}

}  // namespace

ResultOverlay::ResultOverlay(House& house, GameKey key, Result result, bool just_ended, const Place& place,
                             Scene& table)
    : Scene(house.stage), house_(house), key_(key), result_(std::move(result)), place_(place), table_(table) {
  ask_anew();
  if (!just_ended) return;
  timeline().cue(result_.sound);
  if (result_.sound == Sound::Win || result_.star) cheer_ = timeline().after({}, kCheer);
  if (result_.star) timeline().cue(Sound::Star, {cheer_.start + kCheer * kLanding});
}

void ResultOverlay::update() {
  const auto brief = result_.reviewed ? house_.library.reviews().brief(key_) : std::nullopt;
  if (!brief) return;
  if (const auto accuracy = brief->accuracy[index(*std::exchange(result_.reviewed, std::nullopt))]) {
    const auto place = result_.figures.begin() + (!result_.figures.empty() && result_.figures.front().from ? 1 : 0);
    result_.figures.insert(place, {static_cast<int>(std::lround(*accuracy)), tr("accuracy"), {}, "%"});
  }
}

void ResultOverlay::draw_emblem(Canvas& canvas, Rect rect) {
  emblem_ = rect;
  if (rect.w < 48) return;
  const float arrived = ease_out(cheered(0, 0.2F));
  if (result_.sound == Sound::Win || result_.star) {
    canvas.add(Sprite{.art = "emblems/rays",
                      .centre = rect.centre(),
                      .size = rect.size() * 1.2F,
                      .degrees = 30 * ease_out(cheered(0, 0.4F)) - 30});
  }
  const Rect inner = rect.inset(std::round(rect.w * 0.08F));
  if (result_.star) {
    const float size = arrived + 0.2F * std::sin(kPi * cheered(0.1F, 0.3F));
    canvas.add(Sprite{.art = "emblems/star", .centre = rect.centre(), .size = inner.size(), .stretch = {size, size}});
  } else if (result_.face) {
    canvas.group(arrived, {}, [&] { result_.face(canvas, inner); });
  }
}

void ResultOverlay::draw_star_row(Canvas& canvas, Rect rect) const {
  const float step = std::min(rect.h + 4, rect.w / kStrongest.value);
  const float flown = ease_in_out(cheered(kTakeOff, kLanding));
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    const Vec centre = rect.centre() + Vec{step * (static_cast<float>(level.value) - 4.5F), 0};
    const bool flying = result_.star == level && flown < 1;
    draw_star(canvas, centre, step - 2, !flying && (result_.star == level || result_.career->has_star(level)));
    if (!flying || flown == 0) continue;
    const float size = mix(2.5F, 1, flown);
    canvas.add(Sprite{.art = "emblems/star",
                      .centre = mix(emblem_.centre(), centre, flown),
                      .size = {step - 2, step - 2},
                      .stretch = {size, size},
                      .degrees = 360 * flown});
  }
}

Widget ResultOverlay::figures_view(bool small) const {
  Widgets cells;
  for (const Result::Figure& figure : result_.figures) {
    const float shown = mix(static_cast<float>(figure.from.value_or(figure.value)), static_cast<float>(figure.value),
                            ease_out(cheered(0.3F, 0.9F)));
    const TextStyle style = type::kFigure.sized(small ? 20 : 30).in(figure.from ? colour::kGood : colour::kText);
    cells.push_back(column(0, label(std::to_string(std::lround(shown)) + figure.unit, style, Align::Centre),
                           label(figure.caption, type::kCaption, Align::Centre)));
  }
  const std::size_t count = cells.size();
  // Room is kept for an accuracy that is yet to come, so that the buttons stay put.
  return count > 0          ? grid_of(count, {4, 0}, std::move(cells)).steady(small ? 50 : 64)
         : result_.reviewed ? strut(small ? 50 : 64)
                            : Widget();
}

Control ResultOverlay::deciding(Control control) const {
  control.decides = true;
  return closing(stage(), std::move(control));
}

Widget ResultOverlay::actions(bool small) {
  std::vector<Control> others;
  for (const Control& each : result_.choices) others.push_back(deciding(each));
  Control first = others.front();
  first.look = Look::Main;
  others.erase(others.begin());
  Widget gold = button(std::move(first)).high({kLowestButton, small ? kButtonHeight : 56});
  if (result_.next_face && !stage().keyboard_in_use())
    gold = layered(std::move(gold), padded({10, 6}, row(0, square(result_.next_face).wide(44), space())));
  return column(8, std::move(gold), buttons(std::move(others), 8));
}

Widget ResultOverlay::view() {
  const bool small = !place_.ample;
  Widget title = label(result_.title, type::kDisplay.sized(small ? 30 : 52).in(colour::kAccent), Align::Centre);
  Widget text = column(0, prose(result_.text, type::kCaption.sized(small ? 14 : 16), Align::Centre),
                       prose(result_.news, type::kLabel.sized(small ? 14 : 16), Align::Centre));
  Widget stars = result_.career
                     ? picture([this](Canvas& canvas, Rect rect) { draw_star_row(canvas, rect); }).high(small ? 20 : 28)
                     : Widget();
  const float face = small ? 52 : 84;
  // Where the large face is the speaker's, the words stand right under it.
  const bool under_the_face = !result_.speaker && !place_.wide;
  Widget word = speech_bubble(result_.remark, small ? 14 : 16, under_the_face ? Tail::Up : Tail::Left);
  Widget own_word = word && under_the_face ? centred(std::exchange(word, {})) : Widget();
  if (word)
    word = row(16, square(result_.speaker ? result_.speaker : result_.face).wide(face).high(face),
               middle(std::move(word)).wide(0).grow());
  Widget emblem = square([this](Canvas& canvas, Rect rect) { draw_emblem(canvas, rect); }).high(0).grow(1, 300);
  Widget content = place_.wide
                       ? row(kPadding,
                             middle(column(4, std::move(title), std::move(text), std::move(stars).optional(),
                                           std::move(word).optional()))
                                 .wide(0)
                                 .grow(),
                             middle(column(4, figures_view(true).optional(), actions(true))).wide(0).grow())
                       : column(small ? 6 : 10, std::move(emblem), std::move(own_word).optional(), space().grow(0.01F),
                                std::move(title), std::move(text), std::move(stars).optional(),
                                std::move(word).optional(), figures_view(small).optional(), actions(small));
  const float inset = small ? 12 : 20;
  Widget close = worked(deciding({.id = "Close", .label = tr("Close"), .shortcut = Key::Escape}), space(), draw_cross)
                     .wide(32)
                     .high(32);
  Widget card =
      layered(panel(std::move(content), {.inset = {inset, inset}, .corner = kCardCorner, .height = 12, .lit = true}),
              padded({2, 2}, aligned({place_.wide ? 0.0F : 1, 0}, std::move(close))));
  std::vector<Control> keys;
  for (const Control& key : result_.keys) keys.push_back(deciding(key));
  const auto confetti = [this](Canvas& canvas, Rect rect) {
    if (!timeline().ended(cheer_)) draw_confetti(canvas, rect, timeline().progress(cheer_));
  };
  return with_keys(
      layered(placed_at(place_.room, std::move(card)), placed_at(place_.room.inset(-24), picture(confetti))),
      std::move(keys));
}

bool ResultOverlay::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  if (click || (key && !key->repeat)) timeline().finish();
  const auto is_ours = [&](const Control& each) { return each.shortcut && each.shortcut->matches(*key); };
  const bool command = key && (key->control || key->key == Key::F1 || key->key == Key::F2);
  if (command ? std::ranges::any_of(result_.choices, is_ours) : key || (click && place_.room.contains(click->at)))
    return false;
  // These change the game under the card, which then has nothing left to say.
  if (key && (Shortcut::control('z').matches(*key) || Shortcut::control('n').matches(*key))) stage().pop();
  table_.handle(input);
  return true;
}

}  // namespace parlour::scenes
