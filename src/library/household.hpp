// The people who live here, and which of them is playing. A change shows at once, and is written in the background.
#pragma once

#include <map>

#include "store/household.hpp"

namespace parlour {

class Library;
using store::Profile;

class Household {
 public:
  explicit Household(Library& library) : library_(library) {}

  /// In the order that they joined. The one who is playing is always among them.
  [[nodiscard]] std::vector<Profile> members();
  [[nodiscard]] bool has(const Player& player);
  /// For anyone, member or not.
  [[nodiscard]] Profile profile(const Player& player);

  /// Whether nobody among them has betting kept out of their sight.
  [[nodiscard]] bool may_bet(std::span<const Player> players);

  /// At a first launch, the member who has given no name.
  [[nodiscard]] Player playing();
  /// They join the household if they are new.
  void play_as(const Player& member);
  /// Whose game this is: the playing member's, unless it seats other members and not them.
  [[nodiscard]] Player host_of(const Record& record);

  /// Adds a member, or changes one's look.
  void keep(const Profile& profile);
  /// Renames a member; or, if `to` is one already, merges `from` into them.
  void hand_over(const Player& from, const Player& to);
  /// Their games stay, as a stranger's.
  void remove(const Player& member);

  /// The playing member's last answers on the setup screen.
  [[nodiscard]] Options last_setup(const GameId& game);
  void keep_setup(const GameId& game, const Options& answers);

 private:
  /// Those who are stored, or are about to be.
  [[nodiscard]] std::vector<Profile>& known();

  Library& library_;
  std::vector<Profile> known_;
  std::optional<std::uint64_t> read_at_;  ///< The library's revision.
  std::map<std::pair<Player, std::string>, Options> setups_;
};

}  // namespace parlour
