// One stored game at a glance: its last position, its players, its date and how it ended.
#pragma once

#include "rules/diagram.hpp"
#include "scenes/board/board_art.hpp"
#include "store/entry.hpp"

namespace parlour::scenes {

struct GameCard {
  struct Line {
    Phrase name;
    std::string figure{};
    bool won = false;
  };

  store::StoredGame stored;
  Phrase caption;
  std::vector<Line> players{};
  Phrase state{};
  Phrase remark{};  ///< Follows the state where there is room.
  bool in_play = false;
  bool readable = true;  ///< False for a game that this release's rules refuse.
  std::optional<Diagram> diagram{};
  const BoardArt* art = nullptr;
};

/// `view` holds the remembered ways of showing a board.
[[nodiscard]] GameCard card_for(store::StoredGame stored, const Options& view);

/// All that the card shows, for --announce.
[[nodiscard]] Phrase card_in_words(const GameCard& card);

/// Where a selected card has its Delete button.
[[nodiscard]] ui::Rect delete_rect(ui::Rect card);
void draw_game_card(ui::Canvas& canvas, ui::Rect rect, const GameCard& card, bool selected);

/// Such as "with hints"; empty for a game played without help.
[[nodiscard]] Phrase assistance_words(Assistance assistance);

/// "9 Mar 2024", "Mar 2024" or "2024", from a record's date.
[[nodiscard]] Phrase spoken_date(std::string_view date);

}  // namespace parlour::scenes
