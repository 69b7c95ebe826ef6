#include "scenes/parts/medals.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "library/household.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/portraits.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

Sprite medal_sprite(Rect rect, const Medal& medal) {
  const float side = std::min(rect.w, rect.h);
  return {"medals/" + std::string(medal.code), rect.centre(), {side, side}};
}

/// Finds which of a game's medals one member did not have, and shows them one after another.
class MedalToast final : public Toast {
 public:
  MedalToast(House& house, GameKey key, const Player& member, MedalSet medals)
      : house_(house), key_(key), member_(house.library.household().profile(member)), left_(medals) {}

  bool update() override {
    Stage& stage = house_.stage;
    if (!search_) {
      // Only once the game is written can it be told from the others. The writer wakes the loop.
      if (house_.library.writing()) return true;
      search_.emplace(house_.library, member_.player, house_.library.number_of(key_));
    }
    search_->step();
    left_ &= ~search_->found();
    if (left_.any() && !search_->done()) {
      stage.wake_at(stage.now());
      return true;
    }
    if (!shown_ || age() >= kStay) {
      if (left_.none()) return false;
      show_next();
    }
    const bool resting = age() >= slide() && age() < kStay - slide();
    stage.wake_at(resting ? since_ + kStay - slide() : stage.now() + motion::kFrame);
    return true;
  }

  void draw(Canvas& canvas) const override {
    if (!shown_) return;
    const Rect window = house_.stage.area();
    const bool compact = is_compact(window);
    const TextStyle name = type::kHeading.sized(compact ? 19 : 22).in(colour::kAccent);
    const TextStyle how = type::kCaption.in(colour::kText);
    const float height = compact ? 52 : 66;
    const float words = std::max(canvas.width_of(shown_->name, name), canvas.width_of(shown_->how, how));
    const float left = compact ? 44 : 60;  // Clear of the way back.
    const float width = std::min(words + 2 * height + 24, window.w - left - 6);
    const float arrived =
        slide() > Time{} ? part(static_cast<float>(std::min(age(), kStay - age()) / slide()), 0, 1) : 1;

    Rect card{mix(-width - 20, left, ease_out(arrived)), compact ? 3.0F : 6, width, height};
    canvas.shadow(card, kPanelCorner, 8);
    canvas.box(card, kPanelCorner, colour::kWell);
    canvas.outline(card, kPanelCorner, 2, colour::kAccent);
    card = card.inset(6, 3);
    Sprite medal = medal_sprite(card.cut_left(card.h, 8), *shown_);
    medal.degrees = -200 * (1 - ease_out(arrived));
    canvas.add(std::move(medal));
    draw_avatar(canvas, card.cut_right(card.h, 4).inset(7), member_.avatar);
    card = card.inset(0, compact ? 0 : 4);
    canvas.text(shown_->name, card.cut_top(card.h * 0.56F), name);
    canvas.text(shown_->how, card, how);
  }

 private:
  static constexpr Time kStay{3600};

  [[nodiscard]] Time age() const { return house_.stage.now() - since_; }
  [[nodiscard]] Time slide() const { return Time{house_.stage.speed() > 0 ? 380 : 0}; }

  void show_next() {
    std::size_t place = 0;
    while (!left_[place]) ++place;
    left_.reset(place);
    shown_ = &all_medals()[place];
    Stage& stage = house_.stage;
    since_ = stage.now();
    stage.announce("medal " + Phrase(shown_->code) + " " + shown_name(member_.player) + ": " + shown_->name);
    stage.top()->timeline().cue(Sound::Medal);
  }

  House& house_;
  GameKey key_;
  Profile member_;
  MedalSet left_;
  std::optional<MedalSearch> search_;
  const Medal* shown_ = nullptr;
  Time since_{};
};

}  // namespace

void draw_medal(Canvas& canvas, Rect rect, const Medal& medal, bool earned) {
  Sprite sprite = medal_sprite(rect, medal);
  if (!earned) {
    sprite.art += "+unearned";
    sprite.tint = sprite.tint.faded(0.38F);
  }
  canvas.add(std::move(sprite));
}

void award_medals(House& house, GameKey key, const Record& record) {
  award_medals(house, key, record, medals_in(record));
}

void award_medals(House& house, GameKey key, const Record& record, std::span<const MedalSet> by_seat) {
  for (std::size_t seat = 0; seat < by_seat.size(); ++seat) {
    const Player& player = record.players[seat];
    if (record.from_start && by_seat[seat].any() && std::holds_alternative<Member>(player.role))
      house.stage.toast(std::make_unique<MedalToast>(house, key, player, by_seat[seat]));
  }
}

MedalShelf::MedalShelf(House& house, const Player& member)
    : house_(&house),
      member_(member),
      betting_(house.library.household().profile(member).betting),
      search_(house.library, member) {
  search_.step();
}

void MedalShelf::update() {
  search_.step();
  if (working()) house_->stage.wake_at(house_->stage.now());
}

std::vector<MedalShelf::Place> MedalShelf::places(const GameId& game) const {
  std::vector<Place> all;
  for (std::size_t place = 0; place < all_medals().size(); ++place) {
    const Medal& medal = all_medals()[place];
    if (medal.belongs_to(game) && (betting_ || !medal.needs_betting)) all.push_back({&medal, search_.found()[place]});
  }
  return all;
}

Phrase MedalShelf::count(const GameId& game) const {
  const std::vector<Place> all = places(game);
  return trc("medals earned", "{1} of {2}", std::ranges::count(all, true, &Place::earned), all.size());
}

Widget MedalShelf::view(const GameId& game) const {
  std::vector<Place> all = places(game);
  std::stable_partition(all.begin(), all.end(), [](Place place) { return place.earned; });
  const auto shelf = [all](Rect room, const Ruler& /*ruler*/) {
    const bool named = room.h >= 72;
    const auto fit = static_cast<std::size_t>(std::max(1.0F, room.w / (named ? 138 : room.h + 6)));
    Widgets cells;
    for (const Place& place : std::span(all).first(std::min(fit, all.size()))) {
      const TextStyle style = type::kCaption.in(place.earned ? colour::kText : colour::kDimText);
      Widget medal =
          picture([place](Canvas& canvas, Rect rect) { draw_medal(canvas, rect, *place.medal, place.earned); });
      cells.push_back(column(2, std::move(medal).grow(),
                             named ? label(place.medal->name, style, Align::Centre).high(20) : Widget()));
    }
    const std::size_t columns = cells.size();
    return grid_of(columns, {4, 0}, std::move(cells));
  };
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.hovered) canvas.box(rect.inset(-6, -2), kPanelCorner, colour::kRaised);
    if (state.focused) draw_focus(canvas, rect.inset(-2, 2));
  };
  return worked({.id = "medals",
                 .shortcut = 'm',
                 .act = [house = house_, to = route::Medals{member_, game}] { house->go(to); },
                 .spoken = tr("Medals") + ": " + count(game)},
                column(4,
                       row(8, label(tr("Medals"), type::kHeading).grow(),
                           label(count(game) + " ›", type::kCaption, Align::Right)),
                       fitting(shelf).high({40, 96}).grow()),
                behind);
}

}  // namespace parlour::scenes
