#include "scenes/screens/home/player_scene.hpp"

#include "scenes/parts/dialog.hpp"
#include "scenes/parts/form.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::uint8_t kSwatchColumns = 8;

// TRANSLATORS: Nicknames, offered to a child who types no name. Any short, friendly ones will do.
constexpr std::array<Message, 8> kNicknames{
    msg("nickname", "Sunny"),   msg("nickname", "Pip"),    msg("nickname", "Maple"),  msg("nickname", "Comet"),
    msg("nickname", "Biscuit"), msg("nickname", "Clover"), msg("nickname", "Pebble"), msg("nickname", "Mango")};

/// A look that nobody has yet, as far as there is one.
Avatar fresh_avatar(const std::vector<Profile>& members) {
  const auto unused = [&](std::uint8_t Avatar::*part, std::uint8_t count) {
    std::uint8_t value = 0;
    const auto has_it = [&](const Profile& member) { return member.avatar.*part == value; };
    while (value + 1 < count && std::ranges::any_of(members, has_it)) ++value;
    return value;
  };
  return {unused(&Avatar::picture, kAvatarPictures), unused(&Avatar::colour, kAvatarColours)};
}

class MergeDialog final : public Scene {
 public:
  MergeDialog(House& house, Player member, std::function<void(const Player&)> merge)
      : Scene(house.stage), library_(house.library), member_(std::move(member)), merge_(std::move(merge)) {}

  [[nodiscard]] std::string name() const override { return "merge"; }
  [[nodiscard]] Cover cover() const override { return Cover::Dims; }

 private:
  Widget view() override {
    std::vector<FaceStrip::Face> faces;
    for (const Profile& other : library_.household().members()) {
      const Player& player = other.player;
      if (player == member_) continue;
      if (!into_) into_ = player;
      faces.push_back({short_name(player), face_of(library_, player), player == into_,
                       [this, player] { into_ = player; }, shown_name(player)});
    }
    if (faces.empty()) return space();
    const Phrase question = tr("Who is the same person?");
    Widget choices =
        flow(kGap,
             choice_buttons(stage(), {choice(tr("Merge"), Key::Enter, [merge = merge_, into = *into_] { merge(into); }),
                                      choice(tr("Cancel"), Key::Escape)}));
    Widget all = column(12, label(question, type::kTitle),
                        strip_.view({.id = "into", .label = question}, std::move(faces), 64), std::move(choices));
    return padded({12, 8}, centred(overlay_card(24, std::move(all).wide(440))));
  }

  Library& library_;
  Player member_;
  std::function<void(const Player&)> merge_;
  std::optional<Player> into_;
  FaceStrip strip_;
};

}  // namespace

PlayerScene::PlayerScene(House& house, const std::optional<Player>& member)
    : Scene(house.stage),
      house_(house),
      member_(member),
      profile_(member ? house.library.household().profile(*member)
                      : Profile{{}, fresh_avatar(house.library.household().members())}),
      name_(kLongestName, profile_.player.name) {
  focus("name");
}

Player PlayerScene::named() const {
  Player player{std::string(trimmed(name_.text()))};
  if (!player.name.empty()) return player;
  if (member_) return *member_;
  for (std::size_t tried = 0; player.name.empty() || house_.library.household().has(player); ++tried) {
    player.name = stage().say(kNicknames[(profile_.avatar.picture + tried) % kNicknames.size()]);
    if (tried >= kNicknames.size()) player.name += " " + std::to_string(tried / kNicknames.size() + 1);
  }
  return player;
}

void PlayerScene::finish() {
  Household& household = house_.library.household();
  const Player player = named();
  if (player != member_ && household.has(player))
    return member_ ? ask_to_merge(player)
                   : stage().notify(tr("{1} is already here. Choose another name.", player.name));
  if (member_) household.hand_over(*member_, player);
  household.keep({player, profile_.avatar, profile_.betting});
  choose_player(house_, player);
  stage().pop();
}

void PlayerScene::ask_whom_to_merge() {
  stage().push(std::make_unique<MergeDialog>(house_, *member_, [this](const Player& into) { ask_to_merge(into); }));
}

void PlayerScene::ask_to_merge(const Player& into) {
  confirm(stage(), tr("Make them one player?"),
          tr("All the games, stars and medals of {1} go to {2}. This cannot be undone.", shown_name(*member_),
             shown_name(into)),
          tr("Merge"), [this, into] {
            house_.library.household().hand_over(*member_, into);
            choose_player(house_, into);
            stage().pop();
          });
}

void PlayerScene::ask_to_remove() {
  // Enter must not be the way to lose anything.
  ask(stage(),
      Dialog::Content{"confirm",
                      tr("Remove this player?"),
                      tr("The games of {1} stay in the library. Their stars, ratings, medals and puzzles go for good.",
                         shown_name(*member_)),
                      {choice(tr("Cancel"), Key::Escape), choice(tr("Remove"), 'r', [this] {
                         house_.library.household().remove(*member_);
                         choose_player(house_, house_.library.household().playing());
                         stage().pop();
                       })}});
}

bool PlayerScene::intercept(const Input& input) { return !focused("picture") && tab_by_arrows(input); }

Widget PlayerScene::swatches(std::string id, const Phrase& caption, std::uint8_t Avatar::*part, std::uint8_t count) {
  const std::uint8_t chosen = profile_.avatar.*part;
  Widgets cells;
  for (std::uint8_t value = 0; value < count; ++value) {
    Avatar avatar = profile_.avatar;
    avatar.*part = value;
    const auto paint = [avatar, lit = value == chosen](Canvas& canvas, Rect rect) {
      if (lit) canvas.ring(rect.centre(), rect.w / 2, 2.5F, colour::kAccent);
      draw_avatar(canvas, rect.inset(4), avatar);
    };
    const auto choose = [this, avatar] { profile_.avatar = avatar; };
    cells.push_back(
        worked({.id = id + std::to_string(value), .act = choose, .takes_focus = false}, square(paint)).high({36, 58}));
  }
  const auto step = [this, part, count, chosen](const KeyPress& key) {
    const Vec direction = arrow_direction(key).value_or(Vec{});
    const int next = chosen + static_cast<int>(direction.x + direction.y * kSwatchColumns);
    if (next == chosen || next < 0 || next >= count) return direction.x != 0;
    profile_.avatar.*part = static_cast<std::uint8_t>(next);
    return true;
  };
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.focused) draw_focus(canvas, rect.inset(2));
  };
  const Phrase value = part == &Avatar::picture ? picture_of(profile_.avatar).name : ground_of(profile_.avatar).name;
  return column(2, label(caption, type::kCaption),
                worked({.id = std::move(id), .spoken = caption + ": " + value, .edit = step},
                       grid_of(kSwatchColumns, {2, 2}, std::move(cells)), behind));
}

Widget PlayerScene::actions() {
  std::vector<Control> all;
  if (member_) {
    const bool alone = house_.library.household().members().size() == 1;
    all = {{"remove", tr("Remove"), Shortcut::control('r'), [this] { ask_to_remove(); }},
           {"merge", tr("Merge"), Shortcut::control('m'), [this] { ask_whom_to_merge(); },
            alone ? tr("There is no other player to merge with.") : ""}};
  }
  all.push_back({"done", tr("Done"), Key::Enter, [this] { finish(); }, {}, Look::Main});
  return buttons(std::move(all));
}

Widget PlayerScene::view() {
  const bool compact = is_compact(area());
  const Question betting{"betting",
                         tr("Betting and card counting at Blackjack"),
                         {{"on", tr("Shown")}, {"off", tr("Hidden, for a child")}},
                         profile_.betting ? "on" : "off"};
  const float side = compact ? 64 : 96;
  Widget portrait =
      square([this](Canvas& canvas, Rect rect) { draw_avatar(canvas, rect, profile_.avatar); }).wide(side).high(side);
  Widget form = column(
      compact ? 6 : 14,
      row(kPadding, std::move(portrait), middle(name_field(stage(), name_, "name", shown_name(named()))).grow()),
      swatches("picture", tr("Picture"), &Avatar::picture, kAvatarPictures),
      swatches("colour", tr("Colour"), &Avatar::colour, kAvatarColours),
      question_field(betting, [this](const std::string& value) { profile_.betting = value == "on"; }), actions());
  return page(stage(), {member_ ? tr("Change a player") : tr("Add a player")},
              form_card(area(), std::move(form).wide(520)));
}

}  // namespace parlour::scenes
