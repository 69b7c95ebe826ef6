#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/purses.hpp"
#include "scenes/games/blackjack/history_sheets.hpp"
#include "scenes/games/blackjack/parts/panels.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/games/blackjack/school/report.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/screens/progress/sheet.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// Where the chart surprises a beginner.
constexpr std::string_view kUsualWeaknesses = "hard:16:10=1 hard:12:3=1 hard:13:6=1";

class BlackjackSheet final : public ProgressSheet {
 public:
  BlackjackSheet(House& house, Player player, const GameId& game)
      : house_(house),
        player_(std::move(player)),
        look_(look_of(game)),
        betting_(house.library.household().profile(player_).betting),
        rules_(blackjack::Setup::from({{"rules", betting_ ? "casino" : "simple"}}).rules),
        quizzes_(blackjack::quiz_accuracy(house.library, player_)) {
    const auto waiting = house.library.to_continue(game);
    table_waits_ = waiting && (betting_ || !has_bets(waiting->record));
    std::vector<StoredGame> sittings = blackjack::sittings_of(house.library, player_, rules_.set);
    const auto last_own = std::find_if(sittings.rbegin(), sittings.rend(),
                                       [](const StoredGame& each) { return for_own_chips(each.entry.record); });
    const Options setup = last_own == sittings.rend() ? Options() : last_own->entry.record.options;
    purse_ = purse_of(house.library, player_, blackjack::Setup::from(setup).chips);
    if (!sittings.empty()) {
      const blackjack::Yardstick yardstick = blackjack::yardstick_for(house.library, sittings);
      reading_.emplace([all = std::move(sittings), member = player_,
                        yardstick](const std::stop_token& stop) { return history_of(all, member, yardstick, stop); },
                       house.stage.host().wake);
    }
    refresh();
  }

  void refresh() override { read_hands(); }

  void update() override {
    if (!reading_ || !reading_->done()) return;
    history_ = std::make_shared<const blackjack::History>(reading_->take());
    reading_.reset();
    if (!history_->rounds.empty()) house_.stage.announce("history " + history_in_words());
  }
  [[nodiscard]] bool working() const override { return reading_.has_value(); }

  [[nodiscard]] Phrase activity() const override {
    if (reading_) return {};
    return history_->rounds.empty() ? tr("No games yet") : trn("{1} round", "{1} rounds", history_->rounds.size());
  }

  [[nodiscard]] Standing standing() const override {
    if (!betting_) {
      const auto won = std::ranges::count_if(history_->rounds, [](const auto& round) { return round.gain.tenths > 0; });
      return {.figure = trn("{1} cup", "{1} cups", history_->cups), .remark = trn("{1} win", "{1} wins", won)};
    }
    return {.figure = trn("{2} chip", "{2} chips", purse_ == blackjack::kSmallestBet ? 1 : 2, chips_text(purse_)),
            .remark = tr("Play chips. They carry over to your next evening.")};
  }

  [[nodiscard]] Widget story() const override {
    return panel(fitting([this](Rect room, const Ruler& /*ruler*/) {
                   // Where it is low, the ways on stand beside the picture.
                   Widget past = betting_ ? chips_story() : cups_story();
                   if (room.h < 190)
                     return row(12, std::move(past).wide(0).grow(), grid_of(1, {0, 4}, ways_on()).wide(150));
                   return column(8, std::move(past).high(0).grow(), flow(8, ways_on()).high(kLowestButton));
                 }),
                 {.inset = {16, 12}});
  }

  [[nodiscard]] Widget accuracy(bool upright) const override { return school_->view(upright); }
  [[nodiscard]] Phrase spoken() const override { return school_->spoken(); }

  [[nodiscard]] Phrase work_title() const override {
    return weaknesses_.scores().empty() ? tr("Worth practising") : tr("Hands to work on");
  }
  [[nodiscard]] Phrase work_caption() const override {
    return weaknesses_.scores().empty() ? tr("Your own habits will show here as you play.") : "";
  }
  [[nodiscard]] const std::vector<WorkCard>& work() const override { return work_; }

 private:
  [[nodiscard]] std::array<std::pair<Phrase, std::optional<double>>, 3> accuracies() const {
    return {{{trc("accuracy at Blackjack", "Plays"), history_->play_accuracy},
             {trc("accuracy at Blackjack", "Bets"), history_->bet_accuracy},
             {trc("accuracy at Blackjack", "Count"), quizzes_}}};
  }

  [[nodiscard]] std::array<Phrase, 3> ledger_words() const {
    const blackjack::Ledger::Point now = history_->points.back();
    return {trc("chips won", "Result {1}", blackjack::ledger_figure(now.won)),
            tr("Skill {1}", blackjack::ledger_figure(now.worth)), tr("Luck {1}", blackjack::ledger_figure(now.luck()))};
  }

  [[nodiscard]] Phrase history_in_words() const {
    std::vector<Phrase> parts{activity()};
    if (!betting_) return tr("{1}.", parts.front() + " · " + standing().figure);
    std::ranges::copy(ledger_words(), std::back_inserter(parts));
    for (const auto& [title, percent] : accuracies()) {
      if (percent) parts.push_back(title + (" " + blackjack::percent_text(*percent / 100)));
    }
    return tr("{1}.", joined(parts, " · "));
  }

  [[nodiscard]] Widget to_come(Widget image, const Phrase& words) const {
    return row(20, std::move(image).wide(0).high(0).grow(),
               middle(prose(reading_ ? tr("Working it out…") : words, type::kBody)).wide(0).grow(2));
  }

  [[nodiscard]] Widget chips_story() const {
    if (history_->rounds.empty())
      return to_come(square(look_.draw_tile), tr("Your chips will be drawn here, with luck and skill kept apart."));
    Widgets bars;
    for (const auto& [title, percent] : accuracies()) {
      const auto bar = [share = static_cast<float>(percent.value_or(0) / 100)](Canvas& canvas, Rect rect) {
        canvas.box(rect, 3, colour::kRaised);
        if (share > 0) canvas.box(rect.cut_left(std::max(rect.h, rect.w * share)), 3, colour::kGood);
      };
      bars.push_back(
          column(2,
                 blackjack::figure_line(title, type::kCaption, percent ? blackjack::percent_text(*percent / 100) : "–",
                                        type::kLabel.sized(14)),
                 picture(bar).high(6)));
    }
    const auto [result, skill, luck] = ledger_words();
    const TextStyle style = type::kLabel.sized(14);
    const auto graph = [this](Canvas& canvas, Rect rect) {
      blackjack::draw_ledger(canvas, rect.inset(4), history_->points);
    };
    return column(
        4, row(16, label(result, style.in(colour::kAccent)), label(skill, style.in(colour::kGood)), label(luck, style)),
        picture(graph).grow(), grid_of(3, {18, 0}, std::move(bars)));
  }

  [[nodiscard]] Widget cups_story() const {
    if (history_->cups == 0)
      return to_come(icon("emblems/trophy", 120), tr("Beat Otter to five stars, and your first cup will stand here."));
    return picture([cups = history_->cups](Canvas& canvas, Rect rect) {
      constexpr int kMostCups = 60;
      const auto count = static_cast<std::size_t>(std::min(cups, kMostCups));
      std::size_t shelves = 1;
      const auto side = [&] { return std::floor(rect.h / static_cast<float>(shelves)); };
      const auto across = [&] {
        return std::max<std::size_t>(1, static_cast<std::size_t>(rect.w / std::max(1.0F, side() * 0.85F)));
      };
      while (across() * shelves < count) ++shelves;
      const std::vector<Rect> places = grid(rect, across(), shelves, 0);
      for (std::size_t place = 0; place < places.size(); ++place) {
        const Rect spot = places[place];
        if (place % across() == 0) canvas.box({rect.x, spot.bottom() - 5, rect.w, 5}, 2, colour::kWalnutLight);
        if (place < count) canvas.add(Sprite{"emblems/trophy", spot.at(0.5F, 0.52F), Vec{0.85F, 0.85F} * side()});
      }
    });
  }

  [[nodiscard]] Widgets ways_on() const {
    const auto play = [this] {
      const auto sitting = table_waits_ ? house_.library.to_continue(look_.game) : std::nullopt;
      sitting ? continue_game(house_, *sitting) : house_.go(route::Setup{look_.game});
    };
    const auto mistakes = [this] {
      house_.stage.push(std::make_unique<blackjack::MistakesSheet>(house_.stage, history_));
    };
    const auto hands = [this] { house_.stage.push(std::make_unique<blackjack::HandsSheet>(house_, look_, history_)); };
    const Phrase none = reading_                   ? tr("Working it out…")
                        : history_->rounds.empty() ? tr("Play a hand first.")
                                                   : Phrase();
    return gathered(betting_ ? button({"mistakes", tr("Your mistakes"), 't', mistakes, none}) : Widget(),
                    button({"hands", tr("Past hands"), 'p', hands, none}),
                    button({"play", table_waits_ ? tr("Continue") : tr("Play"), 'n', play}));
  }

  void read_hands() {
    school_.emplace(house_, player_);
    using blackjack::Weaknesses;
    weaknesses_ = house_.library.drills().weaknesses(rules_.set, player_).value_or(Weaknesses{});
    std::vector<std::pair<blackjack::Situation, int>> hands(weaknesses_.scores().begin(), weaknesses_.scores().end());
    std::ranges::stable_sort(hands, std::greater{}, [](const auto& hand) { return hand.second; });
    const Weaknesses usual = Weaknesses::parse(kUsualWeaknesses);
    for (const auto& hand : usual.scores()) {
      if (!weaknesses_.scores().contains(hand.first)) hands.emplace_back(hand.first, 0);
    }
    work_.clear();
    for (const auto& [situation, score] : hands) {
      Random random(Seed{work_.size()});
      const auto dealt = deal_of(rules_, situation, random);
      if (!dealt) continue;  // No two cards make it.
      work_.push_back({hand_phrase(dealt->decision).capitalised(), "",
                       score == 0 ? tr("A common mistake") : tr("You have missed this one before."), picture_of(*dealt),
                       [this] { drill(); }});
      if (work_.size() == kWorkCards) return;
    }
  }

  [[nodiscard]] Paint picture_of(const blackjack::Dealt& dealt) const {
    return [hand = dealt.hand, up = dealt.up, deck = blackjack::deck_of(house_.preferences)](
               Canvas& canvas, Rect rect) { draw_deal(canvas, rect, hand, up, deck, 1); };
  }

  void drill() { house_.go(route::School{player_, {}, route::School::Door::Drill}); }

  House& house_;
  Player player_;
  const GameLook& look_;
  bool betting_;
  blackjack::Rules rules_;
  std::optional<double> quizzes_;
  bool table_waits_ = false;
  blackjack::Chips purse_;
  std::shared_ptr<const blackjack::History> history_ = std::make_shared<const blackjack::History>();
  std::optional<Job<blackjack::History>> reading_;
  blackjack::Weaknesses weaknesses_;
  std::vector<WorkCard> work_;
  std::optional<blackjack::SchoolReport> school_;
};

}  // namespace

std::unique_ptr<ProgressSheet> blackjack_sheet(House& house, const Player& player, const GameId& game) {
  return std::make_unique<BlackjackSheet>(house, player, game);
}

}  // namespace parlour::scenes
