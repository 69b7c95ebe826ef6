#include "scenes/screens/night/past_nights_scene.hpp"

#include <algorithm>

#include "library/nights.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Weekly for twenty years. Older ones stay among the stored games.
constexpr std::size_t kMostNightsListed = 1000;

std::optional<Player> champion_of(const NightStanding& night) {
  return night.leader() ? std::optional(night.night().players[*night.leader()]) : std::nullopt;
}

}  // namespace

PastNightsScene::PastNightsScene(House& house)
    : Scene(house.stage), house_(house), last_games_(past_nights(house.library, {0, kMostNightsListed})) {
  for (const Record& game : last_games_) nights_.emplace_back(game);
  focus("nights");
}

Phrase PastNightsScene::reign_words() const {
  if (nights_.empty()) return tr("Whoever wins a games night holds the cup until the next.");
  const auto holder = champion_of(nights_.front());
  if (!holder || !std::holds_alternative<Member>(holder->role)) return {};
  return tr("Nights won: {1} of {2}", std::ranges::count(nights_, holder, champion_of), nights_.size());
}

Phrase PastNightsScene::spoken() const {
  return tr("{1}.", nights_.empty() ? tr("The cup is waiting") : cup_words(nights_.front())).then(reign_words());
}

void PastNightsScene::open(std::size_t place) {
  chosen_ = place;
  house_.go(route::Scoreboard{last_games_[place], {}});
}

Widget PastNightsScene::cup_panel() const {
  const float side = is_compact(area()) ? 72 : 112;
  const auto holder = nights_.empty() ? std::nullopt : nights_.front().leader();
  return panel(row(kPadding, icon("emblems/trophy", side),
                   middle(column(2,
                                 label(nights_.empty() ? tr("The cup is waiting") : cup_words(nights_.front()),
                                       type::kTitle.in(colour::kAccent)),
                                 prose(reign_words(), type::kBody.in(colour::kDimText))))
                       .wide(0)
                       .grow(),
                   holder ? entrant_face(house_.library, nights_.front(), *holder).wide(side).high(side) : Widget()),
               {.inset = {kPadding, kPadding}, .corner = kCardCorner, .height = 6, .lit = true});
}

Widget PastNightsScene::night_row(std::size_t place) {
  const NightStanding& night = nights_[place];
  Widgets players;
  for (const std::size_t player : night.order()) {
    players.push_back(column(0, entrant_face(house_.library, night, player).high(32),
                             label(night.points(player), type::kCaption, Align::Centre))
                          .wide(36));
  }
  const auto winner = champion_of(night);
  return list_row(
      padded({0, 5}, row(4,
                         middle(column(0,
                                       label(winner ? brief_entrant_name(*winner) : tr("The night is shared"),
                                             type::kHeading.sized(19)),
                                       label(spoken_date(last_games_[place].date), type::kCaption)))
                             .wide(0)
                             .grow(),
                         std::move(players))),
      place == chosen_, [this, place] { open(place); });
}

Widget PastNightsScene::night_list() {
  const auto step = [this](const KeyPress& key) {
    const auto next = list_.step(chosen_, nights_.size(), key.key);
    if (next) list_.reveal(chosen_ = *next);
    return next.has_value();
  };
  const Phrase said = spoken_date(last_games_[chosen_].date) + " · " + joined(night_table(nights_[chosen_]), " · ");
  const auto frame = [](Canvas& canvas, Rect rect, ControlState state) {
    if (state.focused) draw_focus(canvas, rect.inset(2), kPanelCorner - 2);
  };
  return panel(
      worked({.id = "nights", .act = [this] { open(chosen_); }, .spoken = said, .edit = step},
             padded({10, 8}, list_.view(nights_.size(), [this](std::size_t place) { return night_row(place); })),
             frame),
      {.inset = {}});
}

Widget PastNightsScene::view() {
  const float rows = 62 * static_cast<float>(nights_.size()) + 16;
  return page(
      stage(), {tr("Past nights")},
      row(0, space(),
          column(kPadding, cup_panel(), nights_.empty() ? Widget() : night_list().grow(1, rows)).wide({500, 760}),
          space()));
}

}  // namespace parlour::scenes
