#include "library/household.hpp"

#include "game/seats.hpp"
#include "library/library.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour {
namespace {

const GameId kNoughts{"tictactoe"};
const Player kAnn{"Ann"};
const Player kBo{"Bo"};
constexpr const char* kLeftColumn = "a1 b1 a2 b2 a3";

Record noughts_between(Player first, Player second, std::string_view moves) {
  return checked(
      {.game = kNoughts, .moves = split(moves), .players = {std::move(first), std::move(second)}, .from_start = true});
}

void play_against(Library& library, const Player& player, int level, std::string_view moves) {
  library.household().play_as(player);
  library.save(library.new_key(), noughts_between(player, {"", Character{{level}}}, moves));
}

std::vector<Player> members_of(Library& library) {
  std::vector<Player> all;
  for (const Profile& member : library.household().members()) all.push_back(member.player);
  return all;
}

}  // namespace

TEST_CASE("a first launch plays as the member with no name, who makes way for the first to give one") {
  Library library;
  CHECK(members_of(library) == std::vector{Player{}});
  library.household().play_as(kAnn);
  CHECK(members_of(library) == std::vector{kAnn});
}

TEST_CASE("games in progress, the last setup and a look are each member's own, after a restart too") {
  const test::Scratch folder;
  {
    Library library(folder.path(), {});
    play_against(library, kAnn, 1, "a1 b2");
    library.household().keep_setup(kNoughts, {{"side", "second"}});
    library.household().keep({kAnn, {7, 3}, false});
    play_against(library, kBo, 1, "c3 b2");
  }
  Library library(folder.path(), {});
  CHECK(library.household().playing() == kBo);
  CHECK(library.to_continue(kNoughts).value().record.moves[0] == "c3");
  CHECK(library.household().last_setup(kNoughts) == Options{});
  library.household().play_as(kAnn);
  CHECK(library.to_continue(kNoughts).value().record.moves[0] == "a1");
  CHECK(library.household().last_setup(kNoughts) == Options{{"side", "second"}});
  CHECK(library.household().profile(kAnn) == Profile{kAnn, {7, 3}, false});
}

TEST_CASE("a renamed member keeps their stars, their look and their game in progress, which stays one game") {
  const test::Scratch folder;
  const Player renamed{"Ánh'); DROP TABLE games; --"};
  const Avatar look = store::plain_profile({}).avatar;
  {
    Library library(folder.path(), {});
    play_against(library, {}, 2, kLeftColumn);
    play_against(library, {}, 3, "a1 b2");
    library.household().hand_over({}, renamed);
    Resumed game = library.to_continue(kNoughts).value();
    CHECK(game.record.players[0] == renamed);
    game.record.moves = {"a1", "b2", "c3"};
    library.save(game.key, game.record);
  }
  Library library(folder.path(), {});
  CHECK(members_of(library) == std::vector{renamed});
  CHECK(library.household().profile(renamed).avatar == look);
  CHECK(career_of(library, kNoughts, renamed).has_star({2}));
  CHECK(library.to_continue(kNoughts).value().record.moves.size() == 3);
  CHECK(library.list({.player = "anh"}, {0, 9}).size() == 2);
  CHECK(library.list({.player = "you"}, {0, 9}).empty());
}

TEST_CASE("merging two members adds up what they have earned, and keeps the game in progress of the one who stays") {
  Library library;
  play_against(library, kAnn, 1, kLeftColumn);
  play_against(library, kAnn, 1, "a1 b2");
  play_against(library, kBo, 2, kLeftColumn);
  play_against(library, kBo, 2, "c3 b2");
  library.household().hand_over(kBo, kAnn);
  CHECK(members_of(library) == std::vector{kAnn});
  CHECK(library.household().playing() == kAnn);
  CHECK(career_of(library, kNoughts, kAnn).stars() == 2);
  CHECK(library.tally(kNoughts, kAnn) == store::Tally{2, 0, 0});
  CHECK(library.to_continue(kNoughts).value().record.moves[0] == "a1");
  CHECK(library.list({.player = "Ann"}, {0, 9}).size() == 4);
}

TEST_CASE("a removed member's games stay under their name, and a new member of that name starts afresh") {
  Library library;
  play_against(library, kAnn, 1, kLeftColumn);
  play_against(library, kBo, 2, kLeftColumn);
  play_against(library, kBo, 2, "a1 b2");
  library.household().remove(kBo);
  CHECK(members_of(library) == std::vector{kAnn});
  CHECK(library.household().playing() == kAnn);
  const auto kept = library.list({.player = "Bo"}, {0, 9});
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].entry.record.players[0] == Player{"Bo", Stranger{}});
  library.household().play_as(kBo);
  CHECK(career_of(library, kNoughts, kBo).stars() == 0);
  CHECK_FALSE(library.to_continue(kNoughts));
}

TEST_CASE("a name in a file that is opened does not join the household") {
  Library library;
  library.household().play_as(kAnn);
  const Start start = copied_start(library, noughts_between(kAnn, kBo, "a1"));
  library.save(start.key, start.record);
  library.poll();
  CHECK(start.record.players == std::vector{kAnn, Player{"Bo", Stranger{}}});
  CHECK(members_of(library) == std::vector{kAnn});
}

}  // namespace parlour
