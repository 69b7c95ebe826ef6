#include "scenes/parts/medals.hpp"

#include <algorithm>

#include "library/household.hpp"
#include "library/vault.hpp"
#include "scenes/tour.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

MedalSet medals_of(Library& library, const Player& member) {
  MedalSearch search(library, member);
  while (!search.done()) search.step();
  return search.found();
}

using Codes = std::vector<std::string_view>;

Codes codes_of(MedalSet medals) {
  Codes codes;
  for (std::size_t place = 0; place < all_medals().size(); ++place) {
    if (medals[place]) codes.push_back(all_medals()[place].code);
  }
  return codes;
}

GameKey store_game(Rig& rig, const Record& record) {
  const GameKey key = rig.library.new_key();
  rig.library.save(key, checked(record));
  return key;
}

Codes medal_lines(const Rig& rig) {
  Codes lines;
  for (const std::string& line : rig.announced) {
    if (line.starts_with("medal ")) lines.emplace_back(line);
  }
  return lines;
}

/// Turns the loop only when it asks to be turned. Returns how often that was.
int run_to_rest(Rig& rig) {
  int turns = 0;
  for (rig.frame(); rig.stage.next_turn(); ++turns) rig.frame(*rig.stage.next_turn() - rig.stage.now());
  return turns;
}

bool shows_art(const Rig& rig, std::string_view art) {
  return std::ranges::any_of(rig.drawing, [&](const ui::Item& item) {
    const auto* const sprite = std::get_if<ui::Sprite>(&item);
    return sprite && sprite->art == art;
  });
}

TEST_CASE("medals follow the stored games through a change, a merge and a deletion", "[medals]") {
  Rig rig;
  const Codes earned{"tictactoe-first-win", "tictactoe-quick", "tictactoe-outside"};
  Record game = won_from_the_computer("Linh");
  game.moves.rewind(4);
  const GameKey key = store_game(rig, game);
  CHECK(medals_of(rig.library, {"Linh"}).none());
  rig.library.save(key, checked(won_from_the_computer("Linh")));
  CHECK(codes_of(medals_of(rig.library, {"Linh"})) == earned);
  CHECK(medals_of(rig.library, {"Minh"}).none());

  const MedalSearch again(rig.library, {"Linh"});
  CHECK(again.done());  // Nothing is replayed twice.
  CHECK(codes_of(again.found()) == earned);
  rig.library.vault().write(
      [](store::Database& database) { database.run("UPDATE medals SET rules = 0, earned = 4095"); });
  CHECK(codes_of(medals_of(rig.library, {"Linh"})) == earned);

  rig.library.household().hand_over({"Linh"}, {"Minh"});
  CHECK(codes_of(medals_of(rig.library, {"Minh"})) == earned);
  CHECK(medals_of(rig.library, {"Linh"}).none());
  rig.library.remove(rig.library.list({}, {0, 1}).at(0));
  CHECK(medals_of(rig.library, {"Minh"}).none());
}

TEST_CASE("a new medal slides in once, outlasts its scene, and rests without frames", "[medals]") {
  Rig rig;
  rig.stage.set_volume({50});
  show_title(rig.house);
  rig.settle();
  const Record game = checked(won_from_the_computer("Linh"));
  scenes::award_medals(rig.house, store_game(rig, game), game);
  rig.frame();
  CHECK(rig.sounds == std::vector{ui::Sound::Medal});
  rig.start("othello");
  rig.frame(ui::Time(1500));
  CHECK(shows_art(rig, "medals/tictactoe-first-win"));
  CHECK(rig.stage.next_turn() > rig.stage.now() + ui::Time(1000));
  CHECK(run_to_rest(rig) < 160);
  CHECK_FALSE(shows_art(rig, "medals/tictactoe-outside"));
  const Codes told{"medal tictactoe-first-win Linh: Three cheers", "medal tictactoe-quick Linh: Quick as a flash",
                   "medal tictactoe-outside Linh: Round the outside"};
  CHECK(medal_lines(rig) == told);

  scenes::award_medals(rig.house, store_game(rig, game), game);
  run_to_rest(rig);
  CHECK(medal_lines(rig) == told);
}

TEST_CASE("an old medal is not awarded again, however many games lie between", "[medals]") {
  Rig rig;
  show_title(rig.house);
  const Record won = checked(won_from_the_computer("Linh"));
  store_game(rig, won);
  Record lost = won;
  std::swap(lost.players[0], lost.players[1]);
  for (int game = 0; game < 200; ++game) store_game(rig, lost);
  scenes::award_medals(rig.house, store_game(rig, won), won);
  run_to_rest(rig);
  CHECK(medal_lines(rig).empty());
}

TEST_CASE("a natural shines and sounds, and its medals wait until the round is seen", "[medals]") {
  Rig rig;
  rig.stage.set_volume({50});
  rig.start("blackjack", {{"cards", "A 9 K 9  A 9 Q 9"}});
  rig.settle();
  CHECK(shows_art(rig, "avatars/panda"));
  rig.press(ui::Key::Enter);
  rig.frame();
  CHECK(medal_lines(rig).empty());
  for (int frame = 0; frame < 100 && !shows_art(rig, "emblems/rays"); ++frame) rig.frame(ui::Time(50));
  CHECK(std::ranges::count(rig.sounds, ui::Sound::Natural) == 1);
  CHECK(shows_art(rig, "emblems/rays"));
  run_to_rest(rig);
  CHECK_FALSE(shows_art(rig, "emblems/rays"));
  const Codes told{"medal blackjack-first-win You: Winning hand", "medal blackjack-natural You: A natural"};
  CHECK(medal_lines(rig) == told);

  rig.press(ui::Key::Enter);
  run_to_rest(rig);
  CHECK(std::ranges::count(rig.sounds, ui::Sound::Natural) == 2);
  CHECK(medal_lines(rig) == told);
  CHECK(codes_of(medals_of(rig.library, {})) == Codes{"blackjack-first-win", "blackjack-natural"});
}

TEST_CASE("no tip at the Blackjack table covers whose turn it is", "[medals]") {
  for (const platform::PixelSize size : kWindowSizes) {
    Rig rig(0, size);
    rig.start("blackjack", {{"cards", "5 9 7 4 5 9 3"}, {"seats", "2"}}, "bet:5 bet:5 hit");
    rig.settle();
    for (const char* greyed : {"split", "double"}) {
      rig.stage.handle(ui::PointerMoved{rig.find(greyed).rect.centre() * rig.stage.scale()});
      rig.frame();
      const auto text_with = [&](const std::string& words) {
        const auto found = std::ranges::find_if(rig.drawing, [&](const ui::Item& item) {
          const auto* const text = std::get_if<ui::Text>(&item);
          return text && text->passage.text.ends_with(words);
        });
        REQUIRE(found != rig.drawing.end());
        return std::get<ui::Text>(*found).rect;
      };
      CHECK_FALSE(text_with(rig.find(greyed).why_not.english()).inset(-10).overlaps(text_with("your move.")));
    }
  }
}

TEST_CASE("the medals' screen shows what is earned and how to earn the rest, by keys and by mouse", "[medals]") {
  Rig rig(0, {640, 480});
  show_title(rig.house);
  store_game(rig, won_from_the_computer("Linh"));
  rig.library.household().keep({.player = {"Linh"}, .betting = false});
  rig.house.go(scenes::route::Medals{{"Linh"}, {"tictactoe"}});
  rig.settle();
  CHECK((rig.shows("3 of 7") && rig.shows("Three cheers") && shows_art(rig, "medals/tictactoe-quick")));
  rig.press(ui::Key::Right);
  rig.frame();
  CHECK(rig.heard("focus Not so fast. Block a line that was about to win. Not earned yet."));
  CHECK(shows_art(rig, "medals/tictactoe-block+unearned"));
  rig.click_on("othello");
  rig.click_on("othello-comeback");
  rig.frame();
  CHECK(rig.shows("Win after being 20 discs behind."));
  rig.type("1");
  rig.frame();
  CHECK(rig.shows("0 of 8"));  // Without doubling and splitting.
}

}  // namespace
}  // namespace parlour::test
