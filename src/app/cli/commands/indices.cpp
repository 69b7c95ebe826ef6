#include "engine/blackjack/indices.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/show_blackjack.hpp"
#include "app/common/flags.hpp"
#include "base/errors.hpp"
#include "coach/blackjack/wording.hpp"

namespace parlour::app {
namespace {

using blackjack::card_label;

std::string hand_word(const std::optional<blackjack::Situation>& cell) {
  if (!cell) return "insurance";
  if (cell->kind == blackjack::HandKind::Pair) return card_label(cell->value) + "," + card_label(cell->value);
  return (cell->kind == blackjack::HandKind::Soft ? "soft " : "") + std::to_string(cell->value);
}

void run_indices(const Arguments& arguments) {
  const blackjack::Rules rules = blackjack::Setup::from(chosen_sitting(arguments, "indices").options).rules;
  if (!rules.casino()) throw OptionError("the simple rules have no indices: the deck is shuffled for every round");
  Json json = Json::array();
  std::string text;
  for (const blackjack::Index& each : work_out_indices(rules)) {
    json.push_back({{"hand", hand_word(each.situation)},
                    {"up", card_label(each.situation ? each.situation->up : blackjack::kAce)},
                    {"play", to_text(each.play)},
                    {"index", each.index},
                    {"otherwise", to_text(each.otherwise)}});
    text += index_sentence(each).english() + '\n';
  }
  answer(arguments, json, text);
}

}  // namespace

Command indices_command() {
  return {"indices", "[FILE]", "work out Blackjack's Hi-Lo indices for a table, the most valuable first", game_flags(),
          run_indices};
}

}  // namespace parlour::app
