#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "library/drills.hpp"
#include "library/household.hpp"
#include "scenes/games/blackjack/drill_sheet.hpp"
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

  [[nodiscard]] Phrase work_title() const override {
    return weaknesses_.scores().empty() ? tr("Worth practising") : tr("Hands to work on");
  }
  [[nodiscard]] Phrase work_caption() const override {
    return weaknesses_.scores().empty() ? tr("Your own habits will show here as you play.") : "";
  }
  [[nodiscard]] const std::vector<WorkCard>& work() const override { return work_; }

 private:
  void read_hands() {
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
      Weaknesses alone;
      alone.note(situation, false);
      Random random(Seed{work_.size()});
      const blackjack::Question question = next_question(rules_, alone, std::nullopt, random);
      if (question.situation != situation) continue;  // No two cards make it.
      work_.push_back({hand_phrase(question.decision).capitalised(), "",
                       score == 0 ? tr("A common mistake") : tr("You have missed this one before."),
                       picture_of(question), [this] { drill(); }});
      if (work_.size() == kWorkCards) return;
    }
  }

  [[nodiscard]] Paint picture_of(const blackjack::Question& question) const {
    blackjack::Cards hand;
    for (const blackjack::Card card : question.hand) hand.add(card, rules_);
    return [hand, up = question.up, deck = blackjack::deck_of(house_.preferences)](Canvas& canvas, Rect rect) {
      draw_deal(canvas, rect, hand, up, deck, 1);
    };
  }

  void drill() {
    const auto keep = [&drills = house_.library.drills(), set = rules_.set, player = player_](const auto& weaknesses) {
      drills.keep_weaknesses(set, player, weaknesses);
    };
    house_.stage.push(std::make_unique<blackjack::DrillSheet>(house_.stage, rules_, weaknesses_, house_.next_seed(),
                                                              blackjack::deck_of(house_.preferences), keep));
  }

  House& house_;
  Player player_;
  const GameLook& look_;
  bool betting_;
  blackjack::Rules rules_;
  Phrase standing_;
  blackjack::Weaknesses weaknesses_;
  std::vector<WorkCard> work_;
};

}  // namespace

std::unique_ptr<ProgressSheet> blackjack_sheet(House& house, const Player& player, const GameId& game) {
  return std::make_unique<BlackjackSheet>(house, player, game);
}

}  // namespace parlour::scenes
