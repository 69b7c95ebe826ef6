#include "library/household.hpp"

#include <algorithm>

#include "library/library.hpp"
#include "library/settings.hpp"
#include "library/vault.hpp"

namespace parlour {

std::vector<Profile>& Household::known() {
  Vault& vault = library_.vault();
  if (!read_at_ || (read_at_ != vault.revision() && vault.settled())) {
    known_ = vault.read(store::members);
    read_at_ = vault.revision();
  }
  return known_;
}

std::vector<Profile> Household::members() {
  std::vector<Profile> all = known();
  if (std::ranges::count(all, playing(), &Profile::player) == 0) all.push_back(store::plain_profile(playing()));
  return all;
}

bool Household::has(const Player& player) {
  return player == playing() || std::ranges::count(known(), player, &Profile::player) > 0;
}

Profile Household::profile(const Player& player) {
  const std::vector<Profile>& all = known();
  const auto found = std::ranges::find(all, player, &Profile::player);
  return found == all.end() ? store::plain_profile(player) : *found;
}

bool Household::may_bet(std::span<const Player> players) {
  return std::ranges::all_of(players, [this](const Player& player) { return profile(player).betting; });
}

Player Household::playing() { return {library_.settings().of(Section::Household).text("playing").value_or("")}; }

void Household::play_as(const Player& member) {
  if (!has(member)) keep(store::plain_profile(member));
  library_.settings().set(Section::Household, "playing", member.name);
}

Player Household::host_of(const Record& record) {
  const Player* const first = store::first_member(record);
  return !first || std::ranges::count(record.players, playing()) > 0 ? playing() : *first;
}

void Household::keep(const Profile& profile) {
  std::vector<Profile>& all = known();
  const auto found = std::ranges::find(all, profile.player, &Profile::player);
  (found == all.end() ? all.emplace_back() : *found) = profile;
  library_.vault().write([profile](store::Database& database) { store::keep_profile(database, profile); });
}

void Household::hand_over(const Player& from, const Player& to) {
  if (from == to) return;
  const bool renames = to.role == from.role && !has(to);
  if (renames) {
    keep(profile(from));  // A look that was never chosen follows the name, and must not change with it.
    std::ranges::find(known_, from, &Profile::player)->player = to;
  } else {
    std::erase_if(known(), [&](const Profile& each) { return each.player == from; });
  }
  const Player next = to.role == from.role ? to : known_.empty() ? Player{} : known_.front().player;
  if (playing() == from) library_.settings().set(Section::Household, "playing", next.name);
  setups_.clear();
  library_.reseat(from, to);
  library_.vault().write([from, to](store::Database& database) { store::hand_over(database, from, to); });
}

void Household::remove(const Player& member) { hand_over(member, {member.name, Stranger{}}); }

Options Household::last_setup(const GameId& game) {
  const Player member = playing();
  const auto kept = setups_.find({member, game.name});
  if (kept != setups_.end()) return kept->second;
  return library_.vault().read([&](store::Database& database) { return store::last_setup(database, member, game); });
}

void Household::keep_setup(const GameId& game, const Options& answers) {
  if (last_setup(game) == answers) return;
  setups_[{playing(), game.name}] = answers;
  library_.vault().write([game, answers, member = playing()](store::Database& database) {
    store::keep_setup(database, member, game, answers);
  });
}

}  // namespace parlour
