// Ratings, the fair match and handicaps, from the games that a library holds.
#include "library/careers.hpp"

#include "formats/files.hpp"
#include "formats/json.hpp"
#include "library/ladder_news.hpp"
#include "session/board_session.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

const GameId five{"gomoku"};
const Player ann{"Ann"};
const Player bo{"Bo"};
const Player fox{"", Character{Level{5}}};
const Player fair{"", kFairMatch};
constexpr const char* kBlackMakesFive = "h8 a1 i9 a2 j10 a3 k11 a4 l12";
constexpr const char* kWhiteMakesFive = "h8 a1 i9 a2 j10 a3 k11 a4 o1 a5";

struct Family {
  Start begin(Record setup) {
    setup.game = five;
    return new_start(library, fresh_game(std::move(setup), Seed{1}));
  }

  /// The news is empty unless the moves end the game.
  LadderNews play(Record setup, const char* moves, bool helped = false) {
    BoardSession session(library, begin(std::move(setup)), [] {});
    if (helped) session.take_help();
    for (const std::string& move : split(moves)) REQUIRE_FALSE(session.play_text(move));
    return session.record().finished() ? ladder_news(library, session.key(), session.record()) : LadderNews{};
  }

  Career career(const Player& player) { return career_of(library, five, player); }
  Strength next_fair_match() { return begin({.players = {ann, fair}}).record.players[1].character()->strength(); }

  Library library;
};

}  // namespace

TEST_CASE_METHOD(Family, "a rating comes from unhelped games, and the news tells of each change") {
  CHECK(play({.players = {ann, fox}}, kBlackMakesFive, true).ratings.empty());
  CHECK(play({.players = {ann, {"", Guest{2}}}}, kBlackMakesFive).ratings.empty());
  CHECK_FALSE(career(ann).rating());

  const RatingChange first = play({.players = {ann, fox}}, kBlackMakesFive).ratings.at(0);
  CHECK((!first.before && first.after > Career::kNewcomer.value));
  const LadderNews news = play({.players = {{"", Character{kWeakest}}, ann}}, kBlackMakesFive);
  const RatingChange second = news.ratings.at(0);
  CHECK((second.seat == Seat::Two && second.before == first.after && second.after < first.after));
  CHECK(news.tally == store::Tally{0, 0, 1});
  CHECK(career(ann).rating() == second.after);
  CHECK(career(ann).history().at(0).rating == first.after);
  CHECK(career(ann).against(Level{5}) == store::Tally{2, 0, 0});
  CHECK_FALSE(career(bo).rating());
}

TEST_CASE_METHOD(Family, "a win over a stronger member is worth more than one over a newcomer") {
  play({.players = {bo, fox}}, kBlackMakesFive);
  const LadderNews upset = play({.players = {ann, bo}}, kBlackMakesFive);
  const LadderNews even = play({.players = {{"Cy"}, {"Di"}}}, kBlackMakesFive);
  CHECK(upset.ratings.at(0).after > even.ratings.at(0).after);
  CHECK(even.ratings.at(0).after + even.ratings.at(1).after == 2 * Career::kNewcomer.value);
  CHECK(career(ann).rating() == upset.ratings.at(0).after);
  CHECK(career(bo).rating() == upset.ratings.at(1).after);
}

TEST_CASE_METHOD(Family, "the fair match grows with a win, earns no star, and is resumed at its strength") {
  const Strength first = next_fair_match();
  const LadderNews news = play({.players = {ann, fair}}, kBlackMakesFive);
  CHECK((!news.star && !news.next && career(ann).stars() == 0 && news.ratings.size() == 1));
  const Strength second = next_fair_match();
  CHECK(second > first);

  play({.players = {ann, fair}}, "h8 a1");
  const Record stored = library.list({}, {0, 1}).at(0).entry.record;
  CHECK(stored.players[1].role == Role(Character::fair_at(second)));
  CHECK(open_text(formats::write_json(stored), {}).record.players[1] == stored.players[1]);
  CHECK(next_fair_match() == second);
}

TEST_CASE_METHOD(Family, "for the fair match, help or walking away late counts as a loss") {
  play({.players = {ann, fair}}, kBlackMakesFive);
  const Strength before = next_fair_match();
  const bool helped = GENERATE(false, true);
  play({.players = {ann, fair}}, helped ? kBlackMakesFive : "h8 a1 i9 a2 j10 a3 o1 a4", helped);
  CHECK(next_fair_match() < before);
  CHECK(career(ann).history().size() == 1);
}

TEST_CASE_METHOD(Family, "playing again meets a fair match that has counted the game just left, once") {
  BoardSession session(library, begin({.players = {ann, fair}}), [] {});
  for (const std::string& move : split(kBlackMakesFive)) session.play_text(move);
  const Strength again = session.start_anew(session.record(), Seed{2}).record.players[1].character()->strength();
  CHECK(again > session.record().players[1].character()->strength());
  CHECK(again == next_fair_match());
}

TEST_CASE_METHOD(Family, "three losses running suggest a handicap, and three wins with it an even game") {
  CHECK_FALSE(play({.players = {ann, bo}}, kBlackMakesFive).handicap);
  CHECK_FALSE(play({.players = {bo, ann}}, kWhiteMakesFive).handicap);
  const auto offer = play({.players = {ann, bo}}, kBlackMakesFive).handicap;
  REQUIRE(offer == Handicap{Seat::Two, 1});

  const Record uneven = with_handicap({.players = {ann, bo}, .hints_for = Seat::Two}, *offer);
  CHECK((uneven.players[0] == bo && uneven.hints_for == Seat::One));
  const auto rating = career(bo).rating();
  constexpr const char* kWithOneMore = "h8 i9 a1 j10 a2 k11 a3 l12";
  CHECK_FALSE(play(uneven, kWithOneMore).handicap);
  CHECK_FALSE(play(uneven, kWithOneMore).handicap);
  CHECK(play(uneven, kWithOneMore).handicap.value().stones == 0);
  CHECK(career(bo).rating() == rating);
}

TEST_CASE_METHOD(Family, "a win with a handicap earns no star") {
  const LadderNews news = play(with_handicap({.players = {ann, fox}}, {Seat::One, 2}), "h8 i9 j10 a1 k11 a2 l12");
  CHECK((!news.star && news.ratings.empty() && career(ann).stars() == 0));
  CHECK(news.words.english() == "Win without a handicap for the star.");
}

TEST_CASE_METHOD(Family, "one seat may have the hints and the other the clock") {
  using namespace std::chrono_literals;
  BoardSession session(library,
                       begin({.players = {ann, bo},
                              .clocks = Clocks::wound_each({std::nullopt, TimeControl{2s, 0s}}),
                              .hints_for = Seat::One}),
                       [] {});
  CHECK(session.may_hint());
  session.play_text("h8");
  CHECK((!session.may_hint() && session.next_tick()));
  session.play_text("a1");
  auto now = 0ms;
  while (now < 5s) session.run_clock(now += 500ms);
  CHECK((!session.record().finished() && !session.next_tick()));
  session.play_text("h9");
  while (now < 8s) session.run_clock(now += 500ms);
  CHECK(session.record().ending == Ending{Ending::Cause::Time, 0});
}

}  // namespace parlour
