// The inspector's walk through the study board and all that opens from it.
#pragma once

#include "library/imports.hpp"
#include "library/settings.hpp"
#include "scenes/tour.hpp"
#include "support/scratch.hpp"

namespace parlour::test {

inline void tour_the_study(Tour tour) {
  using ui::Key;
  const Scratch folder;
  const auto show_values = [&](bool shown) {
    tour.rig.library.settings().set(Section::View, "values-hidden", shown ? std::nullopt : std::optional("on"));
  };
  const auto glance = [&](char letter, std::string_view scene) {
    tour.control(letter, scene);
    tour.back();
  };
  show_values(false);
  tour.rig.house.go(scenes::route::Study{{checked({.game = {"othello"}})}});
  tour.look("study");
  tour.back();
  for (const char* file : {"1.pgn", "2.pgn"}) {
    folder.write(file, "[Black \"" + std::string(kFortyLetters) +
                           "\"]\n[White \"山田\"]\n[Result \"1-0\"]\n1. f5 d6 2. c3 d3 3. c" +
                           (*file == '1' ? "4" : "5"));
    tour.rig.library.imports().add(folder / file);
  }
  static_cast<void>(tour.rig.library.imports().take_news());
  tour.rig.house.go(scenes::route::Games{});
  tour.rig.settle();
  glance('l', "choose");
  glance('e', "collection");
  tour.back();

  tour.rig.house.go(
      scenes::route::Study{{open_text("[Game \"othello\"]\n1. f5 d6 (1... f6?! {12} 2. e6) 2. c3 d3").record}});
  tour.look("study");
  tour.control('k', "choose");
  tour.rig.press(Key::Down);
  tour.rig.press(Key::Enter);
  tour.rig.resize({480, 480});
  tour.rig.settle();
  tour.rig.click_on("explorer");
  tour.look("study");
  tour.ask_for_table();
  glance('j', "prompt");
  glance('d', "share");
  glance('e', "editor");
  tour.press(Key::F1, "more");
  tour.back();
  tour.control('l', "practise");
  tour.type("f4\n", "practise");
  tour.back();
  tour.back();

  for (const auto& [opening, moves] : {std::pair{"swap2", MoveTree{"h8", "h9", "j10"}},
                                       std::pair{"soosyrv8", MoveTree{"h8", "h9", "h10", "white", "h7"}}}) {
    tour.rig.house.go(
        scenes::route::Study{{checked({.game = {"gomoku"}, .options = {{"opening", opening}}, .moves = moves})}});
    tour.look("study");
    tour.rig.resize({480, 480});
    tour.rig.settle();
    tour.rig.click_on("explorer");
    tour.look("study");
    tour.back();
  }

  show_values(true);
  tour.rig.house.go(scenes::route::Study{{checked({.game = {"tictactoe"}, .moves = {"a1", "a2"}})}});
  tour.rig.until(
      [&] { return tour.rig.heard("values b1") || tour.rig.heard("values b2") || tour.rig.heard("values c1"); });
  tour.look("study");
  tour.rig.house.go(scenes::route::Editor{checked({.game = {"gomoku"}})});
  tour.look("editor");

  folder.write("3", "");
  tour.rig.house.go(scenes::route::Engines{});
  tour.look("engines");
  tour.rig.press(Key::Enter);
  tour.rig.settle();
  tour.type((folder / "3").string() + "\n", "protocol");
}

}  // namespace parlour::test
