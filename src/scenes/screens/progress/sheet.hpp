// What the progress page shows of one game. Boards and cards each fill the same places.
#pragma once

#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// One of the three things to work on.
struct WorkCard {
  Phrase title;
  Phrase figure;  ///< What it costs; empty for one that is not known of this player.
  Phrase remark;
  ui::Paint picture;
  std::function<void()> practise;
  std::function<void()> explain{};
};

class ProgressSheet {
 public:
  /// Beside the player's name.
  struct Standing {
    Phrase figure{};
    Phrase news{};
    Phrase remark{};
    ui::Paint stars{};
  };

  virtual ~ProgressSheet() = default;

  /// Reads what may have changed while the page is open.
  virtual void refresh() {}
  /// As a scene's.
  virtual void update() {}
  [[nodiscard]] virtual bool working() const { return false; }

  [[nodiscard]] virtual Phrase activity() const = 0;
  [[nodiscard]] virtual Standing standing() const = 0;
  [[nodiscard]] virtual ui::Widget story() const = 0;
  /// May be nothing.
  [[nodiscard]] virtual ui::Widget accuracy(bool /*upright*/) const { return {}; }
  [[nodiscard]] virtual Phrase work_title() const = 0;
  [[nodiscard]] virtual Phrase work_caption() const = 0;
  [[nodiscard]] virtual const std::vector<WorkCard>& work() const = 0;
  /// What `accuracy` shows, for a speech program.
  [[nodiscard]] virtual Phrase spoken() const { return {}; }
};

inline constexpr std::size_t kWorkCards = 3;

[[nodiscard]] std::unique_ptr<ProgressSheet> board_sheet(House& house, const Player& player, const GameId& game);
[[nodiscard]] std::unique_ptr<ProgressSheet> blackjack_sheet(House& house, const Player& player, const GameId& game);

}  // namespace parlour::scenes
