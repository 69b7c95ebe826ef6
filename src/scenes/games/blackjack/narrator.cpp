#include "scenes/games/blackjack/narrator.hpp"

#include "session/blackjack_lines.hpp"

namespace parlour::blackjack {

using namespace ui;

void Narrator::show(const Sitting& sitting, const Events& events, Felt& felt) {
  const std::vector<Tween> moments = felt.show(events);
  const auto totals = total_lines(sitting.round_events(), sitting.table().rules());
  std::size_t last_event = 0;
  for (std::size_t i = 0; i < events.size(); ++i) {
    auto line = announcement(events[i]);
    if (!line) continue;
    last_event = lines_.size();
    lines_.push_back({std::move(*line), moments[i]});
    if (const auto& total = totals[totals.size() - events.size() + i]) lines_.push_back({*total, moments[i]});
  }
  // Whoever waits for the last event may act on it at once.
  lines_[last_event].due = felt.catching_up();
}

void Narrator::tell_turn(const Sitting& sitting, const Felt& felt) {
  for (std::string& line : turn_lines(sitting)) tell(std::move(line), felt);
}

void Narrator::speak(Stage& stage, const Timeline& timeline) {
  for (; !lines_.empty() && timeline.ended(lines_.front().due); lines_.pop_front())
    stage.announce(std::move(lines_.front().text));
}

}  // namespace parlour::blackjack
