// What stands beside the board at a table: the two players, what is at stake, the last moves, and three buttons.
#pragma once

#include "scenes/parts/board_panels.hpp"

namespace parlour::scenes {

class TablePanel {
 public:
  struct Sitter {
    ui::Paint face;
    Phrase name;
    Phrase line;
    Side side;
    std::string figure{};  ///< Discs, or games won.
    std::optional<std::chrono::milliseconds> clock{};
    bool to_move = false;
    bool talks = false;
    Phrase remark{};
  };

  struct Content {
    const BoardArt& art;
    const BoardGame& game;
    Notation notation;
    std::array<Sitter, 2> sitters;  ///< From the top.
    std::optional<float> lead{};    ///< The first side's share of the discs.
    Status status{};
    std::optional<bool> star{};  ///< The status is about a star, which is earned or not.
    bool urgent = false;         ///< Where room is short, the status goes before a character's remark.
    ui::Widget entry{};          ///< Takes the place of the last moves.
    std::vector<ui::Control> links{};
    ui::Widget actions{};
  };

  enum class Room : std::uint8_t { Ample, Narrow, Below };

  [[nodiscard]] ui::Widget view(Content content, Room room);

  [[nodiscard]] MoveList& list() { return list_; }
  [[nodiscard]] bool lists_moves() const { return lists_moves_; }
  void list_moves(bool on) { lists_moves_ = on; }

 private:
  MoveList list_;
  bool lists_moves_ = false;
};

}  // namespace parlour::scenes
