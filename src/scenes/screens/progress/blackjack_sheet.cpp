#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/drills.hpp"
#include "library/household.hpp"
#include "scenes/games/blackjack/pieces.hpp"
#include "scenes/games/blackjack/school/report.hpp"
#include "scenes/games/catalogue.hpp"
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
        rules_(blackjack::Setup::from({{"rules", betting_ ? "casino" : "simple"}}).rules) {
    const auto sitting = house.library.to_continue(game);
    if (sitting && (betting_ || !blackjack::Setup::from(sitting->record.options).rules.casino()))
      standing_ = look_.standing(sitting->record);
    read_hands();
  }

  void refresh() override { read_hands(); }

  [[nodiscard]] Phrase activity() const override {
    return standing_.empty() ? tr("No table is waiting") : tr("Your table is waiting");
  }

  [[nodiscard]] Standing standing() const override {
    const std::size_t weak = weaknesses_.scores().size();
    return {
        .figure = standing_,
        .remark = weak == 0 ? tr("No weak hand is known.") : trn("{1} hand to work on", "{1} hands to work on", weak)};
  }

  [[nodiscard]] Widget story() const override {
    const auto play = [&house = house_, game = look_.game, waits = !standing_.empty()] {
      const auto sitting = waits ? house.library.to_continue(game) : std::nullopt;
      sitting ? house.go(route::Table{{sitting->key, sitting->record}}) : house.go(route::Setup{game});
    };
    return panel(row(20, square(betting_ ? look_.draw_tile : work_.front().picture).wide(0).high(0).grow(),
                     middle(column(12,
                                   prose(tr("The coach notes each hand that you misplay, and brings it back here."),
                                         type::kBody),
                                   aligned({0, 0}, button({"play", tr("Play"), 'n', play}).wide(180))))
                         .wide(0)
                         .grow(2)),
                 {.inset = {16, 16}});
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
  Phrase standing_;
  blackjack::Weaknesses weaknesses_;
  std::vector<WorkCard> work_;
  std::optional<blackjack::SchoolReport> school_;
};

}  // namespace

std::unique_ptr<ProgressSheet> blackjack_sheet(House& house, const Player& player, const GameId& game) {
  return std::make_unique<BlackjackSheet>(house, player, game);
}

}  // namespace parlour::scenes
