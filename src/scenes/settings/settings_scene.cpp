#include "scenes/settings/settings_scene.hpp"
#include "scenes/blackjack/pieces.hpp"

namespace parlour::scenes {

using namespace ui;

SettingsScene::SettingsScene(House& house) : FormScene(house) { focus("lang"); }

std::vector<Question> SettingsScene::questions() const {
  Question language{"lang", tr("Language"), {{"auto", tr("System")}}};
  for (const auto& one : kLanguages) language.answers.push_back({std::string(one.name), own_name(one.value)});
  std::vector<Question> all{
      std::move(language),
      {"theme",
       tr("Theme"),
       {{"warm", tr("Warm room")}, {"light", trc("theme", "Light")}, {"contrast", tr("High contrast")}}},
      {"deck", tr("Playing cards"), {{"two-colour", tr("Two colours")}, {"four-colour", tr("Four colours")}}},
      {"scale",
       tr("Scale, as far as the window has room"),
       {{"auto", tr("Auto")}, {"80%", "80%"}, {"100%", "100%"}, {"125%", "125%"}, {"150%", "150%"}, {"200%", "200%"}}},
      {"animation-speed",
       tr("Animation"),
       {{"0", tr("Off")}, {"0.5", tr("Slow")}, {"1", tr("Normal")}, {"2", tr("Fast")}}},
      {"volume", tr("Sound"), {{"0", tr("Off")}, {"25", "25%"}, {"50", "50%"}, {"75", "75%"}, {"100", "100%"}}}};
  const Options values = house().preferences.values();
  for (Question& question : all) question.chosen = values.text(question.name).value_or("");
  return all;
}

void SettingsScene::choose(std::string_view question, std::string_view value) {
  set_preference(house(), question, value);
  if (question == "volume") timeline().cue(Sound::Chips);
  if (question == "animation-speed") dealing_ = timeline().after({}, motion::kDeal * 2);
}

SettingsScene::Layout SettingsScene::layout() const {
  constexpr std::size_t kRows = 6;
  const Page page = page_layout(area());
  const float inset = page.compact ? 20 : 32;
  const float form = std::min(page.body.w - 2 * inset, 460.0F);
  const float spare = std::min(page.body.w - 3 * inset - form, 400.0F);
  const float preview = spare >= 200 ? spare + inset : 0;
  const float height = std::min(page.body.h, kRows * 80 + kButtonHeight + 8 + 2 * inset);
  Layout result{Rect::around(page.body.centre(), {form + preview + 2 * inset, height})};
  Rect inside = result.card.inset(inset);
  if (preview > 0) result.preview = inside.cut_left(spare, inset);
  result.done = inside.cut_bottom(kButtonHeight, 8).cut_right(200);
  result.fields = fields_in(inside, 1, kRows, 0);
  return result;
}

std::vector<ui::Control> SettingsScene::controls() {
  return form_controls({{"done", layout().done, tr("Done"), Key::Enter, [this] { stage().pop(); }, Look::Main}});
}

void SettingsScene::paint(Canvas& canvas) {
  const Layout places = layout();
  paint_form(canvas, tr("Settings"), tr("Each change is made at once"), places.card);
  if (places.preview.empty()) return;
  canvas.add(Surface{Material::Felt, places.preview, kPanelCorner});
  using blackjack::Rank;
  using blackjack::Suit;
  constexpr std::array<blackjack::Card, 4> kCards{{{Rank::Ace, Suit::Spades},
                                                   {Rank::Queen, Suit::Hearts},
                                                   {Rank::Jack, Suit::Clubs},
                                                   {Rank::Seven, Suit::Diamonds}}};
  const float width = std::floor(places.preview.w * 0.3F);
  for (std::size_t i = 0; i < kCards.size(); ++i) {
    const auto place = static_cast<float>(i);
    const float dealt = ease_out(part(timeline().progress(dealing_), place / 6, place / 6 + 0.5F));
    const float degrees = mix(-18, -18 + 12 * place, dealt);
    const Vec centre = places.preview.centre() + Vec{0, 2.2F * width} + rotated({0, -2.25F * width}, degrees);
    blackjack::draw_card(canvas, kCards[i], {.centre = centre, .width = width, .degrees = degrees},
                         blackjack::deck_of(house().preferences));
  }
}

}  // namespace parlour::scenes
