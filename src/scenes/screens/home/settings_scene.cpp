#include "scenes/screens/home/settings_scene.hpp"

#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::scenes {

using namespace ui;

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
      {"volume", tr("Sound"), {{"0", tr("Off")}, {"25", "25%"}, {"50", "50%"}, {"75", "75%"}, {"100", "100%"}}},
      {"chatter", tr("The characters"), {{"on", tr("Talk")}, {"off", tr("Keep quiet")}}}};
  const Options values = house_.preferences.values();
  for (Question& question : all) question.chosen = values.text(question.name).value_or("");
  return all;
}

void SettingsScene::choose(const std::string& question, const std::string& value) {
  focus(question);
  set_preference(house_, question, value);
  if (question == "volume") timeline().cue(Sound::Chips);
  if (question == "animation-speed") dealing_ = timeline().after({}, motion::kDeal * 2);
}

void SettingsScene::draw_preview(Canvas& canvas, Rect rect) const {
  canvas.add(Surface{Material::Felt, rect, kPanelCorner});
  using blackjack::Rank;
  using blackjack::Suit;
  constexpr std::array<blackjack::Card, 4> kCards{{{Rank::Ace, Suit::Spades},
                                                   {Rank::Queen, Suit::Hearts},
                                                   {Rank::Jack, Suit::Clubs},
                                                   {Rank::Seven, Suit::Diamonds}}};
  const float width = std::floor(rect.w * 0.3F);
  for (std::size_t i = 0; i < kCards.size(); ++i) {
    const auto place = static_cast<float>(i);
    const float dealt = ease_out(part(timeline().progress(dealing_), place / 6, place / 6 + 0.5F));
    const float degrees = mix(-18, -18 + 12 * place, dealt);
    const Vec centre = rect.centre() + Vec{0, 2.2F * width} + rotated({0, -2.25F * width}, degrees);
    blackjack::draw_card(canvas, kCards[i], {.centre = centre, .width = width, .degrees = degrees},
                         blackjack::deck_of(house_.preferences));
  }
}

Widget SettingsScene::view() {
  const bool compact = is_compact(area());
  Widgets fields;
  for (const Question& question : questions())
    fields.push_back(
        question_field(question, [this, name = question.name](const std::string& value) { choose(name, value); }));
  Widget form =
      column(compact ? 4 : 12, std::move(fields),
             row(0, button({"engines", tr("Outside engines"), 'e', [this] { house_.go(route::Engines{}); }}), space(),
                 button({"done", tr("Done"), Key::Enter, [this] { stage().pop(); }, {}, Look::Main}).wide(200)));
  Widget preview = picture([this](Canvas& canvas, Rect rect) { draw_preview(canvas, rect); }).wide({200, 400});
  return page(stage(), {tr("Settings"), tr("Each change is made at once")},
              form_card(area(), row(compact ? 20 : 32, area().w >= 760 ? std::move(preview) : Widget(),
                                    std::move(form).wide(460))));
}

}  // namespace parlour::scenes
