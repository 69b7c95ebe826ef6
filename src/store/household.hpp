// The household: every player whose role is `member`.
#pragma once

#include "game/avatar.hpp"
#include "store/entry.hpp"

namespace parlour::store {

class Database;

struct Profile {
  Player player;
  Avatar avatar{};
  bool betting = true;  ///< Off, betting and counting are kept out of their sight.
  bool operator==(const Profile&) const = default;
};

/// The look of a member who has chosen none.
[[nodiscard]] Profile plain_profile(const Player& member);

/// In the order that they joined.
[[nodiscard]] std::vector<Profile> members(Database& database);
/// Adds the member unless they are known.
void keep_profile(Database& database, const Profile& profile);

/// Gives all that is `from`'s to `to`, who may be new, and forgets `from`. Where both have a thing of which there can
/// be only one, `to` keeps theirs. Anyone but a member is given only the seats in games and nights.
void hand_over(Database& database, const Player& from, const Player& to);

/// The setup screen's last answers.
[[nodiscard]] Options last_setup(Database& database, const Player& member, const GameId& game);
void keep_setup(Database& database, const Player& member, const GameId& game, const Options& answers);

}  // namespace parlour::store
