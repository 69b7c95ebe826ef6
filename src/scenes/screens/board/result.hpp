// What the card at a game's end says, and where it leads.
#pragma once

#include "library/ladder_news.hpp"
#include "scenes/parts/board_words.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

struct Result {
  struct Figure {
    int value;
    Phrase caption;
    std::optional<int> from{};  ///< It counts up, or down, from this.
    std::string unit{};
  };

  Phrase title;
  Phrase text;
  Phrase news;                        ///< What the game has earned, or what went well in it.
  ui::Sound sound = ui::Sound::Draw;  ///< A win is also celebrated.
  ui::Paint face{};                   ///< The winner's, or else the player's.
  std::optional<Level> star{};        ///< Just earned.
  std::optional<Career> career{};     ///< For the row of stars, as it was before this game.
  ui::Paint speaker{};
  Phrase remark{};
  std::vector<Figure> figures{};
  std::optional<Seat> reviewed{};      ///< Whose accuracy joins the figures once it is known.
  std::vector<ui::Control> choices{};  ///< The first is the gold one.
  ui::Paint next_face{};               ///< On that one.
  std::vector<ui::Control> keys{};
};

/// What the table can do next.
struct Sequels {
  std::function<void(const Record& like)> play;
  std::function<void(bool at_turning_point)> review;
  std::function<void()> scoreboard;
  std::function<void()> title;
};

/// `account` says how the game ended.
[[nodiscard]] Result result_of(Library& library, const BoardGame& game, const LadderNews& news, const Phrase& account,
                               const Sequels& sequels);

}  // namespace parlour::scenes
