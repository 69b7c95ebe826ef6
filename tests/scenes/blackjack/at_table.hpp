// What the tests of the Blackjack table share.
#pragma once

#include "library/library.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/rig.hpp"
#include "scenes/routes.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {

using parlour::test::Rig;
using ui::Key;
using ui::Time;

inline scenes::TableScene& table_at(const Rig& rig) { return dynamic_cast<scenes::TableScene&>(*rig.stage.top()); }

inline void sit(Rig& rig, std::string_view cards, std::string_view moves = "", Options options = {}) {
  Record record = test::record_of(cards, moves, std::move(options));
  (void)replay(record);
  parlour::test::start_game(rig.house, record);
  rig.frame();
}

inline std::string moves_at(const Rig& rig) { return joined(table_at(rig).record().moves.line(), " "); }

inline bool shows_art(const Rig& rig, std::string_view art) {
  return std::ranges::any_of(rig.drawing, [&](const ui::Item& item) {
    const auto* const sprite = std::get_if<ui::Sprite>(&item);
    return sprite != nullptr && sprite->art == art && sprite->tint.alpha > 0;
  });
}

inline void come_to_rest(Rig& rig) {
  rig.settle();
  rig.until([&] { return !rig.stage.top()->working(); });
  rig.frame();
}

}  // namespace parlour::blackjack
